#pragma once

#include "app/session/Sweeper.h"

namespace ww::app {

/// Works out everything on the Explore page, times first, and calls `show` whenever there is more.
/// Throws Error or Cancelled.
void explore(Sweeper& sweeper, const SweepSettings& wanted, const std::optional<GpuModel>& gpu,
             const Progress& progress, const std::function<void(const Exploration&)>& show);

} // namespace ww::app
