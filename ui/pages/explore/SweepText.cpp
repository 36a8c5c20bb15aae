#include "ui/pages/explore/SweepText.h"

#include "ui/widgets/Text.h"

#include <cmath>

namespace ww::ui {

QString SweepText::gpu(const GpuModel& device) {
    return toText(device.name).remove("NVIDIA ").remove("GeForce ");
}

QString SweepText::origin(const SweepSource& source) {
    return (source.origin == Origin::Measured ? tr("measured on %1") : tr("recorded on %1"))
        .arg(gpu(source.device));
}

QString SweepText::caption(const Sweep& sweep, const SweepSettings& wanted) {
    const SweepSettings& settings = sweep.settings;
    const bool overSizes = sweep.points.front().request.n != sweep.points.back().request.n;
    QStringList parts{toText(cudaTypeNames(settings.type) + " " + operationNames(settings.op))};
    if (!overSizes) parts << tr("n = %1").arg(power(settings.n));
    if (sweep.kind != SweepKind::Shapes)
        parts << (sweep.points.front().request.block ? tr("block %1").arg(settings.block)
                                                     : tr("its own block"));
    const QString fixed = parts.join(tr(", "));
    return settings == wanted ? tr("%1, %2").arg(fixed, origin(sweep.source))
                              : tr("nearest %1: %2").arg(origin(sweep.source), fixed);
}

QString SweepText::title(const std::string& variant) { return toText(findVariant(variant).title); }

QString SweepText::power(std::uint64_t n) {
    return std::has_single_bit(n) ? QString("2^%1").arg(std::countr_zero(n)) : countText(n);
}

QString SweepText::rate(double gigabytesPerSecond) {
    return gigabytesPerSecond < 10 ? QString::number(gigabytesPerSecond, 'f', 2)
                                   : countText(std::llround(gigabytesPerSecond));
}

QString SweepText::state(PointState state) {
    switch (state) {
    case PointState::Missing: return tr("missing");
    case PointState::Stale: return tr("stale");
    case PointState::Refused: return tr("refused");
    case PointState::Wrong: return tr("wrong");
    default: return {};
    }
}

QString SweepText::details(const SweepPoint& point, const SweepSource& source) {
    const Configuration& made = point.configuration;
    QStringList lines{title(made.variant),
                      tr("%1 %2 of %3 elements, grid %4, block %5")
                          .arg(toText(cudaTypeNames(made.type)), toText(operationNames(made.op)),
                               countText(made.n), dimText(made.grid), dimText(made.block))};
    if (point.timed())
        lines << tr("%1 (spread %2), %3, %4")
                     .arg(durationText(point.total.median), durationText(point.total.spread),
                          bandwidthText(point.gigabytesPerSecond()), origin(source));
    else
        lines << (point.state == PointState::Pending ? tr("Not timed yet.") : toText(point.reason));
    lines << tr("Click to watch this launch.");
    return lines.join('\n');
}

} // namespace ww::ui
