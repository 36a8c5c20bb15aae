#pragma once

#include <QTextBrowser>

namespace ww::ui {

/// The pages of docs/, which are built into the program, in a window beside the main one.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    /// `page` is a file's name without ".md".
    static void turnTo(QWidget& parent, const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    explicit ManualWindow(QWidget& parent);
};

} // namespace ww::ui
