#pragma once

#include "cuda/debuginfo/Value.h"
#include "cuda/ptx/Module.h"

#include <deque>

namespace ww::debuginfo {

/// Where a variable is, in the PTX's own names.
struct Location {
    enum class Kind : std::uint8_t { None, Register, Memory, Constant };
    Kind kind = Kind::None;
    std::string name;        ///< of the register, or of the symbol that the address counts from
    std::uint64_t value = 0; ///< the bytes past that symbol, or the constant
};

struct Variable {
    std::string name;
    const Type* type = nullptr;
    int line = 0;
    bool isParameter = false;
    Location location;
    /// Where it has no one location: the one that it takes when a thread passes each label.
    std::vector<std::pair<std::string, Location>> moves;
};

/// A function, a copy of one that is inlined, or a pair of braces.
struct Scope {
    std::string function; ///< empty for braces
    std::string symbol;   ///< of a function that is not inlined
    std::string firstLabel;
    std::string endLabel;
    std::vector<Variable> variables;
    std::vector<Scope> scopes;
};

/// The names, types and scopes of a module that was compiled with -G.
class DeviceCode {
public:
    /// Throws an Error.
    explicit DeviceCode(const ptx::Module& module);
    DeviceCode(const DeviceCode&) = delete; // types point at each other
    DeviceCode& operator=(const DeviceCode&) = delete;

    [[nodiscard]] const Scope* functionOf(std::string_view symbol) const;
    /// A variable in memory with that name: the kernel's own, or else the only such in the module.
    /// The kernel is named as functionNameOf() does.
    [[nodiscard]] const Variable* arrayNamed(const std::string& name,
                                             const std::string& kernel) const;

private:
    class Reader;

    std::deque<Type> m_types;
    Scope m_module;
};

} // namespace ww::debuginfo
