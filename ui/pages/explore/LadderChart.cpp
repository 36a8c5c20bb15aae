#include "ui/pages/explore/LadderChart.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr double headingHeight = 15;
constexpr double padding = 5;

struct ColumnStyle {
    double width; ///< at scale 1; the bar takes what is left
    const char* title;
    const char* meaning;
};

constexpr std::array<ColumnStyle, LadderChart::ColumnCount> columns{{
    {172, "", ""},
    {0, "", ""},
    {48, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "GB/s"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart", "The input's bytes divided by the time.")},
    {62, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "time"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart", "The median for all launches, down to one value.")},
    {64, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "speed-up"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart", "How many times as fast as the first rung.")},
    {78, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "2^22 ints"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart",
                       "For history: Mark Harris's times for his seven kernels on a G80, summing "
                       "2^22 ints in blocks of 128 threads, as widely quoted.")},
    {50, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "lanes"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart",
                       "Lane utilisation: the share of lanes that work, over all instructions.")},
    {62, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "conflicts"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart", "Extra wavefronts that shared memory's banks take.")},
    {70, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "sectors"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart",
                       "32-byte sectors of global memory, loaded or stored.")},
    {60, QT_TRANSLATE_NOOP("ww::ui::LadderChart", "barriers"),
     QT_TRANSLATE_NOOP("ww::ui::LadderChart", "Block barriers passed, summed over the blocks.")},
}};

QRectF padded(const QRectF& box) {
    return box.adjusted(theme().px(padding), 0, -theme().px(padding), 0);
}

} // namespace

void LadderChart::setLadder(const Sweep& ladder, const std::vector<std::optional<Counters>>& counts,
                            const std::string& chosen) {
    m_ladder = ladder;
    m_counts = counts;
    m_counts.resize(ladder.points.size());
    m_chosen = chosen;
    update();
}

QString LadderChart::text(std::size_t row, Column column) const {
    const SweepPoint& point = m_ladder.points.at(row);
    if (column >= Lanes && !m_counts[row]) return {};
    switch (column) {
    case Name: {
        const QString title = SweepText::title(point.request.variant);
        return point.request.block
                   ? title
                   : tr("%1 (own block: %2)").arg(title, dimText(point.configuration.block));
    }
    case Bar: return SweepText::state(point.state);
    case Rate: return point.timed() ? SweepText::rate(point.gigabytesPerSecond()) : QString();
    case Time: return point.timed() ? durationText(point.total.median) : QString();
    case SpeedUp: {
        const std::optional<double> factor = m_ladder.speedUp(point);
        return factor ? tr("%1×").arg(*factor, 0, 'f', 1) : QString();
    }
    case History: {
        const std::optional<double> time = findVariant(point.request.variant).g80Milliseconds;
        return time ? tr("%1 ms").arg(*time, 0, 'f', 3) : QString();
    }
    case Lanes: return percentText(m_counts[row]->laneUtilisation());
    case Conflicts: return countText(m_counts[row]->sharedBankConflicts);
    case Sectors:
        return countText(m_counts[row]->globalLoadSectors + m_counts[row]->globalStoreSectors);
    default: return countText(m_counts[row]->barriers);
    }
}

bool LadderChart::shows(Column column) const {
    if (!theme().presenting || column <= SpeedUp) return true;
    return (column == Lanes || column == Conflicts) && width() >= theme().px(800);
}

double LadderChart::widthOf(int first, int past) const {
    double sum = 0;
    for (int column = first; column < past; ++column)
        if (shows(static_cast<Column>(column))) sum += columns[column].width * theme().scale;
    return sum;
}

QRectF LadderChart::cell(std::size_t row, Column column) const {
    const double bar = std::max(0.0, width() - widthOf(0, ColumnCount));
    const double left = widthOf(0, column) + (column > Bar ? bar : 0);
    const double top = 2 * theme().px(headingHeight) + 2;
    const double rowHeight = (height() - top) / static_cast<double>(m_ladder.points.size());
    return {left, top + static_cast<double>(row) * rowHeight,
            column == Bar ? bar : widthOf(column, column + 1), rowHeight};
}

QRectF LadderChart::heading(int line, Column first, Column last) const {
    const double lineHeight = theme().px(headingHeight);
    return {QPointF(cell(0, first).left(), line * lineHeight),
            QPointF(cell(0, last).right(), (line + 1) * lineHeight)};
}

double LadderChart::xOf(double gigabytesPerSecond) const {
    const SweepPoint* best = m_ladder.best();
    const double most = std::max({m_ladder.source.device.peakGigabytesPerSecond,
                                  cubRate().value_or(1), best ? best->gigabytesPerSecond() : 0});
    const QRectF bar = padded(cell(0, Bar));
    return bar.left() + bar.width() * gigabytesPerSecond / most;
}

std::optional<double> LadderChart::cubRate() const {
    const std::optional<double> time = m_ladder.cubMicroseconds(m_ladder.settings.n);
    if (!time) return std::nullopt;
    return m_ladder.points.front().configuration.gigabytesPerSecond(*time);
}

void LadderChart::paint(QPainter& painter) const {
    if (m_ladder.points.empty()) return;
    for (std::size_t row = 0; row < m_ladder.points.size(); ++row) paintRow(painter, row);
    paintHeadings(painter);
    paintYardsticks(painter);
}

void LadderChart::paintHeadings(QPainter& painter) const {
    const Theme& t = theme();
    for (int index = Rate; index < ColumnCount; ++index) {
        const auto column = static_cast<Column>(index);
        if (!shows(column)) continue;
        write(painter, padded(heading(1, column, column)), Qt::AlignRight, t.muted,
              tr(columns[column].title));
    }
    const std::uint64_t counted = std::min(m_ladder.settings.n, countedElements);
    write(painter, padded(heading(0, Rate, SpeedUp)), Qt::AlignRight, t.text,
          SweepText::gpu(m_ladder.source.device), true);
    if (shows(History))
        write(painter, heading(0, History, History).adjusted(0, 0, -t.px(padding), 0),
              Qt::AlignRight, t.text, tr("G80, 2007"), true);
    if (shows(Lanes))
        write(painter, padded(heading(0, Lanes, Barriers)), Qt::AlignRight, t.text,
              (shows(Barriers) ? tr("Exact counts at n = %1") : tr("at n = %1"))
                  .arg(SweepText::power(counted)),
              true);
    painter.setPen(t.border);
    for (const Column column : {History, Lanes}) {
        if (!shows(column)) continue;
        const double x = std::round(cell(0, column).left()) + t.px(2) + 0.5;
        painter.drawLine(QLineF(x, 0, x, height()));
    }
}

void LadderChart::paintRow(QPainter& painter, std::size_t row) const {
    const Theme& t = theme();
    const SweepPoint& point = m_ladder.points[row];
    const bool chosen = point.request.variant == m_chosen;
    painter.setPen(Qt::NoPen);
    if (chosen || row % 2 == 0) {
        painter.setBrush(chosen ? t.accentFill : t.accentWash);
        painter.drawRoundedRect(cell(row, Name) | cell(row, Barriers), 4, 4);
    }
    if (point.timed()) {
        QRectF bar = padded(cell(row, Bar));
        bar.adjust(0, bar.height() * 0.17, 0, -bar.height() * 0.17);
        bar.setRight(std::max(bar.left() + 1, xOf(point.gigabytesPerSecond())));
        painter.setBrush(chosen ? t.accent : t.accentSoft);
        painter.drawRoundedRect(bar, 2, 2);
    }
    write(painter, padded(cell(row, Name)), Qt::AlignLeft, chosen ? t.accent : t.text,
          text(row, Name));
    write(painter, padded(cell(row, Bar)), Qt::AlignLeft,
          point.state == PointState::Missing ? t.muted : t.bad, text(row, Bar));
    for (int index = Rate; index < ColumnCount; ++index) {
        const auto column = static_cast<Column>(index);
        if (!shows(column)) continue;
        const bool conflicts =
            column == Conflicts && m_counts[row] && m_counts[row]->sharedBankConflicts > 0;
        const QColor colour = conflicts ? t.conflict : column >= History ? t.muted : t.text;
        write(painter, cell(row, column).adjusted(0, 0, -t.px(padding), 0), Qt::AlignRight, colour,
              text(row, column), column <= SpeedUp && &point == m_ladder.best());
    }
}

/// The two labels take a heading line each, since the lines can lie close together.
void LadderChart::paintYardsticks(QPainter& painter) const {
    const auto mark = [&](int line, double rate, const QString& name, const QPen& pen) {
        const double x = xOf(rate);
        QRectF label = heading(line, Name, Bar);
        painter.setPen(pen);
        painter.drawLine(QLineF(x, label.top() + 2, x, height()));
        label.setRight(x - theme().px(padding));
        write(painter, label, Qt::AlignRight, pen.color(), name.arg(bandwidthText(rate)));
    };
    mark(0, m_ladder.source.device.peakGigabytesPerSecond, tr("peak %1"),
         QPen(theme().muted, 1.2 * theme().scale, Qt::DotLine));
    if (const std::optional<double> rate = cubRate())
        mark(1, *rate, tr("CUB %1"), QPen(theme().series[1], 1.4 * theme().scale, Qt::DashLine));
}

std::vector<HotspotView::Hotspot> LadderChart::hotspots() const {
    std::vector<Hotspot> spots;
    if (m_ladder.points.empty()) return spots;
    for (int index = Rate; index < ColumnCount; ++index) {
        const auto column = static_cast<Column>(index);
        if (!shows(column)) continue;
        const QRectF area = column < History ? heading(1, column, column)
                                             : heading(0, column, column) |
                                                   cell(m_ladder.points.size() - 1, column);
        spots.push_back({area, tr(columns[column].meaning), {}});
    }
    for (std::size_t row = 0; row < m_ladder.points.size(); ++row) {
        const SweepPoint& point = m_ladder.points[row];
        const Variant& variant = findVariant(point.request.variant);
        spots.push_back({cell(row, Name),
                         QStringList{toText(variant.fixes), toText(variant.limits),
                                     tr("Click to explore this variant.")}
                             .join('\n'),
                         row});
        spots.push_back({cell(row, Bar) | cell(row, SpeedUp),
                         SweepText::details(point, m_ladder.source), point.request});
    }
    return spots;
}

} // namespace ww::ui
