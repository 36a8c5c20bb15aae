#include "ui/pages/threads/MappingFormula.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <utility>

namespace ww::ui {
namespace {

constexpr double formulaPitch = 17;

template <typename... Numbers> QString filledIn(const char* pattern, Numbers... numbers) {
    return QString(pattern).arg(QString::number(numbers)...);
}

QFont formulaFont(bool bold) {
    QFont font = theme().font(Theme::Type::Code);
    font.setBold(bold);
    return font;
}

} // namespace

MappingFormula::MappingFormula() {
    setObjectName("formula");
    setAccessibleName(tr("Index formula"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

std::vector<MappingFormula::Line> MappingFormula::linesOf(const MappingShot& shot) {
    const Mapping& mapping = *shot.mapping;
    if (shot.pointsAtOrphan())
        return {{filledIn("c[%1] ", *shot.pointedElement),
                 tr("is never written: the grid does not reach it.")}};
    const auto sides = [](const Dim3& dim) { return std::array{dim.x, dim.y, dim.z}; };
    const auto outer = sides(mapping.blockIdx(shot.thread));
    const auto inner = sides(mapping.threadIdx(shot.thread));
    const auto block = sides(mapping.launch.block);
    const auto size = sides(mapping.size);
    auto at = sides(mapping.positionOf(shot.thread));
    const int dimensions = dimensionsOf(mapping.kernel);

    std::vector<Line> lines;
    lines.reserve(6);
    for (int k = 0; k < dimensions; ++k) {
        const QChar axis = QChar::fromLatin1("xyz"[k]);
        lines.push_back({QString("%1 = blockIdx.%2 * blockDim.%2 + threadIdx.%2 = ")
                             .arg(dimensions == 1 ? QChar('i') : axis, axis),
                         filledIn("%1 * %2 + %3 = %4", outer[k], block[k], inner[k], at[k])});
    }
    const std::optional<std::uint32_t> element = shot.element();
    if (mapping.kernel == MappingKernel::GridStride) {
        const std::uint32_t round = element ? mapping.roundOf[*element] : shot.round();
        const std::uint32_t stride = mapping.launch.grid.x * block[0];
        const std::uint32_t first = std::exchange(at[0], at[0] + round * stride);
        lines.push_back({filledIn("i + %1 * stride = ", round),
                         filledIn("%1 + %2 * %3 = %4", first, round, stride, at[0]),
                         MappingShot::Add});
    }
    QStringList tests;
    for (int k = 0; k < dimensions; ++k) tests << filledIn("%1 < %2", at[k], size[k]);
    const std::array checks{"i < n: ", "x < w && y < h: ", "x < w && y < h && z < d: "};
    lines.push_back({checks.at(dimensions - 1),
                     (element ? tr("%1 is true") : tr("%1 is false")).arg(tests.join(" && ")),
                     MappingShot::Check});
    if (!element) return lines;
    const std::uint32_t i = *element;
    if (dimensions == 2)
        lines.push_back(
            {"i = y * w + x = ", filledIn("%1 * %2 + %3 = %4", at[1], size[0], at[0], i),
             MappingShot::Add});
    if (dimensions == 3)
        lines.push_back(
            {"i = (z * h + y) * w + x = ",
             filledIn("(%1 * %2 + %3) * %4 + %5 = %6", at[2], size[1], at[1], size[0], at[0], i),
             MappingShot::Add});
    lines.push_back({filledIn("c[%1] = a[%1] + b[%1] = ", i),
                     filledIn("%1 + %2 = %3", mapping.a[i], mapping.b[i], mapping.c[i]),
                     MappingShot::Add});
    return lines;
}

void MappingFormula::showShot(const MappingShot& shot) {
    m_lines = linesOf(shot);
    m_stage = std::min<int>(shot.frame.step, MappingShot::Add);
    m_kernel = shot.mapping->kernel;
    QStringList spoken;
    for (const Line& line : m_lines) spoken << line.code + line.filled;
    setAccessibleDescription(spoken.join('\n'));
    updateGeometry();
    update();
}

int MappingFormula::columns() const {
    return width() >= QFontMetrics(formulaFont(false)).horizontalAdvance('0') * 116 ? 2 : 1;
}

// It depends on the kernel alone, so that the picture above keeps still under the pointer.
int MappingFormula::rows() const {
    const std::array maxLines{3, 5, 6, 4};
    return (maxLines.at(static_cast<std::size_t>(m_kernel)) + columns() - 1) / columns();
}

QSize MappingFormula::sizeHint() const { return {0, theme().px(formulaPitch) * rows()}; }

void MappingFormula::resizeEvent(QResizeEvent*) { updateGeometry(); }

void MappingFormula::paint(QPainter& painter) const {
    const Theme& t = theme();
    double left = columns() == 1 ? width() : width() * 0.52;
    for (int k = 0; columns() == 2 && k < std::min<int>(rows(), m_lines.size()); ++k)
        left = std::max(left, QFontMetricsF(formulaFont(true))
                                      .horizontalAdvance(m_lines[k].code + m_lines[k].filled) +
                                  t.px(14));
    for (int k = 0; const Line& line : m_lines) {
        const bool second = k >= rows();
        QRectF room(second ? left : 0, k++ % rows() * t.px(formulaPitch),
                    second ? width() - left : left - t.px(6), t.px(formulaPitch));
        if (line.stage == m_stage) drawBox(painter, room, t.highlight);
        room.adjust(t.px(3), 0, 0, 0);
        painter.setFont(formulaFont(false));
        drawLabel(painter, room, line.code, t.muted, Qt::AlignLeft);
        room.adjust(painter.fontMetrics().horizontalAdvance(line.code), 0, 0, 0);
        painter.setFont(formulaFont(true));
        drawLabel(painter, room, line.filled, t.text, Qt::AlignLeft);
    }
}

} // namespace ww::ui
