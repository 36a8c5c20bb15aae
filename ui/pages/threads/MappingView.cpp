#include "ui/pages/threads/MappingView.h"

#include "ui/pages/threads/ThreadCells.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/playback/Easing.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

constexpr double mappingHeading = 18;
/// Smoothing the edges of more cells than this takes longer than a frame may.
constexpr std::uint32_t maxSmoothCells = 3000;

/// A line of cells in rows that hold whole warps.
QSize wrappedLine(std::uint32_t cells) {
    std::uint32_t width = lanesPerWarp;
    while (cells > width * width / 4) width *= 2;
    return {static_cast<int>(std::min(cells, width)), static_cast<int>(divideUp(cells, width))};
}

QPoint wrappedPlace(std::uint32_t rank, const Lattice& lattice) {
    const int width = lattice.shape().tile.width();
    return {static_cast<int>(rank) % width, static_cast<int>(rank) / width};
}

QSize faceOf(const Dim3& dim) { return {static_cast<int>(dim.x), static_cast<int>(dim.y)}; }

/// Neighbouring blocks differ, across and down. The last colour of the series is a grey.
QColor blockTint(const Mapping& mapping, std::uint32_t thread, double strength) {
    const Dim3 block = mapping.blockIdx(thread);
    const std::uint32_t colour = (block.x + 2 * block.y + 4 * block.z) % 7;
    return mix(theme().panel, theme().series.at(colour), strength);
}

} // namespace

MappingView::MappingView() {
    setObjectName("mappingView");
    setAccessibleName(tr("Threads and elements"));
    setAccessibleDescription(
        tr("Point at a thread or an element. The arrow keys move from thread to thread."));
    setFocusPolicy(Qt::TabFocus);
}

void MappingView::showShot(const MappingShot& shot) {
    m_shot = shot;
    update();
}

bool MappingView::isLinear() const {
    const Launch& launch = mapping().launch;
    return dimensionsOf(mapping().kernel) == 1 && launch.block.count() == launch.block.x &&
           launch.grid.count() == launch.grid.x;
}

MappingView::Layout MappingView::layOut() const {
    const Launch& launch = mapping().launch;
    const int depth = static_cast<int>(launch.grid.z * launch.block.z);
    const Lattice::Shape threads = isLinear()
                                       ? Lattice::Shape{wrappedLine(launch.block.x),
                                                        {1, 1},
                                                        faceOf(launch.grid).width(),
                                                        false,
                                                        true}
                                       : Lattice::Shape{faceOf(launch.block), faceOf(launch.grid),
                                                        depth, depth == 1, depth > 1};
    const Dim3& size = mapping().size;
    const Lattice::Shape elements{.tile = dimensionsOf(mapping().kernel) == 1 ? wrappedLine(size.x)
                                                                              : faceOf(size),
                                  .slices = static_cast<int>(size.z),
                                  .namesSlices = size.z > 1};

    const double margin = theme().px(3);
    const double heading = theme().px(mappingHeading);
    const QRectF all = QRectF(rect()).adjusted(margin, heading, -margin, -margin);
    Layout best;
    const auto attempt = [&](const QRectF& first, const QRectF& second) {
        const Layout layout{{threads, first}, {elements, second}};
        const auto score = [](const Layout& of) {
            return std::min(of.threads.cellArea(), of.elements.cellArea()) *
                   (of.threads.hasNames() ? 4 : 1);
        };
        if (score(layout) > score(best)) best = layout;
    };
    for (int twentieths = 4; twentieths <= 16; ++twentieths) {
        const double across = all.width() * twentieths / 20;
        const double down = all.height() * twentieths / 20;
        attempt({all.topLeft(), QSizeF(all.width(), down)},
                all.adjusted(0, down + heading + margin, 0, 0));
        // Side by side, each heading needs its room.
        if (twentieths >= 8 && twentieths <= 12)
            attempt({all.topLeft(), QSizeF(across, all.height())},
                    all.adjusted(across + heading, 0, 0, 0));
    }
    if (best.threads.cellArea() == 0) return best;
    const std::array largest{launch.block.x, launch.warps(), launch.grid.x * launch.block.x,
                             mapping().elements()};
    best.numbersThreads = fitsCell(
        threadBox(best.threads, 0),
        QString::number(largest.at(std::min<int>(m_shot.frame.step, MappingShot::Check)) - 1));
    best.numbersElements =
        fitsCell(elementBox(best.elements, 0), QString::number(largest.back() - 1));
    return best;
}

QRectF MappingView::threadBox(const Lattice& lattice, std::uint32_t thread) const {
    if (isLinear())
        return lattice.cell(static_cast<int>(mapping().blockOf(thread)),
                            wrappedPlace(mapping().rankOf(thread), lattice));
    const Dim3 at = mapping().positionOf(thread);
    return lattice.cell(static_cast<int>(at.z), {static_cast<int>(at.x), static_cast<int>(at.y)});
}

QRectF MappingView::elementBox(const Lattice& lattice, std::uint32_t element) const {
    const std::uint32_t face = mapping().size.x * mapping().size.y;
    return lattice.cell(static_cast<int>(element / face), wrappedPlace(element % face, lattice));
}

QRectF MappingView::threadBox(std::uint32_t thread) const {
    return threadBox(layOut().threads, thread);
}

QRectF MappingView::elementBox(std::uint32_t element) const {
    return elementBox(layOut().elements, element);
}

QString MappingView::threadsHeading() const {
    if (m_shot.frame.step == MappingShot::Blocks) return tr("Threads, numbered by threadIdx.x");
    if (m_shot.frame.step == MappingShot::Warps) return tr("Threads, numbered by warp");
    return m_shot.frame.step == MappingShot::Index && dimensionsOf(mapping().kernel) > 1
               ? tr("Threads, numbered by x")
               : tr("Threads, numbered by i");
}

void MappingView::paintNames(QPainter& painter, const Layout& layout) const {
    const Theme& t = theme();
    const auto heading = [&](const Lattice& lattice, const QString& text) {
        const QPointF corner = lattice.bounds().topLeft();
        const double height = t.px(mappingHeading);
        drawLabel(painter, {corner.x(), corner.y() - height, width() - corner.x(), height}, text,
                  t.text, Qt::AlignLeft);
    };
    painter.setFont(digitFont(t.px(11)));
    heading(layout.threads, layout.numbersThreads ? threadsHeading() : tr("Threads"));
    heading(layout.elements,
            layout.numbersElements ? tr("Elements of c, numbered by i") : tr("Elements of c"));

    painter.setFont(t.font(Theme::Type::Caption));
    const auto name = [&](const QRectF& room, const QString& whole, const QString& brief) {
        for (const QString& text : {whole, brief}) {
            if (painter.fontMetrics().horizontalAdvance(text) > room.width() - t.px(4)) continue;
            drawLabel(painter, room, text, t.muted, Qt::AlignLeft);
            return;
        }
    };
    for (const Lattice* lattice : {&layout.threads, &layout.elements}) {
        if (!lattice->hasNames()) continue;
        const Lattice::Shape& shape = lattice->shape();
        const bool blocks = lattice == &layout.threads && isLinear();
        for (int slice = 0; shape.namesSlices && slice < shape.slices; ++slice)
            name(lattice->sliceName(slice), (blocks ? tr("block %1") : "z = %1").arg(slice),
                 QString::number(slice));
        for (int y = 0; shape.namesTiles && y < shape.tiles.height(); ++y)
            for (int x = 0; x < shape.tiles.width(); ++x)
                name(lattice->tileName(0, {x, y}), tr("block (%1, %2)").arg(x).arg(y),
                     QString("%1,%2").arg(x).arg(y));
    }
}

void MappingView::paintThread(QPainter& painter, const Layout& layout, std::uint32_t thread) const {
    const QRectF box = threadBox(layout.threads, thread);
    const std::uint32_t rank = mapping().rankOf(thread);
    const Launch& launch = mapping().launch;
    // A step sweeps over the blocks, or over the threads of all blocks at once.
    int stage = m_shot.frame.step;
    const double place = stage == MappingShot::Blocks
                             ? mapping().blockOf(thread) / static_cast<double>(launch.grid.count())
                             : rank / static_cast<double>(launch.threads());
    if (stage < MappingShot::Add && place >= m_shot.frame.phase) --stage;
    const auto tinted = [&](double strength, std::uint32_t number) {
        paintTintedCell(painter, box, blockTint(mapping(), thread, strength),
                        layout.numbersThreads ? QString::number(number) : QString());
    };
    if (stage < MappingShot::Blocks)
        paintThreadCell(painter, box, CellLook::Plain);
    else if (stage == MappingShot::Blocks)
        tinted(0.3, mapping().threadIdx(thread).x);
    else if (stage == MappingShot::Warps)
        tinted(rank / lanesPerWarp % 2 == 0 ? 0.42 : 0.14, rank / lanesPerWarp);
    else if (stage == MappingShot::Index)
        tinted(0.3, mapping().positionOf(thread).x);
    else if (const std::optional<std::uint32_t> element = m_shot.elementOf(thread))
        tinted(0.3, *element);
    else
        paintThreadCell(painter, box, CellLook::Stopped);
}

void MappingView::paintElement(QPainter& painter, const Layout& layout,
                               std::uint32_t element) const {
    const QRectF box = elementBox(layout.elements, element);
    const std::vector<std::uint32_t>& threads = mapping().threadsOf[element];
    const QString text = layout.numbersElements ? QString::number(element) : QString();
    const bool stored = m_shot.frame.position() >= m_shot.stepOf(element) + 0.9;
    if (!stored)
        paintThreadCell(painter, box, CellLook::Plain, text);
    else if (threads.size() != 1)
        paintThreadCell(painter, box, CellLook::Faulty, text);
    else
        paintTintedCell(painter, box, blockTint(mapping(), threads.front(), 0.3), text);
}

void MappingView::paintStores(QPainter& painter, const Layout& layout) const {
    if (m_shot.frame.step < MappingShot::Add || m_shot.frame.phase >= 0.9) return;
    const double share = eased(m_shot.frame.phase / 0.9);
    const std::uint32_t every = divideUp(mapping().threads(), 2048);
    for (std::uint32_t thread = 0; thread < mapping().threads(); thread += every) {
        const std::optional<std::uint32_t> element = m_shot.elementOf(thread);
        if (!element) continue;
        const QRectF from = threadBox(layout.threads, thread);
        const QRectF to = elementBox(layout.elements, *element);
        paintTintedCell(painter, partWay(from, to, share), blockTint(mapping(), thread, 0.42),
                        layout.numbersElements ? QString::number(*element) : QString());
    }
}

void MappingView::paintLink(QPainter& painter, const Layout& layout) const {
    const Theme& t = theme();
    const std::optional<std::uint32_t> element = m_shot.element();
    if (element) paintCellRing(painter, elementBox(layout.elements, *element));
    if (m_shot.pointsAtOrphan()) return;
    const QRectF from = threadBox(layout.threads, m_shot.thread);
    paintCellRing(painter, from);
    painter.setPen(QPen(t.text, t.scale, Qt::DashLine));
    const std::vector<std::uint32_t>& own = mapping().elementsOf[m_shot.thread];
    for (std::size_t k = 0; k < std::min<std::size_t>(own.size(), 512); ++k)
        painter.drawRect(elementBox(layout.elements, own[k]));
    if (!element) return;

    const QRectF to = elementBox(layout.elements, *element);
    QPointF direction = to.center() - from.center();
    direction /= std::hypot(direction.x(), direction.y());
    const auto edge = [&](const QRectF& box) {
        return direction * (t.px(2) + 0.5 / std::max(std::abs(direction.x()) / box.width(),
                                                     std::abs(direction.y()) / box.height()));
    };
    const QPointF tip = to.center() - edge(to);
    painter.setPen(QPen(t.text, 1.5 * t.scale));
    painter.drawLine(from.center() + edge(from), tip - direction * t.px(4));
    drawArrowHead(painter, tip, direction, t.px(8), t.text);
}

void MappingView::paint(QPainter& painter) const {
    if (!m_shot.mapping) return;
    const Layout layout = layOut();
    if (layout.threads.cellArea() == 0) return;
    paintNames(painter, layout);
    painter.setRenderHint(QPainter::Antialiasing,
                          mapping().threads() + mapping().elements() <= maxSmoothCells);
    for (std::uint32_t thread = 0; thread < mapping().threads(); ++thread)
        paintThread(painter, layout, thread);
    for (std::uint32_t element = 0; element < mapping().elements(); ++element)
        paintElement(painter, layout, element);
    paintStores(painter, layout);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLink(painter, layout);
}

void MappingView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_shot.mapping) return;
    const Layout layout = layOut();
    for (std::uint32_t thread = 0; thread < mapping().threads(); ++thread)
        if (threadBox(layout.threads, thread).contains(event->position())) {
            emit threadPointed(thread);
            return;
        }
    for (std::uint32_t element = 0; element < mapping().elements(); ++element)
        if (elementBox(layout.elements, element).contains(event->position())) {
            emit elementPointed(element);
            return;
        }
}

void MappingView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    event->ignore();
}

bool MappingView::event(QEvent* event) {
    // The page's play keys would take Left and Right.
    const bool isKey = event->type() == QEvent::KeyPress;
    if (!m_shot.mapping || (!isKey && event->type() != QEvent::ShortcutOverride))
        return Canvas::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down) return Canvas::event(event);
    event->accept();
    const std::int64_t row = layOut().threads.shape().tile.width();
    const std::array<std::int64_t, 4> moves{-1, -row, 1, row};
    const std::int64_t next = m_shot.thread + moves.at(key - Qt::Key_Left);
    if (isKey && next >= 0 && next < mapping().threads()) emit threadPointed(next);
    return true;
}

} // namespace ww::ui
