#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <vector>

namespace ww {

/// A sentence kept apart from its arguments, so that the window can translate what the engine says.
class Message {
public:
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;
    /// Text that is shown as it is: names, numbers, a compiler's output.
    static Message verbatim(std::string text);

    /// Fills the next of %1 to %9.
    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string value) const { return arg(verbatim(std::move(value))); }
    [[nodiscard]] Message arg(std::integral auto value) const { return arg(std::to_string(value)); }

    /// With a word exchanged for another in all its verbatim text.
    [[nodiscard]] Message replaced(std::string_view word, std::string_view by) const;

    [[nodiscard]] std::string render(const Translator& translate = {}) const;
    [[nodiscard]] bool empty() const { return m_pattern.empty(); }

    /// Its parts, for another process to put together again. Verbatim text has no pattern.
    [[nodiscard]] std::string pattern() const { return m_translatable ? m_pattern : std::string(); }
    [[nodiscard]] const std::vector<Message>& arguments() const { return m_arguments; }

private:
    friend struct Engine;
    std::string m_pattern;
    std::vector<Message> m_arguments;
    bool m_translatable = false;
};

/// Spelled like Qt's tr() so that lupdate collects these sentences under the context "Engine".
struct Engine {
    static Message tr(const char* pattern);
};

/// The part of a request that an error is about; the window shows it beside that control.
enum class Field : std::uint8_t { None, Elements, Block, Grid, Shared, Input, Kernel, Arguments };

class Error : public std::exception {
public:
    enum class Kind : std::uint8_t { BadInput, NoGpu, GpuFault };

    explicit Error(Message message, Field field = Field::None);
    Error(Kind kind, Message message);

    [[nodiscard]] const char* what() const noexcept override { return m_english.c_str(); }
    [[nodiscard]] const Message& message() const { return m_message; }
    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] Field field() const { return m_field; }

private:
    Message m_message;
    std::string m_english;
    Kind m_kind = Kind::BadInput;
    Field m_field = Field::None;
};

/// An error at a line of the user's source: the compiler's, or an unsupported instruction.
class SourceError : public Error {
public:
    struct Diagnostic {
        int line = 0;
        std::string text;
        std::string file = {}; ///< where the user has several
    };

    SourceError(Message message, std::vector<Diagnostic> diagnostics)
        : Error(std::move(message)), m_diagnostics(std::move(diagnostics)) {}
    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

private:
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace ww
