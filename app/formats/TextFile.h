#pragma once

#include <QString>

namespace ww::app {

/// A file as text, with \n for every line ending. Throws an Error that names the file, also for
/// one that is longer than `maxBytes`.
QString readTextFile(const QString& path, qint64 maxBytes);

/// The same for CUDA source. Code copied from a web page or a slide has no-break spaces, which no
/// compiler takes and no reader can see: they become plain ones.
QString readSourceFile(const QString& path);

/// Throws that Error, for a file called `name`.
void requireWithinLimit(qint64 bytes, qint64 maxBytes, const std::string& name);

} // namespace ww::app
