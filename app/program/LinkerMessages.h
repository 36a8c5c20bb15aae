#pragma once

#include "cuda/support/Message.h"

#include <QString>

namespace ww::app {

/// What a GNU linker's log in English comes down to, in a sentence or two.
Message explainLinkFailure(const QString& log, bool forGpu);

} // namespace ww::app
