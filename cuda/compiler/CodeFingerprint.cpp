#include "cuda/compiler/CodeFingerprint.h"

#include "cuda/ptx/Lexer.h"
#include "cuda/support/Fingerprint.h"

#include <map>

namespace ww {

std::string fingerprintOfCode(std::string_view source) {
    // Stored measurements name these by the hash of a text with comments. A row can go once its
    // kernel's code has changed.
    static const std::map<std::string, std::string> storedNames{
        {"76c7a186f53548ec", "c4ba2f281f03d7b5"}, // atomic.cu
        {"6b86e85399372806", "849a67d9c48ff24e"}, // divergent.cu
        {"f89f1c9244343d58", "ff409ddb2d0d9fd8"}, // first_add.cu
        {"d276f25a78e059e8", "1af49305fa811e12"}, // global.cu
        {"4231e3e480e04214", "9b1b4566630cb050"}, // grid_sync.cu
        {"b6dfb2f2b851f119", "6a6b7973b61db24d"}, // hardware/cooperative.cu
        {"9e2e4c9c629d7031", "d8a18173aa4ef8c6"}, // hardware/latency.cu
        {"cc8fadeb0dcb50a7", "6e21eee2c968c3e9"}, // hardware/waves.cu
        {"3bf9b964c191152f", "32d7195460ea1499"}, // last_block.cu
        {"998f4c816d99c155", "9a7321a7974be902"}, // masked.cu
        {"b4809f04f2ed28ac", "1b9c9e99138720b0"}, // memory/copies.cu
        {"343370dd30320d3d", "81461483604d1f0f"}, // memory/life.cu
        {"58d31fe70561c66a", "110ab0ac1b9ad517"}, // memory/overlap.cu
        {"84dc1ef00988b24", "731e7b43d7c7ec29"},  // memory/spaces.cu
        {"a417ab60e2c7f452", "8a705ac401bef3b4"}, // memory/stale.cu
        {"554f1039a68f39b", "16bacb00c3e64564"},  // memory/trip.cu
        {"4b9b7d0cecb389bc", "b19b6a4ca3e24c09"}, // sequential.cu
        {"4bd2f0df6bb35028", "ccb6527bd396bf75"}, // shuffle.cu
        {"b6af2f78e5d875c8", "ca8555f7a207d370"}, // streams/spin.cu
        {"4295126dfc0f151e", "8e2a6af722a586b9"}, // strided.cu
        {"ded21d6753740d99", "634777f8e0ecaad8"}, // syncwarp.cu
        {"57ca9cfbc233e4dc", "a8eb7811c84bd463"}, // three_phase.cu
        {"fafd54b897e6f321", "cd6663b52ccb116"},  // unrolled.cu
        {"a9d59804a052c2d9", "9f41616ca13200a0"}, // volatile_warp.cu
    };
    std::string code;
    for (const ptx::Token& token : ptx::tokenise(source)) // C++ has the same comments and strings
        if (!token.text.empty()) code.append(token.text) += ' ';
    const std::string own = fingerprintOf(code);
    return storedNames.contains(own) ? storedNames.at(own) : own;
}

} // namespace ww
