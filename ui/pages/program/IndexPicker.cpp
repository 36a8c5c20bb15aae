#include "ui/pages/program/IndexPicker.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace ww::ui {

QString indexText(const Dim3& size, std::uint64_t rank) {
    const Dim3 index = size.coordinatesOf(rank);
    if (size.z > 1) return QString("(%1, %2, %3)").arg(index.x).arg(index.y).arg(index.z);
    return size.y > 1 ? QString("(%1, %2)").arg(index.x).arg(index.y) : QString::number(index.x);
}

IndexPicker::IndexPicker(Of of) : m_of(of) {
    setObjectName(of == Of::Blocks ? "blocks" : "threads");
    setAccessibleName(of == Of::Blocks ? tr("Blocks") : tr("Threads"));
    setAccessibleDescription(tr("The arrows pick the one beside the chosen one."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void IndexPicker::showChoice(const Dim3& size, std::uint64_t chosen,
                             std::vector<std::uint64_t> faulty) {
    m_size = size;
    m_chosen = chosen;
    m_faulty = std::move(faulty);
    update();
}

std::uint64_t IndexPicker::columns() const {
    if (m_size.y > 1) return m_size.x;
    // A row holds a power of two, so that it is a whole part of a warp.
    return std::min<std::uint64_t>(
        m_size.x, std::max<std::uint64_t>(
                      4, std::bit_ceil(static_cast<std::uint64_t>(std::sqrt(m_size.count())))));
}

double IndexPicker::top() const { return theme().px(31); }

QSizeF IndexPicker::cellSize() const {
    const double largest = theme().px(28);
    const QSizeF room(width() / static_cast<double>(columns()),
                      (height() - top()) /
                          static_cast<double>(divideUp(m_size.count(), columns())));
    const double side = std::min({room.width(), room.height(), largest});
    return {std::min(room.width(), std::max(side, theme().scale * 7)),
            std::min(room.height(), std::max(side, theme().scale * 7))};
}

QRectF IndexPicker::boxOf(std::uint64_t rank) const {
    const QSizeF cell = cellSize();
    const std::uint64_t row = rank / columns();
    return {{static_cast<double>(rank % columns()) * cell.width(),
             top() + static_cast<double>(row) * cell.height()},
            cell};
}

std::optional<std::uint64_t> IndexPicker::rankAt(QPointF point) const {
    if (m_size.count() == 0 || point.x() < 0 || point.y() < top()) return std::nullopt;
    const auto column = static_cast<std::uint64_t>(point.x() / cellSize().width());
    const std::uint64_t rank =
        static_cast<std::uint64_t>((point.y() - top()) / cellSize().height()) * columns() + column;
    return column < columns() && rank < m_size.count() ? std::optional(rank) : std::nullopt;
}

QString IndexPicker::nameOf(std::uint64_t rank) const {
    return (m_of == Of::Blocks ? tr("Block %1") : tr("Thread %1")).arg(indexText(m_size, rank));
}

void IndexPicker::paint(QPainter& painter) const {
    if (m_size.count() == 0) return;
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Title));
    drawLabel(painter, {0, 0, 1.0 * width(), 1.0 * t.px(16)}, nameOf(m_chosen),
              hasFocus() ? t.accent : t.text, Qt::AlignLeft);
    painter.setFont(t.font(Theme::Type::Caption));
    const QString among =
        m_of == Of::Blocks ? tr("of %1").arg(dimText(m_size))
                           : tr("of %1, warp %2").arg(dimText(m_size)).arg(m_chosen / lanesPerWarp);
    drawLabel(painter, {0, 1.0 * t.px(16), 1.0 * width(), 1.0 * t.px(13)}, among, t.muted,
              Qt::AlignLeft);

    painter.setRenderHint(QPainter::Antialiasing, false);
    const double side = std::min(cellSize().width(), cellSize().height());
    const auto fill = [&](std::uint64_t rank, const QColor& colour, double least) {
        const double grow = std::max(0.0, least - side) / 2;
        painter.fillRect(boxOf(rank).adjusted(-grow, -grow, grow - 1, grow - 1), colour);
    };
    if (side < 2)
        painter.fillRect(boxOf(0) | boxOf(columns() - 1) | boxOf(m_size.count() - 1), t.idle);
    for (std::uint64_t rank = 0; side >= 2 && rank < m_size.count(); ++rank) {
        const std::uint64_t warp = m_of == Of::Threads ? rank / lanesPerWarp : 0;
        const bool ownWarp = m_of == Of::Threads && warp == m_chosen / lanesPerWarp;
        fill(rank, ownWarp ? t.accentSoft : mix(t.idle, t.rule, warp % 2 == 0 ? 0 : 0.3), 0);
    }
    for (const std::uint64_t rank : m_faulty) fill(rank, t.bad, 5);
    fill(m_chosen, t.accent, 5);
    for (std::uint64_t rank = 0; m_size.y == 1 && side >= t.px(20) && rank < m_size.count();
         ++rank) {
        const bool filled = rank == m_chosen || std::ranges::count(m_faulty, rank) > 0;
        drawDigits(painter, boxOf(rank), QString::number(rank), filled ? t.onAccent : t.text);
    }
}

QString IndexPicker::describe(QPointF point) const {
    const std::optional<std::uint64_t> rank = rankAt(point);
    if (!rank) return {};
    QString text = nameOf(*rank);
    if (m_of == Of::Threads)
        text = tr("%1: lane %2 of warp %3")
                   .arg(text)
                   .arg(*rank % lanesPerWarp)
                   .arg(*rank / lanesPerWarp);
    return std::ranges::count(m_faulty, *rank) > 0 ? tr("%1, which a finding names").arg(text)
                                                   : text;
}

bool IndexPicker::event(QEvent* event) {
    // While it has the keys, the arrows do not step.
    if (event->type() == QEvent::ShortcutOverride)
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Left || key == Qt::Key_Right) {
            event->accept();
            return true;
        }
    return Canvas::event(event);
}

void IndexPicker::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::uint64_t> rank = rankAt(event->position())) emit picked(*rank);
}

void IndexPicker::keyPressEvent(QKeyEvent* event) {
    const std::map<int, std::uint64_t> moves{{Qt::Key_Left, m_chosen - 1},
                                             {Qt::Key_Right, m_chosen + 1},
                                             {Qt::Key_Up, m_chosen - columns()},
                                             {Qt::Key_Down, m_chosen + columns()}};
    if (!moves.contains(event->key())) return Canvas::keyPressEvent(event);
    if (moves.at(event->key()) < m_size.count()) emit picked(moves.at(event->key()));
}

} // namespace ww::ui
