#pragma once

#include "app/formats/ValueText.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ww::app {

/// Reads a command line's values. An Error names the option at fault.
class Options {
    Q_DECLARE_TR_FUNCTIONS(Options)

public:
    explicit Options(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] bool has(const char* name) const { return m_parser.optionNames().contains(name); }
    [[nodiscard]] std::string text(const char* name) const {
        return m_parser.value(name).toStdString();
    }

    template <typename Enum, std::size_t Count>
    [[nodiscard]] std::optional<Enum> choice(const char* name,
                                             const Names<Enum, Count>& names) const {
        if (!has(name)) return std::nullopt;
        const std::optional<Enum> value = names.find(text(name));
        if (!value)
            throw Error(Engine::tr("--%1 cannot be '%2'. Choose from %3.")
                            .arg(name)
                            .arg(text(name))
                            .arg(names.list()));
        return value;
    }
    /// Leaves `into` as it is unless the option is given.
    template <typename Enum, std::size_t Count>
    void choose(const char* name, const Names<Enum, Count>& names, Enum& into) const {
        into = choice(name, names).value_or(into);
    }

    template <typename T> [[nodiscard]] std::optional<T> count(const char* name) const {
        if (!has(name)) return std::nullopt;
        try {
            return countOf<T>(text(name));
        } catch (const Error& error) {
            throw Error(Engine::tr("--%1: %2").arg(name).arg(error.message()));
        }
    }

private:
    const QCommandLineParser& m_parser;
};

} // namespace ww::app
