#include "cuda/compiler/SourceWords.h"

#include <cctype>

namespace ww {
namespace {

/// The length of a literal or a directive: up to an `end` with no backslash before it.
std::size_t lengthUntil(std::string_view text, char end) {
    std::size_t length = 1;
    while (length < text.size() && text[length] != end && text[length] != '\n')
        length += text[length] == '\\' ? 2 : 1;
    return std::min(length + 1, text.size());
}

/// Of a name or a number. The apostrophe in 1'000 opens no literal.
std::size_t nameLength(std::string_view text) {
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
    const auto goesOn = [&](char c) { return isNameCharacter(c) || (isNumber && c == '\''); };
    return std::ranges::find_if_not(text, goesOn) - text.begin();
}

} // namespace

bool isNameCharacter(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text.starts_with("//") || text[0] == '#') {
            length = lengthUntil(text, '\n');
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size() - 2) + 2;
        } else if (text[0] == '"' || text[0] == '\'') {
            length = lengthUntil(text, text[0]);
        } else if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
            if (isName(text)) length = nameLength(text);
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return words;
}

} // namespace ww
