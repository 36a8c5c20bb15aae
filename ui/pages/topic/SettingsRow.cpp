#include "ui/pages/topic/SettingsRow.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace ww::ui {
namespace {

class ShortLineEdit : public QLineEdit {
public:
    explicit ShortLineEdit(int digits) : m_digits(digits) {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance('0') * m_digits + 20,
                QLineEdit::sizeHint().height()};
    }

private:
    int m_digits;
};

} // namespace

SettingsRow::SettingsRow() : m_row(new QHBoxLayout(this)) {
    m_row->setContentsMargins({});
    m_row->setSpacing(6);
    m_row->addStretch();
}

void SettingsRow::addWidget(QWidget* widget) { m_row->insertWidget(m_row->count() - 1, widget); }

void SettingsRow::add(const char* name, const QString& title, QWidget* widget, Control control) {
    widget->setObjectName(name);
    if (!title.isEmpty()) {
        widget->setAccessibleName(title);
        addWidget(plainLabel(title, Look::Caption));
    }
    addWidget(widget);
    m_row->insertSpacing(m_row->count() - 1, 8);
    control.initial = control.read();
    m_controls[name] = std::move(control);
}

QWidget* SettingsRow::addChoice(const char* name, const QString& title,
                                const QList<Choice>& choices) {
    auto* box = new QComboBox;
    QStringList values;
    for (const Choice& choice : choices) {
        box->addItem(choice.label);
        values << choice.value;
    }
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    add(name, title, box,
        {[=] { return values[box->currentIndex()]; },
         [=](const QString& value) {
             if (!values.contains(value)) return values.join(", ");
             box->setCurrentIndex(static_cast<int>(values.indexOf(value)));
             return QString();
         }});
    connect(box, &QComboBox::activated, this, [this, box] { emit changed(box->objectName()); });
    return box;
}

QLineEdit* SettingsRow::addText(const char* name, const QString& title, const QString& initial,
                                int digits) {
    auto* edit = new ShortLineEdit(digits);
    edit->setText(initial);
    add(name, title, edit,
        {[edit] { return edit->text().trimmed(); },
         [edit](const QString& value) {
             edit->setText(value);
             return QString();
         }});
    connect(edit, &QLineEdit::textEdited, this, [this, edit] { emit changed(edit->objectName()); });
    connect(edit, &QLineEdit::returnPressed, this, &SettingsRow::finished);
    return edit;
}

QWidget* SettingsRow::addNumber(const char* name, const QString& title, int initial, int least,
                                int most) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(initial);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setToolTip(tr("%1 to %2. Type it, or use Up, Down or the wheel.").arg(least).arg(most));
    add(name, title, box,
        {[box] { return QString::number(box->value()); },
         [=](const QString& value) {
             bool whole = false;
             const int wanted = value.toInt(&whole);
             if (!whole || wanted < least || wanted > most)
                 return QString("%1…%2").arg(least).arg(most);
             const QSignalBlocker quiet(box);
             box->setValue(wanted);
             return QString();
         }});
    connect(box, &QSpinBox::valueChanged, this, [this, box] { emit changed(box->objectName()); });
    return box;
}

QWidget* SettingsRow::addSwitch(const char* name, const QString& title, bool initial) {
    auto* box = new QCheckBox(title);
    box->setChecked(initial);
    box->setFocusPolicy(Qt::TabFocus);
    add(name, {}, box,
        {[box] { return QString(box->isChecked() ? "yes" : "no"); },
         [box](const QString& value) {
             if (value != "yes" && value != "no") return QString("yes, no");
             box->setChecked(value == "yes");
             return QString();
         }});
    connect(box, &QCheckBox::clicked, this, [this, box] { emit changed(box->objectName()); });
    return box;
}

std::string SettingsRow::text(const char* name) const {
    return m_controls.at(name).read().toStdString();
}

Settings SettingsRow::settings() const {
    Settings all;
    for (const auto& [name, control] : m_controls) all[name] = control.read().toStdString();
    return all;
}

void SettingsRow::set(const char* name, const std::string& value) {
    const auto control = m_controls.find(name);
    if (control == m_controls.end()) {
        QStringList names;
        for (const auto& known : m_controls) names << toText(known.first);
        throw Error(Engine::tr("There is no setting '%1' here. The settings are: %2.")
                        .arg(name)
                        .arg(names.join(", ").toStdString()));
    }
    if (const QString allowed = control->second.write(toText(value)); !allowed.isEmpty())
        throw Error(Engine::tr("The setting '%1' cannot be '%2'. Choose from %3.")
                        .arg(name)
                        .arg(value)
                        .arg(allowed.toStdString()));
    emit valueSet();
}

void SettingsRow::setSettings(const Settings& settings) {
    const Settings before = this->settings();
    try {
        for (const auto& [name, control] : m_controls) control.write(control.initial);
        for (const auto& [name, value] : settings) set(name.c_str(), value);
    } catch (const Error&) {
        for (const auto& [name, value] : before) set(name.c_str(), value);
        throw;
    }
}

} // namespace ww::ui
