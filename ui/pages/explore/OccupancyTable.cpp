#include "ui/pages/explore/OccupancyTable.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

namespace ww::ui {
namespace {

constexpr double tableHeadingHeight = 18;
/// Where the columns part, as shares of the width.
constexpr std::array<double, OccupancyTable::ColumnCount + 1> edges{0, 0.21, 0.39, 0.54, 0.78, 1};

} // namespace

void OccupancyTable::setStudies(const std::vector<OccupancyStudy>& studies, bool firstIsPresent) {
    m_studies = studies;
    m_firstIsPresent = firstIsPresent;
    update();
}

void OccupancyTable::chooseRow(std::size_t row) {
    m_clicked = row;
    update();
}

const OccupancyStudy* OccupancyTable::chosen() const {
    const std::size_t row = m_clicked.value_or(m_firstIsPresent ? 0 : knownGpus().size() - 1);
    return row < m_studies.size() ? &m_studies[row] : nullptr;
}

QString OccupancyTable::nameOf(Resource resource) {
    switch (resource) {
    case Resource::Warps: return tr("warp slots");
    case Resource::Blocks: return tr("block slots");
    case Resource::Registers: return tr("registers");
    default: return tr("shared");
    }
}

QString OccupancyTable::text(std::size_t row, Column column) const {
    const OccupancyStudy& study = m_studies.at(row);
    switch (column) {
    case Gpu: return row == 0 && m_firstIsPresent ? tr("this GPU") : SweepText::gpu(study.device);
    case Registers: return QString::number(study.needs.registers);
    case Blocks: return QString::number(study.occupancy.blocksPerSm);
    case Share: return percentText(study.occupancy.fraction);
    default: return nameOf(study.occupancy.limitedBy);
    }
}

QRectF OccupancyTable::cell(std::size_t row, Column column) const {
    const double top = theme().px(tableHeadingHeight);
    const double rowHeight =
        (height() - top) / static_cast<double>(knownGpus().size() + (m_firstIsPresent ? 1 : 0));
    return {width() * edges[column], top + rowHeight * static_cast<double>(row),
            width() * (edges[column + 1] - edges[column]), rowHeight};
}

void OccupancyTable::paint(QPainter& painter) const {
    const Theme& t = theme();
    const auto put = [&](Column column, const QRectF& box, const QColor& colour,
                         const QString& words) {
        const bool left = column == Gpu || column == Limit;
        write(painter, box.adjusted(left ? t.px(5) : 0, 0, 0, 0),
              left ? Qt::AlignLeft : Qt::AlignHCenter, colour, words);
    };
    const std::array titles{tr("GPU"), tr("registers"), tr("blocks"), tr("occupancy"),
                            tr("limited by")};
    for (const Column column : {Gpu, Registers, Blocks, Share, Limit})
        put(column,
            QRectF(cell(0, column).left(), 0, cell(0, column).width(), t.px(tableHeadingHeight)),
            t.muted, titles[column]);

    for (std::size_t row = 0; row < m_studies.size(); ++row) {
        const bool isChosen = &m_studies[row] == chosen();
        painter.setPen(Qt::NoPen);
        if (isChosen) {
            painter.setBrush(t.accentFill);
            painter.drawRoundedRect(cell(row, Gpu) | cell(row, Limit), 4, 4);
        }
        QRectF gauge(0, 0, cell(row, Share).width() - t.px(10), t.px(17));
        gauge.moveCenter(cell(row, Share).center());
        painter.setBrush(t.idle);
        painter.drawRoundedRect(gauge, 3, 3);
        gauge.setWidth(gauge.width() * m_studies[row].occupancy.fraction);
        painter.setBrush(t.accentSoft);
        painter.drawRoundedRect(gauge, 3, 3);
        for (const Column column : {Gpu, Registers, Blocks, Share, Limit})
            put(column, cell(row, column), isChosen && column == Gpu ? t.accent : t.text,
                text(row, column));
    }
}

QString OccupancyTable::details(const OccupancyStudy& study) const {
    QStringList lines{toText(study.device.name),
                      tr("A block: %1 threads, %2 registers each, %3 bytes of shared memory")
                          .arg(study.needs.threads)
                          .arg(study.needs.registers)
                          .arg(countText(study.needs.sharedBytes)),
                      tr("An SM holds %1 such blocks: %2 of its %3 warps")
                          .arg(study.occupancy.blocksPerSm)
                          .arg(study.occupancy.warpsPerSm)
                          .arg(study.device.threadsPerSm / lanesPerWarp)};
    for (std::size_t i = 0; i < study.occupancy.allowed.size(); ++i)
        if (const auto blocks = study.occupancy.allowed[i])
            lines << tr("%1: room for %2").arg(nameOf(static_cast<Resource>(i))).arg(*blocks);
    return lines.join('\n');
}

std::vector<HotspotView::Hotspot> OccupancyTable::hotspots() const {
    std::vector<Hotspot> spots;
    spots.reserve(m_studies.size());
    for (std::size_t row = 0; row < m_studies.size(); ++row)
        spots.push_back({cell(row, Gpu) | cell(row, Limit), details(m_studies[row]), row});
    return spots;
}

} // namespace ww::ui
