#include "cuda/ptx/Joining.h"

#include "cuda/ptx/Lexer.h"

#include <algorithm>

namespace ww::ptx {

bool needsOtherFiles(std::string_view text) {
    constexpr std::array ofTheRuntime{" vprintf", " malloc", " free", " __assertfail"};
    for (std::size_t at = 0; (at = text.find("\n.extern ", at + 1)) != std::string_view::npos;) {
        const std::string_view line = text.substr(at, text.find('\n', at + 1) - at);
        if (line.find(" .shared ") == std::string_view::npos &&
            std::ranges::none_of(ofTheRuntime,
                                 [&](const char* name) { return line.ends_with(name); }))
            return true;
    }
    return false;
}

// The compiler has given static things unique names, except for its own strings.
std::string joined(std::span<const std::string> texts) {
    std::string all;
    for (std::size_t unit = 0; unit < texts.size(); ++unit) {
        const std::string suffix = std::to_string(1000 + unit);
        const std::vector<Token> tokens = tokenise(texts[unit]);
        const char* copied = texts[unit].data();
        for (std::size_t k = 1; k + 1 < tokens.size(); ++k) {
            const std::string_view before = tokens[k - 1].text;
            const std::string_view word = tokens[k].text;
            if (before == ".extern" && (word == ".global" || word == ".const")) {
                all.append(copied, before.data()); // the definition is elsewhere
                while (k + 2 < tokens.size() && tokens[k].text != ";") ++k;
                copied = tokens[k].text.end();
            } else if (before == ".file" || before == ".loc" || before == "inlined_at" ||
                       word.starts_with("$str") || word.starts_with("__unnamed_")) {
                all.append(copied, word.end()) += suffix;
                copied = word.end();
            }
        }
        all.append(copied) += '\n';
    }
    return all;
}

} // namespace ww::ptx
