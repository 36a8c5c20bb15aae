#include "ui/pages/lessons/LessonBar.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace ww::ui {

LessonBar::LessonBar()
    : m_title(new ElidedLabel(Look::Caption)), m_say(plainLabel()), m_prompt(plainLabel()),
      m_prediction(new QLineEdit), m_return(new QPushButton(tr("Back to the lesson"))),
      m_launch(new QPushButton(tr("Show that launch"))), m_back(new QPushButton(tr("Back"))),
      m_next(new QPushButton), m_controls(makeControls()) {
    setAccessibleName(tr("Lesson"));
    m_title->setObjectName("lessonTitle");
    m_say->setObjectName("lessonSay");
    m_prompt->setObjectName("lessonPrompt");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    for (QLabel* label : {m_say, m_prompt}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 10, 16, 8);
    row->setSpacing(16);
    row->addLayout(words, 1);
    row->addWidget(m_controls);
    hide();
}

QWidget* LessonBar::makeControls() {
    m_prediction->setObjectName("prediction");
    m_prediction->setPlaceholderText(tr("your guess"));
    m_prediction->setAccessibleName(tr("Your prediction"));
    connect(m_prediction, &QLineEdit::returnPressed, this, &LessonBar::nextRequested);
    m_back->setToolTip(tr("Page Up"));
    m_next->setToolTip(tr("Page Down"));
    setLook(m_next, Look::Primary);
    QToolButton* close = linkButton("lessonClose", tr("End lesson"));
    connect(close, &QToolButton::clicked, this, &LessonBar::closeRequested);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1, Qt::AlignRight);
    heading->addWidget(close);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_prediction);
    const auto add = [&](QPushButton* button, const char* name, auto signal) {
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    add(m_return, "lessonReturn", &LessonBar::returnRequested);
    add(m_launch, "lessonLaunch", &LessonBar::launchRequested);
    add(m_back, "lessonBack", &LessonBar::backRequested);
    add(m_next, "lessonNext", &LessonBar::nextRequested);

    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addLayout(buttons);
    return controls;
}

void LessonBar::showWords(const Words& words) {
    m_share = (words.stop + 1.0) / words.stops;
    m_title->setText(
        tr("%1 · %2 of %3")
            .arg(words.title, QString::number(words.stop + 1), QString::number(words.stops)));
    m_title->setMaximumWidth(theme().px(280));
    m_say->setText(words.say);
    m_prompt->setText(words.prompt);
    m_prompt->setHidden(words.prompt.isEmpty());
    setLook(m_prompt, words.promptLook);
    setAccessibleDescription(words.say + ' ' + words.prompt);
    m_prediction->setFixedWidth(theme().px(96));
    m_prediction->setVisible(words.asking);
    m_return->setVisible(words.offPath);
    m_launch->setVisible(words.hasLaunch);
    m_next->setText(words.next);
    for (QPushButton* button : {m_back, m_next}) button->setHidden(words.offPath);
    show();
    update();
}

QString LessonBar::takePrediction() {
    QString typed = m_prediction->text().trimmed();
    m_prediction->clear();
    return typed;
}

void LessonBar::setPresenting(bool presenting) { m_controls->setHidden(presenting); }

void LessonBar::paintEvent(QPaintEvent*) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.fillRect(rect(), t.panel);
    painter.fillRect(0, 0, width(), t.px(3), t.border);
    painter.fillRect(0, 0, qRound(width() * m_share), t.px(3), t.accent);
}

} // namespace ww::ui
