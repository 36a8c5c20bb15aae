#include "ui/pages/program/VariablesView.h"

#include "ui/pages/program/IndexPicker.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QToolTip>

namespace ww::ui {

VariablesView::VariablesView() {
    setObjectName("variables");
    setAccessibleName(tr("Variables"));
    setAccessibleDescription(
        tr("Each variable, for the chosen thread and for every lane of its warp."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
}

void VariablesView::addRow(Row row) {
    row.uniform = std::ranges::all_of(row.values, [&](const QString& value) {
        return value.isNull() || value == row.values[m_steps->lane()];
    });
    for (const QString& value : row.values)
        if (!row.uniform) m_characters = std::clamp<qsizetype>(value.size(), m_characters, 7);
    m_rows.push_back(std::move(row));
}

// A structure has a row for each member.
void VariablesView::addRows(const replay::LaneValues& values, const replay::LaneValues* earlier) {
    const std::size_t members =
        values.type->kind == debuginfo::Type::Kind::Struct ? values[0].parts().size() : 0;
    for (std::size_t k = 0; k < std::max<std::size_t>(members, 1); ++k) {
        const auto partOf = [&](const debuginfo::Value& whole) {
            return members == 0 ? whole : whole.parts()[k];
        };
        Row row{toText(values.variable->name), toText(partOf(values[0]).type->name)};
        if (members != 0) row.name += '.' + toText(values.type->members[k].name);
        for (const std::uint32_t lane : Lanes{m_present}) {
            const debuginfo::Value value = partOf(values[lane]);
            row.values[lane] = toText(m_steps->trace().textOf(value));
            if (earlier && value.isSet() &&
                toText(m_steps->trace().textOf(partOf((*earlier)[lane]))) != row.values[lane])
                row.changed |= laneBit(lane);
        }
        addRow(std::move(row));
    }
}

void VariablesView::showStep(std::shared_ptr<const replay::ThreadSteps> steps, int step) {
    const bool anotherThread = steps != m_steps;
    if (anotherThread) m_characters = 3;
    m_steps = std::move(steps);
    m_rows.clear();
    viewport()->update();
    const replay::Stop* stop =
        m_steps ? m_steps->stopAt(std::min(step, m_steps->lines() - 1)) : nullptr;
    if (!stop) return;
    const replay::BlockTrace& trace = m_steps->trace();
    const replay::Stop* before =
        step < m_steps->lines()
            ? m_steps->stopAt(m_steps->over(step, replay::ThreadSteps::Direction::Back))
            : nullptr;
    m_present = trace.launch.lanesOf(trace.warp);
    m_active = step < m_steps->lines() ? stop->active : 0;
    // The latest to be set come first, and those that are not yet set last.
    auto variables = stop->variables;
    std::ranges::reverse(variables);
    std::ranges::stable_partition(
        variables, [&](const auto& values) { return std::ranges::count(values->known, 1) > 0; });
    for (const auto& values : variables) {
        const replay::LaneValues* earlier = nullptr;
        for (std::size_t k = 0; before && k < before->variables.size(); ++k)
            if (before->variables[k]->variable == values->variable)
                earlier = before->variables[k].get();
        addRows(*values, earlier == values.get() ? nullptr : earlier);
    }
    Row thread{"threadIdx", "uint3"};
    Row block{"blockIdx", "uint3"};
    for (const std::uint32_t lane : Lanes{m_present}) {
        thread.values[lane] = indexText(trace.launch.block, trace.warp * lanesPerWarp + lane)
                                  .remove(QRegularExpression("[ ()]"));
        block.values[lane] =
            indexText(trace.launch.grid, trace.block).remove(QRegularExpression("[ ()]"));
    }
    addRow(thread);
    addRow(block);
    fitScrolling();
    const QRectF own = laneBox(m_steps->lane(), 0);
    if (anotherThread && (own.left() < ownWidth() || own.right() > viewport()->width()))
        horizontalScrollBar()->setValue(static_cast<int>(m_steps->lane()) -
                                        horizontalScrollBar()->pageStep() / 2);
}

QString VariablesView::valueOf(const QString& name) const {
    const auto row = std::ranges::find(m_rows, name, &Row::name);
    return row == m_rows.end() ? QString() : row->values[m_steps->lane()];
}

QString VariablesView::statementOf(const Row& row) const {
    const QString& value = row.values[m_steps->lane()];
    return value == "?" ? tr("%1 is not set").arg(row.name) : row.name + " = " + value;
}

QStringList VariablesView::statementsOn(const QString& word) const {
    QStringList all;
    for (const Row& row : m_rows)
        if (row.name.split('.').contains(word)) all << statementOf(row);
    return all;
}

DataTable VariablesView::table() const {
    DataTable all{{tr("variable")}, {}};
    for (const std::uint32_t lane : Lanes{m_present}) all.columns << tr("lane %1").arg(lane);
    for (const Row& row : m_rows) {
        all.rows.append(QVariantList{row.name});
        for (const std::uint32_t lane : Lanes{m_present}) all.rows.back() << row.values[lane];
    }
    return all;
}

int VariablesView::rowHeight() const { return theme().px(16); }
int VariablesView::ownWidth() const { return theme().px(150); }
int VariablesView::laneWidth() const {
    return theme().px(6 + 6.7 * static_cast<double>(m_characters));
}

QRectF VariablesView::laneBox(std::uint32_t lane, int row) const {
    return QRect(ownWidth() +
                     (static_cast<int>(lane) - horizontalScrollBar()->value()) * laneWidth(),
                 row * rowHeight(), laneWidth(), rowHeight());
}

std::optional<std::uint32_t> VariablesView::laneAt(QPointF point) const {
    const int lane =
        static_cast<int>(point.x() - ownWidth()) / laneWidth() + horizontalScrollBar()->value();
    if (m_rows.empty() || point.x() < ownWidth() || lane >= static_cast<int>(laneCount(m_present)))
        return std::nullopt;
    return lane;
}

void VariablesView::fitScrolling() {
    const int lanes = std::max(1, (viewport()->width() - ownWidth()) / laneWidth());
    horizontalScrollBar()->setPageStep(lanes);
    horizontalScrollBar()->setRange(0, std::max(0, static_cast<int>(laneCount(m_present)) - lanes));
    const int rows = std::max(1, viewport()->height() / rowHeight() - 1);
    verticalScrollBar()->setPageStep(rows);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_rows.size()) - rows));
}

void VariablesView::resizeEvent(QResizeEvent*) { fitScrolling(); }

void VariablesView::paintRow(QPainter& painter, const Row& row, int place) const {
    const Theme& t = theme();
    const std::uint32_t own = m_steps->lane();
    const auto drawValue = [&](const QRectF& box, const QString& text, bool changed,
                               const QColor& colour, Qt::Alignment alignment) {
        QFont font = t.font(Theme::Type::Code);
        font.setPixelSize(t.legible(t.px(alignment == Qt::AlignLeft ? 12 : 11)));
        font.setBold(changed);
        painter.setFont(font);
        if (changed) painter.fillRect(box.adjusted(0, 1, -1, 0), t.highlight);
        drawLabel(painter, box.adjusted(2, 0, -2, 0), text, colour, alignment);
    };
    QRectF first(0, place * rowHeight(), ownWidth() - t.px(6), rowHeight());
    if (row.uniform) // it has the lanes' room too
        first.setWidth(std::clamp<double>(
            t.px(7.5 * static_cast<double>(statementOf(row).size() + 1)), first.width(),
            std::max<double>(first.width(), viewport()->width())));
    drawValue(first, statementOf(row), hasLane(row.changed, own),
              row.values[own] == "?" ? t.faint : t.text, Qt::AlignLeft);
    if (row.uniform) {
        painter.setFont(t.font(Theme::Type::Caption));
        if (row.values[own] != "?")
            drawLabel(
                painter,
                {first.right() + t.px(12), first.top(), 1.0 * viewport()->width(), first.height()},
                tr("the same in every lane"), t.faint, Qt::AlignLeft);
        return;
    }
    for (const std::uint32_t lane : Lanes{m_present}) {
        const QRectF box = laneBox(lane, place);
        if (box.left() < ownWidth() || box.right() > viewport()->width()) continue;
        if (!hasLane(m_active, lane)) painter.fillRect(box, t.idle);
        bool isNumber = false;
        const double number = row.values[lane].toDouble(&isNumber);
        const bool rounds =
            isNumber && row.values[lane].size() > m_characters && row.values[lane].contains('.');
        drawValue(box, rounds ? QString::number(number, 'g', 3) : row.values[lane],
                  hasLane(row.changed, lane), hasLane(m_active, lane) ? t.text : t.faint,
                  Qt::AlignHCenter);
    }
}

void VariablesView::paintEvent(QPaintEvent*) {
    if (m_rows.empty()) return;
    const Theme& t = theme();
    QPainter painter(viewport());
    painter.setFont(t.font(Theme::Type::Caption));
    drawLabel(painter, {2, 0, 1.0 * ownWidth(), 1.0 * rowHeight()}, tr("this thread"), t.muted,
              Qt::AlignLeft);
    drawLabel(painter, {0, 0, 1.0 * ownWidth() - t.px(6), 1.0 * rowHeight()}, tr("lane"), t.muted,
              Qt::AlignRight);
    for (const std::uint32_t lane : Lanes{m_present}) {
        const QRectF box = laneBox(lane, 0).adjusted(0, 0, -1, -1);
        if (box.left() < ownWidth() || box.right() >= viewport()->width()) continue;
        const bool own = lane == m_steps->lane();
        const bool active = hasLane(m_active, lane);
        painter.fillRect(box, own ? t.accent : active ? t.accentFill : t.idle);
        drawLabel(painter, box,
                  active || m_active == 0 ? QString::number(lane) : QString("(%1)").arg(lane),
                  own      ? t.onAccent
                  : active ? t.text
                           : t.faint);
    }
    for (int place = 1, k = verticalScrollBar()->value();
         k < std::ssize(m_rows) && (place + 1) * rowHeight() <= viewport()->height(); ++k)
        paintRow(painter, m_rows[k], place++);
}

void VariablesView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::uint32_t> lane = laneAt(event->position())) emit laneChosen(*lane);
}

bool VariablesView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int place = help->y() / rowHeight();
    const std::size_t k = place - 1 + verticalScrollBar()->value();
    QString text = laneAt(help->pos()) ? tr("Click to follow this lane's thread.") : QString();
    if (place > 0 && k < m_rows.size())
        text.prepend(m_rows[k].type + ' ' + m_rows[k].name + " = " +
                     m_rows[k].values[laneAt(help->pos()).value_or(m_steps->lane())] + '\n');
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace ww::ui
