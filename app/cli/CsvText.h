#pragma once

#include <QJsonArray>
#include <QStringList>

namespace ww::cli {

/// A heading, and a line for each object with its values of those keys.
QString csvText(const QStringList& keys, const QJsonArray& rows);

} // namespace ww::cli
