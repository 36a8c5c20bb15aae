#pragma once

#include "app/formats/RequestOptions.h"
#include "app/session/Runner.h"

#include <QJsonArray>
#include <QStringList>

namespace ww::test {

/// The interpreter's report, with no GPU involved.
Report interpret(Request request);
/// The same for options of `warpwalk-cli run`.
Report interpret(const QString& options);
/// The same for a source given as text.
Report interpretSource(const std::string& source, Request request = {});

QStringList kindsOf(const Report& report);
/// Each once, in the order of the alphabet.
QStringList distinctKindsOf(const Report& report);
QJsonArray readManifest(const QString& path);
/// The options that run an entry of a manifest in `folder`.
QString optionsOf(const QJsonObject& entry, const QString& folder);

/// One field of every step of the watched block.
template <typename T> QList<qint64> column(const Report& report, T Step::* field) {
    QList<qint64> values;
    for (const Step& step : report.trace()->steps) values << static_cast<qint64>(step.*field);
    return values;
}

} // namespace ww::test
