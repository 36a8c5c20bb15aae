#pragma once

#include <string>

namespace ww {

/// The name under which measurements of a source are stored. Comments and layout do not count.
std::string fingerprintOfCode(std::string_view source);

} // namespace ww
