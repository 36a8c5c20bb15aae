#include "ui/views/block/GridView.h"

#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/widgets/Text.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <set>

namespace ww::ui {
namespace {

using BoxKind = GridView::Box::Kind;

constexpr double gridLabelWidth = 84;
constexpr double stripHeight = 10;
constexpr double boxTop = 17;
constexpr double boxHeight = 25;
constexpr double railDrop = 9;
constexpr double chipWidth = 112;
constexpr double chipGap = 22;
constexpr double narrowestBlock = 34;

/// The blocks to draw where `room` fit: the first ones, the watched one's neighbours and the last.
std::set<std::uint64_t> chosenBlocks(std::uint64_t blocks, std::uint64_t watched,
                                     std::uint64_t room) {
    std::set<std::uint64_t> chosen{watched, blocks - 1};
    const std::uint64_t wanted = blocks <= room ? blocks : std::max<std::uint64_t>(3, room / 4);
    if (watched > 0) chosen.insert(watched - 1);
    if (watched + 1 < blocks) chosen.insert(watched + 1);
    for (std::uint64_t block = 0; block < blocks && chosen.size() < wanted; ++block)
        chosen.insert(block);
    return chosen;
}

} // namespace

GridView::GridView() {
    setAccessibleName(tr("Grid"));
    setAccessibleDescription(
        tr("The launch's blocks. The arrows point at one, and Enter looks inside it."));
    new KeyCursor(*this, [this] {
        std::vector<QRectF> spots;
        for (const Box& box : boxes())
            if (box.kind != BoxKind::Result) spots.push_back(box.place);
        std::ranges::sort(spots, {}, [](const QRectF& spot) { return spot.left(); });
        return spots;
    });
}

void GridView::showReport(std::shared_ptr<const Report> report) {
    m_report = std::move(report);
    update();
}

const LaunchReport& GridView::launch() const {
    return m_report->launches[m_report->request.watch.launch];
}

const BlockSummary* GridView::summaryOf(const Watch& watch) const {
    const std::vector<BlockSummary>& blocks = m_report->launches[watch.launch].blocks;
    const auto found = std::ranges::find(blocks, watch.block, &BlockSummary::block);
    return found == blocks.end() ? nullptr : &*found;
}

QString GridView::summary() const {
    if (!m_report) return {};
    const std::vector<BlockSummary>& blocks = launch().blocks;
    const std::uint32_t number = m_report->request.watch.launch + 1;
    const QString count = countText(launch().launch.grid.count());
    if (m_report->watchedBlockOnly)
        return tr("Too large to interpret whole: of %1 blocks, only the one you click is run here.")
            .arg(count);
    if (launch().launch.grid.count() == 1) return tr("One block does all of this launch.");
    if (const auto last = std::ranges::find(blocks, true, &BlockSummary::collects);
        last != blocks.end())
        return tr("%1 blocks leave values in global memory, and block %2 reads those of the "
                  "others.")
            .arg(count)
            .arg(last->block);
    if (std::ranges::any_of(blocks, &BlockSummary::atomic))
        return tr("%1 blocks update global memory with atomics, in any order.").arg(count);
    if (number < m_report->launches.size())
        return tr("%1 blocks leave values in global memory; launch %2 starts when all are done.")
            .arg(count)
            .arg(number + 1);
    return tr("%1 blocks, each on its own.").arg(count);
}

QSize GridView::sizeHint() const {
    return {theme().px(400), theme().px(boxTop + boxHeight + railDrop + 2)};
}

QRectF GridView::blocksArea() const {
    const Theme& t = theme();
    const std::size_t watched = m_report->request.watch.launch;
    const std::size_t later = m_report->launches.size() - 1 - watched;
    const double chip = t.px(chipWidth + chipGap);
    const double before = watched > 0 ? chip : 0;
    const double after = later > 1 ? 2 * chip : later == 1 || m_report->result() ? chip : 0;
    return {t.px(gridLabelWidth) + before, 1.0 * t.px(boxTop),
            width() - t.px(gridLabelWidth) - before - after, 1.0 * t.px(boxHeight)};
}

std::vector<GridView::Box> GridView::boxes() const {
    if (!m_report) return {};
    const Theme& t = theme();
    const Watch watched = m_report->request.watch;
    const QRectF area = blocksArea();
    const auto chipAt = [&](double left) {
        return QRectF(left, area.top(), t.px(chipWidth), area.height());
    };
    std::vector<Box> all;
    std::uint64_t next = 0;
    const auto room =
        static_cast<std::uint64_t>(std::max(1.0, area.width() / t.px(narrowestBlock)));
    for (const std::uint64_t block :
         chosenBlocks(launch().launch.grid.count(), watched.block, room)) {
        if (block > next)
            all.push_back({block - next == 1 ? BoxKind::Block : BoxKind::Blocks,
                           {},
                           {watched.launch, next},
                           block - next});
        all.push_back({BoxKind::Block, {}, {watched.launch, block}});
        next = block + 1;
    }
    const double gap = t.px(all.size() > 8 ? 3 : 8);
    const double pitch = (area.width() + gap) / static_cast<double>(all.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i].place = {area.left() + static_cast<double>(i) * pitch, area.top(), pitch - gap,
                        area.height()};

    const auto last = static_cast<std::uint32_t>(m_report->launches.size() - 1);
    const QRectF after = chipAt(area.right() + t.px(chipGap));
    if (watched.launch < last)
        all.push_back({BoxKind::Launch, after, {watched.launch + 1}});
    else if (m_report->result())
        all.push_back({BoxKind::Result, after});
    if (watched.launch + 1 < last)
        all.push_back({BoxKind::Launch, chipAt(after.right() + t.px(chipGap)), {last}});
    if (watched.launch > 0)
        all.push_back({BoxKind::Launch, chipAt(t.px(gridLabelWidth)), {watched.launch - 1}});
    return all;
}

/// What a box could say, fullest first.
QStringList GridView::captions(const Box& box) const {
    const ElementType type = m_report->request.type;
    const QString result =
        m_report->result() ? shortValueText(type, *m_report->result()) : QString();
    if (box.kind == BoxKind::Result) return {tr("result %1").arg(result), result};
    if (box.kind == BoxKind::Blocks) return {tr("%1 more").arg(countText(box.count)), "…"};
    if (box.kind == BoxKind::Launch) {
        const QString name = tr("launch %1").arg(box.watch.launch + 1);
        if (box.watch.launch + 1 < m_report->launches.size() || result.isEmpty()) return {name};
        return {name + " → " + result, name};
    }
    const QString number = QString::number(box.watch.block);
    const QString name = tr("block %1").arg(number);
    const BlockSummary* block = summaryOf(box.watch);
    if (!block) return {name, name, number, number};
    const QString gives = block->output ? " → " + shortValueText(type, *block->output) : QString();
    const QString takes = block->loads == 0 ? tr("no input")
                          : block->loads == block->last - block->first + 1
                              ? QString("in[%1…%2]").arg(block->first).arg(block->last)
                              : tr("%1 inputs").arg(countText(block->loads));
    return {name + ": " + takes + gives, name + gives, "#" + number + gives, number};
}

void GridView::paintInput(QPainter& painter, const std::vector<Box>& all) const {
    const Theme& t = theme();
    const QRectF area = blocksArea();
    const auto n = static_cast<double>(launch().launch.n);
    const double strip = t.px(stripHeight);
    const auto xOf = [&](double element) {
        return area.left() + area.width() * std::min(1.0, element / n);
    };
    const BlockSummary* watched = summaryOf(m_report->request.watch);
    if (watched && watched->loads == 0) watched = nullptr;
    const double first = watched ? static_cast<double>(watched->first) : 0;
    const double end = watched ? static_cast<double>(watched->last) + 1 : 0;
    // A block that takes only part of its span is drawn paler, since the gaps are others'.
    const QColor own = watched && static_cast<double>(watched->loads) < end - first
                           ? mix(t.accentSoft, t.accent, 0.5)
                           : t.accent;
    const int ticks = static_cast<int>(std::min(n, area.width() / 3));
    for (int tick = 0; tick < ticks; ++tick) {
        const double from = n * tick / ticks;
        const double to = n * (tick + 1) / ticks;
        painter.fillRect(QRectF(xOf(from), 0, xOf(to) - xOf(from) - 0.8, strip),
                         to > first && from < end ? own : t.accentSoft);
    }
    for (const Box& box : all)
        if (watched && box.kind == BoxKind::Block && box.watch == m_report->request.watch) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(t.accentFill);
            painter.drawPolygon(QPolygonF{{xOf(first), strip},
                                          {std::max(xOf(end), xOf(first) + 2), strip},
                                          box.place.topRight() + QPointF(-2, 0),
                                          box.place.topLeft() + QPointF(2, 0)});
        }
}

/// A rail under the blocks gathers their values and hands them on.
void GridView::paintOutput(QPainter& painter, const std::vector<Box>& all) const {
    const Theme& t = theme();
    const std::uint32_t watched = m_report->request.watch.launch;
    const bool atomic = std::ranges::any_of(launch().blocks, &BlockSummary::atomic);
    const QColor ink = atomic ? t.atomic : t.rule;
    const QRectF area = blocksArea();
    const double rail = qRound(area.bottom() + t.px(railDrop)) + 0.5;
    double right = 0;
    for (const Box& box : all) {
        const QPointF foot(qRound(box.place.center().x()) + 0.5, box.place.bottom());
        const bool block = box.kind == BoxKind::Block || box.kind == BoxKind::Blocks;
        const bool takes = box.kind == BoxKind::Result || box.watch.launch == watched + 1;
        if (!block && !takes) {
            const double x =
                box.watch.launch < watched ? box.place.right() : box.place.left() - t.px(chipGap);
            drawLabel(painter, {x, area.top(), 1.0 * t.px(chipGap), area.height()},
                      box.watch.launch > watched + 2 ? "…" : "→", t.muted);
            continue;
        }
        right = std::max(right, foot.x());
        painter.setPen(QPen(ink, 1));
        painter.drawLine(foot, QPointF(foot.x(), rail));
        if (takes) drawArrowHead(painter, foot, {0, -1}, t.px(6), ink);
        const BlockSummary* known = box.kind == BoxKind::Block ? summaryOf(box.watch) : nullptr;
        if (known && known->collects) drawArrowHead(painter, foot, {0, -1}, t.px(8), t.accent);
    }
    painter.setPen(QPen(ink, 1));
    painter.drawLine(QPointF(qRound(all.front().place.center().x()) + 0.5, rail),
                     QPointF(right, rail));
    painter.setFont(digitFont(t.px(10), false));
    drawLabel(painter, {4, rail - t.px(10), 1.0 * t.px(gridLabelWidth), 1.0 * t.px(12)},
              atomic ? tr("atomics") : tr("global output"), atomic ? t.atomic : t.muted,
              Qt::AlignLeft);
}

void GridView::paintBox(QPainter& painter, const Box& box, qsizetype caption) const {
    const Theme& t = theme();
    if (box.kind == BoxKind::Block && box.watch == m_report->request.watch)
        drawBox(painter, box.place, t.accentFill, t.accent, 2);
    else if (box.kind == BoxKind::Result || box.kind == BoxKind::Blocks)
        drawBox(painter, box.place, t.window);
    else
        drawBox(painter, box.place, t.panel, mix(t.border, t.rule, 0.4));
    drawLabel(painter, box.place, captions(box).at(caption), t.text);
}

void GridView::paint(QPainter& painter) const {
    if (!m_report) return;
    const Theme& t = theme();
    const std::vector<Box> all = boxes();
    const double labels = t.px(gridLabelWidth) - 6;
    painter.setFont(digitFont(t.px(10), false));
    drawLabel(painter, {4, 0, labels, 1.0 * t.px(stripHeight)}, tr("global input"), t.muted,
              Qt::AlignLeft);
    painter.setFont(digitFont(t.px(11)));
    drawLabel(painter, {4, t.px(boxTop) - 2.0, labels, 1.0 * t.px(boxHeight)},
              tr("launch %1").arg(m_report->request.watch.launch + 1), t.text, Qt::AlignLeft);
    paintInput(painter, all);
    paintOutput(painter, all);
    painter.setFont(t.font(Theme::Type::Caption));
    const auto fullestFitting = [&](const Box& box) {
        const QStringList texts = captions(box);
        return std::find_if(texts.begin(), texts.end() - 1,
                            [&](const QString& text) {
                                return painter.fontMetrics().horizontalAdvance(text) <=
                                       box.place.width() - 6;
                            }) -
               texts.begin();
    };
    qsizetype common = 0; // all blocks say the same things
    for (const Box& box : all)
        if (box.kind == BoxKind::Block) common = std::max<qsizetype>(common, fullestFitting(box));
    for (const Box& box : all)
        paintBox(painter, box, box.kind == BoxKind::Block ? common : fullestFitting(box));
}

std::optional<Watch> GridView::watchAt(QPointF point) const {
    for (const Box& box : boxes()) {
        if (box.kind == BoxKind::Result || !box.place.contains(point)) continue;
        const double along = (point.x() - box.place.left()) / box.place.width();
        const auto offset = static_cast<std::uint64_t>(along * static_cast<double>(box.count));
        return Watch{box.watch.launch, box.watch.block + std::min(offset, box.count - 1)};
    }
    return std::nullopt;
}

bool GridView::opens(const Watch& watch) const {
    return watch.launch == 0 || !m_report->watchedBlockOnly;
}

QString GridView::describe(QPointF point) const {
    const auto watch = watchAt(point);
    if (!watch) return {};
    const Launch& shape = m_report->launches[watch->launch].launch;
    QStringList lines{tr("Launch %1: %2 elements, grid %3, block %4")
                          .arg(watch->launch + 1)
                          .arg(countText(shape.n), dimText(shape.grid), dimText(shape.block)),
                      captions({BoxKind::Block, {}, *watch}).front()};
    if (const BlockSummary* block = summaryOf(*watch); block && block->collects)
        lines << tr("It also reads what other blocks wrote.");
    lines << (opens(*watch)
                  ? tr("Click to look inside.")
                  : tr("Its input was not computed here. Use a smaller n to look inside."));
    return lines.join('\n');
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    const auto watch = watchAt(event->position());
    setCursor(watch && opens(*watch) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    Canvas::mouseMoveEvent(event);
}

void GridView::mousePressEvent(QMouseEvent* event) {
    if (const auto watch = watchAt(event->position()); watch && opens(*watch))
        emit watchChosen(*watch);
}

} // namespace ww::ui
