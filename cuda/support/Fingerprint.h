#pragma once

#include <cstdint>
#include <sstream>
#include <string_view>

namespace ww {

/// A 64-bit FNV-1a hash as hexadecimal digits.
inline std::string fingerprintOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return (std::ostringstream() << std::hex << hash).str();
}

} // namespace ww
