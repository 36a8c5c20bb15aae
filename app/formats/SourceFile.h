#pragma once

#include "app/formats/TextFile.h"
#include "cuda/compiler/Compiler.h"

#include <QStringList>

namespace ww::app {

/// No-break spaces in the code, as a web page leaves them, become plain ones.
QString readSourceFile(const QString& path);
/// Keeps the encoding and the line ends of the file that it replaces. Throws Error.
void writeSourceFile(const QString& path, const QString& source);

/// By absolute path, the headers that a source's directives name, and those that they name in turn.
/// Each is looked for beside the file that names it, and then in `folders`.
std::map<QString, TextFile> headersNamedBy(const QString& source, const QString& folder,
                                           const QStringList& folders);
/// The same for a source on its own, by their paths from its folder.
OwnHeaders ownHeadersOf(const std::string& source, const std::string& folder);

/// Whether some code has the like of `array[i][j]`.
bool indexesTwice(const QString& code, const QString& array);

} // namespace ww::app
