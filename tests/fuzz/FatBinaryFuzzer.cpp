// Any bytes, as the fat binary of a program. They may be refused.

#include "cuda/ptx/FatBinary.h"
#include "cuda/support/Message.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (bytes.find(ww::ptx::ptxIn(bytes)) == std::string_view::npos) std::abort();
    return 0;
} catch (const ww::Error&) {
    return 0;
}
