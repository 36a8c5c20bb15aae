#include "ui/export/Surfaces.h"

#include <QFontInfo>
#include <QPaintEngine>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <utility>

using namespace Qt::StringLiterals;

namespace ww::ui {
namespace {

QString fitForXml(QString text) {
    static const QRegularExpression forbidden(uR"([\x{0}-\x{1f}\x{fffe}\x{ffff}])"_s);
    return text.replace(forbidden, u" "_s);
}

} // namespace

void Surface::write(QPainter& painter, QPointF start, const QTextItem& item) const {
    painter.drawTextItem(start, item);
}

PainterSurface::PainterSurface(QPainter& painter)
    : m_painter(painter), m_base(painter.transform()) {
    m_painter.save();
}

PainterSurface::~PainterSurface() { m_painter.restore(); }

QPainter& PainterSurface::painterFor(const QRectF& clip, const QTransform& place) {
    if (std::exchange(m_clip, clip) != clip) {
        m_painter.setTransform(m_base);
        m_painter.setClipRect(clip);
    }
    if (const QTransform wanted = place * m_base; m_painter.transform() != wanted)
        m_painter.setTransform(wanted);
    return m_painter;
}

SvgSurface::SvgSurface(QSize size) : m_size(size) {}

SvgSurface::~SvgSurface() = default;

QPainter& SvgSurface::painterFor(const QRectF& clip, const QTransform& place) {
    if (clip != m_clip) {
        endGroup();
        m_clip = clip;
        m_generator = std::make_unique<QSvgGenerator>();
        m_generator->setOutputDevice(&m_buffer);
        m_generator->setSize(m_size);
        m_painter.begin(m_generator.get());
    }
    if (m_painter.transform() != place) m_painter.setTransform(place);
    return m_painter;
}

/// "Sans Serif" means nothing to a browser: it needs the face that Qt chose, and one to fall back
/// on.
void SvgSurface::write(QPainter& painter, QPointF start, const QTextItem& item) const {
    const QFontInfo chosen(item.font());
    QFont font = item.font();
    font.setPixelSize(chosen.pixelSize());
    font.setFamilies(
        {chosen.family() + (chosen.fixedPitch() ? ", monospace"_L1 : ", sans-serif"_L1)});
    font.setStyleStrategy(QFont::NoFontMerging);
    painter.setFont(font);
    painter.drawText(start, fitForXml(item.text()));
}

void SvgSurface::endGroup() {
    if (!m_painter.isActive()) return;
    m_painter.end();
    m_buffer.close();
    QString drawn = QString::fromUtf8(std::exchange(m_buffer.buffer(), {}));
    drawn.truncate(drawn.lastIndexOf("</svg>"_L1));
    drawn.remove(0, drawn.indexOf("<defs>"_L1));
    // The generator opens a group at every change of state, even where nothing is then drawn.
    static const QRegularExpression emptyGroup(uR"(<g [^>]*>\s*</g>\s*)"_s);
    drawn.remove(emptyGroup);
    // Every generator numbers its gradients from 1.
    const QString name = u"part%1"_s.arg(++m_groupCount);
    drawn.replace("id=\"gradient"_L1, "id=\""_L1 + name + "gradient"_L1)
        .replace("\"url(#gradient"_L1, "\"url(#"_L1 + name + "gradient"_L1);
    m_groups += u"<clipPath id=\"%1\"><rect x=\"%2\" y=\"%3\" width=\"%4\" height=\"%5\"/>"
                "</clipPath>\n<g clip-path=\"url(#%1)\">\n"_s.arg(name)
                    .arg(m_clip.x())
                    .arg(m_clip.y())
                    .arg(m_clip.width())
                    .arg(m_clip.height()) +
                drawn + "</g>\n"_L1;
}

QByteArray SvgSurface::finish(const QString& title) {
    endGroup();
    const QString head =
        u"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
        "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%1\" height=\"%2\" "
        "viewBox=\"0 0 %1 %2\">\n"_s.arg(m_size.width())
            .arg(m_size.height());
    return (head + "<title>"_L1 + fitForXml(title).toHtmlEscaped() + "</title>\n"_L1 + m_groups +
            "</svg>\n"_L1)
        .toUtf8();
}

} // namespace ww::ui
