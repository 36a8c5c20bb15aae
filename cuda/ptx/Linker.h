#pragma once

#include "cuda/ptx/Kernel.h"

namespace ww::ptx {

/// Gives a place in a kernel to each constant, shared array and function, when it is first used.
class Linker {
public:
    explicit Linker(Kernel& kernel);

    Operand constant(std::uint64_t bits);
    /// A constant that a launch sets to the address of the module's variable, plus `offset`.
    Operand addressOfVariable(std::uint32_t variable, std::uint64_t offset);
    /// The address of an array in shared memory.
    std::uint64_t place(const syntax::Declaration& array);
    /// The address of a shared array or a function that is declared outside any function.
    std::optional<std::uint64_t> addressOf(std::string_view name);
    /// Queues one of the module's functions for decoding.
    void include(std::uint32_t function);

    /// Their numbers in the module.
    [[nodiscard]] const std::vector<std::uint32_t>& functions() const { return m_queue; }

private:
    Kernel& m_kernel;
    std::unordered_map<std::uint64_t, std::uint32_t> m_constants;
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::uint32_t> m_relocated;
    std::unordered_map<const syntax::Declaration*, std::uint64_t> m_placed;
    std::vector<std::uint32_t> m_queue;
};

/// Puts a declaration at the next aligned offset from `end`, moves `end`, and returns the offset.
std::uint32_t allot(const syntax::Declaration& declaration, std::uint32_t& end);

} // namespace ww::ptx
