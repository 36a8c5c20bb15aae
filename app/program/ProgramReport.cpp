#include "app/program/ProgramReport.h"
#include "app/formats/TextFile.h"

#include "app/formats/Json.h"
#include "app/formats/Utf8.h"
#include "cuda/findings/Finding.h"

#include <QRegularExpression>

namespace ww::app {
namespace {

constexpr int programFormat = 1;

Place placeIn(const QJsonObject& object) {
    const QJsonValue line =
        object.contains("lines") ? object["lines"].toArray().at(0) : object["line"];
    return {object["file"].toString().toStdString(), line.toInt()};
}

QString prefixOf(const Place& place) {
    return place.line == 0 ? "warpwalk-cli: "
                           : text(place.file) + ':' + QString::number(place.line) + ": ";
}

/// Whether one finding is to be expected once the other's fault is there.
bool follows(const QJsonObject& finding, const QJsonObject& cause, bool causeCameFirst) {
    using enum FindingKind;
    const auto is = [](const QJsonObject& object, std::initializer_list<FindingKind> kinds) {
        return std::ranges::count(kinds,
                                  findingNames.find(object["kind"].toString().toStdString())) > 0;
    };
    const bool sameLaunch = !finding["launch"].isNull() && finding["launch"] == cause["launch"];
    const bool sameArray = finding["subject"] != "" && finding["subject"] == cause["subject"];
    if (is(finding, {UninitialisedRead, UnwrittenOutput}))
        return (causeCameFirst && is(cause, {InvalidLaunch, InvalidCopy})) ||
               (sameArray && is(cause, {SharedRace, GlobalRace, OutOfBounds, MissingSync})) ||
               (sameLaunch && is(cause, {BarrierDivergence}));
    if (is(finding, {SharedRace})) return sameLaunch && is(cause, {BarrierDivergence});
    // An allocation that failed leaves a pointer that nothing can use.
    return causeCameFirst && is(cause, {ApiError}) &&
           cause["subject"].toString().contains("alloc") && is(finding, {InvalidCopy, OutOfBounds});
}

/// The line as a compiler shows it, with a caret under the subject or else the statement.
QString excerptOf(const Place& place, const QString& subject) try {
    constexpr qint64 maxBytes = 64 << 20;
    constexpr qsizetype longestLine = 200;
    const QString line = readTextFile(text(place.file), maxBytes)
                             .section('\n', place.line - 1, place.line - 1)
                             .replace('\t', "    ")
                             .left(longestLine);
    QRegularExpressionMatch marked =
        QRegularExpression("\\b" + QRegularExpression::escape(subject) +
                           R"(\b(\[(?:[^][]|(?1))*\])*)")
            .match(line);
    if (subject.isEmpty() || !marked.hasMatch())
        marked = QRegularExpression(R"(\S.*?(?=\s*(//|$)))").match(line);
    if (!marked.hasMatch()) return {};
    return QString("%1 | ").arg(place.line, 5) + line + "\n      | " +
           QString(marked.capturedStart(), ' ') + '^' + QString(marked.capturedLength() - 1, '~') +
           '\n';
} catch (const Error&) {
    return {};
}

QString textOf(const QJsonObject& finding) {
    constexpr qsizetype maxExcerpts = 3;
    QString all = prefixOf(placeIn(finding)) + finding["kind"].toString() + ": " +
                  finding["message"].toString() + '\n';
    const QJsonArray places = finding["places"].toArray();
    for (qsizetype k = 0; k < std::min(places.size(), maxExcerpts); ++k) {
        const Place place = placeIn(places[k].toObject());
        if (place.file != placeIn(finding).file) all += "  " + prefixOf(place).trimmed() + '\n';
        all += excerptOf(place, finding["subject"].toString());
    }
    if (const Place at = placeIn(finding["allocated"].toObject()); at.line != 0)
        all += text(Engine::tr("  %1 is allocated at %2:%3.\n")
                        .arg(finding["subject"].toString().toStdString())
                        .arg(at.file)
                        .arg(at.line)
                        .render());
    if (const QString fix = finding["fix"].toString(); !fix.isEmpty()) all += "  " + fix + '\n';
    for (const QJsonValue each : finding["consequences"].toArray())
        all += text(Engine::tr("  As a result: %1\n")
                        .arg(each["message"].toString().toStdString())
                        .render());
    return all;
}

} // namespace

void ProgramReport::take(const QByteArray& line) {
    const QJsonObject whole = parseJson(line).object;
    if (whole.isEmpty()) return;
    const QString key = whole.begin().key();
    const QJsonObject value = whole.begin()->toObject();
    if (key == "call") m_calls.append(value);
    if (key == "launch") m_launches.append(value);
    if (key == "finding") m_findings[value["number"].toInt()] = value;
    if (key == "note") m_notes.append(value);
    if (key == "alive") {
        m_callCount = value["calls"].toInteger();
        m_launchCount = value["launches"].toInteger();
    }
    if (key == "crash" || key == "stop") stoppedAt = placeIn(value);
    if (key == "stop")
        stop = {Message::verbatim(value["message"].toString().toStdString()),
                value["at_limit"].toBool()};
}

void ProgramReport::addNote(const Message& message) {
    m_notes.append(QJsonObject{{"file", ""}, {"line", 0}, {"message", text(message.render())}});
}

bool ProgramReport::isNote(const QJsonObject& finding) const {
    return finding["noticed"].toBool() &&
           (exitStatus == 0 || finding["kind"] == text(findingNames(FindingKind::ApiError)));
}

QJsonArray ProgramReport::findings() const {
    std::map<int, QJsonObject> causes;
    for (auto [number, finding] : m_findings) {
        if (isNote(finding)) continue;
        finding.remove("number");
        finding.remove("noticed");
        finding["consequences"] = QJsonArray();
        causes[number] = finding;
    }
    for (auto each = causes.begin(); each != causes.end();) {
        const auto cause = std::ranges::find_if(causes, [&](const auto& other) {
            return other.first != each->first &&
                   follows(each->second, other.second, other.first < each->first);
        });
        if (cause == causes.end()) {
            ++each;
            continue;
        }
        QJsonArray folded = cause->second["consequences"].toArray();
        const QJsonArray further = each->second.take("consequences").toArray();
        folded << each->second;
        for (const QJsonValue more : further) folded << more;
        cause->second["consequences"] = folded;
        each = causes.erase(each);
    }
    QJsonArray all;
    for (const auto& [number, finding] : causes) all << finding;
    return all;
}

QJsonArray ProgramReport::notes() const {
    QJsonArray all;
    for (const auto& [number, finding] : m_findings)
        if (isNote(finding))
            all.append(QJsonObject{{"file", finding["file"]},
                                   {"line", placeIn(finding).line},
                                   {"message", finding["message"].toString().trimmed()}});
    for (const QJsonValue note : m_notes) all.append(note);
    return all;
}

QJsonObject ProgramReport::toJson() const {
    const auto stopJson = [&](const Stop& why) {
        return QJsonObject{{"file", text(stoppedAt.file)},
                           {"line", stoppedAt.line},
                           {"message", text(why.reason.render())}};
    };
    return {{"format", programFormat},
            {"backend", onGpu ? "gpu" : "sim"},
            {"checked", checked},
            {"exit_status", orNull(exitStatus)},
            {"stopped", orNull(stop, stopJson)},
            {"stdout", QString::fromUtf8(output)},
            {"stderr", QString::fromUtf8(errors)},
            {"calls", m_calls},
            {"calls_omitted", std::max<qint64>(0, m_callCount - m_calls.size())},
            {"launches", m_launches},
            {"launches_omitted", std::max<qint64>(0, m_launchCount - m_launches.size())},
            {"findings", findings()},
            {"notes", notes()}};
}

QString ProgramReport::toText() const {
    constexpr qsizetype lastCalls = 8;
    QString all;
    for (const QJsonValue each : findings()) all += textOf(each.toObject());
    for (const QJsonValue each : notes())
        all += prefixOf(placeIn(each.toObject())) + "note: " + each["message"].toString() + '\n';
    if (!stop) return all;
    all += prefixOf(stoppedAt) + "stopped: " + text(stop->reason.render()) + '\n';
    if (m_calls.isEmpty()) return all;
    const qsizetype first = std::max<qsizetype>(0, m_calls.size() - lastCalls);
    all += text(Engine::tr("  CUDA calls %1 to %2 of the %3 so far:\n")
                    .arg(first + 1)
                    .arg(m_calls.size())
                    .arg(std::max<qint64>(m_callCount, m_calls.size()))
                    .render());
    for (qsizetype k = first; k < m_calls.size(); ++k) {
        const QJsonObject call = m_calls[k].toObject();
        all +=
            "  " + prefixOf(placeIn(call)) + call["name"].toString() +
            (call["error"] == "cudaSuccess" ? QString() : " (" + call["error"].toString() + ')') +
            '\n';
    }
    return all;
}

} // namespace ww::app
