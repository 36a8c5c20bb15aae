#include "tests/ui/present/DrawnText.h"

#include "ui/export/Relay.h"
#include "ui/export/Surfaces.h"
#include "ui/theme/Theme.h"
#include "ui/views/source/CodeView.h"

#include <QFontInfo>

#include <algorithm>
#include <map>

namespace ww::test {
namespace {

/// Paints all but the text, so that what lies under each text can be read back.
class TextRecorder : public ui::PainterSurface {
public:
    TextRecorder(QPainter& painter, const QImage& image)
        : PainterSurface(painter), m_image(image) {}

    void record(QWidget& widget, QPoint corner, const QRect& room) {
        m_visible = room & QRect(corner, widget.size());
        const QRect visible = m_visible;
        if (visible.isEmpty()) return;
        m_widget = widget.metaObject()->className();
        if (auto* code = qobject_cast<ui::CodeView*>(&widget))
            code->SendScintilla(ui::CodeView::SCI_SETBUFFEREDDRAW, 0UL);
        ui::Relay relay(*this, widget, corner, visible);
        if (!ui::paintIfPlot(widget, relay)) widget.render(&relay, {}, {}, {});
        for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (child->isVisible() && !child->isWindow())
                record(*child, corner + child->pos(), visible);
    }

    void write(QPainter& painter, QPointF start, const QTextItem& item) const override {
        const QTransform place = painter.transform();
        const QRectF letters(start.x(), start.y() - item.ascent() * 0.75, item.width(),
                             item.ascent() * 0.75);
        const QRect box = place.mapRect(letters).toRect() & m_visible;
        if (box.isEmpty() || painter.opacity() == 0) return;
        std::map<QRgb, int> under;
        for (int y = box.top(); y <= box.bottom(); y += 2)
            for (int x = box.left(); x <= box.right(); x += 2) ++under[m_image.pixel(x, y)];
        const QColor background(std::ranges::max_element(under, {}, [](const auto& each) {
                                    return each.second;
                                })->first);
        const QColor pen = painter.pen().color();
        texts.push_back(
            {item.text(), m_widget,
             qRound(QFontInfo(item.font()).pixelSize() * std::hypot(place.m21(), place.m22())),
             ui::mix(background, pen, pen.alphaF() * painter.opacity()), background});
    }

    mutable std::vector<DrawnText> texts;

private:
    const QImage& m_image;
    QRect m_visible;
    QString m_widget;
};

} // namespace

std::vector<DrawnText> textsDrawnBy(QWidget& window) {
    QImage image(window.size(), QImage::Format_RGB32);
    image.fill(ui::theme().window);
    QPainter painter(&image);
    TextRecorder recorder(painter, image);
    recorder.record(window, {}, window.rect());
    return recorder.texts;
}

} // namespace ww::test
