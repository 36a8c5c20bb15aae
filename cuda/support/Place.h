#pragma once

#include <string>

namespace ww {

/// A line of one of the user's files. Line 0 is nowhere.
struct Place {
    std::string file;
    int line = 0;

    auto operator<=>(const Place&) const = default;
};

} // namespace ww
