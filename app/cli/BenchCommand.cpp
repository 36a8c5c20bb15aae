#include "app/cli/Command.h"
#include "app/cli/Selection.h"
#include "app/formats/RecordingFile.h"
#include "app/formats/ReportJson.h"
#include "app/session/Batch.h"
#include "app/session/Runner.h"
#include "cuda/timing/Sweep.h"

#include <QJsonArray>

#include <algorithm>
#include <bit>
#include <cmath>

namespace ww::cli {
namespace {

void addBenchFlags(QCommandLineParser& parser) {
    addSelectionOptions(parser, "tuned", "sum");
    parser.addOption(
        {"block", "Threads a block, in place of the variant's own choice.", "X[,Y[,Z]]"});
}

std::vector<Request> everyBenchmark() {
    using enum ElementType;
    using enum Operation;
    std::vector<Request> plan;
    for (const Variant& variant : variants())
        for (const Operation op : {Sum, Min, Max, Dot})
            for (const ElementType type : {I32, F32, F64})
                for (std::uint64_t n = 1 << 10; n <= 1 << 30; n *= 4)
                    plan.push_back(
                        sweepRequest({.variant = variant.name, .n = n, .type = type, .op = op}));
    return plan;
}

gpu::MeterOptions benchMeterOptions(const Request& request) {
    return {.cub = true,
            .samples = request.n <= 1 << 24 ? 1001U : 51U,
            .budget = std::chrono::seconds(1)};
}

double speedUp(const Measurement& measured) {
    return *measured.cubMicroseconds / measured.total.median;
}

double bandwidth(const Measurement& measured) {
    return measured.configuration.gigabytesPerSecond(measured.total.median);
}

/// All sizes of one variant, operation and type.
struct Series {
    QString name;
    std::vector<gpu::Outcome> points;

    [[nodiscard]] double geometricMean() const {
        double logarithms = 0;
        for (const gpu::Outcome& point : points) logarithms += std::log(speedUp(point.measurement));
        return std::exp(logarithms / static_cast<double>(points.size()));
    }
    [[nodiscard]] double worst() const {
        double least = speedUp(points.front().measurement);
        for (const gpu::Outcome& point : points)
            least = std::min(least, speedUp(point.measurement));
        return least;
    }
    [[nodiscard]] double shareOfPeak(const GpuModel& gpu) const {
        return bandwidth(points.back().measurement) / gpu.peakGigabytesPerSecond;
    }
};

void printTable(const Series& series, const GpuModel& gpu) {
    print("\n" + series.name);
    print(QString::asprintf("%6s %6s %8s %10s %8s %10s %8s %7s  %s", "n", "block", "grid", "us",
                            "spread", "CUB us", "x CUB", "GB/s", "repeats"));
    for (const gpu::Outcome& point : series.points) {
        const Measurement& measured = point.measurement;
        const Configuration& made = measured.configuration;
        print(QString::asprintf("  2^%-2d %6u %8u %10.2f %8.2f %10.2f %8.3f %7.0f  %s",
                                std::countr_zero(made.n), static_cast<unsigned>(made.block.count()),
                                made.grid.x, measured.total.median, measured.total.spread,
                                *measured.cubMicroseconds, speedUp(measured), bandwidth(measured),
                                point.repeats ? "yes" : "no"));
    }
    print(QString::asprintf("Geometric mean %.3f, worst %.3f; %.1f%% of peak at the largest size.",
                            series.geometricMean(), series.worst(), 100 * series.shareOfPeak(gpu)));
}

QJsonObject toJson(const Series& series, const GpuModel& gpu, double emptyLaunch) {
    QJsonArray points;
    for (const gpu::Outcome& point : series.points) {
        QJsonObject object =
            app::toJson(Timing{Origin::Measured, gpu.name, emptyLaunch, point.measurement});
        object["speed_over_cub"] = speedUp(point.measurement);
        object["repeats"] = point.repeats;
        points.append(object);
    }
    return {{"name", series.name},
            {"points", points},
            {"geometric_mean", series.geometricMean()},
            {"worst", series.worst()},
            {"share_of_peak", series.shareOfPeak(gpu)}};
}

ExitStatus bench(const QCommandLineParser& parser) {
    std::vector<Series> all;
    const auto keep = [&](const gpu::Outcome& outcome) {
        const Configuration& made = outcome.measurement.configuration;
        const QString name = QString::fromStdString(made.variant + ", " + typeNames(made.type) +
                                                    " " + operationNames(made.op));
        if (all.empty() || all.back().name != name) all.push_back({name, {}});
        all.back().points.push_back(outcome);
    };
    std::vector<Request> plan = selected(everyBenchmark(), parser);
    if (parser.isSet("block"))
        for (Request& request : plan) {
            request.block = parseDim3(parser.value("block").toStdString(), Field::Block);
            validate(request);
        }
    const app::Batch batch{.requests = plan,
                           .optionsFor = benchMeterOptions,
                           .measured = keep,
                           .refused = reportSkipped};
    gpu::Meter meter;
    batch.run(app::Runner().compiler());

    const GpuModel gpu = gpu::findGpu();
    const double emptyLaunch = meter.emptyLaunchMicroseconds();
    if (parser.isSet("json")) {
        QJsonArray series;
        for (const Series& each : all) series.append(toJson(each, gpu, emptyLaunch));
        printJson({{"format", 1},
                   {"origin", "measured"},
                   {"device", app::toJson(gpu)},
                   {"series", series}});
        return Clean;
    }
    print(QString::asprintf(
        "Measured on %s (peak %.0f GB/s, %s): medians, cold L2, results checked.\n"
        "An empty kernel takes %.2f us.",
        gpu.name.c_str(), gpu.peakGigabytesPerSecond, gpu::driverVersion().c_str(), emptyLaunch));
    for (const Series& each : all) printTable(each, gpu);
    return Clean;
}

} // namespace

Command benchCommand() {
    return {"bench", "Time a variant beside cub::DeviceReduce at sizes from 2^10 to 2^30",
            addBenchFlags, bench};
}

} // namespace ww::cli
