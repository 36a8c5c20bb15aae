#include "cuda/support/ZeroedMemory.h"

#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace ww {
namespace {

/// A process may have only some 65,000 mappings, so small blocks come from the heap.
constexpr std::uint64_t smallestMapping = 128 << 10;

void* mapPages(std::uint64_t bytes) {
#ifdef _WIN32
    return ::VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
#else
    void* pages = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
#endif
}

} // namespace

ZeroedMemory::ZeroedMemory(std::uint64_t bytes)
    : m_bytes(static_cast<std::byte*>(bytes < smallestMapping ? std::calloc(bytes + 1, 1)
                                                              : mapPages(bytes)),
              Release{bytes}) {
    if (!m_bytes) throw std::bad_alloc();
}

void ZeroedMemory::Release::operator()(std::byte* first) const {
    if (bytes < smallestMapping) return std::free(first);
#ifdef _WIN32
    ::VirtualFree(first, 0, MEM_RELEASE);
#else
    ::munmap(first, bytes);
#endif
}

} // namespace ww
