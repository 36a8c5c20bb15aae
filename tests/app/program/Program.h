#pragma once

#include "app/process/ChildProcess.h"
#include "tests/support/Basics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ww::test {

inline app::ChildResult runProgram(const QStringList& arguments, const QByteArray& input = {}) {
    return app::runChild(app::cliPath(), QStringList("program") + arguments, input,
                         std::chrono::minutes(5), {});
}

/// What `warpwalk-cli program --json` says.
struct ProgramJson {
    explicit ProgramJson(const QStringList& arguments, const QByteArray& input = {})
        : ended(runProgram(QStringList("--json") + arguments, input)),
          json(QJsonDocument::fromJson(ended.output)) {}

    [[nodiscard]] QString printed() const { return json["stdout"].toString(); }
    /// One field of each entry of a list.
    [[nodiscard]] QStringList column(const QString& list, const QString& field) const {
        QStringList values;
        for (const QJsonValue each : json[list].toArray())
            values << each[field].toVariant().toString();
        return values;
    }

    const app::ChildResult ended;
    const QJsonDocument json;
};

} // namespace ww::test
