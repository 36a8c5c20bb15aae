#include "ui/pages/hardware/IssueView.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

IssueView::IssueView() {
    setObjectName("issue");
    setAccessibleName(tr("Schedulers and their warps"));
    setAccessibleDescription(
        tr("Cycle by cycle, the warp that each scheduler issues from, and the warps that wait."));
}

void IssueView::setIssue(const WarpIssue& issue) {
    m_issue = issue;
    update();
}

void IssueView::setCycle(double cycle) {
    m_cycle = std::min<double>(cycle, WarpIssue::shownCycles);
    update();
}

QRectF IssueView::Row::cell(std::uint32_t cycle) const {
    const double pitch = box.width() / WarpIssue::shownCycles;
    return {box.left() + cycle * pitch, box.top(), pitch, box.height()};
}

std::vector<IssueView::Row> IssueView::rows() const {
    const Theme& t = theme();
    const double gap = t.px(5);
    const double room = height() - t.px(17) - gap * (schedulersPerSm - 1);
    std::vector<Row> all;
    bool open = true;
    for (std::uint32_t scheduler = 0; scheduler < schedulersPerSm; ++scheduler) {
        const std::size_t with =
            all.size() + schedulersPerSm - scheduler +
            (m_issue.warps() + schedulersPerSm - 1 - scheduler) / schedulersPerSm;
        open = scheduler == 0 || (open && static_cast<double>(with) * t.px(13) <= room);
        all.push_back({scheduler, std::nullopt, {}});
        for (std::uint32_t warp = scheduler; open && warp < m_issue.warps();
             warp += schedulersPerSm)
            all.push_back({scheduler, warp, {}});
    }
    const double pitch = std::min(room / static_cast<double>(all.size()), 46 * t.scale);
    const double left = t.px(84);
    for (int k = 0; Row & row : all)
        row.box = {left, k++ * pitch + row.scheduler * gap, width() - left - 2,
                   pitch - std::max(2.0, pitch / 8)};
    return all;
}

void IssueView::drawState(QPainter& painter, const QRectF& box, WarpIssue::State state) {
    const Theme& t = theme();
    const double small = std::min(box.width(), box.height());
    switch (state) {
    case WarpIssue::State::Loads:
        painter.fillRect(box, t.atomic);
        drawArrowHead(painter, box.center() + QPointF(0, small * 0.3), {0, 1}, small * 0.55,
                      t.panel);
        break;
    case WarpIssue::State::Adds: painter.fillRect(box, t.accent); break;
    case WarpIssue::State::Waits:
        painter.fillRect(QRectF(box.left(), box.center().y() - t.scale, box.width(), 2 * t.scale),
                         t.rule);
        break;
    case WarpIssue::State::Ready:
        painter.setPen(Qt::NoPen);
        painter.setBrush(t.good);
        painter.drawEllipse(box.center(), small / 4, small / 4);
        break;
    }
}

void IssueView::paintScheduler(QPainter& painter, const Row& row) const {
    const Theme& t = theme();
    painter.fillRect(row.box, t.idle);
    for (std::uint32_t first = 0, end = 1; first < m_cycle; first = end++) {
        const std::optional<std::uint32_t> warp = m_issue.issuing(row.scheduler, first);
        while (end < m_cycle && m_issue.issuing(row.scheduler, end) == warp) ++end;
        const QRectF run = (row.cell(first) | row.cell(end - 1)).adjusted(0, 0, -1, 0);
        painter.fillRect(run, warp ? t.accent : t.waiting);
        // The numbers of single cycles would run together.
        if (end - first > 1)
            drawIfItFits(painter, run, warp ? QString::number(*warp) : tr("idle"),
                         warp ? t.onAccent : t.onWaiting);
    }
}

void IssueView::paintWarp(QPainter& painter, const Row& row, std::uint32_t warp) const {
    for (std::uint32_t cycle = 0; cycle < WarpIssue::shownCycles; ++cycle) {
        const WarpIssue::State state = m_issue.states[warp][cycle];
        painter.setOpacity(cycle < m_cycle ? 1 : 0.14);
        drawState(painter,
                  row.cell(cycle).adjusted(0, 0, state == WarpIssue::State::Waits ? 0 : -1, 0),
                  state);
    }
    painter.setOpacity(1);
}

void IssueView::paint(QPainter& painter) const {
    if (m_issue.warps() == 0) return;
    const Theme& t = theme();
    const std::vector<Row> all = rows();
    for (const Row& row : all) {
        const QRectF label(0, row.box.top(), row.box.left() - t.px(2), row.box.height());
        painter.setFont(digitFont(t.px(11), !row.warp));
        if (row.warp) {
            drawLabel(painter, label.adjusted(t.px(10), 0, 0, 0), tr("warp %1").arg(*row.warp),
                      t.muted, Qt::AlignLeft);
            paintWarp(painter, row, *row.warp);
        } else {
            drawLabel(painter, label, tr("scheduler %1").arg(row.scheduler), t.text, Qt::AlignLeft);
            paintScheduler(painter, row);
        }
    }
    const Row& last = all.back();
    const QRectF axis(0, last.box.bottom() + t.px(4), last.box.left(), t.px(14));
    painter.setFont(t.font(Theme::Type::Caption));
    drawLabel(painter, axis, tr("cycle"), t.muted, Qt::AlignLeft);
    for (std::uint32_t cycle = 0; cycle < WarpIssue::shownCycles; cycle += 8)
        drawDigits(painter, {last.cell(cycle).center().x(), axis.top(), 0, axis.height()},
                   QString::number(cycle), t.muted);
    const double now = last.box.left() + last.cell(0).width() * m_cycle;
    painter.fillRect(QRectF(now - t.scale, 0, 2 * t.scale, last.box.bottom()), t.text);
}

QString IssueView::describe(QPointF point) const {
    for (const Row& row : rows()) {
        for (std::uint32_t cycle = 0; cycle < WarpIssue::shownCycles; ++cycle) {
            if (!row.cell(cycle).contains(point)) continue;
            const auto warp = row.warp ? row.warp : m_issue.issuing(row.scheduler, cycle);
            if (!warp)
                return tr("Cycle %1: scheduler %2 has no warp that is ready.")
                    .arg(cycle)
                    .arg(row.scheduler);
            const std::array doings{
                tr("Cycle %1: warp %2 issues a load."),
                tr("Cycle %1: warp %2 adds what it has loaded."),
                tr("Cycle %1: warp %2 waits for its load."),
                tr("Cycle %1: warp %2 is ready, but its scheduler issues from another warp.")};
            return doings[static_cast<std::size_t>(m_issue.states[*warp][cycle])].arg(cycle).arg(
                *warp);
        }
    }
    return {};
}

} // namespace ww::ui
