#include "ui/pages/threads/PathsView.h"

#include "ui/pages/threads/ThreadCells.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/playback/Easing.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr double pathsHeading = 34;
constexpr double pathsCounterWidth = 26;

} // namespace

PathsView::PathsView() {
    setAccessibleName(tr("The turns of each thread"));
    setAccessibleDescription(tr("Threads run across, and time runs down."));
}

void PathsView::showRun(PathRun run, QStringList source, int rows) {
    m_run = std::move(run);
    if (!m_run.finished) m_run.turns.resize(rows, PathTurn(m_run.turns.back()));
    m_source = std::move(source);
    m_rows = rows;
    m_frame = {};
    update();
}

void PathsView::showFrame(const Frame& frame) {
    m_frame = frame;
    update();
}

int PathsView::lastTurn() const {
    return std::min(m_frame.step, static_cast<int>(m_run.turns.size()) - 1);
}

double PathsView::rowPitch() const {
    const double room = height() - theme().px(pathsHeading);
    return std::clamp<double>(room / m_rows, theme().px(20), theme().px(120));
}

int PathsView::rowsInView() const {
    return std::max(1, static_cast<int>((height() - theme().px(pathsHeading)) / rowPitch() + 0.01));
}

int PathsView::firstTurn() const { return std::max(0, lastTurn() + 1 - rowsInView()); }

QRectF PathsView::rowBox(int turn) const {
    return {0, theme().px(pathsHeading) + (turn - firstTurn()) * rowPitch(), 1.0 * width(),
            rowPitch()};
}

double PathsView::lanesLeft() const {
    const double lanes = theme().px(29) * static_cast<double>(m_run.threads);
    return std::max(std::min<double>(width() * 0.46, theme().px(210)),
                    std::min<double>(width() - lanes, theme().px(300)));
}

QRectF PathsView::laneBox(int turn, std::uint32_t thread) const {
    const Theme& t = theme();
    const std::uint32_t warp = thread / lanesPerWarp;
    const double between = m_run.threads > lanesPerWarp ? t.px(14) : 0;
    const double pitch = (width() - lanesLeft() - between - t.px(2)) / m_run.threads;
    const QRectF row = rowBox(turn);
    const double tall =
        std::min(row.height() - t.px(3), std::max<double>(row.height() * 0.7, t.px(32)));
    return {lanesLeft() + thread * pitch + warp * between, row.center().y() - tall / 2,
            pitch - std::min(pitch / 8, 3 * t.scale), tall};
}

void PathsView::paintHeading(QPainter& painter) const {
    const Theme& t = theme();
    const double height = t.px(pathsHeading / 2);
    const bool lockstep = m_run.schedule == Schedule::Lockstep;
    const auto above = [&](std::uint32_t first, std::uint32_t last, double top) {
        const double left = laneBox(0, first).left();
        return QRectF(left, top, laneBox(0, last).right() - left, height);
    };
    painter.setFont(digitFont(t.px(11)));
    drawLabel(painter, {1.0 * t.px(2), 0, lanesLeft() - t.px(6), height},
              lockstep ? tr("the warp's counter") : tr("line that runs"), t.text, Qt::AlignLeft);
    for (std::uint32_t first = 0; first < m_run.threads; first += lanesPerWarp) {
        const QString name = m_run.threads > lanesPerWarp ? tr("warp %1").arg(first / lanesPerWarp)
                             : lockstep                   ? tr("its active mask")
                                                          : tr("their counters");
        drawLabel(painter, above(first, std::min(first + lanesPerWarp, m_run.threads) - 1, 0), name,
                  t.text, Qt::AlignLeft);
    }
    painter.setFont(t.font(Theme::Type::Caption));
    drawLabel(painter, {0, height, lanesLeft() - t.px(10), height}, tr("thread"), t.muted,
              Qt::AlignRight);
    const std::uint32_t every = laneBox(0, 0).width() >= t.px(15) ? 1 : 4;
    for (std::uint32_t thread = 0; thread < m_run.threads; thread += every)
        drawDigits(painter, above(thread, thread, height), QString::number(thread), t.muted);
}

void PathsView::paintTurn(QPainter& painter, int turn) const {
    using Kind = PathTurn::Kind;
    const Theme& t = theme();
    const PathTurn& now = m_run.turns[turn];
    const bool lockstep = m_run.schedule == Schedule::Lockstep;
    const QRectF row = rowBox(turn);
    const bool hangs = now.kind == Kind::Hangs;
    if (hangs || turn == m_frame.step) drawBox(painter, row, hangs ? t.badFill : t.accentWash);

    const QRectF first = laneBox(turn, 0);
    const QRectF counter(t.px(2), first.top(), t.px(pathsCounterWidth), first.height());
    if (lockstep)
        paintThreadCell(painter, counter, CellLook::Working, QString::number(now.line));
    else
        paintTintedCell(painter, counter, Qt::transparent, QString::number(now.line));
    painter.setFont(hangs ? t.font(Theme::Type::Title) : t.font(Theme::Type::Code));
    drawLabel(painter, QRectF(counter.topRight() + QPointF(t.px(6), 0), first.bottomLeft()),
              hangs ? tr("… for ever") : m_source.value(now.line - 1).trimmed(),
              hangs ? t.bad : t.text, Qt::AlignLeft);

    for (std::uint32_t thread = 0; thread < m_run.threads; ++thread) {
        const PathRun::LaneState lane = m_run.laneAt(turn, thread);
        const bool runs = lane.state == PathRun::Lane::Runs;
        const bool marked = runs && hasLane(now.marked, thread % lanesPerWarp);
        const std::array looks{CellLook::Working, CellLook::Waiting, CellLook::AtBarrier,
                               CellLook::Absent};
        CellLook look = looks.at(static_cast<std::size_t>(lane.state));
        if (runs && (now.kind == Kind::WaitsForWarp || now.kind == Kind::WaitsForBlock))
            look = CellLook::AtBarrier;
        if (look == CellLook::Waiting && thread / lanesPerWarp != now.warp) look = CellLook::Plain;
        if ((marked && now.kind == Kind::ReadsUnwritten) || (runs && hangs))
            look = CellLook::Faulty;
        QString text = lockstep ? QString::number(runs ? 1 : 0) : QString::number(lane.line);
        if (lane.state == PathRun::Lane::Done || m_run.threads > lanesPerWarp) text.clear();
        paintThreadCell(painter, laneBox(turn, thread), look, text);
        if (marked && now.kind == Kind::TakesLock) paintCellRing(painter, laneBox(turn, thread));
    }
}

void PathsView::paint(QPainter& painter) const {
    if (m_run.turns.empty()) return;
    paintHeading(painter);
    // The turns to come are outlined, so that a class can guess what fills them.
    const int end = std::min(firstTurn() + rowsInView(), static_cast<int>(m_run.turns.size()));
    for (int turn = lastTurn() + 1; turn < end; ++turn)
        for (std::uint32_t thread = 0; thread < m_run.threads; ++thread)
            paintTintedCell(painter, laneBox(turn, thread), mix(theme().panel, theme().idle, 0.35));
    for (int turn = firstTurn(); turn <= lastTurn(); ++turn) {
        const double share = turn == m_frame.step ? eased(m_frame.phase) : 1;
        painter.save();
        // Uncovered rather than faded in, so that its text keeps its contrast.
        painter.setClipRect(QRectF(0, 0, width() * share, height()), Qt::IntersectClip);
        paintTurn(painter, turn);
        painter.restore();
    }
}

QString PathsView::describe(QPointF point) const {
    for (int turn = firstTurn(); turn <= lastTurn(); ++turn) {
        const PathTurn& now = m_run.turns[turn];
        if (!rowBox(turn).contains(point)) continue;
        if (point.x() < lanesLeft()) return m_source.value(now.line - 1).trimmed();
        for (std::uint32_t thread = 0; thread < m_run.threads; ++thread) {
            if (!laneBox(turn, thread).contains(point)) continue;
            const PathRun::LaneState lane = m_run.laneAt(turn, thread);
            switch (lane.state) {
            case PathRun::Lane::Runs:
                return tr("Thread %1 runs line %2.").arg(thread).arg(lane.line);
            case PathRun::Lane::AtBarrier:
                return tr("Thread %1 waits at the barrier on line %2.").arg(thread).arg(lane.line);
            case PathRun::Lane::Done: return tr("Thread %1 has finished.").arg(thread);
            case PathRun::Lane::Waits:
                return lane.line == 0
                           ? tr("Thread %1 is masked off, and never runs again.").arg(thread)
                           : tr("Thread %1 waits for its turn, and will run line %2 next.")
                                 .arg(thread)
                                 .arg(lane.line);
            }
        }
    }
    return {};
}

} // namespace ww::ui
