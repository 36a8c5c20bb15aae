#pragma once

#include "cuda/reduction/Request.h"

#include <QCommandLineParser>

namespace ww::app {

/// The options of `warpwalk-cli run`, which the window takes too.
void addRequestOptions(QCommandLineParser& parser);
/// `defaults` with what the options say. Reads --source and --input files. Throws Error.
Request requestFrom(const QCommandLineParser& parser, Request defaults = {});

/// A .cu file as a kernel whose name and arguments are still to be guessed. Throws Error.
UserKernel readKernelFile(const QString& path);

} // namespace ww::app
