#include "tests/support/Engine.h"

#include "app/formats/TextFile.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ww::test {

Report interpret(Request request) {
    static app::Runner runner;
    request.backend = Backend::Sim;
    return runner.run(request);
}

Report interpret(const QString& options) {
    QCommandLineParser parser;
    app::addRequestOptions(parser);
    parser.process(("run " + options).split(' ', Qt::SkipEmptyParts));
    return interpret(app::requestFrom(parser));
}

Report interpretSource(const std::string& source, Request request) {
    request.user.emplace().source = source;
    return interpret(std::move(request));
}

QStringList kindsOf(const Report& report) {
    QStringList kinds;
    for (const Finding& finding : report.findings)
        kinds << QString::fromStdString(findingNames(finding.kind));
    return kinds;
}

QStringList distinctKindsOf(const Report& report) {
    QStringList kinds = kindsOf(report);
    kinds.removeDuplicates();
    kinds.sort();
    return kinds;
}

QJsonArray readManifest(const QString& path) {
    return QJsonDocument::fromJson(app::readTextFile(path, 1 << 20).toUtf8()).array();
}

QString optionsOf(const QJsonObject& entry, const QString& folder) {
    QString options = "--source " + folder + '/' + entry["file"].toString();
    for (const QString name :
         {"kernel", "args", "type", "op", "input", "n", "block", "grid", "shared"})
        options += " --" + name + ' ' + entry[name].toVariant().toString();
    return options;
}

} // namespace ww::test
