#pragma once

#include <QBuffer>
#include <QPainter>

#include <memory>

class QSvgGenerator;
class QTextItem;

namespace ww::ui {

/// What a figure is painted on. Its unit is a pixel of the screen.
class Surface {
public:
    virtual ~Surface() = default;

    /// A painter with this clip and this transform, good until the next call.
    virtual QPainter& painterFor(const QRectF& clip, const QTransform& place) = 0;
    virtual void write(QPainter& painter, QPointF start, const QTextItem& item) const;
};

/// An image or a PDF page. It keeps the transform that the painter comes with.
class PainterSurface : public Surface {
public:
    explicit PainterSurface(QPainter& painter);
    ~PainterSurface() override;

    QPainter& painterFor(const QRectF& clip, const QTransform& place) override;

private:
    QPainter& m_painter;
    QTransform m_base;
    QRectF m_clip;
};

/// QSvgGenerator cannot clip before Qt 6.7, so each clip gets a generator and a group of its own.
class SvgSurface : public Surface {
public:
    explicit SvgSurface(QSize size);
    ~SvgSurface() override;

    QPainter& painterFor(const QRectF& clip, const QTransform& place) override;
    void write(QPainter& painter, QPointF start, const QTextItem& item) const override;
    /// The whole file.
    [[nodiscard]] QByteArray finish(const QString& title);

private:
    void endGroup();

    QSize m_size;
    QString m_groups;
    int m_groupCount = 0;
    QRectF m_clip;
    QBuffer m_buffer;
    std::unique_ptr<QSvgGenerator> m_generator;
    QPainter m_painter;
};

} // namespace ww::ui
