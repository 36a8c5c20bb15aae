#include "ui/pages/compare/CountsView.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <cmath>

namespace ww::ui {

CountsView::CountsView() {
    setAccessibleName(tr("The counts of both runs"));
    showReports({});
}

void CountsView::showReports(const ReportPair& reports) {
    m_rows = {{tr("launches")},        {tr("warp instructions")},
              {tr("lanes in use, %")}, {tr("shared wavefronts")},
              {tr("bank conflicts")},  {tr("global sectors")},
              {tr("barriers")},        {tr("atomics")}};
    for (const Side side : bothSides) {
        const Report* report = reports[side].get();
        m_headings[side] = report && report->watchedBlockOnly
                               ? tr("%1, one block").arg(Sides::name(side))
                               : Sides::name(side);
        if (!report) continue;
        Counters sum;
        for (const LaunchReport& each : report->launches) sum += each.counters;
        const double used = sum.laneUtilisation(report->launches.front().launch.lanes);
        const std::array<std::uint64_t, 8> counts{
            report->launches.size(),
            sum.warpInstructions,
            static_cast<std::uint64_t>(std::lround(100 * used)),
            sum.sharedLoadWavefronts + sum.sharedStoreWavefronts,
            sum.sharedBankConflicts,
            sum.globalLoadSectors + sum.globalStoreSectors,
            sum.barriers,
            sum.atomics};
        for (std::size_t k = 0; k < counts.size(); ++k) m_rows[k].counts[side] = counts[k];
    }
    QStringList lines;
    for (const QVariantList& row : table().rows)
        lines << tr("%1: %2 on the left, %3 on the right.")
                     .arg(row[0].toString(), row[1].toString(), row[2].toString());
    setAccessibleDescription(lines.join(' '));
    update();
}

DataTable CountsView::table() const {
    DataTable all{{tr("count"), m_headings[Left], m_headings[Right]}, {}};
    for (const Row& row : m_rows) {
        QVariantList cells{row.name};
        for (const auto& count : row.counts)
            cells << (count ? QVariant(qulonglong{*count}) : QVariant());
        all.rows << cells;
    }
    return all;
}

QSize CountsView::sizeHint() const {
    return {theme().px(280), theme().px(15) * static_cast<int>(m_rows.size() + 1)};
}

void CountsView::paint(QPainter& painter) const {
    const Theme& t = theme();
    const double pitch =
        std::min<double>(t.px(26), height() / static_cast<double>(m_rows.size() + 1));
    const double labels = std::max<double>(t.px(112), width() * 0.36);
    const double column = (width() - labels) / 2;
    const auto cell = [&](Side side, double top) {
        return QRectF(labels + column * static_cast<int>(side) + 4, top + 1, column - 4, pitch - 2);
    };
    painter.setFont(digitFont(t.px(11)));
    for (const Side side : bothSides)
        drawLabel(painter, cell(side, 0).adjusted(0, -1, -4, 1), m_headings[side], t.text,
                  Qt::AlignRight);
    painter.setFont(digitFont(t.px(11), false));
    double top = pitch;
    for (const Row& row : m_rows) {
        drawLabel(painter, {0, top, labels, pitch}, row.name, t.muted, Qt::AlignLeft);
        const auto most = static_cast<double>(std::max(
            {row.counts[Left].value_or(0), row.counts[Right].value_or(0), std::uint64_t{1}}));
        for (const Side side : bothSides) {
            const std::optional<std::uint64_t>& count = row.counts[side];
            QRectF bar = cell(side, top);
            bar.setLeft(bar.right() - bar.width() * static_cast<double>(count.value_or(0)) / most);
            painter.fillRect(bar, mix(t.panel, Sides::colour(side), 0.22));
            drawLabel(painter, cell(side, top).adjusted(0, -1, -4, 1),
                      count ? countText(*count) : "–", t.text, Qt::AlignRight);
        }
        top += pitch;
    }
}

} // namespace ww::ui
