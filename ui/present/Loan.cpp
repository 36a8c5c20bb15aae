#include "ui/present/Loan.h"

#include <QBoxLayout>
#include <QSplitter>

namespace ww::ui {

std::function<void()> lend(QWidget& panel, QBoxLayout& to, int place, int stretch) {
    std::function<void()> putBack;
    if (auto* splitter = qobject_cast<QSplitter*>(panel.parentWidget())) {
        putBack = [&panel, splitter, index = splitter->indexOf(&panel),
                   state = splitter->saveState()] {
            splitter->insertWidget(index, &panel);
            panel.show();
            splitter->restoreState(state);
        };
    } else {
        auto* home = static_cast<QBoxLayout*>(panel.parentWidget()->layout());
        const int index = home->indexOf(&panel);
        putBack = [&panel, home, index, share = home->stretch(index)] {
            home->insertWidget(index, &panel, share);
            panel.show();
        };
    }
    to.insertWidget(place, &panel, stretch);
    return putBack;
}

} // namespace ww::ui
