#pragma once

#include "cuda/models/StreamProgram.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

/// A program as the CUDA calls that a GPU is given, one a line, and then their kernel.
struct StreamListing {
    Scene::Source source;
    int firstCallLine = 0;

    static StreamListing of(const StreamProgram& program);
};

} // namespace ww::ui
