#include "app/gui/HelpMenu.h"

#include "app/gui/MainWindow.h"
#include "ui/present/KeySheet.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ManualWindow.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace ww::app {

QWidget* makeHelpButton(MainWindow& window) {
    QToolButton* button = ui::linkButton("helpMenu", MainWindow::tr("Help"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    for (const auto& [page, title] : {std::pair("tutorial", MainWindow::tr("Ten-minute tutorial")),
                                      {"teaching", MainWindow::tr("For teachers")},
                                      {"README", MainWindow::tr("Manual")}})
        menu->addAction(title, &window,
                        [&window, name = page] { ui::ManualWindow::turnTo(window, name); })
            ->setObjectName(page);
    menu->addAction(MainWindow::tr("Keys") + "\t?", &window,
                    [&window] { new ui::KeySheet(window, window.current().page()); });
    menu->addSeparator();
    menu->addAction(MainWindow::tr("About Warpwalk"), &window, [&window] {
        auto* box = new QMessageBox(
            QMessageBox::NoIcon, MainWindow::tr("About Warpwalk"),
            MainWindow::tr("Warpwalk %1 shows what CUDA code does.\nIt is free software, under the "
                           "GNU General Public License, version 3.")
                .arg(QApplication::applicationVersion()),
            QMessageBox::Ok, &window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    return button;
}

} // namespace ww::app
