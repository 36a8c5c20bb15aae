#include "ui/pages/threads/MappingWarps.h"

#include "ui/pages/threads/ThreadCells.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr double warpNameWidth = 64;

} // namespace

QString coordinatesText(const Dim3& at, const Launch& launch) {
    if (launch.grid.z * launch.block.z > 1)
        return QString("(%1, %2, %3)").arg(at.x).arg(at.y).arg(at.z);
    return launch.grid.y * launch.block.y > 1 ? QString("(%1, %2)").arg(at.x).arg(at.y)
                                              : QString::number(at.x);
}

MappingWarps::MappingWarps(Scope scope) : m_scope(scope) {
    setAccessibleName(scope == Scope::Warp ? tr("The thread's warp") : tr("The blocks' warps"));
    setAccessibleDescription(tr("A row of 32 lanes for each warp."));
    if (scope == Scope::Warp) setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MappingWarps::showShot(const MappingShot& shot) {
    m_shot = shot;
    update();
}

QSize MappingWarps::sizeHint() const { return {0, theme().px(22)}; }

std::uint32_t MappingWarps::chosenWarp() const {
    const Mapping& mapping = *m_shot.mapping;
    return mapping.blockOf(m_shot.thread) * mapping.launch.warps() +
           mapping.rankOf(m_shot.thread) / lanesPerWarp;
}

std::uint32_t MappingWarps::warps() const {
    if (m_scope == Scope::Warp) return 1;
    const Launch& launch = m_shot.mapping->launch;
    return launch.warps() * std::clamp<std::uint32_t>(12 / launch.warps(), 1, launch.grid.count());
}

std::uint32_t MappingWarps::firstWarp() const {
    const Launch& launch = m_shot.mapping->launch;
    return std::min<std::uint32_t>(chosenWarp() / warps() * warps(),
                                   launch.grid.count() * launch.warps() - warps());
}

QRectF MappingWarps::laneBox(std::uint32_t row, std::uint32_t lane) const {
    const Theme& t = theme();
    const double left = t.px(warpNameWidth);
    const double across = (width() - left - t.px(2)) / lanesPerWarp;
    // A gap of a third of a row sets the blocks apart.
    const std::uint32_t perBlock = m_shot.mapping->launch.warps();
    const auto rowsAbove = [&](std::uint32_t of) {
        const std::uint32_t blocks = of / perBlock;
        return of + blocks / 3.0;
    };
    const double down =
        std::min<double>(t.px(30), (height() - t.px(2)) / (rowsAbove(warps() - 1) + 1));
    return {left + lane * across, t.px(2) + rowsAbove(row) * down, across - 1.5 * t.scale,
            down * 0.88};
}

void MappingWarps::paint(QPainter& painter) const {
    if (!m_shot.mapping || m_shot.pointsAtOrphan()) return;
    const Theme& t = theme();
    const Launch& launch = m_shot.mapping->launch;
    const bool alone = m_scope == Scope::Warp;
    for (std::uint32_t row = 0; row < warps(); ++row) {
        const std::uint32_t block = (firstWarp() + row) / launch.warps();
        const std::uint32_t warp = (firstWarp() + row) % launch.warps();
        const QRectF first = laneBox(row, 0);
        painter.setFont(digitFont(t.px(11)));
        if (alone || warp == 0)
            drawLabel(
                painter, {0, first.top(), first.left(), std::max<double>(first.height(), t.px(11))},
                alone ? tr("warp %1").arg(warp) : tr("block %1").arg(block), t.text, Qt::AlignLeft);
        for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
            const std::uint32_t rank = warp * lanesPerWarp + lane;
            CellLook look = CellLook::Working;
            if (rank >= launch.threads())
                look = CellLook::Absent;
            else if (m_shot.frame.step >= MappingShot::Check &&
                     !m_shot.elementOf(block * launch.threads() + rank))
                look = CellLook::Stopped;
            paintThreadCell(painter, laneBox(row, lane), look,
                            alone ? QString::number(lane) : QString());
        }
    }
    paintCellRing(painter, laneBox(chosenWarp() - firstWarp(),
                                   m_shot.mapping->rankOf(m_shot.thread) % lanesPerWarp));
}

QString MappingWarps::describe(QPointF point) const {
    for (std::uint32_t k = 0; m_shot.mapping && k < warps() * lanesPerWarp; ++k) {
        const std::uint32_t lane = k % lanesPerWarp;
        if (!laneBox(k / lanesPerWarp, lane).contains(point)) continue;
        const Launch& launch = m_shot.mapping->launch;
        const std::uint32_t rank =
            (firstWarp() * lanesPerWarp + k) % (launch.warps() * lanesPerWarp);
        if (rank >= launch.threads())
            return tr("Lane %1 is empty: the block has no more threads.").arg(lane);
        return tr("Lane %1 of warp %2 holds the thread with threadIdx %3.")
            .arg(lane)
            .arg(rank / lanesPerWarp)
            .arg(coordinatesText(launch.block.coordinatesOf(rank), launch));
    }
    return {};
}

} // namespace ww::ui
