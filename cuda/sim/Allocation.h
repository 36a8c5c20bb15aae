#pragma once

#include "cuda/ptx/Instruction.h"
#include "cuda/support/ZeroedMemory.h"

#include <functional>

namespace ww::sim {

/// Memory that kernels can address, or one of a launch's shared arrays.
struct Allocation {
    enum class Kind : std::uint8_t {
        Device,
        Managed, ///< this and the next two have addresses that the host can use
        Pinned,
        Registered, ///< the host's own memory
        Internal,   ///< a launch's parameters, and its grid-wide barrier
    };
    /// Gives a page its contents when it is first touched.
    using Filler = std::function<void(std::uint64_t first, std::span<std::byte> page)>;
    static constexpr std::uint64_t pageBytes = 8192;

    std::string name;
    std::uint64_t bytes = 0;
    std::uint32_t elementBytes = 0; ///< 0 where only its accesses can tell
    Kind kind = Kind::Device;
    ptx::Space space = ptx::Space::Global;
    Filler filler;
    bool isVariable = false; ///< of a module

    std::uint32_t sharedOffset = 0; ///< a shared array lies in each block, from here on
    bool sizedByLaunch = false;

    // The Device sets these.
    std::uint64_t address = 0;
    std::uint64_t margin = 0; ///< an address this near is taken for a bad index into it
    std::byte* data = nullptr;
    ZeroedMemory storage;
    ZeroedArray<std::uint32_t>
        touchedIn; ///< by page: twice the last launch that did, plus 1 if it wrote

    [[nodiscard]] bool isShared() const { return space == ptx::Space::Shared; }
    [[nodiscard]] bool isOnHost() const { return kind != Kind::Device && kind != Kind::Internal; }
    [[nodiscard]] bool holds(std::uint64_t first, std::uint64_t length) const {
        return first - address <= bytes && length <= bytes - (first - address);
    }
    /// The size in which its elements are numbered for the reader.
    [[nodiscard]] std::uint32_t unitFor(const ptx::Instruction& access) const {
        return elementBytes != 0 ? elementBytes : sizeOf(access.type);
    }
    /// The element at an Access's offset.
    [[nodiscard]] std::uint64_t elementAt(const ptx::Instruction& access,
                                          std::uint64_t offset) const {
        return (offset - sharedOffset) / unitFor(access);
    }
};

} // namespace ww::sim
