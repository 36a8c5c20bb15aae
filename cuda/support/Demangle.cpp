#include "cuda/support/Demangle.h"

#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace ww {

std::string demangled(const std::string& symbol) {
    if (!symbol.starts_with("_Z")) return symbol;
    const std::unique_ptr<char, void (*)(void*)> text(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
    return text ? text.get() : symbol;
}

std::string functionNameOf(const std::string& symbol) {
    std::string name = demangled(symbol);
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    for (std::size_t at = 0; (at = name.find(unnamed)) != std::string::npos;)
        name.erase(at, unnamed.size());
    if (name.starts_with("void ")) name.erase(0, name.find(' ') + 1);
    if (!name.ends_with(')')) return name;
    std::size_t open = name.size() - 1;
    for (int depth = 1; depth > 0 && open > 0;) {
        --open;
        depth += (name[open] == ')' ? 1 : 0) - (name[open] == '(' ? 1 : 0);
    }
    return name.substr(0, open);
}

} // namespace ww
