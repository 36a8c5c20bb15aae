#pragma once

#include <string>

namespace ww {

/// A symbol as C++ writes it. One that is not mangled comes back as it is.
std::string demangled(const std::string& symbol);

/// "ns::sum<float, 256>" for that function's symbol: no result type and no parameters.
std::string functionNameOf(const std::string& symbol);

} // namespace ww
