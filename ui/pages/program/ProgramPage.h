#pragma once

#include "ui/pages/program/ProgramWords.h"
#include "ui/widgets/Page.h"

class QLabel;
class QSpinBox;
class QSplitter;

namespace ww::ui {

class ArrayBoard;
class CallTimeline;
class CodePanel;
class IndexPicker;
class ProgramBar;
class StaleOverlay;
class Transport;
class VariablesView;

/// A whole program: its code, its calls, and one thread of it line by line. Its playhead's steps
/// are that thread's.
class ProgramPage : public Page {
    Q_OBJECT

public:
    ProgramPage();

    [[nodiscard]] ProgramBar& bar() const { return *m_bar; }
    [[nodiscard]] CodePanel& code() const { return *m_code; }
    [[nodiscard]] ReportPanel& reports() const { return *m_reports; }
    [[nodiscard]] CallTimeline& timeline() const { return *m_timeline; }
    [[nodiscard]] ArrayBoard& arrays() const { return *m_arrays; }

    /// With null, nothing has run, and the page says what to do.
    void showRun(std::shared_ptr<const RunSummary> run);
    /// Before its steps are there.
    void showPick(std::uint64_t launch, std::uint64_t block, std::uint32_t thread);
    /// With null, it shows the reason.
    void showSteps(std::shared_ptr<const replay::ThreadSteps> steps, int step,
                   const QString& reason = {});
    /// Dims all but the code, until the next steps.
    void markOutOfDate(const QString& reason);

    [[nodiscard]] QWidget& picture() override;
    [[nodiscard]] QString caption() const override;
    void setPresenting(bool presenting) override;

signals:
    void launchPicked(std::uint64_t launch);
    void blockPicked(std::uint64_t block);
    void threadPicked(std::uint32_t thread);
    void stepShown();

private:
    using Direction = replay::ThreadSteps::Direction;

    QWidget* makeCalls();
    QWidget* makeArrays();
    QWidget* makeFoot();
    void addStepping();
    void goTo(const std::function<int(int from)>& target);
    void goToBarrier(Direction direction);
    void goToBreakpoint(Direction direction);
    void showFrame();
    [[nodiscard]] QString explain(const QString& name) const;

    ProgramBar* m_bar;
    CodePanel* m_code;
    ReportPanel* m_reports;
    CallTimeline* m_timeline;
    QSpinBox* m_launch;
    IndexPicker* m_blocks;
    IndexPicker* m_threads;
    ArrayBoard* m_arrays;
    VariablesView* m_variables;
    Panel* m_arraysPanel;
    Panel* m_variablesPanel;
    QLabel* m_caption;
    Transport* m_transport;
    QSplitter* m_columns;
    QWidget* m_calls = nullptr;
    QWidget* m_pickers = nullptr;
    QWidget* m_foot = nullptr;
    StaleOverlay* m_stale = nullptr;

    std::shared_ptr<const RunSummary> m_run;
    std::shared_ptr<const replay::ThreadSteps> m_steps;
    int m_step = -1; ///< on show
    bool m_presenting = false;
};

} // namespace ww::ui
