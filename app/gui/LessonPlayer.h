#pragma once

#include "app/gui/Worker.h"
#include "app/gui/pages/PageController.h"
#include "app/lessons/Lesson.h"
#include "ui/pages/lessons/LessonBar.h"

namespace ww::app {

class Exercise;
class MainWindow;

/// Walks the window through a lesson's stops.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(MainWindow& window, ui::LessonBar& bar, QObject* parent);

    void start(Lesson lesson, int stop = 0);
    /// Offers the way back to a stop, without going there.
    void resume(Lesson lesson, int stop);
    void end();
    /// The stop's next step, then its answer, or its hint and findings, then the next stop. Off the
    /// path, the picture's next step, and after its last one the stop again.
    void next();
    void back();
    /// Whether next() would leave the lesson.
    [[nodiscard]] bool isAtItsEnd() const { return nextMove() == Move::Finish; }
    void arrive(int stopNumber, bool atItsEnd = false);

    /// Null unless one is under way.
    [[nodiscard]] const Lesson* lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    [[nodiscard]] int stopNumber() const { return m_stop; }
    [[nodiscard]] const ui::LessonBar::Words& words() const { return m_words; }

signals:
    /// A lesson has been gone through, or an exercise solved.
    void finished(const QString& name);

private:
    enum class Move : std::uint8_t { Step, Reveal, ShowFindings, NextStop, Finish };
    /// How an attempt at an exercise was marked.
    struct Verdict {
        bool solved = false;
        QString fault;
        std::optional<Settings> failingLaunch = {};
    };

    [[nodiscard]] const Lesson::Stop& stop() const { return m_lesson->stops[m_stop]; }
    [[nodiscard]] bool onPath() const;
    [[nodiscard]] bool solved() const { return m_verdict && m_verdict->solved; }
    [[nodiscard]] int stepWithin(int step) const;
    [[nodiscard]] int stepReached() const;
    [[nodiscard]] QString withFacts(const QString& words, int step) const;

    [[nodiscard]] Move nextMove() const;
    void setUp(const Settings& settings);
    void giveUp(const Error& error);
    void pictureShown();
    void reveal();
    void conceal(bool concealed);
    [[nodiscard]] bool holdsBackFindings() const;
    void mark();
    void showFailingLaunch();
    void showWords();
    void addAnswer(ui::LessonBar::Words& words) const;
    void addMark(ui::LessonBar::Words& words) const;

    MainWindow& m_window;
    ui::LessonBar& m_bar;
    std::optional<Lesson> m_lesson;
    int m_stop = 0;
    ui::LessonBar::Words m_words;

    PageController* m_page = nullptr; ///< the stop's, once it has been set up
    QObject* m_listener = nullptr;    ///< holds the connections to that page
    Settings m_asSet;
    std::optional<int> m_wantedStep; ///< until the stop's picture is up
    bool m_revealed = false;
    bool m_concealed = false;                   ///< an exercise's findings
    std::shared_ptr<const Exercise> m_exercise; ///< the stop's, once its reference has run
    QString m_prediction;
    QString m_problem; ///< why the stop cannot be set up
    std::optional<Verdict> m_verdict;
    std::map<int, std::string> m_attempts; ///< the student's source, by stop
    Worker m_marker{this};
};

} // namespace ww::app
