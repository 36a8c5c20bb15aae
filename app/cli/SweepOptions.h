#pragma once

#include "cuda/timing/Sweep.h"

#include <QCommandLineParser>

namespace ww::cli {

/// --block, --type and --op, which `sweep` and `occupancy` share. Each adds its own --variant.
void addKernelOptions(QCommandLineParser& parser);
/// The default settings with what those four options say. Throws Error.
SweepSettings kernelSettingsFrom(const QCommandLineParser& parser);

} // namespace ww::cli
