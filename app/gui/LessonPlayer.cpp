#include "app/gui/LessonPlayer.h"

#include "app/gui/MainWindow.h"
#include "app/gui/Warning.h"
#include "app/gui/pages/ReductionController.h"
#include "app/lessons/Marking.h"
#include "ui/theme/Look.h"
#include "ui/widgets/Text.h"

#include <QLocale>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <utility>

namespace ww::app {
namespace {

using ui::lessonText;

double roundedFact(double fact) { return std::round(fact * 100) / 100; }

QString factText(double fact) {
    return QLocale(QLocale::English).toString(roundedFact(fact), 'g', 12);
}

QString firstLineOf(const Error& error) { return ui::toText(error.message()).section('\n', 0, 0); }

} // namespace

LessonPlayer::LessonPlayer(MainWindow& window, ui::LessonBar& bar, QObject* parent)
    : QObject(parent), m_window(window), m_bar(bar) {
    connect(&bar, &ui::LessonBar::nextRequested, this, &LessonPlayer::next);
    connect(&bar, &ui::LessonBar::backRequested, this, &LessonPlayer::back);
    connect(&bar, &ui::LessonBar::returnRequested, this, [this] { arrive(m_stop); });
    connect(&bar, &ui::LessonBar::launchRequested, this, &LessonPlayer::showFailingLaunch);
    connect(&bar, &ui::LessonBar::closeRequested, this, &LessonPlayer::end);
    connect(&window, &MainWindow::pageChanged, this, &LessonPlayer::showWords);
}

void LessonPlayer::start(Lesson lesson, int stop) {
    m_window.setUpPage("lessons", {}); // that page saves the place, and ticks off what is done
    resume(std::move(lesson), stop);
    arrive(stop);
}

void LessonPlayer::resume(Lesson lesson, int stop) {
    end();
    for (const Lesson::Stop& each : lesson.stops) // a built-in lesson's kernels are no stranger's
        if (!lesson.name.isEmpty() && each.settings.contains("code"))
            std::ignore = m_window.runner().measurements().recognise(
                {.user = UserKernel{.source = each.settings.at("code")}});
    m_lesson = std::move(lesson);
    m_stop = stop;
    showWords();
}

void LessonPlayer::end() {
    delete std::exchange(m_listener, nullptr);
    m_marker.cancel();
    m_lesson.reset();
    m_page = nullptr;
    m_problem.clear();
    m_attempts.clear();
    conceal(false);
    m_bar.hide();
}

void LessonPlayer::arrive(int stopNumber, bool atItsEnd) {
    delete std::exchange(m_listener, new QObject(this));
    m_marker.cancel();
    m_stop = stopNumber;
    m_page = nullptr;
    m_wantedStep = atItsEnd ? stop().until : stop().step;
    m_revealed = false;
    m_verdict.reset();
    m_exercise.reset();
    m_problem.clear();
    m_bar.takePrediction();
    try {
        PageController& page = m_window.controller(stop().page);
        connect(&page, &PageController::pictureShown, m_listener, [this] { pictureShown(); });
        connect(&page, &PageController::pictureCompleted, m_listener, [this] { showWords(); });
        connect(&page, &PageController::failed, m_listener, [this](const Error& error) {
            m_marker.cancel();
            if (m_wantedStep && !stop().hint) giveUp(error);
            m_wantedStep.reset();
            m_verdict = Verdict{.fault = firstLineOf(error)};
            showWords();
        });
        connect(&page.page().playhead(), &ui::Playhead::settingsChanged, m_listener,
                [this] { showWords(); });
        Settings settings = stop().settings;
        if (m_attempts.contains(m_stop)) settings["code"] = m_attempts[m_stop];
        setUp(settings);
        page.page().playhead().setByWarp(false);
        conceal(stop().hint.has_value());
    } catch (const Error& error) {
        giveUp(error);
    }
    showWords();
}

void LessonPlayer::setUp(const Settings& settings) {
    m_window.openPage(stop().page, settings);
    m_page = &m_window.current();
    if (stop().page == u"reduction") m_window.reduction().page().accompany(stop().with);
    m_asSet = m_page->settings();
}

void LessonPlayer::conceal(bool concealed) {
    m_window.reduction().page().concealFindings(m_concealed = concealed);
}

bool LessonPlayer::holdsBackFindings() const {
    const std::shared_ptr<const Report>& report = m_window.session().report();
    return m_concealed && report && !report->findings.empty();
}

void LessonPlayer::giveUp(const Error& error) {
    m_page = nullptr;
    m_wantedStep.reset();
    m_problem = tr("This stop cannot be set up. %1").arg(ui::toText(error.message()));
}

bool LessonPlayer::onPath() const {
    if (m_page == nullptr) return !m_problem.isEmpty();
    if (m_window.pageName() != stop().page) return false;
    Settings now = m_page->settings();
    // Editing the source, and looking into other blocks, is what an exercise is for.
    Settings asSet = m_asSet;
    now["show"] = asSet["show"];
    if (stop().hint)
        for (const char* name : {"code", "launch", "watch", "order"}) now[name] = asSet[name];
    return now == asSet;
}

int LessonPlayer::stepWithin(int step) const {
    return std::max(0, std::min(step, m_page->page().playhead().steps() - 1));
}

int LessonPlayer::stepReached() const { return m_page->page().playhead().destination(); }

void LessonPlayer::pictureShown() {
    if (m_wantedStep && onPath()) m_page->page().playhead().showStep(*m_wantedStep);
    m_wantedStep.reset();
    if (stop().hint && m_page != nullptr) {
        // A mend that is made in another launch comes back to the lesson too.
        Settings now = m_page->settings();
        if (now.contains("code") && now["file"] == m_asSet["file"])
            m_attempts[m_stop] = now["code"];
        if (onPath()) mark();
    }
    showWords();
}

void LessonPlayer::mark() {
    m_verdict.reset();
    const UserKernel attempt = *m_window.session().request().user;
    if (!m_window.session().report()->findings.empty()) {
        m_marker.cancel();
        m_verdict = Verdict{.fault = tr("The checker sees a fault.")};
        return;
    }
    conceal(true); // the next fault is again the student's to look for
    m_marker.start(
        [this, attempt, exercise = stop(), known = m_exercise](const Worker::Job& job) {
            const auto marker =
                known ? known
                      : std::make_shared<const Exercise>(m_window.runner(), exercise, job.progress);
            job.deliver([this, marker] { m_exercise = marker; });
            const Mark mark = marker->mark(attempt.source, job.progress);
            const Message fault =
                mark.fault.empty() || (exercise.marking.cases.empty() && !mark.toShow)
                    ? mark.fault
                    : Engine::tr("With %1: %2").arg(mark.failingCase).arg(mark.fault);
            job.deliver([this, fault, launch = mark.toShow] {
                m_verdict = Verdict{fault.empty(), ui::toText(fault), launch};
                if (solved()) emit finished(m_lesson->name);
                showWords();
            });
        },
        [this](const Error& error) {
            if (m_exercise)
                m_verdict = Verdict{.fault = firstLineOf(error)};
            else
                giveUp(error); // the lesson's fault, not the student's
            showWords();
        });
}

void LessonPlayer::showFailingLaunch() {
    if (!m_verdict || !m_verdict->failingLaunch) return;
    Settings settings = *m_verdict->failingLaunch;
    settings["code"] = m_window.session().request().user->source;
    attempt(m_window, [&] { m_window.openPage(stop().page, settings); });
    conceal(false);
}

void LessonPlayer::next() {
    if (!m_lesson) return;
    if (!onPath()) {
        ui::Playhead& playhead = m_window.current().page().playhead();
        if (playhead.destination() + 1 < playhead.steps())
            playhead.forward();
        else
            arrive(m_stop);
        return;
    }
    // A press that comes before the picture would skip a stop unseen.
    if (m_page != nullptr && m_wantedStep && m_page->busy()) return;
    switch (nextMove()) {
    case Move::Step: m_page->page().playhead().forward(); break;
    case Move::Reveal: reveal(); break;
    case Move::ShowFindings: conceal(false); break;
    case Move::NextStop: arrive(m_stop + 1); break;
    case Move::Finish:
        if (!stop().hint || solved()) emit finished(m_lesson->name);
        if (m_window.presenting()) return; // a clicker is easily pressed once too often
        end();
        m_window.showPage("lessons");
    }
    showWords();
}

LessonPlayer::Move LessonPlayer::nextMove() const {
    if (m_page != nullptr && !m_wantedStep) {
        if (!m_revealed && stepReached() < stepWithin(stop().until)) return Move::Step;
        if (!m_revealed && (stop().question || (stop().hint && !solved()))) return Move::Reveal;
        if (holdsBackFindings()) return Move::ShowFindings;
    }
    return m_stop + 1 < std::ssize(m_lesson->stops) ? Move::NextStop : Move::Finish;
}

void LessonPlayer::reveal() {
    m_revealed = true;
    m_prediction = m_bar.takePrediction();
    m_page->page().setFocus();
    if (!stop().question) return;
    if (stop().question->settings != stop().settings) {
        m_wantedStep = stop().question->step;
        try {
            setUp(stop().question->settings);
        } catch (const Error& error) {
            giveUp(error);
        }
        return;
    }
    ui::Playhead& playhead = m_page->page().playhead();
    const int step = stepWithin(stop().question->step);
    if (step == stepReached() + 1)
        playhead.forward();
    else
        playhead.showStep(step);
}

void LessonPlayer::back() {
    if (!m_lesson) return;
    if (!onPath()) {
        arrive(m_stop);
    } else if (m_page != nullptr && m_revealed) {
        arrive(m_stop, true);
    } else if (m_page != nullptr && !m_wantedStep && stepReached() > stepWithin(stop().step)) {
        m_page->page().playhead().showStep(stepReached() - 1);
    } else if (m_stop > 0) {
        arrive(m_stop - 1, true);
    }
    showWords();
}

QString LessonPlayer::withFacts(const QString& words, int step) const {
    QString text = lessonText(words);
    if (m_page != nullptr && !m_wantedStep && onPath())
        for (const auto& [name, fact] : m_page->facts(stepWithin(step)))
            text.replace('{' + ui::toText(name) + '}', factText(fact));
    // A GPU's times may be still to come.
    return m_page == nullptr || m_page->busy() || !onPath()
               ? text.replace(QRegularExpression(R"(\{[a-z_.]+\})"), "…")
               : text;
}

void LessonPlayer::showWords() {
    if (!m_lesson) return;
    const int stops = static_cast<int>(m_lesson->stops.size());
    ui::LessonBar::Words words{lessonText(m_lesson->title), m_stop, stops};
    words.offPath = !onPath();
    words.say = withFacts(stop().say, stop().step);
    words.next = m_stop + 1 < stops ? tr("Next") : tr("Finish");
    if (words.offPath) {
        words.prompt = tr("You are off the lesson's path. Try what you like; it will wait.");
        words.promptLook = ui::Look::Caption;
    } else if (m_page == nullptr) {
        words.prompt = m_problem;
        words.promptLook = ui::Look::Bad;
    } else if (m_wantedStep) {
        words.next = tr("Next");
    } else if (nextMove() == Move::Step) {
        words.next = tr("Next step");
    } else if (stop().question) {
        addAnswer(words);
    } else if (stop().hint) {
        addMark(words);
    }
    m_bar.showWords(m_words = words);
}

void LessonPlayer::addAnswer(ui::LessonBar::Words& words) const {
    const Lesson::Question& question = *stop().question;
    words.prompt = lessonText(question.text);
    if (!m_revealed) {
        words.asking = true;
        words.next = tr("Show");
        return;
    }
    const Facts facts = m_page->facts(stepWithin(question.step));
    const auto fact = facts.find(question.fact);
    if (fact == facts.end()) {
        words.prompt = tr("This picture has no fact '%1'.").arg(ui::toText(question.fact));
        words.promptLook = ui::Look::Bad;
        return;
    }
    bool isNumber = false;
    const double predicted = QLocale(QLocale::English).toDouble(m_prediction, &isNumber);
    const bool right = isNumber && roundedFact(predicted) == roundedFact(fact->second);
    const QString answer = factText(fact->second);
    const QString why = withFacts(question.why, question.step);
    words.answer = roundedFact(fact->second);
    words.say = words.prompt;
    words.prompt =
        m_prediction.isEmpty() ? tr("It is %1. %2").arg(answer, why)
        : right                ? tr("✓ Yes, %1. %2").arg(answer, why)
                : tr("✗ You said %1, but it is %2. %3").arg(m_prediction.left(20), answer, why);
    words.promptLook = m_prediction.isEmpty() ? ui::Look::Title
                       : right                ? ui::Look::Good
                                              : ui::Look::Bad;
}

void LessonPlayer::addMark(ui::LessonBar::Words& words) const {
    if (solved()) {
        words.prompt =
            tr("✓ Solved: it is right and clean, on other inputs and in another order too.");
        words.promptLook = ui::Look::Good;
        return;
    }
    if (m_revealed)
        words.say = tr("Hint: %1").arg(lessonText(*stop().hint));
    else
        words.next = tr("Hint");
    if (m_revealed && holdsBackFindings()) words.next = tr("Show the findings");
    words.prompt = m_verdict ? tr("✗ Not yet. %1").arg(m_verdict->fault) : tr("Marking…");
    words.hasLaunch = m_verdict && m_verdict->failingLaunch;
    words.promptLook = m_verdict ? ui::Look::Bad : ui::Look::Title;
}

} // namespace ww::app
