#include "app/formats/RecordingFile.h"

#include "app/formats/Json.h"
#include "app/formats/TextFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ww::app {
namespace {

constexpr int formatVersion = 1;
constexpr qint64 largestFile = 64 << 20;

/// A measurement is one array, with its values in this order.
enum Column : std::uint8_t {
    VariantName,
    Type,
    Op,
    N,
    Block,
    Grid,
    Registers,
    Median,
    Spread,
    Samples,
    Launches,
    Cub,
    Lines,
    CyclesAlone,
    CyclesInGrid,
};
constexpr std::array columnNames{"variant",
                                 "type",
                                 "op",
                                 "n",
                                 "block",
                                 "grid",
                                 "registers",
                                 "microseconds",
                                 "spread",
                                 "samples",
                                 "launch_microseconds",
                                 "cub_microseconds",
                                 "step_lines",
                                 "step_cycles",
                                 "step_cycles_in_grid"};

QJsonArray rowOf(const Measurement& measured) {
    const Configuration& made = measured.configuration;
    return {text(made.variant),
            text(typeNames(made.type)),
            text(operationNames(made.op)),
            whole(made.n),
            sidesOf(made.block),
            sidesOf(made.grid),
            whole(measured.registers),
            rounded(measured.total.median),
            rounded(measured.total.spread),
            whole(measured.total.samples),
            arrayOf(measured.launchMicroseconds, rounded),
            orNull(measured.cubMicroseconds, rounded),
            arrayOf(measured.stepLines, whole),
            cyclesOf(measured.cyclesAlone),
            cyclesOf(measured.cyclesInGrid)};
}

/// Thrown by the readers below, with the name of the value at fault.
struct Malformed {
    const char* name;
};

double number(const QJsonValue& value, const char* name, double least = 0, double most = 1e12) {
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most)
        throw Malformed{name};
    return value.toDouble();
}

std::uint32_t count(const QJsonValue& value, const char* name, double least = 0) {
    return static_cast<std::uint32_t>(number(value, name, least, INT32_MAX));
}

std::string string(const QJsonValue& value, const char* name) {
    if (!value.isString()) throw Malformed{name};
    return value.toString().toStdString();
}

QJsonArray array(const QJsonValue& value, const char* name) {
    if (!value.isArray()) throw Malformed{name};
    return value.toArray();
}

Measurement measurementOf(const QJsonArray& row) {
    constexpr double shortestTime = 0.001;
    const auto word = [&](Column column, const auto& names) {
        const auto found = names.find(string(row.at(column), columnNames[column]));
        if (!found) throw Malformed{columnNames[column]};
        return *found;
    };
    const auto list = [&](Column column) { return array(row.at(column), columnNames[column]); };
    const auto time = [&](const QJsonValue& value, Column column) {
        return number(value, columnNames[column], shortestTime);
    };
    const auto dim = [&](Column column) {
        const QJsonArray sides = list(column);
        const char* name = columnNames[column];
        return Dim3{count(sides.at(0), name, 1), count(sides.at(1), name, 1),
                    count(sides.at(2), name, 1)};
    };
    const auto cycles = [&](Column column) {
        StepCycles steps;
        for (const QJsonValue step : list(column))
            steps.push_back(step.isNull() ? std::nullopt
                                          : std::optional(count(step, columnNames[column])));
        if (!steps.empty() && std::ssize(steps) != list(Lines).size())
            throw Malformed{columnNames[column]};
        return steps;
    };

    Measurement measured;
    measured.configuration = {
        string(row.at(VariantName), columnNames[VariantName]),
        word(Type, typeNames),
        word(Op, operationNames),
        static_cast<std::uint64_t>(number(row.at(N), columnNames[N], 1, limits::elements)),
        dim(Block),
        dim(Grid)};
    measured.registers = count(row.at(Registers), columnNames[Registers]);
    measured.total = {time(row.at(Median), Median), number(row.at(Spread), columnNames[Spread]),
                      count(row.at(Samples), columnNames[Samples])};
    for (const QJsonValue launch : list(Launches))
        measured.launchMicroseconds.push_back(time(launch, Launches));
    if (!row.at(Cub).isNull()) measured.cubMicroseconds = time(row.at(Cub), Cub);
    for (const QJsonValue line : list(Lines))
        measured.stepLines.push_back(static_cast<int>(count(line, columnNames[Lines])));
    measured.cyclesAlone = cycles(CyclesAlone);
    measured.cyclesInGrid = cycles(CyclesInGrid);
    return measured;
}

GpuModel deviceOf(const QJsonObject& object) {
    const auto field = [&](const char* name, double least = 1) {
        return count(object[QLatin1StringView(name)], name, least);
    };
    return {string(object["id"_L1], "device"),
            string(object["name"_L1], "device"),
            static_cast<int>(field("capability")),
            field("sms"),
            field("threads_per_sm"),
            field("blocks_per_sm"),
            field("shared_per_sm"),
            field("shared_per_block"),
            field("reserved_shared", 0),
            number(object["peak_gigabytes_per_second"_L1], "peak_gigabytes_per_second")};
}

QJsonObject rowsOf(const Readings& readings) {
    QJsonObject object = toJson(readings.experiment);
    object["source"_L1] = text(readings.fingerprint);
    object["columns"_L1] = arrayOf(readings.table.columns, text);
    object["rows"_L1] = arrayOf(
        readings.table.rows, [](const std::vector<double>& row) { return arrayOf(row, rounded); });
    return object;
}

Readings readingsOf(const QJsonObject& object, const GpuModel& device) {
    Readings readings{experimentFromJson(object), Origin::Recorded, device,
                      string(object["source"_L1], "source")};
    Table& table = readings.table;
    for (const QJsonValue name : array(object["columns"_L1], "columns"))
        table.columns.push_back(string(name, "columns"));
    for (const QJsonValue row : array(object["rows"_L1], "rows")) {
        std::vector<double>& cells = table.rows.emplace_back();
        for (const QJsonValue cell : array(row, "rows"))
            cells.push_back(number(cell, "rows", -1e15, 1e15));
        if (cells.size() != table.columns.size()) throw Malformed{"rows"};
    }
    if (table.rows.empty()) throw Malformed{"rows"};
    return readings;
}

Recording recordingOf(const QJsonObject& object) {
    Recording recording;
    recording.device = deviceOf(object["device"_L1].toObject());
    recording.date = string(object["date"_L1], "date");
    recording.driver = string(object["driver"_L1], "driver");
    recording.arch = static_cast<int>(count(object["arch"_L1], "arch"));
    recording.emptyLaunchMicroseconds =
        number(object["empty_launch_microseconds"_L1], "empty_launch_microseconds");
    const QJsonObject sources = object["sources"_L1].toObject();
    for (auto source = sources.begin(); source != sources.end(); ++source)
        recording.fingerprints[source.key().toStdString()] = string(source.value(), "sources");
    for (const QJsonValue row : array(object["measurements"_L1], "measurements"))
        recording.measurements.push_back(measurementOf(array(row, "measurements")));
    for (const QJsonValue each : object["experiments"_L1].toArray())
        recording.readings.push_back(readingsOf(each.toObject(), recording.device));
    return recording;
}

Message notARecording(const std::string& name) {
    return Engine::tr("%1 is not a whole recording from 'warpwalk-cli record'.").arg(name);
}

} // namespace

Recording readRecording(const QString& path) {
    const std::string name = path.toStdString();
    const ParsedJson json = parseJson(readTextFile(path, largestFile).toUtf8());
    if (json.brokenLine) throw Error(Engine::tr("%1\n%2").arg(notARecording(name)).arg(json.fault));
    return recordingFromJson(json.object, name);
}

Recording recordingFromJson(const QJsonObject& object, const std::string& name) {
    if (!object.contains("measurements"_L1) || !object["format"_L1].isDouble())
        throw Error(notARecording(name));
    if (const int format = object["format"_L1].toInt(); format != formatVersion)
        throw Error(Engine::tr("%1 is a recording of format %2, and this Warpwalk reads format %3.")
                        .arg(name)
                        .arg(format)
                        .arg(formatVersion));
    try {
        return recordingOf(object);
    } catch (const Malformed& fault) {
        throw Error(Engine::tr("The recording %1 has a missing or impossible '%2'.")
                        .arg(name)
                        .arg(fault.name));
    }
}

QJsonObject toJson(const Recording& recording) {
    QJsonObject sources;
    for (const auto& [variant, fingerprint] : recording.fingerprints)
        sources[text(variant)] = text(fingerprint);
    return {{"format", formatVersion},
            {"device", toJson(recording.device)},
            {"date", text(recording.date)},
            {"driver", text(recording.driver)},
            {"arch", recording.arch},
            {"empty_launch_microseconds", rounded(recording.emptyLaunchMicroseconds)},
            {"sources", sources},
            {"columns", arrayOf(columnNames, text)},
            {"measurements", arrayOf(recording.measurements, rowOf)},
            {"experiments", arrayOf(recording.readings, rowsOf)}};
}

void writeRecording(const Recording& recording, const QString& path) {
    // One measurement a line, so that grep and diff are of use.
    QJsonObject head = toJson(recording);
    QByteArray lists;
    if (recording.readings.empty()) head.remove("experiments"_L1);
    for (const char* name : {"experiments", "measurements"}) {
        if (!head.contains(QLatin1StringView(name))) continue;
        QByteArrayList rows;
        for (const QJsonValue row : head.take(QLatin1StringView(name)).toArray())
            rows.append(QJsonDocument::fromVariant(row.toVariant()).toJson(QJsonDocument::Compact));
        lists += ",\n\"" + QByteArray(name) + "\":[\n" + rows.join(",\n") + "\n]";
    }
    writeFile(path, QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + lists + "}\n");
}

const Recording& shippedRecording() {
    static const Recording shipped = [] {
        Recording all = readRecording(u":/recordings/h200.json"_s);
        for (const QFileInfo& part : QDir(u":/recordings"_s).entryInfoList({u"*-*.json"_s}))
            std::ranges::move(readRecording(part.filePath()).readings,
                              std::back_inserter(all.readings));
        return all;
    }();
    return shipped;
}

Experiment experimentFromJson(const QJsonObject& object) {
    return {object["name"_L1].toString().toStdString(),
            object["settings"_L1].toString().toStdString(),
            static_cast<std::uint32_t>(object["connections"_L1].toInt())};
}

QJsonObject toJson(const Experiment& experiment) {
    return {{"name", text(experiment.name)},
            {"settings", text(experiment.settings)},
            {"connections", whole(experiment.connections)}};
}

QJsonObject toJson(const GpuModel& device) {
    return {{"id", text(device.id)},
            {"name", text(device.name)},
            {"capability", device.capability},
            {"sms", whole(device.sms)},
            {"threads_per_sm", whole(device.threadsPerSm)},
            {"blocks_per_sm", whole(device.blocksPerSm)},
            {"shared_per_sm", whole(device.sharedPerSm)},
            {"shared_per_block", whole(device.sharedPerBlock)},
            {"reserved_shared", whole(device.reservedShared)},
            {"peak_gigabytes_per_second", rounded(device.peakGigabytesPerSecond)}};
}

} // namespace ww::app
