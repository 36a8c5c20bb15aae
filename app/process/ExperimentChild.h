#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/models/Readings.h"

#include <QByteArray>

namespace ww::app {

/// Carries an experiment out in a process of its own, which has the GPU to itself and can be
/// killed. Throws Error or Cancelled.
Readings conductInChild(const Experiment& experiment, const Progress& progress);

/// The child's side: takes what conductInChild sent, and returns what it expects.
QByteArray answerExperiment(const QByteArray& job, Compiler& compiler);

} // namespace ww::app
