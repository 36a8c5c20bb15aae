#include "ui/pages/program/ArrayPainter.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"

#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

using replay::Author;

constexpr double holdingTint = 0.13;
constexpr double writtenTint = 0.36;
constexpr float footprintOpacity = 0.17F;

QColor fillFor(Author author, const QColor& colour) {
    if (author == Author::Nobody) return theme().panel;
    return mix(theme().panel, colour, author == Author::ThisBlock ? writtenTint : holdingTint);
}

void hatch(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(mix(theme().panel, theme().rule, 0.6), 1));
    const QPointF half = QPointF(1, -1) * std::min(box.width(), box.height()) / 2;
    painter.drawLine(box.center() - half, box.center() + half);
}

void outlineCells(QPainter& painter, QRectF box, const QColor& colour, double width) {
    const double least = theme().px(3) + width;
    const QSizeF size = box.size().expandedTo({least, least});
    box = {box.center() - QPointF(size.width(), size.height()) / 2, size};
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

/// In at most that many characters, or else nothing.
QString briefly(const debuginfo::Value& value, qsizetype room) {
    if (QString whole = QString::fromStdString(value.text()); whole.size() <= room) return whole;
    if (!value.parts().empty()) return {};
    for (int digits = 6; digits > 0; --digits)
        if (QString text = QString::number(value.number(), 'g', digits)
                               .replace("e+0", "e")
                               .replace("e-0", "e-");
            text.size() <= room)
            return text;
    return "…";
}

} // namespace

void ArrayPainter::paintKey(QPainter& painter, const QRectF& box, CellLook look) {
    const QColor colour = theme().series[0];
    const Author author = look == CellLook::Written ? Author::ThisBlock : Author::Another;
    painter.fillRect(box,
                     look == CellLook::InUse
                         ? mix(theme().panel, colour, holdingTint + footprintOpacity)
                         : fillFor(look == CellLook::Unwritten ? Author::Nobody : author, colour));
    if (look == CellLook::Unwritten) {
        hatch(painter, box);
        outlineCells(painter, box, theme().border, 1);
    }
    if (look == CellLook::InUse) outlineCells(painter, box, colour, 1.5);
    if (look != CellLook::OfThread) return;
    painter.fillRect(box, theme().highlight);
    outlineCells(painter, box, theme().text, 2);
}

void ArrayPainter::paintCells(QPainter& painter, const ArrayGeometry& geometry,
                              const ArrayShot& shot, bool values) {
    const ArrayGeometry::Window window = geometry.visible();
    const int pixels = std::min(theme().px(11), static_cast<int>(geometry.cellSize().height()) - 2);
    painter.setFont(digitFont(pixels, false));
    const auto room = static_cast<qsizetype>((geometry.cellSize().width() - theme().px(4)) /
                                             (0.87 * digitWidth(theme().legible(pixels))));
    if (values && (room < 2 || pixels < theme().legible(8))) return;
    std::vector<std::byte> bytes(shot.array->element->bytes);
    for (std::uint64_t row = window.top; row < window.bottom; ++row)
        for (std::uint64_t column = window.left; column < window.right; ++column) {
            const std::uint64_t element = row * geometry.columns() + column;
            if (element >= shot.array->length()) return;
            const Author author =
                shot.trace->read(*shot.array, element * bytes.size(), bytes, shot.tick);
            const QRectF box = geometry.boxOf(element).adjusted(0, 0, -1, -1);
            const QColor fill = fillFor(author, shot.colour());
            if (!values) painter.fillRect(box, fill);
            if (!values && author == Author::Nobody) hatch(painter, box);
            if (values && author != Author::Nobody)
                drawDigits(painter, box, briefly({shot.array->element, bytes}, room), theme().text);
        }
}

void ArrayPainter::paintSamples(QPainter& painter, const ArrayGeometry& geometry,
                                const ArrayShot& shot) {
    const replay::Array& array = *shot.array;
    ArrayGeometry::Window window = geometry.visible();
    const std::uint32_t channels = std::max(shot.channels, 1U);
    window.left -= window.left % channels;
    const QRectF box = geometry.boxOf(window);
    const std::uint64_t across = divideUp(window.right - window.left, channels);
    const std::uint64_t down = window.bottom - window.top;
    const double most = shot.channels == 0 ? 160 : 400;
    const QSize size(
        static_cast<int>(std::min({static_cast<double>(across), box.width() + 1, most})),
        static_cast<int>(std::min({static_cast<double>(down), box.height() + 1, most})));
    if (size.isEmpty()) return;
    const std::size_t writes =
        std::ranges::lower_bound(array.writeTimes, shot.tick) - array.writeTimes.begin();
    const Sampled wanted{window,
                         geometry.columns(),
                         writes + (shot.tick == replay::afterLaunch ? 1 : 0),
                         shot.channels,
                         size,
                         theme().panel.rgb()};
    if (std::exchange(m_sampled, wanted) != wanted) {
        m_samples = QImage(size, QImage::Format_ARGB32);
        std::vector<std::byte> bytes(array.element->bytes * channels);
        const debuginfo::Type pixel{debuginfo::Type::Kind::Array, "", bytes.size(), array.element,
                                    channels};
        std::vector<std::pair<QPoint, std::array<double, 3>>> pixels;
        std::pair range(0.0, array.element->bytes == 1 ? 255.0 : 0.0);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x) {
                const std::uint64_t element =
                    (window.top + y * down / size.height()) * geometry.columns() + window.left +
                    x * across / size.width() * channels;
                const bool exists = element + channels <= array.length();
                const Author author =
                    exists
                        ? shot.trace->read(array, element * array.element->bytes, bytes, shot.tick)
                        : Author::Nobody;
                const bool showsHatching = exists && author == Author::Nobody;
                m_samples.setPixel(x, y, showsHatching ? 0 : fillFor(author, shot.colour()).rgb());
                if (shot.channels == 0 || author == Author::Nobody) continue;
                const std::vector<debuginfo::Value> parts =
                    debuginfo::Value{channels > 1 ? &pixel : array.element, bytes}.parts();
                std::array<double, 3> light{};
                for (std::size_t k = 0; k < light.size(); ++k) {
                    const double number =
                        parts.size() >= light.size()
                            ? parts[k].number()
                            : debuginfo::Value{array.element,
                                               std::span(bytes).first(array.element->bytes)}
                                  .number();
                    light.at(k) = std::isfinite(number) ? number : 0;
                    range = {std::min(range.first, light.at(k)),
                             std::max(range.second, light.at(k))};
                }
                pixels.emplace_back(QPoint(x, y), light);
            }
        const auto level = [&](double number) {
            return range.second > range.first
                       ? qRound(255 * (number - range.first) / (range.second - range.first))
                       : 0;
        };
        for (const auto& [at, light] : pixels)
            m_samples.setPixel(at, qRgb(level(light[0]), level(light[1]), level(light[2])));
    }
    painter.fillRect(box, QBrush(mix(theme().panel, theme().rule, 0.6), Qt::BDiagPattern));
    painter.drawImage(box, m_samples);
}

void ArrayPainter::paint(QPainter& painter, const ArrayGeometry& geometry, const ArrayShot& shot) {
    const Theme& t = theme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(geometry.room().adjusted(-2, -2, 2, 2));
    const bool asCells = geometry.cellSize().width() >= t.px(shot.channels == 0 ? 6 : 24);
    if (asCells)
        paintCells(painter, geometry, shot, /*values=*/false);
    else
        paintSamples(painter, geometry, shot);
    outlineCells(painter, geometry.boxOf(geometry.visible()) & geometry.room(),
                 mix(t.panel, shot.colour(), 0.5), 1);

    QColor wash = shot.colour();
    wash.setAlphaF(shot.channels == 0 || asCells ? footprintOpacity : 0);
    constexpr std::size_t mostOutlined = 300;
    const QRectF near = geometry.room().adjusted(-9, -9, 9, 9);
    for (const ArrayGeometry::Window& cells : shot.footprint) {
        const QRectF box = geometry.boxOf(cells) & near;
        if (box.isEmpty()) continue;
        painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})), wash);
        if (shot.footprint.size() < mostOutlined) outlineCells(painter, box, shot.colour(), 1.5);
    }
    for (const std::uint64_t element : shot.ofWarp)
        if (asCells)
            outlineCells(painter, geometry.boxOf(element).adjusted(0, 0, -1, -1),
                         mix(shot.colour(), t.text, 0.4), 1);
        else if (const QRectF box = geometry.boxOf(element); shot.channels == 0)
            painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})),
                             mix(shot.colour(), t.text, 0.4));
    for (const std::uint64_t element : shot.ofThread)
        painter.fillRect(geometry.boxOf(element), t.highlight);
    if (asCells) paintCells(painter, geometry, shot, /*values=*/true);
    for (const std::uint64_t element : shot.ofThread)
        outlineCells(painter, geometry.boxOf(element), t.text, 2);
    if (shot.chosen)
        outlineCells(painter, geometry.boxOf(*shot.chosen).adjusted(-2, -2, 2, 2),
                     shot.chosenIsFaulty ? t.bad : t.atomic, 2);
    painter.restore();
}

} // namespace ww::ui
