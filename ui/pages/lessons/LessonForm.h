#pragma once

#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>

class QBoxLayout;
class QComboBox;
class QGroupBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace ww::ui {

/// Edits a lesson's JSON in a window beside the main one. Fields that it has no control for stay.
class LessonForm : public QDialog {
    Q_OBJECT

public:
    LessonForm(QJsonObject lesson, QWidget& parent);

    [[nodiscard]] QJsonObject lesson() const;
    [[nodiscard]] int currentStop() const;
    /// After the current one. `facts` are those that a question about it may ask for, each as
    /// "name = value".
    void addStop(const QJsonObject& stop, const QStringList& facts);
    void setReference(const QString& fileName);
    void showStatus(const QString& status, bool isFault);

signals:
    void changed();
    void viewRequested();
    void referenceRequested();
    void trialRequested();

private:
    QBoxLayout* makeList();
    QWidget* makeFields();
    void moveStop(int by);
    void showList(int current);
    void showStop();
    void readStop();

    QJsonObject m_lesson;
    QList<std::pair<QJsonObject, QStringList>> m_stops; ///< each with its facts
    bool m_showing = false; ///< so a control's change is none of the user's
    QLineEdit* m_title;
    QListWidget* m_list;
    QWidget* m_fields = nullptr;
    QLineEdit* m_say;
    QSpinBox* m_until;
    QGroupBox* m_asks;
    QLineEdit* m_question;
    QComboBox* m_fact;
    QLineEdit* m_why;
    QGroupBox* m_isExercise;
    QLineEdit* m_hint;
    QPushButton* m_reference;
    QPlainTextEdit* m_cases;
    QLineEdit* m_tolerance;
    QLineEdit* m_budgets;
    QLabel* m_status;
};

} // namespace ww::ui
