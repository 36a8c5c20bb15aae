// The numbers behind the Explore page's charts. Those of the three sweeps share their columns.

#include "ui/pages/explore/HeatMap.h"
#include "ui/pages/explore/LadderChart.h"
#include "ui/pages/explore/OccupancyTable.h"
#include "ui/pages/explore/Plots.h"
#include "ui/pages/explore/SweepText.h"
#include "ui/widgets/Text.h"

#include <span>

namespace ww::ui {
namespace {

DataTable tableOfSweeps(std::span<const Sweep> sweeps) {
    DataTable all{{SweepText::tr("variant"), SweepText::tr("type"), SweepText::tr("operation"), "n",
                   SweepText::tr("block"), SweepText::tr("grid"), SweepText::tr("state"),
                   SweepText::tr("microseconds"), SweepText::tr("spread"), SweepText::tr("GB/s"),
                   SweepText::tr("CUB microseconds"), SweepText::tr("origin")},
                  {}};
    for (const Sweep& sweep : sweeps) {
        for (const SweepPoint& point : sweep.points) {
            const Configuration& made = point.configuration;
            const auto ifTimed = [&](const QVariant& cell) {
                return point.timed() ? cell : QVariant();
            };
            all.rows.append({toText(made.variant), toText(typeNames(made.type)),
                             toText(operationNames(made.op)), qulonglong{made.n},
                             qulonglong{made.block.count()}, qulonglong{made.grid.count()},
                             toText(pointStateNames(point.state)), ifTimed(point.total.median),
                             ifTimed(point.total.spread), ifTimed(point.gigabytesPerSecond()),
                             point.cubMicroseconds ? *point.cubMicroseconds : QVariant(),
                             ifTimed(originText(sweep.source.origin, sweep.source.device.name))});
        }
    }
    return all;
}

} // namespace

DataTable LadderChart::table() const {
    DataTable all = tableOfSweeps({&m_ladder, 1});
    all.columns << tr("counted at n") << tr("lane utilisation") << tr("conflicts") << tr("sectors")
                << tr("barriers");
    for (qsizetype row = 0; row < all.rows.size(); ++row) {
        if (const std::optional<Counters>& counts = m_counts[row])
            all.rows[row] << qulonglong{std::min(m_ladder.settings.n, countedElements)}
                          << counts->laneUtilisation() << qulonglong{counts->sharedBankConflicts}
                          << qulonglong{counts->globalLoadSectors + counts->globalStoreSectors}
                          << qulonglong{counts->barriers};
        all.rows[row].resize(all.columns.size());
    }
    return all;
}

DataTable HeatMap::table() const { return tableOfSweeps({&m_shapes, 1}); }

DataTable BandwidthPlot::table() const { return tableOfSweeps(m_sweeps); }

DataTable OccupancyTable::table() const {
    DataTable all{{tr("GPU"), tr("threads"), tr("registers"), tr("shared bytes"),
                   tr("blocks an SM"), tr("occupancy"), tr("limited by")},
                  {}};
    for (const OccupancyStudy& study : m_studies)
        all.rows.append({toText(study.device.name), study.needs.threads, study.needs.registers,
                         study.needs.sharedBytes, study.occupancy.blocksPerSm,
                         study.occupancy.fraction, nameOf(study.occupancy.limitedBy)});
    return all;
}

DataTable OccupancyCurves::table() const {
    DataTable all{{tr("GPU"), tr("threads"), tr("registers"), tr("shared bytes"), tr("occupancy")},
                  {}};
    if (!m_study) return all;
    const BlockNeeds& needs = m_study->needs;
    qsizetype varied = 0;
    for (const OccupancyCurve* curve :
         {&m_study->byThreads, &m_study->byRegisters, &m_study->bySharedBytes}) {
        ++varied;
        for (std::size_t i = 0; i < curve->values.size(); ++i) {
            all.rows.append({toText(m_study->device.name), needs.threads, needs.registers,
                             needs.sharedBytes, curve->fractions[i]});
            all.rows.back()[varied] = curve->values[i];
        }
    }
    return all;
}

} // namespace ww::ui
