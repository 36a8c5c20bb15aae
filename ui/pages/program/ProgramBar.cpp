#include "ui/pages/program/ProgramBar.h"

#include "cuda/compiler/Toolkit.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ProgressRow.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace ww::ui {

ProgramBar::ProgramBar()
    : m_arguments(new QLineEdit), m_verdict(new ElidedLabel), m_progress(new ProgressRow) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    body()->setContentsMargins(12, 4, 12, 4);
    body()->addLayout(row);
    auto* run = new QToolButton;
    run->setObjectName("run");
    run->setText(runsHostCode ? tr("▶ Run") : tr("▶ Run the kernel"));
    if (runsHostCode)
        run->setToolTip(tr("Build and run the program (Ctrl+Enter). Its host code runs on this "
                           "computer, with your rights."));
    run->setFocusPolicy(Qt::TabFocus);
    setLook(run, Look::Primary);
    row->addWidget(run);
    m_arguments->setObjectName("arguments");
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(tr("arguments"));
    m_arguments->setAcceptDrops(false);
    row->addWidget(m_arguments, 1);
    m_open = addMenu(*row, "openProgram", tr("Open"));
    m_examples = addMenu(*row, "examples", tr("Examples"));
    QToolButton* save =
        linkButton("saveProgram", tr("Save"), tr("Save the program's files (Ctrl+S)"));
    row->addWidget(save);
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* status = new QHBoxLayout;
    status->addWidget(m_progress, 1);
    status->addWidget(m_verdict, 1);
    row->addLayout(status, 4);
    connect(run, &QToolButton::clicked, this, &ProgramBar::runRequested);
    connect(m_arguments, &QLineEdit::returnPressed, this, &ProgramBar::runRequested);
    connect(save, &QToolButton::clicked, this, &ProgramBar::saveRequested);
}

QMenu* ProgramBar::addMenu(QHBoxLayout& row, const char* name, const QString& title) {
    QToolButton* button = linkButton(name, title);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    row.addWidget(button);
    return button->menu();
}

void ProgramBar::showVerdict(const QString& verdict, Look look) {
    m_verdict->setText(verdict);
    setLook(m_verdict, look);
}

} // namespace ww::ui
