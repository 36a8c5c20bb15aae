#include "cuda/compiler/Signatures.h"

#include "cuda/compiler/SourceWords.h"
#include "cuda/support/Demangle.h"

#include <algorithm>
#include <span>

namespace ww {
namespace {

using Words = std::span<const std::string_view>;

bool isName(std::string_view word) { return isNameCharacter(word[0]); }

/// Splits the list that opens at words[at] by its commas, drops defaults, and moves `at` past it.
std::vector<Words> takeList(Words words, std::size_t& at) {
    std::vector<Words> items;
    std::size_t start = ++at;
    for (int depth = 0; at < words.size() && depth >= 0; ++at) {
        depth += isOneOf(words[at], {"(", "<", "["}) ? 1 : 0;
        depth -= isOneOf(words[at], {")", ">", "]"}) ? 1 : 0;
        if (depth > 0 || (depth == 0 && words[at] != ",")) continue;
        const Words item = words.subspan(start, at - start);
        if (!item.empty() && !(item.size() == 1 && item[0] == "void"))
            items.emplace_back(item.begin(), std::find(item.begin() + 1, item.end(), "="));
        start = at + 1;
    }
    return items;
}

KernelSignature::Parameter parameterOf(Words words) {
    const bool isArray = words.back() == "]";
    words = {words.begin(), std::find(words.begin() + 1, words.end(), "[")};
    KernelSignature::Parameter parameter;
    if (words.size() > 1 && isName(words.back())) {
        parameter.name = words.back();
        words = words.first(words.size() - 1);
    }
    for (const std::string_view word : words) {
        if (word.starts_with("__restrict")) continue;
        const bool spaced = !parameter.type.empty() && isName(word) && parameter.type.back() != ':';
        parameter.type.append(spaced ? " " : "").append(word);
    }
    if (isArray) parameter.type += '*';
    return parameter;
}

} // namespace

std::vector<KernelSignature> findKernels(std::string_view source) {
    const std::vector<std::string_view> words = wordsOf(source);
    std::vector<KernelSignature> kernels;
    std::vector<std::string> scopes{""}; // the qualifier in force, for each open brace
    std::string opening;
    KernelSignature found;
    bool isGlobal = false;

    for (std::size_t at = 0; at + 1 < words.size();) {
        const std::string_view word = words[at++];
        if (word == "namespace") {
            while (at < words.size() && !isOneOf(words[at], {"{", ";"})) opening += words[at++];
            if (!opening.empty()) opening += "::";
        } else if (word == "template" && words[at] == "<") {
            for (const Words item : takeList(words, at))
                found.templateParameters.push_back(
                    {isOneOf(item[0], {"typename", "class"}), std::string(item.back()),
                     item.end() != Words(words).end() && *item.end() == "="});
        } else if (word == "__global__") {
            isGlobal = true;
        } else if (isGlobal && isName(word) && words[at] == "(") {
            const std::vector<Words> items = takeList(words, at);
            if (word.starts_with("__") && word.ends_with("__")) continue; // __launch_bounds__
            found.name = scopes.back() + std::string(word);
            for (const Words item : items) found.parameters.push_back(parameterOf(item));
            if (at < words.size() && words[at] != ";") kernels.push_back(found);
            isGlobal = false;
        } else if (isOneOf(word, {"{", "}", ";"})) {
            if (word == "{") scopes.push_back(scopes.back() + opening);
            if (word == "}" && scopes.size() > 1) scopes.pop_back();
            opening.clear();
            found = {};
            isGlobal = false;
        }
    }
    return kernels;
}

std::string typeMarkerFor(const std::string& kernel) {
    return "&" + std::string(typeMarker) + "<decltype(&" + kernel + ")>";
}

std::string takeTypeMarker(std::string& ptx) {
    std::string symbol;
    for (std::size_t at = 0; (at = ptx.find(typeMarker)) != std::string::npos;) {
        const std::size_t start = ptx.rfind("_Z", at);
        symbol = ptx.substr(start, ptx.find_first_of(" ;)[\n", at) - start);
        const std::size_t line = ptx.rfind('\n', at);
        ptx.erase(line, ptx.find('\n', at) - line);
    }
    return symbol;
}

std::vector<std::string> parameterTypesIn(const std::string& marker) {
    const std::string text = demangled(marker);
    constexpr std::string_view pointer = "(*)";
    const std::size_t list = text.find(pointer);
    if (list == std::string::npos) return {};
    const std::vector<std::string_view> words =
        wordsOf(std::string_view(text).substr(list + pointer.size()));
    std::vector<std::string> types;
    std::size_t at = 0;
    for (const Words type : takeList(words, at))
        types.emplace_back(type.front().begin(), type.back().end());
    return types;
}

} // namespace ww
