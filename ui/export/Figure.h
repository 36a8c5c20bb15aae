#pragma once

#include "ui/views/Tabular.h"

#include <QCoreApplication>
#include <QImage>
#include <QPointer>
#include <QWidget>

#include <memory>

class QLabel;

namespace ww::ui {

class Page;
class Panel;
class Surface;

/// A page's picture with its caption, or one of its panels, as the screen has it now but without
/// buttons. The widgets paint it themselves. Under it stands where its times come from.
class Figure {
    Q_DECLARE_TR_FUNCTIONS(Figure)

public:
    /// With no panel, the picture.
    explicit Figure(Page& page, Panel* panel = nullptr);
    ~Figure();

    /// The titled panels on show.
    static QList<Panel*> panelsOf(const Page& page);
    /// By its number among them from 1, or by a part of its title. Throws an Error that lists them.
    static Panel* findPanel(const Page& page, const QString& name);

    /// For a file that has the caption as text of its own.
    void omitCaption() { m_captioned = false; }

    [[nodiscard]] Page& page() const { return m_page; }
    /// Throws an Error if the view is out of date or no longer on show.
    void requireCurrent() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QSize size() const;
    void paint(Surface& surface) const;

    [[nodiscard]] QImage image(double enlargement) const;
    [[nodiscard]] QByteArray svg() const;
    /// One page of the figure's own size.
    [[nodiscard]] QByteArray pdf() const;
    /// Of the panel's charts, or of all the page's. It has no columns where there are none.
    [[nodiscard]] DataTable table() const;

private:
    /// The caption and the origin, where there are any, each at the size that it needs.
    [[nodiscard]] QList<QLabel*> footnotes() const;
    [[nodiscard]] QString origins() const;

    Page& m_page;
    bool m_wholePicture;
    bool m_captioned = true;
    QPointer<QWidget> m_view;
    std::unique_ptr<QLabel> m_caption;
    std::unique_ptr<QLabel> m_origin;
};

/// Words in a panel that say what to click or point at. Figures leave them out.
void setScreenHint(QWidget& panel, const QString& words);

} // namespace ww::ui
