#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace ww {

/// Bytes that start as zeros. However many there are, only the pages that are touched cost memory.
class ZeroedMemory {
public:
    ZeroedMemory() = default;
    /// Throws std::bad_alloc.
    explicit ZeroedMemory(std::uint64_t bytes);

    [[nodiscard]] std::byte* data() const { return m_bytes.get(); }

private:
    struct Release {
        std::uint64_t bytes;
        void operator()(std::byte* first) const;
    };

    std::unique_ptr<std::byte, Release> m_bytes{nullptr, Release{0}};
};

/// The same for values whose bytes are all zero by default.
template <typename T> class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::uint64_t length) : m_memory(length * sizeof(T)) {}

    [[nodiscard]] T* data() const { return reinterpret_cast<T*>(m_memory.data()); }
    T& operator[](std::uint64_t index) const { return data()[index]; }

private:
    ZeroedMemory m_memory;
};

} // namespace ww
