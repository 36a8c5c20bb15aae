#pragma once

#include "cuda/reduction/Prepared.h"

namespace ww::app {

/// Gives the elements in the findings of a user's kernel their arrays' declared shapes. That takes
/// a second compilation, where the source indexes such an array twice.
void shapeFindings(const Prepared& prepared, std::vector<Finding>& findings, Compiler& compiler,
                   const Progress& progress);

} // namespace ww::app
