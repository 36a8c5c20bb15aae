#pragma once

#include "app/gui/pages/PageController.h"
#include "ui/pages/compare/ComparePage.h"

namespace ww::app {

/// Runs both sides of the Compare page. The user's kernel and numbers come from the Reduction page.
class CompareController : public PageController {
    Q_OBJECT

public:
    CompareController(Session& session, QObject* parent);

    [[nodiscard]] ui::ComparePage& page() const override { return m_page; }
    /// Those of the Reduction page: plain where the sides agree, else after "left." or "right.".
    [[nodiscard]] Settings settings() const override;
    void open(const Settings& settings) override;
    void measureAgain() override { start(); }
    /// Those of each report, after "left." or "right.".
    [[nodiscard]] Facts facts(int step) const override;

signals:
    void launchChosen(const ww::Request& request);

protected:
    void markOutOfDate(const QString& reason) override { m_page.markOutOfDate(reason); }
    void showError(const Error& error) override;

private:
    void readControls(const QString& changed);
    void readSharedControl(Request& request, const std::string& name) const;
    void readControlsOf(ui::Side side, bool kernelChosen);
    void followEditor();
    void swapSides();
    void start();
    void runBoth(Runner& runner, const ui::PerSide<Request>& requests,
                 const ui::PerSide<std::optional<Error>>& unreadable, const Worker::Job& job);

    ui::ComparePage& m_page;
    Session::Comparison& m_sides;
    ui::PerSide<std::optional<Error>> m_unreadable; ///< what is wrong with a side's controls
    ui::ReportPair m_reports;                       ///< null while out of date
};

} // namespace ww::app
