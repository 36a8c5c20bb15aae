#include "app/program/ProgramReport.h"
#include "app/formats/TextFile.h"

#include "app/formats/Json.h"
#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "cuda/findings/Finding.h"
#include "cuda/support/Subscripts.h"

#include <QDir>
#include <QRegularExpression>

namespace ww::app {
namespace {

constexpr int programFormat = 1;

Place placeIn(const QJsonObject& object) {
    const QJsonValue line =
        object.contains("lines") ? object["lines"].toArray().at(0) : object["line"];
    return {object["file"].toString().toStdString(), line.toInt()};
}

Message sentenceIn(const QJsonValue& value) {
    if (!value.isArray()) return Message::verbatim(value.toString().toStdString());
    QJsonArray parts = value.toArray();
    const QByteArray pattern = parts.takeAt(0).toString().toUtf8();
    Message message = Engine::tr(pattern.constData());
    for (const QJsonValue argument : parts) message = message.arg(sentenceIn(argument));
    return message;
}

/// Empty if the file cannot be read.
QString sourceLine(const QString& path, int line) try {
    constexpr qint64 maxBytes = 64 << 20;
    return readTextFile(path, maxBytes).section('\n', line - 1, line - 1);
} catch (const Error&) {
    return {};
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
QString excerptOf(const Place& place, const QString& subject) {
    constexpr qsizetype longestLine = 200;
    const QString line =
        sourceLine(text(place.file), place.line).replace('\t', "    ").left(longestLine);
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
    if (const Place at = placeIn(finding["allocated"].toObject());
        at.line != 0 && !finding["subject"].toString().startsWith('(')) // which says so itself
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
    if (key == "finding")
        m_findings[value["number"].toInt()] = {value, sentenceIn(value["message"]),
                                               sentenceIn(value["fix"])};
    if (key == "note") m_notes.push_back({value, sentenceIn(value["message"])});
    if (key == "alive") {
        m_callCount = value["calls"].toInteger();
        fractionOfLaunch = value["fraction"].toDouble();
        m_launchCount = value["launches"].toInteger();
    }
    if (key == "crash" || key == "stop") stoppedAt = placeIn(value);
    if (key == "stop") stop = {sentenceIn(value["message"]), value["at_limit"].toBool()};
}

void ProgramReport::addNote(const Message& message) {
    m_notes.push_back({{{"file", ""}, {"line", 0}}, message});
}

void ProgramReport::shapeElements(const QString& folder, const Extents& extentsOf) {
    for (auto& [number, finding] : m_findings) {
        const QJsonObject& fields = finding.fields;
        const QString array = fields["subject"].toString();
        const QString name = "\\b" + QRegularExpression::escape(array);
        const auto element =
            QRegularExpression(name + R"(\[(-?\d+)\])").match(text(finding.message.render()));
        const QJsonArray places = fields["places"].toArray();
        const auto showsShape = [&](const QJsonValue& place) {
            return indexesTwice(
                sourceLine(QDir(folder).filePath(place["file"].toString()), place["line"].toInt()),
                array);
        };
        if (array.isEmpty() || !element.hasMatch() ||
            std::none_of(places.begin(), places.end(), showsShape))
            continue;
        const QString kernel = m_launches.at(fields["launch"].toInt(-1))["kernel"].toString();
        if (const auto extents = extentsOf(array.toStdString(), kernel.toStdString());
            extents.size() > 1)
            finding.message = finding.message.replaced(
                element.captured().toStdString(),
                array.toStdString() + subscriptsOf(element.captured(1).toLongLong(), extents));
    }
}

bool ProgramReport::isNote(const QJsonObject& finding) const {
    return finding["noticed"].toBool() &&
           (exitStatus == 0 || finding["kind"] == text(findingNames(FindingKind::ApiError)));
}

QJsonArray ProgramReport::findings() const {
    std::map<int, QJsonObject> causes;
    for (const auto& [number, remark] : m_findings) {
        QJsonObject finding = remark.fields;
        if (isNote(finding)) continue;
        finding["message"] = text(remark.message.render(translate));
        finding["fix"] = text(remark.fix.render(translate));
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
    const auto add = [&](const Remark& remark) {
        all.append(QJsonObject{{"file", remark.fields["file"]},
                               {"line", placeIn(remark.fields).line},
                               {"message", text(remark.message.render(translate)).trimmed()}});
    };
    for (const auto& [number, finding] : m_findings)
        if (isNote(finding.fields)) add(finding);
    std::ranges::for_each(m_notes, add);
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
