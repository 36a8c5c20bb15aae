#include "ui/present/KeySheet.h"

#include "ui/pages/program/ProgramPage.h"
#include "ui/present/PresentActions.h"
#include "ui/views/block/BlockView.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Panel.h"

#include <QGridLayout>

namespace ww::ui {

KeySheet::KeySheet(QWidget& window, Page& page) : Cover(window, QColor(0, 0, 0, 150)) {
    auto* panel = new Panel(tr("Keys"));
    panel->setNote(tr("any key closes this list"));
    auto* table = new QGridLayout;
    table->setContentsMargins(QMargins(1, 1, 1, 1) * theme().px(6));
    table->setHorizontalSpacing(theme().px(20));
    table->setVerticalSpacing(theme().px(theme().presenting ? 1 : 4));
    QStringList spoken;
    for (const auto& [keys, meaning] : linesFor(page)) {
        const auto row = static_cast<int>(spoken.size());
        table->addWidget(plainLabel(keys, Look::Title), row, 0);
        table->addWidget(plainLabel(meaning), row, 1);
        spoken << tr("%1: %2.").arg(keys, meaning);
    }
    panel->body()->addLayout(table);
    (new QGridLayout(this))->addWidget(panel, 0, 0, Qt::AlignCenter);
    setAccessibleName(panel->title());
    setAccessibleDescription(spoken.join('\n'));
}

KeySheet::Lines KeySheet::linesFor(Page& page) {
    const bool presenting = theme().presenting;
    Lines lines{{tr("Page Down, Page Up"), tr("one step on or back, in a lesson too")}};
    if (page.playhead().steps() > 0)
        lines << Lines{{tr("Space, ], ["), tr("play or pause, faster, slower")},
                       {tr("Home, End"), tr("the first or the last step")}};
    if (page.playhead().steps() > 0 && !presenting)
        lines << Lines{{tr("Right, Left"), tr("one step on or back; with Shift, a part of one")}};
    if (page.findChild<BlockView*>() != nullptr)
        lines << Lines{{tr("W, A"), tr("warp by warp; all steps at once")},
                       {tr("+, −, 0"), tr("zoom the block in or out, or fit it")}};
    if (qobject_cast<ProgramPage*>(&page) != nullptr && !presenting)
        lines << Lines{{tr("Ctrl+Enter"), tr("run the program")},
                       {tr("F10, F11, Shift+F11"), tr("step over, into or out of a call")},
                       {tr("F7, F8, F9"),
                        tr("on to a barrier, on to a breakpoint, set one; Shift goes back")}};
    if (presenting) {
        for (const QAction* action : presentActions(page).actions())
            if (!action->whatsThis().isEmpty())
                lines.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                   action->whatsThis());
        lines << Lines{{tr("C"), tr("show or hide the controls")},
                       {tr("B"), tr("blank the screen")},
                       {tr("M"), tr("move to the next display")},
                       {tr("Esc, F5"), tr("leave Present mode")}};
    } else {
        lines << Lines{{tr("F5"), tr("present")},
                       {tr("F6"), tr("leave a control or the editor for the picture")},
                       {tr("Alt+F"), tr("the File menu")},
                       {tr("Ctrl+Alt+O, Ctrl+Alt+S"), tr("open or save work")},
                       {tr("Ctrl+E, Ctrl+Shift+C"), tr("export or copy the picture")}};
    }
    lines << Lines{{tr("Tab, Shift+Tab"), tr("the next or the previous control or view")},
                   {tr("Down, then arrows"), tr("point inside a view; Enter chooses, Esc stops")},
                   {tr("Ctrl+Tab, Ctrl+1…9"), tr("the next page, or a page by its place")},
                   {tr("Ctrl and +, −, 0"), tr("larger, smaller or usual type")},
                   {tr("F4"), tr("light or dark")}};
    return lines;
}

} // namespace ww::ui
