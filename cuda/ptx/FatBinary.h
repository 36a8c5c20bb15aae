#pragma once

#include <string>
#include <string_view>

namespace ww::ptx {

/// The bytes of the fat binary at an address, as far as its own header says that they reach.
std::string_view fatBinaryAt(const void* address);

/// The first PTX among a fat binary's parts, which must not be compressed. Throws an Error.
std::string ptxIn(std::string_view fatBinary);

} // namespace ww::ptx
