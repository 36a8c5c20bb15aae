#include "ui/pages/explore/ShapeTable.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

namespace ww::ui {

void ShapeTable::setStudy(const ShapeStudy& study) {
    m_study = study;
    update();
}

QRectF ShapeTable::cell(std::size_t row, Column column) const {
    constexpr std::array<double, ColumnCount + 1> edges{0,    0.07, 0.16, 0.29, 0.38,
                                                        0.46, 0.52, 0.6,  1};
    const double pitch =
        std::min(height() / static_cast<double>(m_study.points.size() + 1), 40 * theme().scale);
    return {width() * edges.at(column), pitch * static_cast<double>(row),
            width() * (edges.at(column + 1) - edges.at(column)) - theme().px(12), pitch};
}

QString ShapeTable::verdictOf(const ShapePoint& point) const {
    if (point.state == PointState::Pending) return "…";
    if (point.state == PointState::Wrong) return tr("Wrong. %1").arg(toText(point.reason));
    if (point.state == PointState::Refused) return tr("Refused. %1").arg(toText(point.reason));
    if (!point.reason.empty()) return toText(point.reason);
    const QString same =
        point.request.op == Operation::None ? tr("The same output") : tr("The CPU's result");
    return &point == m_study.best() ? tr("%1, and the fastest").arg(same) : same;
}

QString ShapeTable::text(std::size_t row, Column column) const {
    const ShapePoint& point = m_study.points.at(row);
    if (column == Block) return dimText(point.launch ? point.launch->block : *point.request.block);
    if (column == Verdict) return verdictOf(point);
    if (!point.occupancy) return {};
    switch (column) {
    case Grid: return dimText(point.launch->grid);
    case Occupied: return percentText(point.occupancy->fraction);
    case Sectors:
        return countText(point.counters.globalLoadSectors + point.counters.globalStoreSectors);
    case Conflicts: return countText(point.counters.sharedBankConflicts);
    case BusyLanes: return percentText(point.counters.laneUtilisation());
    default: return point.timing ? durationText(point.timing->measurement.total.median) : "–";
    }
}

void ShapeTable::paint(QPainter& painter) const {
    const Theme& t = theme();
    const std::array titles{tr("block"),     tr("grid"),  tr("occupancy"), tr("sectors"),
                            tr("conflicts"), tr("lanes"), tr("time"),      tr("result")};
    for (std::size_t row = 0; row <= m_study.points.size(); ++row) {
        const ShapePoint* point = row > 0 ? &m_study.points[row - 1] : nullptr;
        const bool wrong = point && point->state == PointState::Wrong;
        if (wrong)
            drawBox(painter, (cell(row, Block) | cell(row, Verdict)).adjusted(0, 1, 0, -1),
                    t.badFill);
        if (point && point->occupancy) {
            QRectF bar = cell(row, Occupied).adjusted(0, t.px(4), 0, -t.px(4));
            bar.setLeft(bar.right() - bar.width() * point->occupancy->fraction);
            drawBox(painter, bar, t.accentFill);
        }
        for (std::size_t k = 0; k < ColumnCount; ++k) {
            const auto column = static_cast<Column>(k);
            write(painter, cell(row, column), column == Verdict ? Qt::AlignLeft : Qt::AlignRight,
                  !point                       ? t.muted
                  : wrong && column == Verdict ? t.bad
                                               : t.text,
                  point ? text(row - 1, column) : titles.at(k),
                  point && (column == Block || point == m_study.best()));
        }
    }
}

std::vector<HotspotView::Hotspot> ShapeTable::hotspots() const {
    std::vector<Hotspot> spots;
    for (std::size_t row = 1; const ShapePoint& point : m_study.points) {
        spots.push_back({cell(row, Block) | cell(row, Verdict), verdictOf(point), point.request});
        ++row;
    }
    return spots;
}

DataTable ShapeTable::table() const {
    DataTable all{{tr("block"), tr("state"), tr("occupancy"), tr("sectors"), tr("conflicts"),
                   tr("lane utilisation"), tr("microseconds"), tr("origin")},
                  {}};
    for (const ShapePoint& point : m_study.points) {
        QVariantList row{text(all.rows.size(), Block), toText(pointStateNames(point.state))};
        if (point.occupancy)
            row << point.occupancy->fraction
                << qulonglong{point.counters.globalLoadSectors + point.counters.globalStoreSectors}
                << qulonglong{point.counters.sharedBankConflicts}
                << point.counters.laneUtilisation();
        if (point.timing)
            row << point.timing->measurement.total.median
                << originText(point.timing->origin, point.timing->device);
        row.resize(all.columns.size());
        all.rows.append(row);
    }
    return all;
}

} // namespace ww::ui
