#pragma once

#include "cuda/models/StreamProgram.h"
#include "cuda/support/Message.h"

#include <span>

namespace ww {

/// A ready-made program of the Streams page.
struct StreamExample {
    std::string scene;
    std::string name;
    Message title;
    Message lesson; ///< what it shows, by the rule
    StreamProgram program;
};

std::span<const StreamExample> streamExamples();

} // namespace ww
