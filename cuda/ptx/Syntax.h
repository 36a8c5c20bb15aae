#pragma once

// PTX text as a tree, before any name is resolved. Views point into the text, which must outlive
// it.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ww::ptx::syntax {

struct Operand {
    enum class Kind : std::uint8_t { Name, Number, Address, Vector, List };

    Kind kind = Kind::Name;
    std::string_view text; ///< the name or the digits; an address's base
    bool negated = false;  ///< -1 or !p
    std::int64_t offset = 0;
    std::vector<Operand> parts; ///< of {a, b}, (a, b) or a|b
};

struct Declaration {
    std::string_view space; ///< ".reg", ".shared" and so on
    std::string_view type;
    std::string_view name;
    std::uint64_t count = 1; ///< array elements; 0 for `name[]`
    std::uint32_t alignment = 0;
    bool numbered = false; ///< %r<5>
    bool managed = false;
    std::vector<Operand> initialiser;
};

struct SourceLine {
    std::uint32_t file = 0; ///< into Module::files
    int line = 0;           ///< 0 where there is none
    /// The code is of a prologue or of no line, and only stands under this one.
    bool nominal = false;
};

struct Statement {
    enum class Kind : std::uint8_t { Instruction, Declaration, Label, OpenScope, CloseScope };

    Kind kind = Kind::Instruction;
    std::string_view name; ///< "ld.global.f32", or the label
    Operand guard;         ///< no text where there is none
    std::vector<Operand> operands;
    Declaration declaration;
    std::size_t textOffset = 0;
    int ptxLine = 0;
    SourceLine source; ///< the innermost in a file of the user's
};

struct Function {
    std::string_view name;
    bool isKernel = false;
    bool defined = false;
    std::vector<Declaration> results;
    std::vector<Declaration> parameters;
    std::vector<Statement> body;
    std::uint64_t maxThreads = 0; ///< from __launch_bounds__; 0 where there are none
};

/// A number of a section, or a symbol's value plus a number.
struct Datum {
    std::uint32_t bytes = 1;
    std::uint64_t value = 0;
    std::string_view symbol = {};
};

struct Module {
    std::vector<Declaration> variables;
    std::vector<Function> functions;
    std::vector<std::string> files;
    std::map<std::string_view, std::vector<Datum>> sections; ///< ".debug_info" and so on
    int capability = 0;                                      ///< that it was compiled for
};

/// The name that the compiler is given for a lone kernel's source.
inline constexpr std::string_view userFileName = "kernel.cu";

/// The name to show for a path in the PTX, or nothing if that file is not the user's.
using UserFiles = std::function<std::optional<std::string>(std::string_view path)>;
std::optional<std::string> onlyKernelFile(std::string_view path);

/// Throws an Error that names the line of the PTX.
Module parse(std::string_view text, const UserFiles& userFiles);

} // namespace ww::ptx::syntax
