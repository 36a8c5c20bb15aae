#include "ui/pages/streams/StreamTimeline.h"

#include "ui/theme/Theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ww::ui {
namespace {

/// A label is left out where it does not fit: pointing at the piece still names it.
void drawIfItFits(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                  std::initializer_list<Theme::Type> types) {
    for (const Theme::Type type : types) {
        painter.setFont(theme().font(type));
        const QFontMetricsF metrics(painter.font());
        if (metrics.horizontalAdvance(text) + 4 > box.width() ||
            metrics.ascent() + 3 > box.height())
            continue;
        drawDigits(painter, box, text, colour);
        return;
    }
}

void drawWaiting(QPainter& painter, const QRectF& box, bool reached) {
    const Theme& t = theme();
    const double height = std::min<double>(box.height(), t.px(20));
    const QRectF bar(box.left(), box.center().y() - height / 2, box.width(), height);
    painter.fillRect(bar, mix(t.panel, t.waiting, reached ? 0.24 : 0.08));
    painter.fillRect(bar, QBrush(mix(t.panel, t.waiting, reached ? 0.42 : 0.16), Qt::BDiagPattern));
}

} // namespace

StreamTimeline::StreamTimeline() {
    setObjectName("streamTimeline");
    setAccessibleName(tr("Timeline of the host, the streams and the engines"));
    setFocusPolicy(Qt::StrongFocus);
    select(-1);
}

void StreamTimeline::showStory(const StreamStory& story) {
    m_story = story;
    layOut();
    select(m_selected);
}

void StreamTimeline::showFrame(const Frame& frame) {
    m_position = frame.position();
    update();
}

void StreamTimeline::select(int call) {
    m_selected = call;
    const bool known = call >= 0 && std::cmp_less(call, m_story.program().calls.size());
    setAccessibleDescription(known ? m_story.describe(call)
                                   : tr("Up and Down go through the calls."));
    update();
}

void StreamTimeline::layOut() {
    m_layout = StreamLayout(m_story, size());
    update();
}

void StreamTimeline::resizeEvent(QResizeEvent*) { layOut(); }

void StreamTimeline::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) layOut();
    Canvas::changeEvent(event);
}

bool StreamTimeline::isIssued(std::size_t call) const {
    if (call >= m_story.openingCalls())
        return m_position > 1 && m_story.shown().calls[call].issued <= now();
    return static_cast<double>(call) < m_position * static_cast<double>(m_story.openingCalls());
}

void StreamTimeline::paint(QPainter& painter) const {
    if (m_layout.rows.empty()) return;
    const Theme& t = theme();
    const auto colourOf = [&](std::size_t call) {
        return StreamStory::colourOf(m_story.program().calls[call]);
    };
    paintFrame(painter);
    paintLegend(painter);
    paintCursor(painter);
    for (const StreamLayout::Piece& strip : m_layout.strips)
        painter.fillRect(strip.box, mix(t.panel, t.muted, 0.75));
    using enum StreamLayout::Piece::Shape;
    for (const StreamLayout::Piece& piece : m_layout.pieces) {
        if (piece.shape == Tick)
            painter.fillRect(piece.box, isIssued(piece.call) ? colourOf(piece.call) : t.idle);
        if (piece.shape == Box) paintBox(painter, piece);
        if (piece.shape == Delay) paintDelay(painter, piece);
    }
    paintLinks(painter);
    for (const StreamLayout::Piece& piece : m_layout.pieces)
        if (piece.shape == Marker) paintMarker(painter, piece);
    if (hasFocus()) painter.fillRect(QRectF(0, 0, m_layout.plot.left() - t.px(12), 2), t.accent);
}

void StreamTimeline::paintFrame(QPainter& painter) const {
    const Theme& t = theme();
    const QRectF& plot = m_layout.plot;
    for (const StreamLayout::Row& row : m_layout.rows) {
        const QRectF whole(0, row.area.top(), width(), row.area.height());
        if (!row.stream) drawBox(painter, whole.adjusted(0, 0.5, 0, -0.5), t.accentWash);
        const QRectF label(t.px(4), whole.top(), plot.left() - t.px(10), whole.height());
        painter.setFont(t.font(Theme::Type::Title));
        drawLabel(painter, label, row.label, t.text, Qt::AlignLeft);
        painter.setFont(t.font(Theme::Type::Caption));
        drawLabel(painter, label, row.note, t.muted, Qt::AlignRight);
    }
    drawLabel(painter, {t.px(4) * 1.0, 0, plot.left() - t.px(12), plot.top()}, tr("kernel times"),
              t.muted, Qt::AlignLeft);
    const double every = std::ceil(t.px(28) / std::max(m_layout.unit, 1e-3));
    for (int line = 0; m_layout.x(line * every) <= plot.right() + 1 && plot.width() > 0; ++line) {
        const double x = m_layout.x(line * every);
        painter.fillRect(QRectF(x - 0.5, plot.top(), 1, plot.height()), t.border);
        drawDigits(painter, {x, 0, 0, plot.top()}, QString::number(line * every), t.muted);
    }
}

void StreamTimeline::paintLegend(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Caption));
    QRectF room = m_layout.legend.adjusted(t.px(4), 0, 0, 0);
    const auto entry = [&](const QString& text, double height) {
        const QRectF swatch(room.left(), room.center().y() - height / 2, t.px(16), height);
        room.setLeft(swatch.right() + t.px(5));
        drawLabel(painter, room, text, t.muted, Qt::AlignLeft);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text) + t.px(16));
        return swatch;
    };
    const double tall = t.px(12);
    drawBox(painter, entry(m_story.shownOrigin(), tall), mix(t.panel, t.accent, 0.3), t.accent);
    if (m_story.beside())
        painter.fillRect(entry(m_story.besideOrigin(), t.px(4)), mix(t.panel, t.muted, 0.75));
    drawWaiting(painter, entry(tr("waiting, modelled"), tall), true);
    const QRectF ticks = entry(tr("calls"), tall);
    for (int i = 0; i < 3; ++i)
        painter.fillRect(QRectF(ticks.left() + i * t.px(6), ticks.top(), t.px(4), tall), t.accent);
    if (std::ranges::none_of(m_story.program().calls, &StreamCall::isMarker)) return;
    const auto square = [&](const QRectF& swatch) {
        return swatch.adjusted(swatch.width() - tall, 0, 0, 0);
    };
    const QRectF record = square(entry(tr("record"), tall));
    drawBox(painter, square(entry(tr("wait"), tall)), t.panel, t.atomic, t.px(1.5));
    painter.setBrush(t.atomic);
    painter.drawEllipse(record);
}

void StreamTimeline::paintBox(QPainter& painter, const StreamLayout::Piece& piece) const {
    const Theme& t = theme();
    const StreamCall& call = m_story.program().calls[piece.call];
    const QColor colour = call.holdsHost() ? t.muted : StreamStory::colourOf(call);
    const bool issued = isIssued(piece.call);
    const bool selected = std::cmp_equal(piece.call, m_selected);
    const QColor outline = selected ? t.text : issued ? colour : t.border;
    const double weight = selected ? std::min<double>(t.px(3), piece.box.height() / 7) : t.scale;
    const bool idles = call.holdsHost() && call.kind != StreamCall::Kind::Cpu;
    drawBox(painter, piece.box, mix(t.panel, colour, issued && !idles ? 0.1 : 0), outline, weight);
    const double done = m_layout.x(now()) - piece.box.left();
    if (done > 0) {
        painter.save();
        painter.setClipRect(QRectF(piece.box.topLeft(), QSizeF(done, piece.box.height())),
                            Qt::IntersectClip);
        drawBox(painter, piece.box, idles ? t.idle : mix(t.panel, colour, 0.36), outline, weight);
        painter.restore();
    }
    const QColor ink = issued ? t.text : t.muted;
    if (call.holdsHost())
        drawIfItFits(painter, piece.box, piece.label, ink,
                     {Theme::Type::Body, Theme::Type::Caption});
    else
        drawIfItFits(painter, piece.box, piece.label, ink,
                     {Theme::Type::Title, Theme::Type::Caption});
}

void StreamTimeline::paintDelay(QPainter& painter, const StreamLayout::Piece& piece) const {
    const bool reached = m_layout.x(now()) > piece.box.left();
    drawWaiting(painter, piece.box, reached);
    painter.setFont(theme().font(Theme::Type::Caption));
    if (piece.box.width() > theme().px(40))
        drawLabel(painter, piece.box, piece.label, reached ? theme().text : theme().muted);
}

void StreamTimeline::paintMarker(QPainter& painter, const StreamLayout::Piece& piece) const {
    const Theme& t = theme();
    const bool records = m_story.program().calls[piece.call].kind == StreamCall::Kind::Record;
    const QColor colour = isIssued(piece.call) ? t.atomic : t.muted;
    const bool selected = std::cmp_equal(piece.call, m_selected);
    painter.setPen(QPen(selected ? t.text : colour, t.px(selected ? 3 : 1.5)));
    painter.setBrush(records ? colour : t.panel);
    if (records)
        painter.drawEllipse(piece.box);
    else
        painter.drawRect(piece.box.adjusted(1, 1, -1, -1));
    painter.setFont(t.font(Theme::Type::Title));
    drawDigits(painter, piece.box, piece.label, records ? t.panel : t.text);
}

void StreamTimeline::paintLinks(QPainter& painter) const {
    const Theme& t = theme();
    const auto arrow = [&](QPointF from, QPointF to, const QColor& colour) {
        const double down = to.y() > from.y() ? 1 : -1;
        const QPointF bend(0, (to.y() - from.y()) / 2);
        QPainterPath path(from);
        path.cubicTo(from + bend, to - bend, to - QPointF(0, down * t.px(5)));
        painter.strokePath(path, QPen(colour, t.px(2)));
        drawArrowHead(painter, to, {0, down}, t.px(7), colour);
    };
    const std::vector<QRectF>& homes = m_layout.homes;
    for (std::size_t i = 0; i < homes.size(); ++i) {
        const auto record = recordAwaited(m_story.program(), i);
        if (!record || !isIssued(i) || homes[*record].top() == homes[i].top()) continue;
        const bool below = homes[i].top() > homes[*record].top();
        arrow(homes[*record].center(),
              {homes[i].center().x(), below ? homes[i].top() : homes[i].bottom()}, t.atomic);
    }
    // A call points to its work while the host makes it, and while it is the chosen one.
    const auto opening = static_cast<double>(m_story.openingCalls());
    const auto points = [&](std::size_t call) {
        constexpr double few = 5;
        if (std::cmp_equal(call, m_selected)) return true;
        if (m_position > 1 || !isIssued(call)) return false;
        return opening <= few || static_cast<double>(call) == std::floor(m_position * opening);
    };
    for (const StreamLayout::Piece& piece : m_layout.pieces)
        if (piece.shape == StreamLayout::Piece::Shape::Tick && points(piece.call))
            arrow({piece.box.center().x(), piece.box.bottom()},
                  {homes[piece.call].left() +
                       std::min<double>(homes[piece.call].width() / 2, t.px(28)),
                   homes[piece.call].top()},
                  StreamStory::colourOf(m_story.program().calls[piece.call]));
}

void StreamTimeline::paintCursor(QPainter& painter) const {
    const Theme& t = theme();
    const QRectF& plot = m_layout.plot;
    const double x = m_layout.x(now());
    // The stretch that the caption speaks of.
    const double from = m_layout.x(m_story.timeAt(std::ceil(m_position) - 1));
    painter.fillRect(QRectF(from, plot.top(), x - from, plot.height()),
                     mix(t.panel, t.accentFill, 0.8));
    painter.fillRect(QRectF(x - t.scale, plot.top(), 2 * t.scale, plot.height()), t.accent);
    drawArrowHead(painter, {x, plot.top() + t.px(5)}, {0, 1}, t.px(8), t.accent);
}

QString StreamTimeline::describe(QPointF point) const {
    const StreamLayout::Piece* piece = m_layout.pieceAt(point);
    return piece ? m_story.describe(piece->call) : QString();
}

DataTable StreamTimeline::table() const {
    DataTable times{{"name", "call", "issued_kernel_times", "start_kernel_times",
                     "end_kernel_times", "origin"}};
    const std::vector<StreamCall>& calls = m_story.program().calls;
    const auto add = [&](const StreamSchedule& schedule, const QString& origin) {
        for (std::size_t i = 0; i < calls.size(); ++i)
            if (!calls[i].isMarker())
                times.rows.append(QVariantList{m_story.name(i),
                                               QString::fromStdString(formatStreamCall(calls[i])),
                                               schedule.calls[i].issued, schedule.calls[i].start,
                                               schedule.calls[i].end, origin});
    };
    add(m_story.shown(), m_story.shownOrigin());
    if (m_story.beside()) add(*m_story.beside(), m_story.besideOrigin());
    return times;
}

void StreamTimeline::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->position();
    const StreamLayout::Piece* piece = m_layout.pieceAt(m_pressedAt);
    emit chosen(piece ? static_cast<int>(piece->call) : -1);
}

void StreamTimeline::mouseReleaseEvent(QMouseEvent* event) {
    const auto streamAt = [&](QPointF point) -> std::optional<std::uint32_t> {
        for (const StreamLayout::Row& row : m_layout.rows)
            if (row.area.contains(point)) return row.stream;
        return std::nullopt;
    };
    const auto from = streamAt(m_pressedAt);
    const auto to = streamAt(event->position());
    if (m_selected >= 0 && from && to && from != to) emit draggedTo(*to);
}

void StreamTimeline::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<int>(m_story.program().calls.size());
    if (event->key() == Qt::Key_Down)
        emit chosen(std::min(m_selected + 1, count - 1));
    else if (event->key() == Qt::Key_Up)
        emit chosen(std::max(m_selected - 1, -1));
    else
        Canvas::keyPressEvent(event);
}

} // namespace ww::ui
