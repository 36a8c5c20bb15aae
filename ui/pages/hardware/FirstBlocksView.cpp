#include "ui/pages/hardware/FirstBlocksView.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

FirstBlocksView::FirstBlocksView() {
    setAccessibleName(tr("The SM of each block"));
    setAccessibleDescription(tr("A column for each block: its SM by the model, and on the GPU."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FirstBlocksView::setSchedules(const BlockSchedule& model, const BlockSchedule& gpu) {
    m_sms.resize(gpu.blocks());
    for (std::size_t block = 0; block < m_sms.size(); ++block)
        m_sms[block] = {model.stays[block].sm, gpu.stays[block].sm};
    showFrom(0, 1);
}

void FirstBlocksView::showFrom(std::uint32_t firstBlock, double phase) {
    m_first = firstBlock;
    m_phase = phase;
    update();
}

QSize FirstBlocksView::sizeHint() const { return {0, theme().px(54)}; }

QRectF FirstBlocksView::cell(std::uint32_t column, int row) const {
    const double scale = theme().scale;
    return {(96 + 34 * column) * scale, 18 * row * scale, 32 * scale, 16 * scale};
}

std::uint32_t FirstBlocksView::shown() const {
    std::uint32_t count = 0;
    while (m_first + count < m_sms.size() && cell(count, 0).right() <= width()) ++count;
    return count;
}

void FirstBlocksView::paint(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Caption));
    for (int row = 0;
         const QString& name : {tr("block"), tr("SM, modelled"), tr("SM, on the GPU")}) {
        const QRectF first = cell(0, row++);
        drawLabel(painter, {0, first.top(), first.left(), first.height()}, name, t.muted,
                  Qt::AlignLeft);
    }
    const std::uint32_t count = shown();
    for (std::uint32_t k = 0; k < count; ++k) {
        const auto [modelled, real] = m_sms[m_first + k];
        drawIfItFits(painter, cell(k, 0), QString::number(m_first + k), t.text);
        drawBlock(painter, cell(k, 1), BlockLook::Retired, QString::number(modelled));
        if (k < m_phase * count)
            drawBlock(painter, cell(k, 2), BlockLook::Resident, QString::number(real));
    }
}

QString FirstBlocksView::describe(QPointF point) const {
    const std::uint32_t count = shown();
    for (std::uint32_t k = 0; k < count; ++k)
        if ((cell(k, 0) | cell(k, 2)).contains(point))
            return tr("The model puts block %1 on SM %2. The GPU ran it on SM %3.")
                .arg(m_first + k)
                .arg(m_sms[m_first + k][0])
                .arg(m_sms[m_first + k][1]);
    return {};
}

} // namespace ww::ui
