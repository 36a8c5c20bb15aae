#pragma once

// Keeping a cache's folder within a size. Failures cost only time or room, so none is reported.

#include <cstdint>
#include <filesystem>

namespace ww {

void markUsed(const std::filesystem::path& file);
/// Removes the files least lately written or marked, until the rest fit.
void limitFolder(const std::filesystem::path& folder, std::uint64_t maxBytes);

} // namespace ww
