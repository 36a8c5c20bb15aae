#pragma once

#include "cuda/support/Names.h"
#include "cuda/support/Settings.h"

#include <QWidget>

#include <functional>
#include <map>

class QHBoxLayout;
class QLineEdit;

namespace ww::ui {

/// A row of titled controls. A control's name is its key among the settings, and its objectName.
class SettingsRow : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString value;
        QString label;
    };

    SettingsRow();

    /// It starts on the first choice.
    QWidget* addChoice(const char* name, const QString& title, const QList<Choice>& choices);
    /// As wide as so many digits.
    QLineEdit* addText(const char* name, const QString& title, const QString& initial, int digits);
    QWidget* addNumber(const char* name, const QString& title, int initial, int least, int most);
    /// Its value is "yes" or "no".
    QWidget* addSwitch(const char* name, const QString& title, bool initial);
    /// Anything else, such as a button.
    void addWidget(QWidget* widget);

    [[nodiscard]] std::string text(const char* name) const;
    [[nodiscard]] int number(const char* name) const { return std::stoi(text(name)); }
    /// Of a control that offers no negative number.
    [[nodiscard]] std::uint32_t count(const char* name) const {
        return static_cast<std::uint32_t>(number(name));
    }
    /// Of a list whose values are all among `names`.
    template <typename Enum, std::size_t Count>
    [[nodiscard]] Enum choice(const char* name, const Names<Enum, Count>& names) const {
        return names.find(text(name)).value();
    }
    [[nodiscard]] bool isOn(const char* name) const { return text(name) == "yes"; }

    [[nodiscard]] Settings settings() const;
    /// Controls that are not named go back to their first values. It emits nothing. Throws an
    /// Error for a name or a value that no control has.
    void setSettings(const Settings& settings);
    /// Changes one control and emits nothing.
    void set(const char* name, const std::string& value);

signals:
    /// The program, not the user, has set one.
    void valueSet();
    void changed(const QString& name);
    /// Return was pressed in a text box.
    void finished();

private:
    struct Control {
        std::function<QString()> read;
        /// Returns what it would take instead of a value that it refuses.
        std::function<QString(const QString&)> write;
        QString initial;
    };

    void add(const char* name, const QString& title, QWidget* widget, Control control);

    QHBoxLayout* m_row;
    std::map<std::string, Control> m_controls;
};

} // namespace ww::ui
