#pragma once

#include <cstddef>
#include <span>

#ifdef __SANITIZE_THREAD__
extern "C" void AnnotateBenignRaceSized(const char* file, int line, const volatile void* memory,
                                        std::size_t bytes, const char* why);
#endif

namespace ww::test {

/// A kernel whose blocks race makes the cores that run them race on its memory, and that run is
/// then undone. ThreadSanitizer is to look for races in everything else.
inline void expectRacesIn([[maybe_unused]] std::span<const std::byte> memory) {
#ifdef __SANITIZE_THREAD__
    AnnotateBenignRaceSized(__FILE__, __LINE__, memory.data(), memory.size(), "the kernel's");
#endif
}

} // namespace ww::test
