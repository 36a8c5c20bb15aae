#include "ui/present/PresentActions.h"

#include "ui/widgets/Page.h"

namespace ww::ui {

QActionGroup& presentActions(Page& page) {
    auto* group = page.findChild<QActionGroup*>("presentActions", Qt::FindDirectChildrenOnly);
    if (group != nullptr) return *group;
    group = new QActionGroup(&page);
    group->setObjectName("presentActions");
    group->setExclusive(false);
    group->setEnabled(false);
    return *group;
}

QAction* addPresentAction(Page& page, const char* name, const QKeySequence& key,
                          const QString& label, const QString& meaning,
                          const std::function<void()>& act) {
    QAction* action = presentActions(page).addAction(label);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setWhatsThis(meaning);
    page.addAction(action);
    QObject::connect(action, &QAction::triggered, &page, act);
    return action;
}

void stepPage(Page& page, bool forward) {
    if (page.playhead().steps() > 0)
        forward ? page.playhead().forward() : page.playhead().back();
    else if (auto* action = presentActions(page).findChild<QAction*>(forward ? "next" : "previous"))
        action->trigger();
}

} // namespace ww::ui
