#include "app/session/SavedWork.h"

#include "app/formats/Json.h"
#include "app/formats/RecordingFile.h"
#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace ww::app {
namespace {

constexpr auto kindOfWork = "warpwalk-work"_L1;

QJsonObject objectOfWords(const Settings& words) {
    QJsonObject object;
    for (const auto& [name, value] : words) object[text(name)] = text(value);
    return object;
}

QJsonObject objectOfMeasurements(const Measurements& measurements) {
    QJsonArray runs;
    for (const Measurements::Run& run : measurements.runs)
        runs.append(QJsonObject{{"fingerprint", text(run.fingerprint)},
                                {"recording", toJson(run.recording)}});
    QJsonArray experiments;
    for (const Readings& readings : measurements.readings)
        experiments.append(toJson(Recording{.device = readings.device, .readings = {readings}}));
    return {{"runs", runs},
            {"experiments", experiments},
            {"sweeps", measurements.sweeps ? toJson(*measurements.sweeps) : QJsonValue()}};
}

/// Takes the values of a file that is known to be saved work of this format.
class WorkReader {
public:
    explicit WorkReader(std::string name) : m_name(std::move(name)) {}

    [[nodiscard]] SavedWork work(const QJsonObject& all) const {
        SavedWork work;
        work.page = word(all["page"_L1], "page");
        work.step = all["step"_L1].toInt(-1);
        require(work.step >= 0, "step");
        const QJsonObject pages = object(all["pages"_L1], "pages");
        for (auto page = pages.begin(); page != pages.end(); ++page)
            work.pages[page.key().toStdString()] = words(page.value(), "pages");
        require(work.pages.contains(work.page), "page");
        if (all.contains("measurements"_L1))
            work.measurements = measurements(object(all["measurements"_L1], "measurements"));
        if (all.contains("own_kernels"_L1))
            work.ownKernels = words(all["own_kernels"_L1], "own_kernels");
        if (all.contains("headers"_L1))
            for (const QString& digest : object(all["headers"_L1], "headers").keys())
                work.headers[digest.toStdString()] = words(all["headers"_L1][digest], "headers");
        return work;
    }

private:
    void require(bool holds, const char* field) const {
        if (!holds)
            throw Error(Engine::tr("The saved work %1 has a missing or impossible '%2'.")
                            .arg(m_name)
                            .arg(field));
    }

    [[nodiscard]] std::string word(const QJsonValue& value, const char* field) const {
        require(value.isString(), field);
        return value.toString().toStdString();
    }

    [[nodiscard]] QJsonObject object(const QJsonValue& value, const char* field) const {
        require(value.isObject(), field);
        return value.toObject();
    }

    [[nodiscard]] QJsonArray entries(const QJsonValue& value, const char* field) const {
        require(value.isArray() &&
                    value.toArray().size() <= qsizetype{MeasurementStore::maxEntries},
                field);
        return value.toArray();
    }

    [[nodiscard]] Settings words(const QJsonValue& value, const char* field) const {
        const QJsonObject all = object(value, field);
        Settings read;
        for (auto each = all.begin(); each != all.end(); ++each)
            read[each.key().toStdString()] = word(each.value(), field);
        return read;
    }

    [[nodiscard]] Recording recording(const QJsonValue& value, const char* field) const {
        return recordingFromJson(object(value, field), m_name);
    }

    [[nodiscard]] Measurements measurements(const QJsonObject& all) const {
        Measurements read;
        for (const QJsonValue run : entries(all["runs"_L1], "runs")) {
            read.runs.push_back(
                {word(run["fingerprint"_L1], "runs"), recording(run["recording"_L1], "runs")});
            require(read.runs.back().recording.measurements.size() == 1, "runs");
        }
        for (const QJsonValue each : entries(all["experiments"_L1], "experiments")) {
            Recording one = recording(each, "experiments");
            require(one.readings.size() == 1, "experiments");
            read.readings.push_back(std::move(one.readings.front()));
        }
        if (all["sweeps"_L1].isObject()) read.sweeps = recording(all["sweeps"_L1], "sweeps");
        require(read.sweeps || all["sweeps"_L1].isNull(), "sweeps");
        return read;
    }

    std::string m_name;
};

} // namespace

void SavedWork::packHeaders() {
    for (const auto& [name, settings] : pages)
        for (const auto& [setting, source] : settings)
            if (const auto own =
                    ownKernels.extract(setting.ends_with("code") ? digestOf(source) : ""))
                if (OwnHeaders found = ownHeadersOf(source, own.mapped()); !found.empty())
                    headers[own.key()] = std::move(found);
}

QByteArray encodeWork(const SavedWork& work) {
    QJsonObject pages;
    for (const auto& [name, settings] : work.pages) pages[text(name)] = objectOfWords(settings);
    QJsonObject head{{"kind", kindOfWork},
                     {"format", SavedWork::format},
                     {"page", text(work.page)},
                     {"step", work.step},
                     {"pages", pages}};
    if (!work.ownKernels.empty()) head["own_kernels"_L1] = objectOfWords(work.ownKernels);
    QJsonObject headers;
    for (const auto& [digest, texts] : work.headers) headers[text(digest)] = objectOfWords(texts);
    if (!headers.isEmpty()) head["headers"_L1] = headers;
    // The settings can be read by eye; the measurements would take a line for every number.
    return QJsonDocument(head).toJson().trimmed().chopped(2) + ",\n    \"measurements\": " +
           QJsonDocument(objectOfMeasurements(work.measurements)).toJson(QJsonDocument::Compact) +
           "\n}\n";
}

SavedWork decodeWork(const QByteArray& bytes, const std::string& name) {
    requireWithinLimit(bytes.size(), SavedWork::maxBytes, name);
    const ParsedJson json = parseJson(bytes);
    if (json.brokenLine)
        throw Error(Engine::tr("%1 is cut short, damaged or no saved work: its JSON breaks off at "
                               "line %2.")
                        .arg(name)
                        .arg(*json.brokenLine));
    const QJsonObject& all = json.object;
    const int format = all["format"_L1].toInt();
    if (all["kind"_L1].toString() != kindOfWork || format < 1)
        throw Error(Engine::tr("%1 is not work that Warpwalk saved.").arg(name));
    if (format > SavedWork::format)
        throw Error(Engine::tr("%1 was saved by a newer Warpwalk, in format %2. This one reads "
                               "format %3.")
                        .arg(name)
                        .arg(format)
                        .arg(SavedWork::format));
    return WorkReader(name).work(all);
}

SavedWork readWork(const QString& path) {
    const std::string name = path.toStdString();
    // A pipe would never end.
    if (const QFileInfo about(path); about.exists() && !about.isFile())
        throw Error(Engine::tr("%1 is not a file.").arg(name));
    const QDateTime modified = QFileInfo(path).lastModified();
    SavedWork work = decodeWork(readTextFile(path, SavedWork::maxBytes).toUtf8(), name);
    work.fileTime = modified;
    return work;
}

void writeWork(const SavedWork& work, const QString& path) {
    const QByteArray bytes = encodeWork(work);
    try {
        decodeWork(bytes, path.toStdString());
    } catch (const Error& error) {
        throw Error(Engine::tr("Nothing was saved, as it could not have been opened again. %1")
                        .arg(error.message()));
    }
    writeFile(path, bytes);
}

} // namespace ww::app
