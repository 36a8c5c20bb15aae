#pragma once

#include <map>
#include <string>

namespace ww {

/// The controls of a page by name, with their values as one would type them: "block" is "16x16".
/// Saved work, lessons and --set all hold these, so names and values are public.
using Settings = std::map<std::string, std::string>;

/// Numbers read from what a page shows, by name. A lesson's questions take their answers here.
using Facts = std::map<std::string, double>;

} // namespace ww
