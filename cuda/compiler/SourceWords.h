#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace ww {

bool isNameCharacter(char c);

inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, word) != choices.end();
}

/// Names and punctuation, as views into the text, without comments, literals and preprocessor
/// lines.
std::vector<std::string_view> wordsOf(std::string_view text);

} // namespace ww
