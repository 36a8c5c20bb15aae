#pragma once

#include <span>
#include <string>

namespace ww::ptx {

/// Whether the PTX of a separate compilation uses a function or a variable of another.
bool needsOtherFiles(std::string_view text);
/// The PTX of several separate compilations as that of one.
std::string joined(std::span<const std::string> texts);

} // namespace ww::ptx
