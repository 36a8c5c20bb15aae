#include "cuda/compiler/WithoutHostCode.h"

#include "cuda/compiler/SourceWords.h"
#include "cuda/compiler/StandardHeaders.h"

#include <regex>
#include <span>

namespace ww {
namespace {

/// Of a declaration at file scope, by its words up to the first brace or semicolon.
bool mayServeKernels(std::span<const std::string_view> head) {
    const auto has = [&](std::initializer_list<std::string_view> choices) {
        return std::ranges::any_of(head, [&](auto word) { return isOneOf(word, choices); });
    };
    if (has({"__global__", "__device__", "__constant__", "__shared__", "__managed__", "constexpr",
             "typedef"}))
        return true;
    if (has({"using"})) return !has({"std"});
    const auto opening =
        std::ranges::find_if(head, [](auto word) { return isOneOf(word, {"(", "="}); });
    if (opening == head.end()) return has({"struct", "class", "union", "enum"});
    return *opening == "=" && has({"const"}) && !has({"std"});
}

bool isHostHeader(const std::string& name) {
    static const std::regex ofToolkit(
        "(cuda|cub/|curand_kernel|cooperative_groups|math_|vector_).*");
    return !std::regex_match(name, ofToolkit) &&
           std::ranges::find(standardHeaders(), name, &KernelFile::name) == standardHeaders().end();
}

} // namespace

std::string withoutHostCode(const std::string& source) {
    std::string kept = source;
    const auto blank = [&](const char* from, const char* to) {
        std::replace_if(
            kept.begin() + (from - source.data()), kept.begin() + (to - source.data()),
            [](char c) { return c != '\n'; }, ' ');
    };
    static const std::regex include(R"(#[ \t]{0,8}include[ \t]{0,8}<([\w./]{1,80})>)");
    for (std::cregex_iterator at(source.data(), source.data() + source.size(), include), end;
         at != end; ++at)
        if (isHostHeader(at->str(1))) blank((*at)[0].first, (*at)[0].second);

    const std::vector<std::string_view> words = wordsOf(source);
    for (auto first = words.begin(); first != words.end();) {
        const auto headEnd = std::find_if(first, words.end(),
                                          [](auto word) { return isOneOf(word, {"{", "}", ";"}); });
        if (headEnd == words.end()) break;
        const std::span head(first, headEnd);
        const bool opensScope =
            *headEnd == "{" && !head.empty() &&
            (head[0] == "namespace" || (head[0] == "extern" && head.size() == 1));
        auto last = headEnd;
        for (int depth = *last == "{" && !opensScope ? 1 : 0;
             depth > 0 && last + 1 != words.end();) {
            ++last;
            depth += *last == "{" ? 1 : *last == "}" ? -1 : 0;
        }
        const bool isType = !head.empty() &&
                            isOneOf(head[0], {"typedef", "struct", "union", "enum"}) &&
                            head.back() != ")";
        if (isType) last = std::find(last, words.end() - 1, ";"); // names may follow its braces
        if (!head.empty() && !opensScope && !mayServeKernels(head))
            blank(first->data(), last->data() + last->size());
        first = last + 1;
    }
    return kept;
}

} // namespace ww
