#include "tests/ui/present/DrawnText.h"

#include "ui/export/Relay.h"
#include "ui/export/Surfaces.h"
#include "ui/theme/Theme.h"
#include "ui/views/source/CodeView.h"

#include <QFontInfo>

#include <QAbstractButton>
#include <QComboBox>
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
        m_scrolls = false;
        for (const QWidget* around = &widget; around != nullptr; around = around->parentWidget())
            m_scrolls = m_scrolls || around->inherits("QAbstractScrollArea");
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
        const QRectF whole = place.mapRect(letters);
        const QRectF room =
            (place.mapRect(painter.clipBoundingRect()) & m_visible).adjusted(-2, -2, 2, 2);
        const bool cut =
            whole.left() < room.left() || whole.right() > room.right() ||
            (!m_scrolls && (whole.top() < room.top() || whole.bottom() > room.bottom()));
        texts.push_back(
            {item.text(), m_widget,
             qRound(QFontInfo(item.font()).pixelSize() * std::hypot(place.m21(), place.m22())),
             ui::mix(background, pen, pen.alphaF() * painter.opacity()), background, box, cut});
    }

    mutable std::vector<DrawnText> texts;

private:
    const QImage& m_image;
    QRect m_visible;
    QString m_widget;
    bool m_scrolls = false;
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

QStringList untidyTextsIn(QWidget& window) {
    std::vector<DrawnText> texts = textsDrawnBy(window);
    std::erase_if(texts, [](const DrawnText& text) { return text.words.trimmed().isEmpty(); });
    QStringList faults;
    QStringList meant; // to end in an ellipsis
    for (const auto* button : window.findChildren<QAbstractButton*>()) meant << button->text();
    for (const auto* box : window.findChildren<QComboBox*>()) meant << box->currentText();
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        const bool leadsOn = !meant.filter(one->words).isEmpty();
        constexpr qsizetype longestValue = 24; // a longer text may scroll in its box
        const bool scrolls = one->widget == "QLineEdit" && one->words.size() > longestValue;
        if ((one->cut && !scrolls) ||
            (one->words.endsWith(u'…') && one->words.size() > 1 && !leadsOn))
            faults << QString("'%1' is cut in %2").arg(one->words, one->widget);
        for (auto other = texts.begin(); other != one; ++other)
            if (const QRectF both = one->box & other->box; both.width() > 2 && both.height() > 2)
                faults << QString("'%1' is over '%2' in %3")
                              .arg(one->words, other->words, one->widget);
    }
    return faults;
}

} // namespace ww::test
