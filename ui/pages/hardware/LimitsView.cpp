#include "ui/pages/hardware/LimitsView.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

LimitsView::LimitsView() { setAccessibleName(tr("Blocks that each resource has room for")); }

void LimitsView::setOccupancy(const Occupancy& occupancy) {
    m_occupancy = occupancy;
    setAccessibleDescription(tr("The limit is %1, set by its %2.")
                                 .arg(occupancy.blocksPerSm)
                                 .arg(nameOf(occupancy.limitedBy)));
    update();
}

QString LimitsView::nameOf(Resource resource) {
    switch (resource) {
    case Resource::Warps: return tr("warp slots");
    case Resource::Blocks: return tr("block slots");
    case Resource::Registers: return tr("registers");
    default: return tr("shared memory");
    }
}

void LimitsView::paint(QPainter& painter) const {
    if (m_occupancy.blocksPerSm == 0) return;
    const Theme& t = theme();
    const auto& allowed = m_occupancy.allowed;
    const std::uint32_t drawn = allowed[static_cast<std::size_t>(Resource::Blocks)].value_or(1);
    const double pitch = height() / static_cast<double>(allowed.size());
    const double across = 1.0 * width() / drawn;
    for (std::size_t k = 0; k < allowed.size(); ++k) {
        const QRectF words(0, static_cast<double>(k) * pitch, width(), t.px(20));
        const bool decides = allowed[k] == m_occupancy.blocksPerSm;
        painter.setFont(digitFont(t.px(11), decides));
        drawLabel(painter, words, nameOf(static_cast<Resource>(k)), t.text, Qt::AlignLeft);
        QString room = tr("not used");
        if (allowed[k])
            room = (decides ? tr("room for %1: the limit") : tr("room for %1")).arg(*allowed[k]);
        drawLabel(painter, words, room, decides ? t.conflict : t.muted, Qt::AlignRight);
        const double tall = std::min(pitch - words.height() - t.px(4), 22 * t.scale);
        for (std::uint32_t block = 0; block < std::min(drawn, allowed[k].value_or(drawn)); ++block)
            drawBlock(painter, {block * across, words.bottom(), across - t.px(2), tall},
                      allowed[k] && block < m_occupancy.blocksPerSm ? BlockLook::Resident
                                                                    : BlockLook::Vacant);
    }
}

QString LimitsView::describe(QPointF point) const {
    const std::array reasons{
        tr("Each warp of a resident block takes a warp slot."),
        tr("An SM keeps track of only so many blocks, however small they are."),
        tr("Every resident thread keeps its registers, out of the SM's 65,536."),
        tr("Every resident block keeps its shared memory. Since Ampere the system adds 1 KiB.")};
    return reasons[std::clamp(static_cast<int>(4 * point.y() / height()), 0, 3)];
}

} // namespace ww::ui
