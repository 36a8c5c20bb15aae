#pragma once

#include "app/gui/pages/PageController.h"
#include "ui/pages/topic/Scene.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/pages/topic/TopicPage.h"

namespace ww::app {

/// What answering a scene's question has at hand, on the worker thread.
template <typename Answer> struct Answering {
    Runner& runner;
    const Progress& progress;
    /// Shows an answer. Where a GPU is slow, reply first with the model and then with both.
    std::function<void(Answer)> reply;
};

/// Answers the questions of a topic page's scenes.
class TopicController : public PageController {
    Q_OBJECT

public:
    /// `name` is the page's, in the session.
    TopicController(Session& session, const std::string& name);

    template <typename SceneType>
    using Solver = void (*)(const typename SceneType::Question&,
                            const Answering<typename SceneType::Answer>&);

    /// The arguments go to the scene's constructor.
    template <typename SceneType> void addScene(Solver<SceneType> solve, const auto&... arguments) {
        using Answer = typename SceneType::Answer;
        auto* scene = new SceneType(arguments...);
        m_page->addScene(scene);
        connect(&scene->controls(), &ui::SettingsRow::valueSet, this,
                &TopicController::readControls);
        m_jobs[scene] = [this, scene, solve]() -> Run {
            return [this, scene, solve, question = scene->question()](Runner& runner,
                                                                      const Worker::Job& job) {
                const auto reply = [&](Answer answer) {
                    job.deliver([this, scene, sent = std::make_shared<Answer>(std::move(answer))] {
                        scene->showAnswer(std::move(*sent));
                        present();
                    });
                };
                solve(question, {runner, job.progress, reply});
            };
        };
    }

    [[nodiscard]] ui::TopicPage& page() const override { return *m_page; }
    [[nodiscard]] Settings settings() const override;
    void open(const Settings& settings) override;
    void measureAgain() override { start(); }
    [[nodiscard]] Facts facts(int step) const override;

protected:
    void markOutOfDate(const QString& reason) override { m_page->markOutOfDate(reason); }
    void showError(const Error& error) override;

private:
    void start();
    void present();
    void readControls();

    Session::Topic& m_topic;
    ui::TopicPage* m_page; ///< the window takes it over
    std::map<const ui::Scene*, std::function<Run()>> m_jobs;
};

} // namespace ww::app
