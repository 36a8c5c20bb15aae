#pragma once

#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"

#include <QWidget>
#include <optional>

class QLabel;
class QLineEdit;
class QPushButton;

namespace ww::ui {

/// What a lesson says, under whichever page it has set up, and the way on and back.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    struct Words {
        QString title;
        int stop = 0; ///< counted from 0
        int stops = 0;
        QString say;
        QString prompt; ///< a question, its answer, a hint or a mark
        Look promptLook = Look::Title;
        QString next;                      ///< on the button that goes on
        bool asking = false;               ///< a prediction can be typed
        bool offPath = false;              ///< the app shows something else than the stop
        bool hasLaunch = false;            ///< another than the stop's, in which the attempt fails
        std::optional<double> answer = {}; ///< once it is shown
    };

    LessonBar();

    void showWords(const Words& words);
    /// What has been typed, which is then cleared.
    QString takePrediction();
    /// Leaves only the words.
    void setPresenting(bool presenting);

signals:
    void nextRequested();
    void backRequested();
    void returnRequested();
    void launchRequested();
    void closeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeControls();

    double m_share = 0; ///< of the lesson that lies behind
    QLabel* m_title;
    QLabel* m_say;
    QLabel* m_prompt;
    QLineEdit* m_prediction;
    QPushButton* m_return;
    QPushButton* m_launch;
    QPushButton* m_back;
    QPushButton* m_next;
    QWidget* m_controls;
};

} // namespace ww::ui
