#include "ui/pages/memory/SpanChart.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

constexpr int spanAxisHeight = 17;

struct SpanColours {
    QColor fill;
    QColor text;
};

SpanColours coloursOf(SpanChart::Tone tone) {
    const Theme& t = theme();
    if (tone == SpanChart::Tone::Waiting) return {t.waiting, t.onWaiting};
    if (tone == SpanChart::Tone::Soft) return {t.accentSoft, t.text};
    return {t.accent, t.onAccent};
}

} // namespace

SpanChart::SpanChart(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void SpanChart::setContent(Content content) {
    if (content.rows.size() != m_content.rows.size()) updateGeometry();
    m_content = std::move(content);
    for (const Row& row : m_content.rows)
        for (const Span& span : row.spans) m_content.extent = std::max(m_content.extent, span.end);
    setAccessibleDescription(m_content.origin);
    update();
}

QSize SpanChart::sizeHint() const {
    return {0, theme().px(23.0 * static_cast<double>(m_content.rows.size()) + spanAxisHeight)};
}

QRectF SpanChart::field() const {
    const Theme& t = theme();
    const QFontMetricsF metrics(digitFont(t.font(Theme::Type::Caption).pixelSize()));
    double names = 0;
    double totals = 0;
    for (const Row& row : m_content.rows) {
        names = std::max(names, metrics.horizontalAdvance(row.name));
        totals = std::max(totals, metrics.horizontalAdvance(row.total));
    }
    return QRectF(rect()) - QMarginsF(std::min(names + t.px(14), width() * 0.45), 0,
                                      totals + t.px(12), t.px(spanAxisHeight));
}

QRectF SpanChart::boxOf(const QRectF& field, std::size_t row, double from, double to) const {
    const double pitch = field.height() / static_cast<double>(m_content.rows.size());
    const double height = std::min<double>(pitch * 0.8, theme().px(38));
    const double scale = field.width() / m_content.extent;
    // A gap parts neighbours, and the shortest span still shows.
    return {field.left() + from * scale, (static_cast<double>(row) + 0.5) * pitch - height / 2,
            std::max<double>((to - from) * scale - 1, theme().px(2)), height};
}

QString SpanChart::amountText(double amount) const {
    return m_content.unit == Unit::Cycles ? tr("%1 cycles").arg(amount, 0, 'f', 1)
                                          : durationText(amount);
}

void SpanChart::paint(QPainter& painter) const {
    const QRectF room = field();
    if (m_content.rows.empty() || room.isEmpty()) return;
    for (std::size_t row = 0; row < m_content.rows.size(); ++row) {
        if (!m_content.rows[row].current) continue;
        const QRectF bar = boxOf(room, row, 0, 0);
        drawBox(painter, QRectF(0, bar.top() - 2, width(), bar.height() + 4), theme().accentWash);
    }
    paintAxis(painter, room);
    for (std::size_t row = 0; row < m_content.rows.size(); ++row) paintRow(painter, room, row);
    if (m_content.now > 0 && m_content.now < m_content.extent)
        painter.fillRect(
            QRectF(boxOf(room, 0, m_content.now, 0).left(), 0, theme().px(1), room.height()),
            theme().text);
}

void SpanChart::paintAxis(QPainter& painter, const QRectF& field) const {
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Caption));
    const double room = t.px(56);
    const double interval = roundInterval(m_content.extent * room / field.width());
    for (int tick = 0; tick * interval <= m_content.extent; ++tick) {
        const double at = tick * interval;
        const double x = boxOf(field, 0, at, at).left();
        painter.fillRect(QRectF(std::floor(x), 0, 1, field.height()), t.idle);
        const QString text = m_content.unit == Unit::Cycles || tick == 0 ? QString::number(at)
                             : m_content.extent < 1000                   ? tr("%1 µs").arg(at)
                                                       : tr("%1 ms").arg(at / 1000);
        const QRectF box(std::min(x - room / 2, width() - room), field.bottom(), room,
                         t.px(spanAxisHeight));
        drawLabel(painter, box, text, t.muted);
    }
}

void SpanChart::paintRow(QPainter& painter, const QRectF& field, std::size_t index) const {
    const Theme& t = theme();
    const Row& row = m_content.rows[index];
    const double now = row.now.value_or(m_content.now);
    const double pad = t.px(5);
    const QFont plain = t.font(Theme::Type::Caption);
    const QFont named = digitFont(plain.pixelSize(), row.current);
    const auto between = [line = boxOf(field, index, 0, 0)](double left, double right) {
        return QRectF(left, line.top(), right - left, line.height());
    };
    painter.setFont(named);
    drawLabel(painter, between(pad, field.left() - pad), row.name, t.text, Qt::AlignLeft);

    painter.setFont(plain);
    double taken = field.left(); // by spans and labels, up to here
    for (std::size_t i = 0; i < row.spans.size(); ++i) {
        const Span& span = row.spans[i];
        const QRectF whole = boxOf(field, index, span.start, span.end);
        const double before = std::exchange(taken, whole.right());
        drawBox(painter, whole, t.idle);
        if (now <= span.start) continue;
        const SpanColours colours = coloursOf(span.tone);
        const QRectF done = boxOf(field, index, span.start, std::min(now, span.end));
        drawBox(painter, done, colours.fill);

        const double needed = painter.fontMetrics().horizontalAdvance(span.label) + pad;
        const double next = i + 1 < row.spans.size()
                                ? boxOf(field, index, row.spans[i + 1].start, 0).left()
                                : (row.total.isEmpty() ? width() : 0);
        if (!span.brief.isEmpty() && needed > whole.width() &&
            painter.fontMetrics().horizontalAdvance(span.brief) + 1 <= whole.width()) {
            if (now >= span.end) drawDigits(painter, whole, span.brief, colours.text);
        } else if (needed <= whole.width()) {
            if (needed <= done.width()) drawDigits(painter, done, span.label, colours.text);
        } else if (whole.right() + needed + pad <= next) {
            taken += needed + pad;
            drawDigits(painter, between(whole.right(), taken), span.label, t.text);
        } else if (before + needed + pad <= whole.left()) {
            drawDigits(painter, between(whole.left() - needed - pad, whole.left()), span.label,
                       t.text);
        }
    }
    if (row.spans.empty() || now < row.spans.back().end) return;
    painter.setFont(named);
    drawLabel(painter, between(taken + pad, width()), row.total, t.text, Qt::AlignLeft);
}

QString SpanChart::describe(QPointF point) const {
    const QRectF room = field();
    for (std::size_t row = 0; row < m_content.rows.size(); ++row)
        for (const Span& span : m_content.rows[row].spans)
            if (boxOf(room, row, span.start, span.end).adjusted(-2, 0, 2, 0).contains(point))
                return tr("%1\n%2, %3")
                    .arg(span.meaning, amountText(span.end - span.start), m_content.origin);
    return {};
}

DataTable SpanChart::table() const {
    const bool cycles = m_content.unit == Unit::Cycles;
    DataTable all{{tr("row"), tr("span"), cycles ? tr("start (cycles)") : tr("start (µs)"),
                   cycles ? tr("end (cycles)") : tr("end (µs)"), tr("origin")},
                  {}};
    for (const Row& row : m_content.rows)
        for (const Span& span : row.spans)
            all.rows.append({row.name, span.meaning, span.start, span.end, m_content.origin});
    return all;
}

} // namespace ww::ui
