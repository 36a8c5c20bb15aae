#pragma once

#include "cuda/findings/Finding.h"

namespace ww {

struct FindingText {
    Message message;
    Message fix; ///< may be empty
};

FindingText describe(const Finding& finding);
/// The name of the array or the call that it is about; empty if there is none.
std::string subjectOf(const Finding& finding);

} // namespace ww
