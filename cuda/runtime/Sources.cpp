#include "cuda/runtime/Sources.h"

#include <filesystem>
#include <fstream>
#include <regex>

namespace ww::runtime {
namespace {

/// A line, with the next if its statement goes on.
std::string statementOn(const std::string& path, int number) {
    constexpr std::size_t longestLine = 1000;
    std::ifstream file(path);
    std::string line;
    for (int k = 0; k < number; ++k) std::getline(file, line);
    if (std::string next; line.find(';') == std::string::npos && std::getline(file, next))
        line += next;
    return line.substr(0, longestLine);
}

/// "d_in" for a line such as `check(cudaMalloc((void**)&d_in, bytes));`. `earlier` counts the
/// allocations that come before it in the line.
std::string variableOn(const std::string& path, int number, std::size_t earlier) {
    const std::string line = statementOn(path, number);
    static const std::regex firstArgument(
        R"((?:[Aa]lloc\w*\s*\()[^,;&]*&[\s(]*((?:\w|\.|->|\[[^\]]*\])+))");
    static const std::regex assigned(R"((\w+)\s*=\s*\w+(?:<[^>]*>)?\()");
    for (const std::regex* pattern : {&firstArgument, &assigned})
        if (const std::vector<std::string> names(
                std::sregex_token_iterator(line.begin(), line.end(), *pattern, 1), {});
            !names.empty())
            return names[std::min(earlier, names.size() - 1)];
    return {};
}

} // namespace

std::optional<std::string> Sources::shownName(std::string_view path) const {
    std::error_code missing;
    const std::string real = std::filesystem::canonical(path, missing).string();
    if (m_files.empty()) {
        static const std::regex ofTheSystem(
            "^$|^/usr/|^/opt/cuda|/(targets/[^/]+|cu[0-9]+)/include/|/warpwalk/nvcc-");
        if (std::regex_search(real, ofTheSystem)) return std::nullopt;
        return std::filesystem::proximate(real, missing).string();
    }
    const auto found = m_files.find(real);
    return found == m_files.end() ? std::nullopt : std::optional(found->second);
}

Sources::Line& Sources::lineAt(std::uintptr_t code) {
    const auto [entry, added] = m_lines.try_emplace(code);
    if (!added) return entry->second;
    if (const std::optional<Place> place = m_code.placeOf(code))
        if (const std::optional<std::string> name = shownName(place->file))
            entry->second = {{*name, place->line}, place->file, {}};
    return entry->second;
}

Place Sources::caller() {
    for (const std::uintptr_t code : debuginfo::HostCode::callStack())
        if (const Line& line = lineAt(code); line.place.line != 0) return line.place;
    return {};
}

bool Sources::usesResultOf(const std::string& function) {
    const std::regex alone(R"((^|[;{}:]|else|\b(if|for|while) *\(.*\))\s*)" + function +
                           R"(\w*\s*\(([^()]|\(([^()]|\([^()]*\))*\))*\)\s*;)");
    for (const std::uintptr_t code : debuginfo::HostCode::callStack())
        if (const Line& line = lineAt(code); line.place.line != 0)
            return !std::regex_search(statementOn(line.path, line.place.line), alone);
    return true;
}

Sources::Pointer Sources::allocatedPointer() {
    for (const std::uintptr_t code : debuginfo::HostCode::callStack()) {
        Line& line = lineAt(code);
        if (line.place.line == 0) continue;
        if (!line.pointer) {
            const std::string name =
                variableOn(line.path, line.place.line, m_allocationsOn[line.place]++);
            line.pointer = {name, m_code.pointeeBytes(code, name).value_or(0)};
        }
        if (!line.pointer->name.empty()) return *line.pointer;
    }
    const Place place = caller();
    if (place.line == 0) return {"(allocation " + std::to_string(++m_unnamed) + ")"};
    return {"(allocated at " + place.file + ":" + std::to_string(place.line) + ")"};
}

} // namespace ww::runtime
