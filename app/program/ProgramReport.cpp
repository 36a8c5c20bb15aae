#include "app/program/ProgramReport.h"

#include "app/formats/Json.h"
#include "app/formats/Utf8.h"
#include "cuda/findings/Finding.h"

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
    return finding["kind"] == text(findingNames(FindingKind::ApiError)) ||
           (finding["noticed"].toBool() && exitStatus == 0);
}

QJsonArray ProgramReport::findings() const {
    QJsonArray all;
    for (auto [number, finding] : m_findings) {
        if (isNote(finding)) continue;
        finding.remove("number");
        finding.remove("noticed");
        all.append(finding);
    }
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
    for (const QJsonValue each : findings()) {
        all += prefixOf(placeIn(each.toObject())) + each["kind"].toString() + ": " +
               each["message"].toString() + '\n';
        if (const QString fix = each["fix"].toString(); !fix.isEmpty()) all += "  " + fix + '\n';
    }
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
