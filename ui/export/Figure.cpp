#include "ui/export/Figure.h"

#include "ui/export/Relay.h"
#include "ui/export/Surfaces.h"
#include "ui/views/source/CodeView.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/Text.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPdfWriter>
#include <QProgressBar>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr int figureMargin = Page::panelGap;
constexpr const char* hintProperty = "screenHint";

template <typename... Types> bool isAnyOf(const QWidget& widget) {
    return (... || (qobject_cast<const Types*>(&widget) != nullptr));
}

bool belongsInFigure(const QWidget& widget) {
    if (widget.isHidden() || widget.isWindow() ||
        isAnyOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit,
                QProgressBar>(widget))
        return false;
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label == nullptr) return true;
    for (const QObject* around = label; around != nullptr; around = around->parent())
        if (const QVariant hint = around->property(hintProperty); !hint.isNull())
            return hint != label->text();
    return true;
}

void paintWidgetTree(Surface& surface, QWidget& widget, QPoint corner, const QRect& room) {
    const QRect visible = room & QRect(corner, widget.size());
    if (visible.isEmpty()) return;
    // Scintilla would paint each line into a pixmap first.
    auto* code = qobject_cast<CodeView*>(&widget);
    const long buffered = code ? code->SendScintilla(CodeView::SCI_GETBUFFEREDDRAW) : 0;
    if (code) code->SendScintilla(CodeView::SCI_SETBUFFEREDDRAW, 0UL);

    Relay relay(surface, widget, corner, visible);
    if (!paintIfPlot(widget, relay)) widget.render(&relay, {}, {}, {});
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (belongsInFigure(*child))
            paintWidgetTree(surface, *child, corner + child->pos(), visible);

    if (code) code->SendScintilla(CodeView::SCI_SETBUFFEREDDRAW, buffered);
}

/// Each with the title of the panel that it is in.
QList<std::pair<QString, DataTable>> tablesWithin(QWidget& root) {
    QList<std::pair<QString, DataTable>> tables;
    for (const QWidget* widget : QList<QWidget*>{&root} + root.findChildren<QWidget*>()) {
        const auto* chart = dynamic_cast<const Tabular*>(widget);
        if (chart == nullptr || !widget->isVisibleTo(&root)) continue;
        while (widget != &root && !isAnyOf<Panel>(*widget)) widget = widget->parentWidget();
        const auto* panel = qobject_cast<const Panel*>(widget);
        tables.append({panel ? panel->title() : QString(), chart->table()});
    }
    return tables;
}

} // namespace

void setScreenHint(QWidget& panel, const QString& words) { panel.setProperty(hintProperty, words); }

Figure::Figure(Page& page, Panel* panel)
    : m_page(page), m_wholePicture(panel == nullptr), m_view(panel ? panel : &page.picture()),
      m_caption(plainLabel({}, Look::Banner)), m_origin(plainLabel({}, Look::Caption)) {}

Figure::~Figure() = default;

QList<Panel*> Figure::panelsOf(const Page& page) {
    QList<Panel*> panels = page.findChildren<Panel*>();
    panels.removeIf(
        [&](const Panel* panel) { return panel->title().isEmpty() || !panel->isVisibleTo(&page); });
    std::ranges::sort(panels, {}, [&](const Panel* panel) {
        const QPoint corner = panel->mapTo(&page, QPoint());
        return std::pair(corner.x(), corner.y());
    });
    return panels;
}

Panel* Figure::findPanel(const Page& page, const QString& name) {
    const QList<Panel*> panels = panelsOf(page);
    bool isNumber = false;
    const int number = name.toInt(&isNumber);
    QStringList titles;
    for (Panel* panel : panels) {
        titles << QString("%1 %2").arg(titles.size() + 1).arg(panel->title());
        if (isNumber ? number == titles.size() : panel->title().contains(name, Qt::CaseInsensitive))
            return panel;
    }
    throw Error(Engine::tr("There is no panel '%1' here. The panels are: %2.")
                    .arg(name.toStdString())
                    .arg(titles.join(", ").toStdString()));
}

void Figure::requireCurrent() const {
    if (m_view.isNull() || !m_view->isVisibleTo(&m_page))
        throw Error(Engine::tr("That view is no longer on show."));
    for (const StaleOverlay* overlay : m_page.findChildren<StaleOverlay*>())
        if (overlay->isVisibleTo(&m_page) &&
            (overlay->parentWidget()->isAncestorOf(m_view) || m_view->isAncestorOf(overlay)))
            throw Error(Engine::tr("The picture is out of date, so there is nothing to export."));
}

QString Figure::title() const {
    const auto* panel = qobject_cast<const Panel*>(m_view);
    return panel && !m_wholePicture ? panel->title() : m_page.caption();
}

/// A panel's note may be cut short, and the page may name the origin beside the picture.
QString Figure::origins() const {
    QStringList found;
    for (const auto& [title, table] : tablesWithin(*m_view))
        if (const qsizetype column = table.columns.indexOf(tr("origin")); column >= 0)
            for (const QVariantList& row : table.rows) found << row.value(column).toString();
    found.removeDuplicates();
    const QList<QLabel*> labels = m_view->findChildren<QLabel*>();
    found.removeAll(QString());
    const auto isShown = [&](const QString& origin) {
        return std::ranges::any_of(labels, [&](const QLabel* label) {
            return label->isVisibleTo(m_view) && label->text().contains(origin) &&
                   (label->wordWrap() || label->sizeHint().width() <= label->width());
        });
    };
    // All or none: one origin alone would seem to speak for the whole figure.
    if (std::ranges::all_of(found, isShown)) return {};
    return tr("Origin: %1").arg(found.join(tr("; ")));
}

QList<QLabel*> Figure::footnotes() const {
    m_caption->setText(m_wholePicture && m_captioned ? m_page.caption() : QString());
    m_origin->setText(origins());
    QList<QLabel*> notes{m_caption.get(), m_origin.get()};
    notes.removeIf([](const QLabel* note) { return note->text().isEmpty(); });
    for (QLabel* note : notes) {
        note->setWordWrap(true);
        note->ensurePolished();
        // Room for two lines keeps the frames of an animation the same size.
        const int least = note == m_caption.get() ? note->fontMetrics().lineSpacing() * 2 + 10 : 0;
        note->resize(m_view->width(), std::max(least, note->heightForWidth(m_view->width())));
    }
    return notes;
}

QSize Figure::size() const {
    QSize all = m_view->size() + QSize(2 * figureMargin, 2 * figureMargin);
    for (const QLabel* note : footnotes()) all.rheight() += figureMargin + note->height();
    return all;
}

void Figure::paint(Surface& surface) const {
    const QRect all({}, size());
    surface.painterFor(all, {}).fillRect(all, theme().window);
    QPoint corner(figureMargin, figureMargin);
    QList<QWidget*> parts{m_view.data()};
    for (QLabel* note : footnotes()) parts << note;
    for (QWidget* part : parts) {
        paintWidgetTree(surface, *part, corner, all);
        corner.ry() += part->height() + figureMargin;
    }
}

QImage Figure::image(double enlargement) const {
    // With an alpha channel, text gets no coloured fringes.
    QImage pixels(size() * enlargement, QImage::Format_ARGB32_Premultiplied);
    pixels.fill(theme().window);
    {
        QPainter painter(&pixels);
        painter.scale(enlargement, enlargement);
        PainterSurface surface(painter);
        paint(surface);
    }
    return pixels;
}

QByteArray Figure::svg() const {
    SvgSurface surface(size());
    paint(surface);
    return surface.finish(title());
}

QByteArray Figure::pdf() const {
    constexpr int pixelsPerInch = 96;
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&file);
        writer.setTitle(title());
        writer.setCreator("Warpwalk");
        writer.setResolution(pixelsPerInch);
        writer.setPageSize(
            QPageSize(QSizeF(size()) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        PainterSurface surface(painter);
        paint(surface);
    }
    return file.data();
}

DataTable Figure::table() const {
    const auto tables = tablesWithin(m_wholePicture ? m_page : *m_view);
    if (tables.size() < 2) return tables.isEmpty() ? DataTable() : tables.front().second;
    DataTable all{{tr("chart")}, {}};
    for (const auto& [title, table] : tables) all.columns << table.columns;
    all.columns.removeDuplicates();
    for (const auto& [title, table] : tables) {
        for (const QVariantList& row : table.rows) {
            QVariantList& cells = all.rows.emplace_back(all.columns.size());
            cells.front() = title;
            for (qsizetype column = 0; column < table.columns.size(); ++column)
                cells[all.columns.indexOf(table.columns[column])] = row.value(column);
        }
    }
    return all;
}

} // namespace ww::ui
