#pragma once

#include "app/gui/pages/PageController.h"
#include "app/gui/program/ProgramFiles.h"
#include "app/program/ProgramReplay.h"
#include "ui/pages/program/ProgramPage.h"

#include <QTemporaryDir>

namespace ww::app {

/// Runs the Program page's text when the user asks, and then replays whichever thread is picked.
class ProgramController : public PageController {
    Q_OBJECT

public:
    explicit ProgramController(Session& session);

    [[nodiscard]] ui::ProgramPage& page() const override { return *m_page; }
    [[nodiscard]] Settings settings() const override;
    /// It runs nothing: the place is gone to once the user has pressed Run.
    void open(const Settings& settings) override;
    /// The same with another text than that of the settings.
    void open(ProgramText program, const Settings& settings);

    [[nodiscard]] ProgramFiles& files() { return m_files; }
    /// The one way in which the window runs host code. With a launch, that one is shown.
    void start(std::optional<std::uint64_t> launch = {});

signals:
    /// In place of a run, where no host code runs.
    void kernelChosen(const ww::UserKernel& kernel);

protected:
    void markOutOfDate(const QString& reason) override;
    void showError(const Error& error) override;

private:
    /// Says where to stand among a thread's steps. It is called on the GUI thread.
    using Seeker = std::function<int(const replay::ThreadSteps&)>;
    struct Cell {
        std::string allocation;
        std::uint64_t element = 0;
        std::optional<replay::CellHistory> history = {};
    };

    void forgetRun();
    void showRun(const std::shared_ptr<const KeptRun>& kept,
                 const std::shared_ptr<const ui::RunSummary>& summary);
    void pick(std::uint64_t launch, std::uint64_t block, std::uint32_t thread,
              const Seeker& seeker);
    /// The same round of the same line, for another thread.
    [[nodiscard]] Seeker samePlace() const;
    void showFinding(const ui::RunSummary::Fault& fault);
    void showCall(std::size_t call);
    void showNote(const Place& place);
    void chooseCell(std::uint32_t array, std::uint64_t element);
    void tellOfCell();
    ui::ProgramWords::Links links();

    Session::Program& m_program;
    ui::ProgramPage* m_page;
    ProgramFiles m_files;
    std::shared_ptr<QTemporaryDir> m_work = std::make_shared<QTemporaryDir>();
    std::shared_ptr<const KeptRun> m_kept;       ///< null once the text has changed
    std::shared_ptr<const ui::RunSummary> m_run; ///< the last of this program
    std::shared_ptr<const replay::BlockTrace> m_trace;
    std::uint64_t m_tracedLaunch = 0;
    std::shared_ptr<const replay::ThreadSteps> m_steps;
    std::optional<int> m_savedStep;
    bool m_insistsOnLaunch = false;
    bool m_running = false;
    std::optional<Cell> m_cell;
    Worker m_cellWatcher{this};
};

} // namespace ww::app
