#pragma once

#include "cuda/debuginfo/HostCode.h"

#include <map>
#include <unordered_map>

namespace ww::runtime {

/// Ties what the program is doing to the user's own files.
class Sources {
public:
    struct Pointer {
        std::string name;
        std::uint32_t elementBytes = 0; ///< 0 if unknown
    };

    /// From each file's real path to the name to show.
    explicit Sources(std::map<std::string, std::string> files) : m_files(std::move(files)) {}

    /// Nothing for a file that is not the user's.
    [[nodiscard]] std::optional<std::string> shownName(std::string_view path) const;
    /// The innermost line of the user's among the calls under way.
    Place caller();
    /// The variable that the allocation under way is for, as that line writes it.
    Pointer allocatedPointer();
    /// False only where the call under way is plainly a statement of its own.
    bool usesResultOf(const std::string& function);

private:
    struct Line {
        Place place; ///< line 0 where it is not the user's
        std::string path;
        std::optional<Pointer> pointer; ///< once asked for; it has no name if the line shows none
    };

    Line& lineAt(std::uintptr_t code);

    std::map<std::string, std::string> m_files;
    debuginfo::HostCode m_code;
    std::unordered_map<std::uintptr_t, Line> m_lines;
    std::map<Place, std::size_t> m_allocationsOn; ///< different calls, so far
    std::size_t m_unnamed = 0;
};

} // namespace ww::runtime
