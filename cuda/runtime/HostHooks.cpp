// Host code is built with the calls of the thread sanitizer, and linked so that its calls of the C
// library come here first (Protocol.h has the list). No sanitizer is behind them, only these.

#include "cuda/runtime/HostWatch.h"
#include "cuda/runtime/Runtime.h"

#include <cstdio>
#include <cstring>
#include <utility>

using namespace ww::runtime;

namespace {

std::uint64_t addressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

inline void touch(const void* pointer, std::size_t bytes, HostAccess kind) {
    if (watchedPages[kind == HostAccess::Write ? 1 : 0].mayHold(addressOf(pointer), bytes))
        [[unlikely]]
        Runtime::instance().hostUses(addressOf(pointer), bytes, kind);
}

void copying(void* to, const void* from, std::size_t bytes) {
    if (watchedPages[0].mayHold(addressOf(from), bytes) ||
        watchedPages[1].mayHold(addressOf(to), bytes))
        Runtime::instance().hostCopies(addressOf(to), addressOf(from), bytes);
}

struct Heap {
    std::recursive_mutex mutex; // the map itself may use an operator new of the user's
    std::map<std::uint64_t, std::uint64_t> blocks;
    bool busy = false;
};

/// Never destroyed, since destructors free memory.
Heap& theHeap() {
    static auto& heap = *new Heap;
    return heap;
}

void withHeap(auto use) {
    Heap& heap = theHeap();
    const std::scoped_lock lock(heap.mutex);
    if (std::exchange(heap.busy, true)) return;
    use(heap.blocks);
    heap.busy = false;
}

void* noted(void* block, std::size_t bytes) {
    if (block == nullptr) return block;
    withHeap([first = addressOf(block), bytes](auto& blocks) {
        blocks.erase(blocks.lower_bound(first), blocks.lower_bound(first + bytes)); // freed unseen
        blocks[first] = bytes;
    });
    return block;
}

void* forgotten(void* block) {
    std::uint64_t bytes = 0;
    withHeap([&](auto& blocks) {
        if (const auto known = blocks.extract(addressOf(block))) bytes = known.mapped();
    });
    touch(block, bytes, HostAccess::Write);
    return block;
}

} // namespace

std::optional<HeapBlock> ww::runtime::heapBlockAt(std::uint64_t address) {
    std::optional<HeapBlock> found;
    withHeap([&](auto& blocks) {
        const auto above = blocks.upper_bound(address);
        if (above == blocks.begin()) return;
        if (const auto [first, bytes] = *std::prev(above); address - first < bytes)
            found = {first, bytes};
    });
    return found;
}

#define WARPWALK_HOOKS(bytes)                                                                      \
    void __tsan_read##bytes(const void* pointer) { touch(pointer, bytes, HostAccess::Read); }      \
    void __tsan_write##bytes(const void* pointer) { touch(pointer, bytes, HostAccess::Write); }

extern "C" {

WARPWALK_HOOKS(1)
WARPWALK_HOOKS(2)
WARPWALK_HOOKS(4)
WARPWALK_HOOKS(8)
WARPWALK_HOOKS(16)
void __tsan_read_range(const void* first, std::size_t bytes) {
    touch(first, bytes, HostAccess::Read);
}
void __tsan_write_range(const void* first, std::size_t bytes) {
    touch(first, bytes, HostAccess::Write);
}
void __tsan_vptr_update(void*, void*) {}
void __tsan_init() {}

void* __wrap_memcpy(void* to, const void* from, std::size_t bytes) {
    copying(to, from, bytes);
    return std::memcpy(to, from, bytes);
}
void* __wrap_memmove(void* to, const void* from, std::size_t bytes) {
    copying(to, from, bytes);
    return std::memmove(to, from, bytes);
}
void* __wrap_memset(void* to, int value, std::size_t bytes) {
    touch(to, bytes, HostAccess::Write);
    return std::memset(to, value, bytes);
}
int __wrap_memcmp(const void* one, const void* other, std::size_t bytes) {
    touch(one, bytes, HostAccess::ReadMany);
    touch(other, bytes, HostAccess::ReadMany);
    return std::memcmp(one, other, bytes);
}
std::size_t __wrap_fread(void* to, std::size_t size, std::size_t count, std::FILE* file) {
    touch(to, size * count, HostAccess::Write);
    return std::fread(to, size, count, file);
}
std::size_t __wrap_fwrite(const void* from, std::size_t size, std::size_t count, std::FILE* file) {
    touch(from, size * count, HostAccess::ReadMany);
    return std::fwrite(from, size, count, file);
}

void* __wrap_malloc(std::size_t bytes) { return noted(std::malloc(bytes), bytes); }
void* __wrap_calloc(std::size_t count, std::size_t size) {
    return noted(std::calloc(count, size), count * size);
}
void* __wrap_realloc(void* block, std::size_t bytes) {
    return noted(std::realloc(forgotten(block), bytes), bytes);
}
void __wrap_free(void* block) { std::free(forgotten(block)); }
void* __wrap__Znwm(std::size_t bytes) { return noted(::operator new(bytes), bytes); }
void* __wrap__Znam(std::size_t bytes) { return noted(::operator new[](bytes), bytes); }
void __wrap__ZdlPv(void* block) { ::operator delete(forgotten(block)); }
void __wrap__ZdaPv(void* block) { ::operator delete[](forgotten(block)); }
void __wrap__ZdlPvm(void* block, std::size_t) { __wrap__ZdlPv(block); }
void __wrap__ZdaPvm(void* block, std::size_t) { __wrap__ZdaPv(block); }

} // extern "C"
