// The thread sanitizer's calls (see HostHooks.cpp) also take the place of the host code's atomics.
// Each is done here in the strongest order, which satisfies any that is asked for.

#include <atomic>
#include <cstdint>

#define WARPWALK_UPDATE(bits, name)                                                                \
    std::uint##bits##_t __tsan_atomic##bits##_##name(std::uint##bits##_t* target,                  \
                                                     std::uint##bits##_t value, int) {             \
        return std::atomic_ref(*target).name(value);                                               \
    }
#define WARPWALK_SWAP(bits, name)                                                                  \
    bool __tsan_atomic##bits##_##name(std::uint##bits##_t* target, std::uint##bits##_t* expected,  \
                                      std::uint##bits##_t value, int, int) {                       \
        return std::atomic_ref(*target).name(*expected, value);                                    \
    }
#define WARPWALK_ATOMICS(bits)                                                                     \
    std::uint##bits##_t __tsan_atomic##bits##_load(std::uint##bits##_t* target, int) {             \
        return std::atomic_ref(*target).load();                                                    \
    }                                                                                              \
    void __tsan_atomic##bits##_store(std::uint##bits##_t* target, std::uint##bits##_t value,       \
                                     int) {                                                        \
        std::atomic_ref(*target).store(value);                                                     \
    }                                                                                              \
    WARPWALK_UPDATE(bits, exchange)                                                                \
    WARPWALK_UPDATE(bits, fetch_add)                                                               \
    WARPWALK_UPDATE(bits, fetch_sub)                                                               \
    WARPWALK_UPDATE(bits, fetch_and)                                                               \
    WARPWALK_UPDATE(bits, fetch_or)                                                                \
    WARPWALK_UPDATE(bits, fetch_xor)                                                               \
    WARPWALK_SWAP(bits, compare_exchange_strong)                                                   \
    WARPWALK_SWAP(bits, compare_exchange_weak)

extern "C" {

WARPWALK_ATOMICS(8)
WARPWALK_ATOMICS(16)
WARPWALK_ATOMICS(32)
WARPWALK_ATOMICS(64)
void __tsan_atomic_thread_fence(int) { __sync_synchronize(); }
void __tsan_atomic_signal_fence(int) {}

} // extern "C"
