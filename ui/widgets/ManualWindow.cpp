#include "ui/widgets/ManualWindow.h"

#include "ui/theme/Theme.h"

#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

namespace ww::ui {

ManualWindow::ManualWindow(QWidget& parent) : QTextBrowser(&parent) {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Warpwalk's manual"));
    setAccessibleName(windowTitle());
    setAccessibleDescription(tr("Alt+Left goes back to the page before."));
    setAttribute(Qt::WA_DeleteOnClose);
    setOpenExternalLinks(true);
    resize(theme().px(780), parent.height() * 9 / 10);
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    // Qt gives Markdown's headings no anchors.
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        document()->setDocumentMargin(theme().px(20));
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().replace(' ', '-') == page.fragment()) {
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
    QVariant found = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) return found;
    return QImage::fromData(found.toByteArray())
        .scaledToWidth(width() - theme().px(70), Qt::SmoothTransformation);
}

} // namespace ww::ui
