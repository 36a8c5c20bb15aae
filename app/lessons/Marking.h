#pragma once

#include "app/session/Runner.h"

namespace ww::app {

/// Runs a student's source in an exercise's own launch, on other inputs and in other orders, so
/// that neither luck nor another launch can pass for a cure. Returns what is still wrong, if
/// anything. Throws SourceError or Cancelled.
Message markExercise(Runner& runner, Request exercise, const UserKernel& attempt,
                     const Progress& progress = {});

} // namespace ww::app
