#include "ui/export/Relay.h"

#include "ui/export/Surfaces.h"

#include <QPainterPath>
#include <QWidget>

namespace ww::ui {
namespace {

class RelayEngine : public QPaintEngine {
public:
    RelayEngine(Surface& surface, QPoint corner, const QRect& visible)
        : QPaintEngine(AllFeatures), m_surface(surface), m_corner(corner), m_visible(visible) {}

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    /// The state is read from the painter as each shape comes.
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override {
        relay(path.controlPointRect(), [&](QPainter& to) { to.drawPath(path); });
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& box) override {
        relay(box, [&](QPainter& to) { to.drawEllipse(box); });
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        const QPolygonF shape(QList<QPointF>(points, points + count));
        relay(shape.boundingRect(), [&](QPainter& to) {
            if (mode == PolylineMode)
                to.drawPolyline(shape);
            else
                to.drawPolygon(shape, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        });
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixels, const QRectF& part) override {
        relay(box, [&](QPainter& to) { to.drawPixmap(box, pixels, part); });
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty()) return;
        const QRectF box(start.x(), start.y() - item.ascent(), item.width(),
                         item.ascent() + item.descent());
        relay(box, [&](QPainter& to) { m_surface.write(to, start, item); });
    }

private:
    void relay(const QRectF& bounds, const auto& draw) {
        const QPainter& from = *painter();
        const QTransform place =
            from.deviceTransform() * QTransform::fromTranslate(m_corner.x(), m_corner.y());
        QRectF clip = m_visible;
        if (from.hasClipping()) clip &= place.mapRect(from.clipBoundingRect());
        QPen pen = from.pen();
        const double reach = std::max(1.0, pen.widthF());
        if (!place.mapRect(bounds.normalized() + QMarginsF(reach, reach, reach, reach))
                 .intersects(clip))
            return;
        // A hairline is as wide as a pixel of the screen, however far the figure is enlarged.
        if (pen.isCosmetic() && !place.isScaling()) {
            pen.setCosmetic(false);
            pen.setWidthF(pen.widthF() > 0 ? pen.widthF() : 1);
        }
        QPainter& to = m_surface.painterFor(clip, place);
        to.setPen(pen);
        to.setBrush(from.brush());
        to.setBrushOrigin(from.brushOrigin());
        to.setOpacity(from.opacity());
        to.setRenderHint(QPainter::Antialiasing, from.testRenderHint(QPainter::Antialiasing));
        draw(to);
    }

    Surface& m_surface;
    QPoint m_corner;
    QRect m_visible;
};

} // namespace

Relay::Relay(Surface& surface, const QWidget& widget, QPoint corner, const QRect& visible)
    : m_widget(widget), m_engine(std::make_unique<RelayEngine>(surface, corner, visible)) {}

Relay::~Relay() = default;

int Relay::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth: return m_widget.width();
    case PdmHeight: return m_widget.height();
    case PdmWidthMM: return m_widget.widthMM();
    case PdmHeightMM: return m_widget.heightMM();
    case PdmNumColors: return m_widget.colorCount();
    case PdmDepth: return m_widget.depth();
    case PdmDpiX:
    case PdmPhysicalDpiX: return m_widget.logicalDpiX();
    case PdmDpiY:
    case PdmPhysicalDpiY: return m_widget.logicalDpiY();
    case PdmDevicePixelRatio: return 1;
    default: return QPaintDevice::metric(metric);
    }
}

} // namespace ww::ui
