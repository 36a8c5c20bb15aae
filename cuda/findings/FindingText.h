#pragma once

#include "cuda/findings/Finding.h"

namespace ww {

struct FindingText {
    Message message;
    Message fix; ///< may be empty
};

FindingText describe(const Finding& finding);

} // namespace ww
