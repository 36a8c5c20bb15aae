#include "app/cli/SweepOutput.h"

#include "app/cli/CsvText.h"
#include "app/formats/Json.h"
#include "app/formats/Utf8.h"

#include <algorithm>

namespace ww::cli {
namespace {

struct Column {
    const char* key;
    const char* title; ///< null for one that the table leaves out
    int decimals = 0;
    double factor = 1;
};

constexpr std::array<Column, 21> columns{{
    {"variant", "variant"},
    {"type", nullptr},
    {"op", nullptr},
    {"n", "n"},
    {"block", "block"},
    {"grid", "grid"},
    {"microseconds", "us", 1},
    {"spread_microseconds", nullptr},
    {"gigabytes_per_second", "GB/s", 1},
    {"speed_up", "speed-up", 2},
    {"cub_microseconds", "CUB us", 1},
    {"g80_milliseconds", "G80 ms", 3},
    {"counted_n", nullptr},
    {"lane_utilisation", "lanes %", 0, 100},
    {"shared_bank_conflicts", "conflicts"},
    {"global_sectors", "sectors"},
    {"barriers", "barriers"},
    {"state", nullptr},
    {"reason", nullptr},
    {"origin", nullptr},
    {"device", nullptr},
}};

/// A user's kernel has these too.
constexpr std::array<Column, 3> ownColumns{
    {{"shape", "shape"}, {"occupancy", "occupancy %", 0, 100}, {"limited_by", "limited by"}}};

std::vector<Column> allColumns() {
    std::vector<Column> all(columns.begin(), columns.end());
    all.insert(all.end(), ownColumns.begin(), ownColumns.end());
    return all;
}

using app::orNull;
using app::text;
using app::whole;

void addCounts(QJsonObject& json, const Counters& counts, std::uint64_t n) {
    json["counted_n"] = whole(n);
    json["lane_utilisation"] = counts.laneUtilisation();
    json["shared_bank_conflicts"] = whole(counts.sharedBankConflicts);
    json["global_sectors"] = whole(counts.globalLoadSectors + counts.globalStoreSectors);
    json["barriers"] = whole(counts.barriers);
}

QJsonArray pointsJson(const ShapeStudy& study) {
    return app::arrayOf(study.points, [&](const ShapePoint& point) {
        const Request& request = point.request;
        QJsonObject json;
        for (const Column& column : allColumns()) json[column.key] = QJsonValue();
        json["variant"] = text(study.kernel);
        json["type"] = text(typeNames(request.type));
        json["op"] = text(operationNames(request.op));
        json["n"] = whole(request.n);
        const Dim3 block = point.launch ? point.launch->block : *request.block;
        json["block"] = whole(block.count());
        if (block.count() != block.x)
            json["shape"] = QString("%1x%2x%3").arg(block.x).arg(block.y).arg(block.z);
        json["state"] = text(pointStateNames(point.state));
        if (!point.reason.empty()) json["reason"] = text(point.reason.render());
        if (!point.occupancy) return json;
        json["grid"] = whole(point.launch->grid.count());
        json["occupancy"] = point.occupancy->fraction;
        json["limited_by"] = text(resourceNames(point.occupancy->limitedBy));
        addCounts(json, point.counters, request.n);
        if (!point.timing) return json;
        json["microseconds"] = point.timing->measurement.total.median;
        json["spread_microseconds"] = point.timing->measurement.total.spread;
        json["origin"] = text(originNames(point.timing->origin));
        json["device"] = text(point.timing->device);
        return json;
    });
}

QJsonObject pointJson(const CountedSweep& counted, std::size_t index) {
    const Sweep& sweep = counted.sweep;
    const SweepPoint& point = sweep.points[index];
    const Configuration& made = point.configuration;
    QJsonObject json;
    for (const Column& column : columns) json[column.key] = QJsonValue();
    json["variant"] = text(made.variant);
    json["type"] = text(typeNames(made.type));
    json["op"] = text(operationNames(made.op));
    json["n"] = whole(made.n);
    json["block"] = whole(made.block.count());
    json["grid"] = whole(made.grid.count());
    json["state"] = text(pointStateNames(point.state));
    json["origin"] = text(originNames(sweep.source.origin));
    json["device"] = text(sweep.source.device.name);
    if (point.timed()) {
        json["microseconds"] = point.total.median;
        json["spread_microseconds"] = point.total.spread;
        json["gigabytes_per_second"] = point.gigabytesPerSecond();
        json["cub_microseconds"] = orNull(point.cubMicroseconds);
    } else {
        json["reason"] = text(point.reason.render());
    }
    if (sweep.kind == SweepKind::Ladder) {
        json["speed_up"] = orNull(sweep.speedUp(point));
        json["g80_milliseconds"] = orNull(findVariant(made.variant).g80Milliseconds);
    }
    if (const std::optional<Counters>& counts = counted.counts[index])
        addCounts(json, *counts, std::min(made.n, countedElements));
    return json;
}

/// The heading and a line for each point, leaving out columns that are empty.
QStringList tableLines(const QJsonArray& points) {
    QStringList lines(points.size() + 1);
    for (const Column& column : allColumns()) {
        if (!column.title) continue;
        QStringList cells{column.title};
        for (const auto& point : points) {
            const QJsonValue value = point[QLatin1String(column.key)];
            cells << (value.isDouble()
                          ? QString::number(value.toDouble() * column.factor, 'f', column.decimals)
                          : value.toString("-"));
        }
        if (cells.count("-") == points.size()) continue;
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype i = 0; i < cells.size(); ++i)
            lines[i] += column.key == columns.front().key ? cells[i].leftJustified(width)
                                                          : cells[i].rightJustified(width + 2);
    }
    return lines;
}

QString csvOf(std::span<const Column> shown, const QJsonArray& points) {
    QStringList keys;
    for (const Column& column : shown) keys << column.key;
    return csvText(keys, points);
}

} // namespace

QJsonObject sweepJson(const ShapeStudy& study, SweepKind kind) {
    const ShapePoint* best = study.best();
    return {
        {"format", 1},
        {"over", text(sweepKindNames(kind))},
        {"origin", best ? QJsonValue(text(originNames(best->timing->origin))) : QJsonValue()},
        {"device", best ? QJsonValue(text(best->timing->device)) : QJsonValue()},
        {"best", best ? QJsonValue(static_cast<int>(best - study.points.data())) : QJsonValue()},
        {"points", pointsJson(study)}};
}

QString sweepCsv(const ShapeStudy& study) { return csvOf(allColumns(), pointsJson(study)); }

QString sweepTable(const ShapeStudy& study) {
    QStringList lines = tableLines(pointsJson(study));
    for (qsizetype row = 1; const ShapePoint& point : study.points) {
        QString& line = lines[row++];
        if (&point == study.best()) line += "  best";
        if (point.state == PointState::Wrong || point.state == PointState::Refused)
            line += "  " + text(pointStateNames(point.state)) + ':';
        if (!point.reason.empty()) line += ' ' + text(point.reason.render());
    }
    lines << QString("Counts are exact. Occupancy is that of the %1. %2")
                 .arg(text(findGpuModel(study.points.front().request.device).name),
                      study.best()
                          ? "Times are measured on " + text(study.best()->timing->device) + '.'
                          : "No GPU timed these.");
    return lines.join('\n');
}

QJsonObject sweepJson(const CountedSweep& counted) {
    const Sweep& sweep = counted.sweep;
    QJsonArray points;
    for (std::size_t i = 0; i < sweep.points.size(); ++i) points.append(pointJson(counted, i));
    const SweepPoint* best = sweep.best();
    return {
        {"format", 1},
        {"over", text(sweepKindNames(sweep.kind))},
        {"origin", text(originNames(sweep.source.origin))},
        {"device", text(sweep.source.device.name)},
        {"date", sweep.source.date.empty() ? QJsonValue() : text(sweep.source.date)},
        {"peak_gigabytes_per_second", sweep.source.device.peakGigabytesPerSecond},
        {"stale_variants", app::arrayOf(sweep.source.staleVariants, text)},
        {"best", best ? QJsonValue(static_cast<int>(best - sweep.points.data())) : QJsonValue()},
        {"points", points}};
}

QString sweepCsv(const CountedSweep& counted) {
    return csvOf(columns, sweepJson(counted)["points"].toArray());
}

QString sweepTable(const CountedSweep& counted) {
    const Sweep& sweep = counted.sweep;
    QStringList lines = tableLines(sweepJson(counted)["points"].toArray());
    QStringList notes;
    for (std::size_t i = 0; i < sweep.points.size(); ++i) {
        const SweepPoint& point = sweep.points[i];
        QString& line = lines[static_cast<qsizetype>(i) + 1];
        if (&point == sweep.best()) line += "  best";
        if (point.timed()) continue;
        line += "  " + text(pointStateNames(point.state));
        notes << text(pointStateNames(point.state) + ": " + point.reason.render());
    }
    notes.removeDuplicates();
    if (sweep.kind == SweepKind::Ladder)
        notes << "G80: Mark Harris's times for 2^22 ints in blocks of 128, as widely quoted.";
    if (std::ranges::any_of(counted.counts, &std::optional<Counters>::has_value))
        notes << QString("Counts are exact for n = %1.")
                     .arg(std::min(sweep.settings.n, countedElements));

    const SweepSource& source = sweep.source;
    lines.prepend(QString("%1 %2, %3 on %4%5; its peak is %6 GB/s")
                      .arg(text(typeNames(sweep.settings.type)),
                           text(operationNames(sweep.settings.op)),
                           text(originNames(source.origin)), text(source.device.name),
                           source.date.empty() ? QString() : text(", " + source.date),
                           QString::number(source.device.peakGigabytesPerSecond, 'f', 0)));
    return (lines + notes).join('\n');
}

} // namespace ww::cli
