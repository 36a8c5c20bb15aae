#pragma once

#include "app/gui/Worker.h"
#include "cuda/reduction/Input.h"

namespace ww::ui {
class NumbersDialog;
} // namespace ww::ui

namespace ww::ui {
class ReductionPage;
}

namespace ww::app {

class Session;

/// Reads what is typed or opened in the dialog for own numbers, and runs the kernel on them.
class NumbersController : public QObject {
    Q_OBJECT

public:
    NumbersController(Session& session, ui::ReductionPage& page, QObject* parent);

private:
    void openDialog();
    void openFile(const QString& path);
    void read();
    void refuse(const Error& error);
    void use();

    Session& m_session;
    ui::ReductionPage& m_page;
    ui::NumbersDialog* m_dialog = nullptr; ///< kept once made, with what was typed in it
    QString m_longFile; ///< the text of a file that is too long for the dialog's box
    Input m_numbers;
    bool m_whole = true; ///< all of them fit an int
    Worker m_worker;
};

} // namespace ww::app
