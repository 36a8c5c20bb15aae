#include "cuda/support/FolderLimit.h"

#include <map>

namespace ww {

void markUsed(const std::filesystem::path& file) {
    std::error_code ignored;
    last_write_time(file, std::filesystem::file_time_type::clock::now(), ignored);
}

void limitFolder(const std::filesystem::path& folder, std::uint64_t maxBytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newestFirst;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        newestFirst.emplace(entry.last_write_time(ignored), entry);
    std::uint64_t bytes = 0;
    for (const auto& [time, entry] : newestFirst) {
        std::error_code gone;
        const std::uintmax_t size = entry.file_size(gone);
        if (!gone && (bytes += size) > maxBytes) fs::remove(entry, ignored);
    }
}

} // namespace ww
