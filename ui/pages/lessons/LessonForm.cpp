#include "ui/pages/lessons/LessonForm.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace ww::ui {
namespace {

/// "n=100 grid=2,2"
QString pairsText(const QJsonValue& pairs) {
    QStringList words;
    const QJsonObject object = pairs.toObject();
    for (const QString& name : object.keys())
        words << name + '=' + object[name].toVariant().toString();
    return words.join(' ');
}

QJsonValue valueIn(const QString& word) {
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(word);
}

QJsonObject pairsIn(const QString& text) {
    QJsonObject pairs;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts))
        pairs[word.section('=', 0, 0)] = valueIn(word.section('=', 1));
    return pairs;
}

void putUnlessEmpty(QJsonObject& object, const QString& name, const auto& value) {
    if (value.isEmpty())
        object.remove(name);
    else
        object[name] = value;
}

QPushButton* formButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

LessonForm::LessonForm(QJsonObject lesson, QWidget& parent)
    : QDialog(&parent), m_lesson(std::move(lesson)),
      m_title(new QLineEdit(m_lesson["title"].toString())), m_list(new QListWidget),
      m_say(new QLineEdit), m_until(new QSpinBox), m_asks(new QGroupBox(tr("Ask a question"))),
      m_question(new QLineEdit), m_fact(new QComboBox), m_why(new QLineEdit),
      m_isExercise(new QGroupBox(tr("Make it an exercise, starting from this kernel"))),
      m_hint(new QLineEdit), m_reference(formButton("reference", {})), m_cases(new QPlainTextEdit),
      m_tolerance(new QLineEdit), m_budgets(new QLineEdit), m_status(plainLabel()) {
    setWindowTitle(tr("Make a lesson"));
    for (const QJsonValue stop : m_lesson["stops"].toArray()) m_stops.append({stop.toObject(), {}});
    m_title->setObjectName("title");
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    auto* heading = new QFormLayout;
    heading->addRow(tr("Title"), m_title);
    auto* middle = new QHBoxLayout;
    middle->addLayout(makeList(), 2);
    middle->addWidget(m_fields = makeFields(), 3);
    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addLayout(middle, 1);
    QPushButton* done = formButton("done", tr("Done"));
    connect(done, &QPushButton::clicked, this, &QWidget::close);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(done);
    column->addLayout(foot);
    resize(theme().px(760), 0);
    connect(m_title, &QLineEdit::textEdited, this, &LessonForm::changed);
    connect(m_list, &QListWidget::currentRowChanged, this, &LessonForm::showStop);
    showList(0);
}

QBoxLayout* LessonForm::makeList() {
    m_list->setAccessibleName(tr("Stops"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout;
    auto* row = new QHBoxLayout;
    const auto add = [this](QBoxLayout* into, const char* name, const QString& text, auto action) {
        QPushButton* button = formButton(name, text);
        connect(button, &QPushButton::clicked, this, action);
        into->addWidget(button);
        return button;
    };
    setLook(
        add(column, "addView", tr("Add the present view as a stop"), &LessonForm::viewRequested),
        Look::Primary);
    column->addWidget(m_list, 1);
    column->addLayout(row);
    add(row, "up", tr("Up"), [this] { moveStop(-1); });
    add(row, "down", tr("Down"), [this] { moveStop(1); });
    add(row, "remove", tr("Remove"), [this] {
        if (m_stops.isEmpty()) return;
        m_stops.removeAt(currentStop());
        showList(currentStop());
        emit changed();
    });
    add(row, "try", tr("Try it"), &LessonForm::trialRequested);
    return column;
}

QWidget* LessonForm::makeFields() {
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(tr("Say"), m_say);
    form->addRow(tr("Walk on to step"), m_until);
    form->addRow(m_asks);
    form->addRow(m_isExercise);
    auto* question = new QFormLayout(m_asks);
    question->addRow(tr("Question"), m_question);
    question->addRow(tr("The answer is"), m_fact);
    question->addRow(tr("Why"), m_why);
    auto* exercise = new QFormLayout(m_isExercise);
    exercise->addRow(tr("Hint"), m_hint);
    exercise->addRow(tr("A right kernel"), m_reference);
    exercise->addRow(tr("More launches"), m_cases);
    exercise->addRow(tr("Tolerance"), m_tolerance);
    exercise->addRow(tr("Budgets"), m_budgets);
    m_until->setMaximum(1 << 20);
    m_cases->setPlaceholderText(tr("One on each line, such as n=1000 grid=4"));
    m_cases->setTabChangesFocus(true);
    m_cases->setFixedHeight(theme().px(64));
    m_budgets->setPlaceholderText(tr("Such as %1").arg("bank_conflicts=0 sectors=512"));
    m_tolerance->setPlaceholderText(tr("Such as %1").arg("1e-4"));
    m_hint->setPlaceholderText(tr("Step through the kernel, and watch what each thread writes."));
    m_why->setPlaceholderText(tr("Said after the answer"));
    for (const auto& [edit, name] : {std::pair(m_say, "say"),
                                     {m_question, "question"},
                                     {m_why, "why"},
                                     {m_hint, "hint"},
                                     {m_tolerance, "tolerance"},
                                     {m_budgets, "budgets"}}) {
        edit->setObjectName(name);
        connect(edit, &QLineEdit::textEdited, this, &LessonForm::readStop);
    }
    for (const auto& [group, name] : {std::pair(m_asks, "asks"), {m_isExercise, "isExercise"}}) {
        group->setObjectName(name);
        group->setCheckable(true);
        connect(group, &QGroupBox::toggled, this, &LessonForm::readStop);
    }
    connect(m_until, &QSpinBox::valueChanged, this, &LessonForm::readStop);
    connect(m_fact, &QComboBox::currentTextChanged, this, &LessonForm::readStop);
    connect(m_cases, &QPlainTextEdit::textChanged, this, &LessonForm::readStop);
    connect(m_reference, &QPushButton::clicked, this, &LessonForm::referenceRequested);
    return fields;
}

int LessonForm::currentStop() const { return m_list->currentRow(); }

QJsonObject LessonForm::lesson() const {
    QJsonArray stops;
    for (const auto& [stop, facts] : m_stops) stops << stop;
    QJsonObject whole = m_lesson;
    whole["title"] = m_title->text();
    whole["stops"] = stops;
    return whole;
}

void LessonForm::addStop(const QJsonObject& stop, const QStringList& facts) {
    m_stops.insert(currentStop() + 1, {stop, facts});
    showList(currentStop() + 1);
    m_say->setFocus();
    m_say->selectAll();
    emit changed();
}

void LessonForm::moveStop(int by) {
    const int to = currentStop() + by;
    if (to < 0 || to >= m_stops.size()) return;
    m_stops.swapItemsAt(currentStop(), to);
    showList(to);
    emit changed();
}

void LessonForm::setReference(const QString& fileName) {
    QJsonObject& stop = m_stops[currentStop()].first;
    QJsonObject mark = stop.value("mark").toObject();
    mark["reference"] = fileName;
    stop["mark"] = mark;
    m_reference->setText(fileName);
    emit changed();
}

void LessonForm::showStatus(const QString& status, bool isFault) {
    m_status->setText(status);
    setLook(m_status, isFault ? Look::Bad : Look::Caption);
}

void LessonForm::showList(int current) {
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const auto& [stop, facts] : std::as_const(m_stops))
        m_list->addItem(QString("%1. ").arg(m_list->count() + 1) + stop["say"].toString());
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    showStop();
}

void LessonForm::showStop() {
    const QScopedValueRollback showing(m_showing, true);
    const auto [stop, facts] = m_stops.value(currentStop());
    const QJsonValue ask = stop["ask"];
    const QJsonValue mark = stop["mark"];
    m_fields->setEnabled(!m_stops.isEmpty());
    m_say->setText(stop["say"].toString());
    m_until->setMinimum(stop["step"].toInt());
    m_until->setValue(stop["until"] == "last" ? m_until->maximum() : stop["until"].toInt());
    m_asks->setChecked(ask.isObject());
    m_question->setText(ask["question"].toString());
    m_fact->clear();
    m_fact->addItems(facts);
    m_fact->setEditable(facts.isEmpty());
    if (const QString fact = ask["fact"].toString(); ask.isObject())
        m_fact->setCurrentText(
            facts.value(m_fact->findText(fact + " =", Qt::MatchStartsWith), fact));
    m_why->setText(ask["why"].toString());
    m_isExercise->setVisible(stop.contains("source") || stop["set"]["code"].isString() ||
                             stop.contains("hint"));
    m_isExercise->setChecked(stop.contains("hint"));
    m_hint->setText(stop["hint"].toString());
    m_reference->setText(mark["reference"].toString(tr("Choose a .cu file…")));
    QStringList cases;
    for (const QJsonValue each : mark["cases"].toArray()) cases << pairsText(each);
    m_cases->setPlainText(cases.join('\n'));
    m_tolerance->setText(mark["tolerance"].toVariant().toString());
    m_budgets->setText(pairsText(mark["budgets"]));
}

void LessonForm::readStop() {
    if (m_showing || m_stops.isEmpty()) return;
    QJsonObject& stop = m_stops[currentStop()].first;
    stop["say"] = m_say->text();
    stop["until"] = m_until->value();
    QJsonObject ask = stop.value("ask").toObject();
    ask["question"] = m_question->text();
    ask["fact"] = m_fact->currentText().section(' ', 0, 0);
    putUnlessEmpty(ask, "why", m_why->text());
    putUnlessEmpty(stop, "ask", m_asks->isChecked() ? ask : QJsonObject());

    QJsonObject mark = stop.value("mark").toObject();
    QJsonArray cases;
    for (const QString& line : m_cases->toPlainText().split('\n'))
        if (!line.trimmed().isEmpty()) cases << pairsIn(line);
    putUnlessEmpty(mark, "cases", cases);
    mark.remove("tolerance");
    if (const QString word = m_tolerance->text().trimmed(); !word.isEmpty())
        mark["tolerance"] = valueIn(word);
    putUnlessEmpty(mark, "budgets", pairsIn(m_budgets->text()));
    putUnlessEmpty(stop, "mark", m_isExercise->isChecked() ? mark : QJsonObject());
    stop["hint"] = m_hint->text().isEmpty() ? m_hint->placeholderText() : m_hint->text();
    if (!m_isExercise->isChecked()) stop.remove("hint");
    m_list->currentItem()->setText(QString("%1. ").arg(currentStop() + 1) + m_say->text());
    emit changed();
}

} // namespace ww::ui
