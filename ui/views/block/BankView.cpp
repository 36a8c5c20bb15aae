#include "ui/views/block/BankView.h"

#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace ww::ui {
namespace {

constexpr double axisHeight = 14;
constexpr double labelWidth = 70;

} // namespace

BankView::BankView() {
    setAccessibleName(tr("Banks and sectors"));
    setAccessibleDescription(tr(
        "How memory serves this step's most wasteful request. Down starts pointing at its parts."));
    new KeyCursor(*this, [this] {
        std::vector<QRectF> spots;
        if (m_request == nullptr) return spots;
        for (const MemoryRequest::Part& part : m_request->parts)
            if (std::ranges::count(spots, boxOf(part)) == 0) spots.push_back(boxOf(part));
        return spots;
    });
}

void BankView::showTrace(std::shared_ptr<const BlockSteps> trace) {
    m_trace = std::move(trace);
    m_step = -1;
    m_request = nullptr;
    update();
}

void BankView::showFrame(const Frame& frame) {
    if (!m_trace) return;
    const Step& step = m_trace->steps[frame.step];
    if (std::exchange(m_step, frame.step) != frame.step) {
        m_request = worstRequest(step);
        std::set<std::uint64_t> sectors;
        if (m_request)
            for (const MemoryRequest::Part& part : m_request->parts) sectors.insert(part.slot);
        m_sectors.assign(sectors.begin(), sectors.end());
        update();
    }
    if (!m_request) return;
    const auto served = static_cast<std::uint32_t>(
        std::ceil(frame.phaseOf(step, m_request->warp) * m_request->cost));
    if (std::exchange(m_served, served) != served) update();
}

QString BankView::title() const {
    return m_request && !m_request->shared ? tr("Sectors") : tr("Banks");
}

QString BankView::summary() const {
    if (!m_request) return {};
    const QString cost =
        !m_request->shared
            ? (m_request->cost == 1 ? tr("1 sector") : tr("%1 sectors").arg(m_request->cost))
        : m_request->cost == 1 ? tr("1 wavefront")
                               : tr("%1 wavefronts").arg(m_request->cost);
    const QString verdict = m_request->cost > m_request->ideal
                                ? tr("%1 would do").arg(m_request->ideal)
                            : m_request->shared ? tr("no conflict")
                                                : tr("the fewest");
    return (m_request->store ? tr("warp %1 writes %2: %3, %4") : tr("warp %1 reads %2: %3, %4"))
        .arg(m_request->warp)
        .arg(toText(m_trace->arrays[m_request->array].name) + "[ ]", cost, verdict);
}

QSize BankView::sizeHint() const { return {theme().px(240), theme().px(72)}; }

QRectF BankView::bankBox(std::uint32_t bank, std::uint32_t wavefront) const {
    const double left = theme().px(labelWidth);
    const double floor = height() - theme().px(axisHeight);
    const double pitch = (width() - left) / m_trace->launch.banks;
    const double rise = floor / std::max<double>(1.3, m_request->cost);
    return {left + bank * pitch, floor - (wavefront + 1) * rise, pitch - 1,
            rise - (rise > 6 ? 2 : 0.5)};
}

QRectF BankView::sectorBox(std::size_t place) const {
    const std::size_t across = m_sectors.size() <= 8 ? 4 : 8;
    const std::size_t row = place / across;
    const double pitch = static_cast<double>(width()) / static_cast<double>(across);
    const double rise = static_cast<double>(height() - theme().px(axisHeight)) /
                        static_cast<double>(divideUp(m_sectors.size(), across));
    return {static_cast<double>(place % across) * pitch, static_cast<double>(row) * rise + 1,
            pitch - 4, std::min<double>(rise, theme().px(44)) - 3};
}

QRectF BankView::boxOf(const MemoryRequest::Part& part) const {
    if (m_request->shared) {
        const std::uint32_t bank = part.slot % m_trace->launch.banks;
        const std::uint32_t words = divideUp(m_request->bytes, bankBytes);
        return bankBox(bank, part.wavefront) |
               bankBox(std::min(bank + words, m_trace->launch.banks) - 1, part.wavefront);
    }
    return sectorBox(std::ranges::lower_bound(m_sectors, part.slot) - m_sectors.begin());
}

void BankView::paintBanks(QPainter& painter) const {
    const Theme& t = theme();
    const double axis = t.px(axisHeight);
    painter.setFont(digitFont(t.px(10), false));
    drawLabel(painter, {0, height() - axis, 1.0 * t.px(labelWidth), axis}, tr("bank"), t.muted,
              Qt::AlignLeft);
    for (std::uint32_t bank = 0; bank < m_trace->launch.banks; bank += m_trace->launch.banks / 4)
        drawDigits(painter, {bankBox(bank, 0).center().x(), height() - axis, 0, axis},
                   QString::number(bank), t.muted);
    for (std::uint32_t wavefront = 0; wavefront < m_request->cost; ++wavefront) {
        const QRectF row = bankBox(0, wavefront);
        for (std::uint32_t bank = 0; bank < m_trace->launch.banks; ++bank)
            painter.fillRect(bankBox(bank, wavefront), mix(t.panel, t.idle, 0.7));
        const bool roomy = row.height() >= t.legible(t.px(10));
        if (!roomy && wavefront != 0 && wavefront + 1 != m_request->cost) continue;
        const double middle = std::max(row.center().y(), axis / 2);
        drawLabel(painter, {0, middle - axis / 2, row.left() + 2, axis},
                  wavefront < 9 ? tr("wavefront %1").arg(wavefront + 1)
                                : QString::number(wavefront + 1),
                  wavefront + 1 == m_served ? t.text : t.muted, Qt::AlignLeft);
    }
    std::set<std::pair<std::uint64_t, int>> drawn; // lanes that ask for one word share its box
    for (const MemoryRequest::Part& part : m_request->parts) {
        if (!drawn.emplace(part.slot, part.wavefront).second) continue;
        const QRectF box = boxOf(part);
        const QColor ink = part.wavefront >= m_request->ideal ? t.conflict : t.accent;
        const bool served = part.wavefront < m_served;
        drawBox(painter, box, served ? ink : mix(t.panel, ink, 0.22));
        const QString lane = QString::number(part.lane);
        const int largest = t.px(box.width() > t.px(40) && box.height() > t.px(20) ? 15 : 10);
        const int size =
            std::min(t.legible(largest), static_cast<int>(box.width() / digitWidth(1)));
        // In a narrow box the tens stand above the units.
        const bool stacked = digitWidth(size) * static_cast<double>(lane.size()) > box.width();
        if (size < t.legible(8) || box.height() < size * (stacked ? 1.8 : 0.9)) continue;
        painter.setFont(digitFont(size, false));
        const QColor digits = served ? t.onAccent : t.text;
        if (stacked) {
            drawDigits(painter, box.translated(0, -0.48 * size), lane.first(1), digits);
            drawDigits(painter, box.translated(0, 0.48 * size), lane.last(1), digits);
        } else {
            drawDigits(painter, box, lane, digits);
        }
    }
}

void BankView::paintSectors(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(digitFont(t.px(10), false));
    for (std::size_t place = 0; place < m_sectors.size(); ++place) {
        std::set<int> lanes;
        for (const MemoryRequest::Part& part : m_request->parts)
            if (part.slot == m_sectors[place]) lanes.insert(part.lane);
        const QColor ink = place >= m_request->ideal ? t.conflict : t.accent;
        const bool served = place < m_served;
        const QRectF box = sectorBox(place);
        drawBox(painter, box, served ? ink : mix(t.panel, ink, 0.22));
        const bool run = *lanes.rbegin() - *lanes.begin() + 1 == std::ssize(lanes);
        const QString text = lanes.size() == 1 ? QString::number(*lanes.begin())
                             : run ? QString("%1–%2").arg(*lanes.begin()).arg(*lanes.rbegin())
                                   : QString("%1, …").arg(*lanes.begin());
        if (box.height() >= t.legible(t.px(9)))
            drawLabel(painter, box, text, served ? t.onAccent : t.text);
    }
    const double axis = t.px(axisHeight);
    drawLabel(painter, {0, height() - axis, 1.0 * width(), axis},
              tr("32 bytes of global memory a box, with its lanes"), t.muted, Qt::AlignLeft);
}

void BankView::paint(QPainter& painter) const {
    if (!m_trace) return;
    if (!m_request) {
        painter.setFont(theme().font(Theme::Type::Caption));
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No loads or stores in this step."));
    } else if (m_request->shared) {
        paintBanks(painter);
    } else {
        paintSectors(painter);
    }
}

QString BankView::describe(QPointF point) const {
    if (!m_request) return {};
    QStringList lines;
    for (const MemoryRequest::Part& part : m_request->parts) {
        if (!boxOf(part).contains(point)) continue;
        if (lines.empty() && m_request->shared)
            lines << tr("Bank %1, wavefront %2")
                         .arg(part.slot % m_trace->launch.banks)
                         .arg(part.wavefront + 1);
        lines << tr("lane %1: %2")
                     .arg(part.lane)
                     .arg(Narration::element(*m_trace, m_request->array, part.index));
    }
    return lines.join('\n');
}

} // namespace ww::ui
