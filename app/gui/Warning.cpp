#include "app/gui/Warning.h"

#include "ui/widgets/Text.h"

#include <QMessageBox>

namespace ww::app {

void warn(QWidget& parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, parent.window()->windowTitle(), text,
                                QMessageBox::Ok, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void warn(QWidget& parent, const Error& error) { warn(parent, ui::toText(error.message())); }

void attempt(QWidget& parent, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        warn(parent, error);
    }
}

} // namespace ww::app
