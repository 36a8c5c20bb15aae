#pragma once

#include "app/gui/pages/PageController.h"
#include "app/session/Sweeper.h"
#include "ui/pages/explore/ExplorePage.h"

namespace ww::app {

/// Fills the Explore page, from the first time that it is shown.
class ExploreController : public PageController {
    Q_OBJECT

public:
    ExploreController(ui::ExplorePage* page, Session& session, QObject* parent);

    [[nodiscard]] ui::ExplorePage& page() const override { return *m_page; }
    [[nodiscard]] Settings settings() const override;
    void open(const Settings& settings) override;
    void measureAgain() override { changeSource(m_asked.recording); }

    void setSettings(const SweepSettings& settings);
    /// That of the Reduction page, which may be about to come.
    void exploreOwnKernel(bool own);
    /// Shows a file made by `warpwalk-cli record`, even where there is a GPU.
    void openRecording(const QString& path);
    void useRecording(Recording recording);

signals:
    /// The runner has another recording.
    void recordingOpened();

protected:
    void showError(const Error& error) override;

private:
    void start();
    void studyOwnKernel();
    /// On the worker thread.
    void sweep(Runner& runner, std::optional<Sweeper>& sweeper,
               const std::shared_ptr<const Recording>& chosen, const SweepSettings& wanted,
               const Worker::Job& job);
    void changeSource(std::shared_ptr<const Recording> recording);

    ui::ExplorePage* m_page;
    Session::Exploration& m_asked;
    bool m_started = false;
    bool m_awaitsOwnKernel = false;
    std::optional<Request> m_studied;               ///< while the page is about the user's kernel
    std::shared_ptr<const Recording> m_savedSweeps; ///< the store's, when last looked at
    /// Replaced when the source changes, and filled and used by jobs alone.
    std::shared_ptr<std::optional<Sweeper>> m_sweeper;
    Worker m_reader{this};
};

} // namespace ww::app
