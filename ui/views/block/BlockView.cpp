#include "ui/views/block/BlockView.h"

#include "ui/export/Relay.h"
#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/views/block/BlockOverlay.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace ww::ui {

BlockView::BlockView() {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("The block's threads and memory"));
    setAccessibleDescription(tr("A band for each step: the cells read, the threads and the cells "
                                "written. Down starts pointing at them."));
    new KeyCursor(*this, [this] { return spots(); });
    // Always there, or its coming and going would change the width that decides on it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(40);
    verticalScrollBar()->setSingleStep(24);
}

void BlockView::showPicture(std::shared_ptr<const BlockPicture> picture) {
    if (!picture || !m_picture || m_picture->trace().launch.block != picture->trace().launch.block)
        m_zoom = 1;
    m_geometry.reset();
    m_picture = std::move(picture);
    m_culprits.reset();
    m_hover = {};
    m_frame = {};
    layOut();
}

void BlockView::showFrame(const Frame& frame) {
    m_frame = frame;
    follow();
    viewport()->update();
}

void BlockView::markCulprits(int step, const Moment& moment) {
    m_culprits = {step, moment};
    viewport()->update();
}

void BlockView::useSpotlight(Spotlight& spotlight) {
    m_spotlight = &spotlight;
    connect(&spotlight, &Spotlight::changed, viewport(), qOverload<>(&QWidget::update));
}

Spotlight::Threads BlockView::threadAt(const BlockGeometry::Hit& hit) const {
    if (hit.thread < 0) return {};
    return {m_picture->bands()[hit.band].threads[hit.thread].number, 1};
}

std::vector<QRectF> BlockView::spots() const {
    std::vector<QRectF> all;
    if (!m_geometry) return all;
    const QRectF seen = viewport()->rect().adjusted(qRound(BlockGeometry::gutter()) - 4, 0, 0, 0);
    const auto add = [&](QRectF box) {
        box.translate(-scrollOffset());
        if (seen.contains(box.center())) all.push_back(box);
    };
    const auto addRow = [&](int row) { std::ranges::for_each(m_geometry->row(row).cells, add); };
    for (int band = 0; band < std::ssize(m_picture->bands()); ++band) {
        if (m_geometry->bandBottom(band) < scrollOffset().y()) continue;
        if (m_geometry->bandTop(band) > scrollOffset().y() + seen.height()) break;
        const BlockPicture::Band& shown = m_picture->bands()[band];
        if (shown.ownsSource) addRow(shown.source);
        const QPointF half = QPointF(1, 1) * m_geometry->band(band).diameter / 2;
        for (const QPointF centre : m_geometry->band(band).threads)
            add({centre - half, centre + half});
        addRow(shown.result);
    }
    return all;
}

int BlockView::foldedSteps(int step) const {
    int folded = 0;
    while (folded < step && m_geometry->threadLine(folded) < restingOffset(step)) ++folded;
    return folded;
}

QPoint BlockView::scrollOffset() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void BlockView::zoomBy(double factor, std::optional<double> aboutX) {
    if (!m_geometry) return;
    const double about = aboutX ? std::max(0.0, *aboutX - BlockGeometry::gutter()) : 0;
    const double place = (scrollOffset().x() + about) / m_zoom;
    m_zoom = std::clamp(m_zoom * factor, 1.0, m_geometry->closestZoom());
    layOut();
    horizontalScrollBar()->setValue(qRound(place * m_zoom - about));
}

void BlockView::setWhole(bool whole) {
    if (std::exchange(m_whole, whole) != whole) layOut();
}

BandState BlockView::stateOf(int band) const {
    return m_whole && band > m_frame.step ? BandState()
                                          : BandState::of(m_picture->trace(), band, m_frame);
}

void BlockView::layOut() {
    m_cache.clear();
    const QSize room = viewport()->size();
    if (m_picture) m_geometry = std::make_unique<BlockGeometry>(*m_picture, room, m_zoom, m_whole);
    const QSize beyond = m_geometry ? m_geometry->size().toSize() - room : QSize(0, 0);
    horizontalScrollBar()->setRange(0, m_zoom > 1 ? beyond.width() : 0);
    horizontalScrollBar()->setPageStep(room.width());
    // Presented, any step may come to the top.
    const int slack = theme().presenting && m_geometry && !m_whole ? room.height() : 0;
    verticalScrollBar()->setRange(0, std::max(0, beyond.height() + slack));
    verticalScrollBar()->setPageStep(room.height());
    follow();
    viewport()->update();
    emit laidOut();
}

/// Shows the step with one more below it, and starts on a whole row of cells. Presented, it shows
/// the step and at most one before it.
int BlockView::restingOffset(int step) const {
    const int last = static_cast<int>(m_picture->bands().size()) - 1;
    const auto startOf = [&](int band) {
        const BlockPicture::Band& shown = m_picture->bands()[band];
        return shown.ownsSource || shown.source < 0 ? m_geometry->bandTop(band)
                                                    : qRound(m_geometry->row(shown.source).top);
    };
    const int wanted =
        m_geometry->bandBottom(theme().presenting ? step : std::min(step + 1, last)) -
        viewport()->height();
    const int earliest = theme().presenting ? std::max(0, step - 1) : 0;
    int first = step;
    while (first > earliest && startOf(first - 1) >= wanted) --first;
    return std::min(startOf(first), verticalScrollBar()->maximum());
}

void BlockView::follow() {
    if (!m_geometry) return;
    constexpr double scrollingShare = 0.25; // of a step's time
    const double share =
        std::min(1.0, m_frame.phase / scrollingShare *
                          (m_frame.byWarp ? m_picture->trace().launch.warps() : 1));
    verticalScrollBar()->setValue(
        qRound(std::lerp(restingOffset(std::max(0, m_frame.step - 1)), restingOffset(m_frame.step),
                         share * (2 - share))));
}

const QPixmap& BlockView::pixelsOf(int band) {
    const BandState state = stateOf(band);
    CachedBand& cached = m_cache[band];
    if (!cached.pixels.isNull() && cached.state == state) return cached.pixels;
    const int top = m_geometry->bandTop(band);
    const int left = scrollOffset().x();
    const QSize size(viewport()->width(), m_geometry->bandBottom(band) - top);
    cached = {state, QPixmap(size * devicePixelRatioF())};
    cached.pixels.setDevicePixelRatio(devicePixelRatioF());
    cached.pixels.fill(theme().panel);
    QPainter painter(&cached.pixels);
    painter.translate(-left, -top);
    BlockPainter(painter, *m_geometry, left, left + size.width()).paintBand(band, state);
    return cached.pixels;
}

void BlockView::paintUncached(QPainter& painter, int band) const {
    const QPoint offset = scrollOffset();
    const int top = m_geometry->bandTop(band);
    const QRect room(offset.x(), top, viewport()->width(), m_geometry->bandBottom(band) - top);
    painter.save();
    painter.translate(-offset);
    painter.setClipRect(room);
    BlockPainter(painter, *m_geometry, room.x(), room.x() + room.width())
        .paintBand(band, stateOf(band));
    painter.restore();
}

void BlockView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (!m_geometry) return;
    const QPoint offset = scrollOffset();
    for (int band = 0; band < std::ssize(m_picture->bands()); ++band) {
        const int top = m_geometry->bandTop(band) - offset.y();
        if (m_geometry->bandBottom(band) <= offset.y() || top >= viewport()->height())
            m_cache.erase(band);
        else if (isFigure(painter))
            paintUncached(painter, band);
        else
            painter.drawPixmap(0, top, pixelsOf(band));
    }
    painter.setClipRect(viewport()->rect());
    painter.translate(-offset);
    BlockOverlay overlay(painter, *m_geometry, offset.x(), offset.x() + viewport()->width());
    if (m_spotlight != nullptr && m_spotlight->lit().count > 0)
        overlay.paintSpotlight(m_spotlight->lit(), m_frame);
    overlay.paintHover(m_hover);
    if (m_culprits && m_culprits->first == m_frame.step)
        overlay.paintCulprits(m_frame.step, m_culprits->second);
    overlay.paintMarkers(m_frame);
}

void BlockView::resizeEvent(QResizeEvent*) { layOut(); }

void BlockView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        setVerticalScrollBarPolicy(theme().presenting ? Qt::ScrollBarAlwaysOff
                                                      : Qt::ScrollBarAlwaysOn);
        layOut();
    }
    QAbstractScrollArea::changeEvent(event);
}

bool BlockView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        if (m_spotlight != nullptr) m_spotlight->point({});
        m_hover = {};
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void BlockView::scrollContentsBy(int dx, int) {
    if (dx != 0) m_cache.clear();
    m_hover = {};
    viewport()->update();
}

QString BlockView::describe(const BlockGeometry::Hit& hit) const {
    const BlockSteps& trace = m_picture->trace();
    if (hit.cell < 0)
        return hit.thread < 0
                   ? QString()
                   : Narration::thread(trace, trace.steps[hit.band],
                                       m_picture->bands()[hit.band].threads[hit.thread].number);
    const BlockPicture::Cell& cell = m_picture->rows()[hit.row].cells[hit.cell];
    const QString name = cell.array == BlockPicture::registers
                             ? tr("Register of thread %1").arg(cell.index)
                             : Narration::element(trace, cell.array, cell.index);
    if (!cell.value) return tr("%1: not yet written").arg(name);
    QStringList lines{name + " = " + valueText(m_picture->typeOf(cell.array), *cell.value),
                      Narration::inputs(*cell.inputs)};
    if (cell.writer >= 0)
        lines << (cell.atomic ? tr("last updated atomically by thread %1")
                              : tr("written by thread %1"))
                     .arg(cell.writer);
    if (cell.unused) lines << tr("it never reaches the result");
    if (cell.conflicting) lines << tr("in a bank conflict");
    return lines.join('\n');
}

void BlockView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_geometry) return;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        horizontalScrollBar()->setValue(m_grabbed.x() - event->pos().x());
        verticalScrollBar()->setValue(m_grabbed.y() - event->pos().y());
        return;
    }
    const bool onLabels = event->position().x() < BlockGeometry::gutter() - 4;
    const auto hit =
        onLabels ? BlockGeometry::Hit{} : m_geometry->hit(event->position() + scrollOffset());
    if (hit == m_hover) return;
    m_hover = hit;
    if (m_spotlight != nullptr) m_spotlight->point(threadAt(hit));
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(describe(hit)), viewport());
    viewport()->update();
}

void BlockView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->pos();
    m_grabbed = event->pos() + scrollOffset();
}

void BlockView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_geometry || event->button() != Qt::LeftButton ||
        (event->pos() - m_pressed).manhattanLength() >= QApplication::startDragDistance())
        return;
    const BlockGeometry::Hit hit = m_geometry->hit(m_grabbed);
    if (theme().presenting && m_spotlight != nullptr)
        m_spotlight->pin(threadAt(hit));
    else if (hit.band >= 0)
        emit stepChosen(hit.band);
}

void BlockView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::exp2(event->angleDelta().y() / 360.0), event->position().x());
    else
        QAbstractScrollArea::wheelEvent(event);
}

} // namespace ww::ui
