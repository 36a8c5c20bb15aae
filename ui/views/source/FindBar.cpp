#include "ui/views/source/FindBar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <Qsci/qsciscintilla.h>

namespace ww::ui {

FindBar::FindBar() : m_text(new QLineEdit) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    m_text->setObjectName("find");
    m_text->setPlaceholderText(tr("Find"));
    row->addWidget(m_text, 1);
    connect(m_text, &QLineEdit::textEdited, this, [this] { search(Move::Stay); });

    const auto addButton = [&](const char* name, const QString& text, auto action) {
        QToolButton* button = linkButton(name, text);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton("findPrevious", tr("Previous"), [this] { search(Move::Previous); });
    addButton("findNext", tr("Next"), [this] { search(Move::Next); });
    addButton("findClose", tr("Close"), [this] { dismiss(); });
    hide();
}

void FindBar::open(QsciScintilla* view) {
    m_view = view;
    if (view->hasSelectedText() && !view->selectedText().contains(u'\n'))
        m_text->setText(view->selectedText());
    show();
    m_text->selectAll();
    m_text->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        search(event->modifiers().testFlag(Qt::ShiftModifier) ? Move::Previous : Move::Next);
    else
        QWidget::keyPressEvent(event);
}

void FindBar::search(Move move) {
    const long from =
        m_view->SendScintilla(move == Move::Next ? QsciScintilla::SCI_GETSELECTIONEND
                                                 : QsciScintilla::SCI_GETSELECTIONSTART);
    int line = 0;
    int index = 0;
    m_view->lineIndexFromPosition(static_cast<int>(from), &line, &index);
    const bool found = m_view->findFirst(m_text->text(), /*re=*/false, /*cs=*/false, /*wo=*/false,
                                         /*wrap=*/true, move != Move::Previous, line, index);
    setLook(m_text, found || m_text->text().isEmpty() ? Look::Plain : Look::Bad);
}

void FindBar::dismiss() {
    m_view->setFocus();
    hide();
}

} // namespace ww::ui
