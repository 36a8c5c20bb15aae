#include "ui/widgets/ManualWindow.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>
#include <QToolButton>

namespace ww::ui {
namespace {

/// Qt sets Markdown solid.
void spaceOut(QTextDocument& page) {
    const Theme& t = theme();
    page.setDocumentMargin(t.px(20));
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableFormat ruled = table->format();
            ruled.setBorderCollapse(true);
            ruled.setBorderBrush(t.border);
            ruled.setCellPadding(t.px(4));
            ruled.setTopMargin(t.px(10));
            if (ruled != table->format()) table->setFormat(ruled);
            continue;
        }
        const auto isCode = [](const QTextBlock& each) {
            return each.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
        };
        if (isCode(block)) format.setBackground(t.accentWash);
        format.setBottomMargin(0);
        format.setTopMargin(isCode(block) && isCode(block.previous())
                                ? 0
                                : t.px(format.headingLevel() > 0 ? 18 : 9));
        cursor.setBlockFormat(format);
    }
}

/// As on the web, so that one link serves both.
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent) : QTextBrowser(&parent) {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Warpwalk's manual"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_DeleteOnClose);
    setOpenExternalLinks(true);
    resize(theme().px(780), parent.height() * 9 / 10);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    QToolButton* back = linkButton("back", tr("Back"));
    QToolButton* contents = linkButton("contents", tr("Contents"));
    back->setEnabled(false);
    connect(back, &QToolButton::clicked, this, &QTextBrowser::backward);
    connect(this, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QToolButton::clicked, this, [&parent] { turnTo(parent, "README"); });
    auto* links = new QWidget(this);
    auto* row = new QHBoxLayout(links);
    row->addWidget(back);
    row->addWidget(contents);
    links->adjustSize();
    setViewportMargins(0, links->height(), 0, 0);
    // Qt gives Markdown's headings no anchors.
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        spaceOut(*document());
        document()->setLayoutEnabled(true);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                anchorOf(block.text()) == page.fragment()) {
                verticalScrollBar()->setValue(verticalScrollBar()->maximum());
                setTextCursor(QTextCursor(block));
            }
    });
}

void ManualWindow::turnTo(QWidget& parent, const QString& page) {
    auto* manual = parent.findChild<ManualWindow*>();
    if (manual == nullptr) manual = new ManualWindow(parent);
    manual->setSource(QUrl("qrc:/docs/" + page + ".md"));
    manual->show();
    manual->activateWindow();
}

QVariant ManualWindow::loadResource(int type, const QUrl& name) {
    // Until the page is whole; or it is laid out again for each cell of a table.
    if (type == QTextDocument::MarkdownResource) document()->setLayoutEnabled(false);
    QVariant found = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return found;
    return QImage::fromData(found.toByteArray())
        .scaledToWidth(width() - theme().px(70), Qt::SmoothTransformation);
}

} // namespace ww::ui
