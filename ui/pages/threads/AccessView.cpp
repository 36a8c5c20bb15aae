#include "ui/pages/threads/AccessView.h"

#include "ui/pages/threads/ThreadCells.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/playback/Easing.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace ww::ui {
namespace {

constexpr std::uint32_t wordsPerSector = sectorBytes / bankBytes;
constexpr double accessMargin = 62;
constexpr double accessLaneHeight = 20;
constexpr double accessFootHeight = 17;

} // namespace

AccessView::AccessView() {
    setObjectName("accessView");
    setAccessibleName(tr("A warp's load"));
}

void AccessView::showAccess(const WarpAccess& access) {
    m_access = access;
    const auto [lowest, highest] = std::ranges::minmax(read().word);
    const std::uint32_t touched = highest / bankCount - lowest / bankCount + 1;
    m_rows = std::max(12U, touched);
    m_firstRow = lowest / bankCount;
    if (isShared()) // the tile ends
        m_firstRow = std::min(m_firstRow, bankCount + access.question.padding - m_rows);
    QStringList words;
    for (const std::uint32_t word : read().word) words << QString::number(word);
    setAccessibleDescription(tr("Lanes 0 to 31 read the words %1.").arg(words.join(", ")));
    update();
}

void AccessView::showFrame(const Frame& frame) {
    m_frame = frame;
    update();
}

double AccessView::progressOf(int step) const {
    return std::clamp(m_frame.position() - step, 0.0, 1.0);
}

bool AccessView::isPadding(std::uint32_t word) const {
    return isShared() && word % (bankCount + m_access->question.padding) >= bankCount;
}

LaneMask AccessView::lanesAsking(std::uint32_t word) const {
    LaneMask lanes = 0;
    for (const std::uint32_t lane : Lanes{allLanes})
        if (read().word[lane] == word) lanes |= laneBit(lane);
    return lanes;
}

QRectF AccessView::laneBox(std::uint32_t lane) const {
    const Theme& t = theme();
    const double pitch = (width() - t.px(accessMargin + 2.0)) / (1.0 * lanesPerWarp);
    return {t.px(accessMargin) + lane * pitch, 0, pitch - 2 * t.scale,
            1.0 * t.px(accessLaneHeight)};
}

QRectF AccessView::wordBox(std::uint32_t word) const {
    const Theme& t = theme();
    const double feet = t.px(accessFootHeight) * (isShared() ? 2 : 1) + t.px(2);
    const double top = t.px(accessLaneHeight + (m_rows > 16 ? 8 : 56));
    const double pitch = (height() - top - feet) / m_rows;
    const QRectF column = laneBox(word % bankCount);
    const std::uint32_t row = word / bankCount - m_firstRow;
    return {column.left(), top + row * pitch, column.width(),
            pitch - std::min(pitch * 0.09, 2 * t.scale)};
}

QRectF AccessView::footBox(std::uint32_t column) const {
    const QRectF last = wordBox((m_firstRow + m_rows - 1) * bankCount + column);
    return {last.bottomLeft() + QPointF(0, theme().px(3)),
            QSizeF(last.width(), theme().px(accessFootHeight - 1))};
}

void AccessView::paintMemory(QPainter& painter) const {
    const Theme& t = theme();
    const std::uint32_t every = wordBox(m_firstRow * bankCount).height() >= t.px(13) ? 1 : 4;
    for (std::uint32_t row = 0; row < m_rows; ++row) {
        const std::uint32_t first = (m_firstRow + row) * bankCount;
        for (std::uint32_t word = first; word < first + bankCount; ++word) {
            // Neighbouring sectors are told apart by their shade.
            const bool lighter = !isShared() && word / wordsPerSector % 2 == 1;
            if (isPadding(word))
                paintThreadCell(painter, wordBox(word), CellLook::Stopped);
            else
                paintTintedCell(painter, wordBox(word), mix(t.idle, t.panel, lighter ? 0.55 : 0));
        }
        if (row % every != 0) continue;
        painter.setFont(t.font(Theme::Type::Caption));
        const QRectF box = wordBox(first);
        drawLabel(painter, {0, box.top(), box.left() - t.px(6), box.height()},
                  QString(isShared() ? "tile[%1]" : "in[%1]").arg(first), t.muted, Qt::AlignRight);
    }
}

void AccessView::paintSectors(QPainter& painter) const {
    const Theme& t = theme();
    std::set<std::uint32_t> sectors;
    for (const std::uint32_t word : read().word) sectors.insert(word / wordsPerSector);
    const double fetched = progressOf(Group) * static_cast<double>(sectors.size());
    for (int k = 0; const std::uint32_t sector : sectors) {
        if (k++ >= fetched) break;
        const std::uint32_t first = sector * wordsPerSector;
        const QRectF box = wordBox(first) | wordBox(first + wordsPerSector - 1);
        drawBox(painter, box + QMarginsF(1, 1, 1, 1) * 0.8 * t.scale, t.accentFill, t.accent,
                1.2 * t.scale);
        for (std::uint32_t word = first; word < first + wordsPerSector; ++word)
            if (progressOf(Serve) > 0.5 && lanesAsking(word) == 0)
                paintThreadCell(painter, wordBox(word), CellLook::Waiting);
    }
    painter.setFont(t.font(Theme::Type::Caption));
    for (std::uint32_t column = 0; column < bankCount; column += wordsPerSector) {
        const QRectF foot = footBox(column) | footBox(column + wordsPerSector - 1);
        painter.fillRect(QRectF(foot.topLeft(), QSizeF(foot.width(), t.scale)), t.rule);
        drawLabel(painter, foot, tr("a sector: 32 bytes"), t.muted);
    }
}

void AccessView::paintBanks(QPainter& painter) const {
    const Theme& t = theme();
    std::array<std::set<std::uint32_t>, bankCount> words;
    for (const std::uint32_t word : read().word) words[word % bankCount].insert(word);
    const QPointF down(0, t.px(accessFootHeight));
    for (std::uint32_t bank = 0; bank < bankCount; ++bank) {
        paintTintedCell(painter, footBox(bank), t.panel, QString::number(bank));
        if (words[bank].empty() || bank >= progressOf(Group) * bankCount) continue;
        const bool conflict = words[bank].size() > 1;
        const QRectF count = footBox(bank).translated(down);
        if (!conflict) {
            paintTintedCell(painter, count, t.accentFill, "1");
            continue;
        }
        paintThreadCell(painter, count, CellLook::Faulty, QString::number(words[bank].size()));
        painter.setPen(QPen(t.bad, 1.2 * t.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect((wordBox(m_firstRow * bankCount + bank) | footBox(bank)) +
                         QMarginsF(1, 1, 1, 1) * t.scale);
    }
    painter.setFont(digitFont(t.px(11)));
    const QRectF name(0, footBox(0).top(), t.px(accessMargin - 6), footBox(0).height());
    drawLabel(painter, name, tr("bank"), t.text, Qt::AlignRight);
    if (progressOf(Group) > 0)
        drawLabel(painter, name.translated(down), tr("words"), t.text, Qt::AlignRight);
}

void AccessView::paintLanes(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(digitFont(t.px(11)));
    drawLabel(painter, {0, 0, 1.0 * t.px(accessMargin - 6), laneBox(0).height()},
              tr("warp %1").arg(m_access->question.warp), t.text, Qt::AlignRight);
    const auto stepOf = [&](std::uint32_t lane) { return Serve + read().wavefront[lane]; };
    const auto between = [&](std::uint32_t lane, double share) {
        return partWay(laneBox(lane), wordBox(read().word[lane]), share);
    };
    const double asked = eased(progressOf(Ask));
    for (const std::uint32_t lane : Lanes{allLanes}) {
        const bool inTurn = isShared() && m_frame.step == stepOf(lane);
        if (!inTurn && m_frame.step >= Serve) continue;
        const QRectF to = between(lane, asked);
        painter.setPen(QPen(inTurn ? t.accent : t.accentSoft, t.scale));
        painter.drawLine(QPointF(laneBox(lane).center().x(), laneBox(lane).bottom()),
                         QPointF(to.center().x(), to.top()));
    }
    for (const std::uint32_t lane : Lanes{allLanes}) {
        const QString number = QString::number(lane);
        const double served = eased(progressOf(stepOf(lane)));
        const bool queued = m_frame.step >= Serve && served == 0;
        const CellLook look = served >= 1 ? CellLook::Working
                              : queued    ? CellLook::Waiting
                                          : CellLook::Absent;
        paintThreadCell(painter, laneBox(lane), look, number);
        const bool shares = laneCount(lanesAsking(read().word[lane])) > 1 && asked >= 1;
        paintThreadCell(painter, between(lane, asked),
                        queued ? CellLook::Waiting : CellLook::Working,
                        shares ? tr("all") : number);
    }
    for (const std::uint32_t lane : Lanes{allLanes})
        if (const double served = eased(progressOf(stepOf(lane))); served > 0 && served < 1)
            paintThreadCell(painter, between(lane, 1 - served), CellLook::Working,
                            QString::number(lane));
}

void AccessView::paint(QPainter& painter) const {
    if (!m_access) return;
    paintMemory(painter);
    if (isShared())
        paintBanks(painter);
    else
        paintSectors(painter);
    paintLanes(painter);
}

QString AccessView::describeWord(std::uint32_t word) const {
    const QString place =
        isShared() ? tr("tile[%1] lies in bank %1 mod 32 = %2.").arg(word).arg(word % bankCount)
                   : tr("in[%1] starts at byte %2, in sector %3.")
                         .arg(word)
                         .arg(word * bankBytes)
                         .arg(word / wordsPerSector);
    if (isPadding(word)) return place + '\n' + tr("It is padding, and is never used.");
    const LaneMask lanes = lanesAsking(word);
    if (lanes == 0) return place + '\n' + tr("No lane of this warp asks for it.");
    QString askers = place + '\n' + tr("Lanes that read it: %1.").arg(laneListText(lanes));
    if (!isShared()) return askers;
    return askers + '\n' +
           tr("It is served in wavefront %1.").arg(read().wavefront[firstLane(lanes)] + 1);
}

QString AccessView::describe(QPointF point) const {
    if (!m_access) return {};
    for (const std::uint32_t lane : Lanes{allLanes})
        if (laneBox(lane).contains(point)) return describeWord(read().word[lane]);
    for (std::uint32_t word = m_firstRow * bankCount; word < (m_firstRow + m_rows) * bankCount;
         ++word)
        if (wordBox(word).contains(point)) return describeWord(word);
    return {};
}

} // namespace ww::ui
