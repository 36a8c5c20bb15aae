#pragma once

#include <filesystem>

#include <windows.h>

namespace ww {

/// NVRTC reads paths in the system's code page, which may lack a user's name. A short path is plain
/// ASCII. Where a drive keeps none, the path stays, and the manifest asks for UTF-8.
inline std::filesystem::path shortPathOf(const std::filesystem::path& path) {
    std::wstring shortened(UNICODE_STRING_MAX_CHARS, 0);
    shortened.resize(::GetShortPathNameW(path.c_str(), shortened.data(), UNICODE_STRING_MAX_CHARS));
    return shortened.empty() ? path : std::filesystem::path(shortened);
}

} // namespace ww
