#include "ui/pages/program/CallTimeline.h"

#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/widgets/Text.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

using CallKind = RunSummary::Call::Kind;

constexpr std::uint32_t maxTimelineRows = 5;
constexpr double timelineRowHeight = 20;
constexpr double roomyCharacter = 8;

} // namespace

CallTimeline::CallTimeline() {
    setObjectName("timeline");
    setAccessibleName(tr("CUDA calls"));
    setAccessibleDescription(
        tr("The program's calls in order. The arrows point at one, and Enter chooses it."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    new KeyCursor(*this, [this] {
        std::vector<QRectF> spots;
        for (const Item& item : m_items)
            if (rect().contains(boxOf(item).center().toPoint())) spots.push_back(boxOf(item));
        return spots;
    });
}

QString CallTimeline::labelOf(const RunSummary::Call& call) const {
    switch (call.array.isEmpty() && call.kind != CallKind::Wait ? CallKind::Other : call.kind) {
    case CallKind::Allocation: return tr("allocate %1").arg(call.array);
    case CallKind::Release: return tr("free %1").arg(call.array);
    case CallKind::CopyIn: return tr("host → %1").arg(call.array);
    case CallKind::CopyOut: return tr("%1 → host").arg(call.array);
    case CallKind::Write: return tr("fill %1").arg(call.array);
    case CallKind::Wait: return tr("wait");
    default: return call.name;
    }
}

void CallTimeline::showRun(std::shared_ptr<const RunSummary> run) {
    m_run = std::move(run);
    m_items.clear();
    m_chosen = nullptr;
    const auto rowOf = [](std::optional<std::uint32_t> stream) {
        return stream ? std::min(*stream + 1, maxTimelineRows - 1) : 0;
    };
    for (std::size_t k = 0; k < m_run->launches.size(); ++k) {
        const RunSummary::KernelLaunch& launch = m_run->launches[k];
        constexpr qsizetype longest = 26;
        m_items.push_back({launch.call, k, rowOf(launch.stream),
                           launch.kernel.size() > longest ? launch.kernel.left(longest - 1) + "…"
                                                          : launch.kernel});
    }
    for (std::size_t k = 0; k < m_run->calls.size(); ++k) {
        const RunSummary::Call& call = m_run->calls[k];
        const bool isBlamed = !call.error.isEmpty() &&
                              std::ranges::count(m_run->findings, k, &RunSummary::Fault::call) > 0;
        if (isBlamed ||
            (call.kind != CallKind::Launch && (call.kind != CallKind::Other || call.stream)))
            m_items.push_back({k, std::nullopt, rowOf(call.stream), labelOf(call)});
    }
    std::ranges::stable_sort(m_items, {}, &Item::call);
    m_length = 0;
    m_rows = 2;
    for (Item& item : m_items) {
        item.faulty = std::ranges::any_of(m_run->findings, [&](const RunSummary::Fault& fault) {
            if (fault.moment) return fault.moment->watch.launch == item.launch;
            return std::ranges::count(fault.places, item.launch
                                                        ? m_run->launches[*item.launch].place
                                                        : m_run->calls[item.call].place) > 0;
        });
        if (item.faulty) item.label.prepend("⚠ ");
        item.start = m_length;
        item.length = static_cast<double>(item.label.size()) + (item.launch ? 6 : 2);
        m_length += item.length;
        m_rows = std::max(m_rows, item.row + 1);
    }
    m_zoom = 1;
    m_first = 0;
    updateGeometry();
    update();
}

QSize CallTimeline::sizeHint() const { return {0, theme().px(timelineRowHeight * m_rows)}; }

double CallTimeline::left() const { return theme().px(92); }

double CallTimeline::pixelsPerCharacter() const {
    return m_zoom *
           std::min((width() - left()) / std::max(m_length, 1.0), roomyCharacter * theme().scale);
}

QRectF CallTimeline::boxOf(const Item& item) const {
    const double pitch = pixelsPerCharacter();
    const double rowHeight = static_cast<double>(height()) / m_rows;
    const double gap = std::min(2.0, item.length * pitch / 4);
    return {left() + (item.start - m_first) * pitch, item.row * rowHeight + 1,
            std::max(1.0, item.length * pitch - gap), rowHeight - 2};
}

QRectF CallTimeline::boxOfLaunch(std::size_t launch) const {
    return boxOf(*std::ranges::find(m_items, launch, &Item::launch));
}

const CallTimeline::Item* CallTimeline::itemAt(QPointF point) const {
    constexpr double reach = 6;
    const Item* nearest = nullptr;
    double least = reach;
    for (const Item& item : m_items) {
        const QRectF box = boxOf(item);
        const double distance = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
        if (point.x() < left() || point.y() < box.top() - 1 || point.y() > box.bottom() + 1 ||
            distance >= least)
            continue;
        least = distance;
        nearest = &item;
    }
    return nearest;
}

void CallTimeline::paintItem(QPainter& painter, const Item& item, const QRectF& box) const {
    const Theme& t = theme();
    const bool chosen = &item == m_chosen;
    QColor fill = item.launch     ? t.accentSoft
                  : item.row == 0 ? t.idle
                                  : mix(t.panel, t.series[2], 0.2);
    if (item.faulty) fill = box.width() < t.px(8) ? t.bad : t.badFill;
    if (chosen && item.launch) fill = t.accent;
    if (box.width() < t.px(8) && !chosen) return painter.fillRect(box, fill);
    if (!item.launch && m_run->calls[item.call].kind == CallKind::Wait) {
        painter.setPen(QPen(t.rule, 1, Qt::DashLine));
        painter.drawLine(QPointF(box.center().x(), box.bottom()),
                         QPointF(box.center().x(), height()));
    }
    const QColor outline = item.faulty ? t.bad : chosen ? t.accent : QColor();
    drawBox(painter, box.width() < 4 ? box.adjusted(-2, 0, 2, 0) : box, fill, outline,
            chosen ? 2 : 1);
    if (box.width() > t.px(24))
        drawLabel(painter, box.adjusted(2, 0, -2, 0), item.label,
                  chosen && item.launch ? t.onAccent : t.text);
}

void CallTimeline::paint(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Caption));
    const double rowHeight = static_cast<double>(height()) / m_rows;
    for (std::uint32_t row = 0; row < m_rows; ++row) {
        QString name = row == 0   ? tr("host")
                       : row == 1 ? tr("default stream")
                                  : tr("stream %1").arg(row - 1);
        if (row == maxTimelineRows - 1) name = tr("other streams");
        drawLabel(painter, {0, row * rowHeight, left(), rowHeight}, name, t.muted, Qt::AlignLeft);
        painter.fillRect(QRectF(left(), (row + 0.5) * rowHeight, width() - left(), 1), t.border);
    }
    painter.setClipRect(QRectF(left() - 2, 0, width(), height()));
    for (const bool stressed : {false, true})
        for (const Item& item : m_items)
            if (const QRectF box = boxOf(item); (item.faulty || &item == m_chosen) == stressed &&
                                                box.right() > left() && box.left() < width())
                paintItem(painter, item, box);
}

QString CallTimeline::describe(QPointF point) const {
    const Item* item = itemAt(point);
    if (!item)
        return m_items.empty() ? QString()
                               : tr("The calls in their order, not in time. The wheel zooms, and "
                                    "dragging pans.");
    if (item->launch) {
        const RunSummary::KernelLaunch& launch = m_run->launches[*item->launch];
        return tr("Launch %1, on line %2: %3\n%4 blocks of %5 threads")
            .arg(QString::number(*item->launch), QString::number(launch.place.line), launch.kernel,
                 dimText(launch.shape.grid), dimText(launch.shape.block));
    }
    const RunSummary::Call& call = m_run->calls[item->call];
    QStringList lines{tr("%1, on line %2").arg(call.name, QString::number(call.place.line))};
    if (call.bytes != 0) lines << tr("%1 bytes of %2").arg(countText(call.bytes), call.array);
    if (!call.error.isEmpty()) lines << call.error;
    return lines.join('\n');
}

void CallTimeline::choose(const Item& item) {
    m_chosen = &item;
    if (const QRectF box = boxOf(item); box.left() < left() || box.right() > width())
        scrollTo(item.start - (width() - left()) / pixelsPerCharacter() / 2);
    update();
}

void CallTimeline::chooseLaunch(std::size_t launch) {
    if (const auto found = std::ranges::find(m_items, launch, &Item::launch);
        found != m_items.end())
        choose(*found);
}

void CallTimeline::chooseCall(std::size_t call) {
    if (const auto found = std::ranges::lower_bound(m_items, call, {}, &Item::call);
        found != m_items.end())
        choose(*found);
}

void CallTimeline::scrollTo(double first) {
    m_first =
        std::clamp(first, 0.0, std::max(0.0, m_length - (width() - left()) / pixelsPerCharacter()));
    update();
}

void CallTimeline::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    m_firstWhenPressed = m_first;
}

void CallTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return Canvas::mouseMoveEvent(event);
    scrollTo(m_firstWhenPressed - (event->position() - m_pressedAt).x() / pixelsPerCharacter());
}

void CallTimeline::mouseReleaseEvent(QMouseEvent* event) {
    const Item* item = (event->position() - m_pressedAt).manhattanLength() < 4
                           ? itemAt(event->position())
                           : nullptr;
    if (!item) return;
    choose(*item);
    if (item->launch)
        emit launchChosen(*item->launch);
    else
        emit callChosen(item->call);
}

void CallTimeline::wheelEvent(QWheelEvent* event) {
    const double x = event->position().x() - left();
    const double under = m_first + x / pixelsPerCharacter();
    const double closest = m_zoom * roomyCharacter * theme().scale / pixelsPerCharacter();
    m_zoom = std::clamp(m_zoom * std::exp2(event->angleDelta().y() / 120.0), 1.0,
                        std::max(1.0, closest));
    scrollTo(under - x / pixelsPerCharacter());
}

} // namespace ww::ui
