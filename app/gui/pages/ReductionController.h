#pragma once

#include "app/gui/pages/PageController.h"
#include "ui/pages/reduction/ReductionPage.h"

namespace ww::app {

/// Runs the session's request whenever it changes, and shows the outcome on the Reduction page.
class ReductionController : public PageController {
    Q_OBJECT

public:
    ReductionController(Session& session, ui::ReductionPage& page, QObject* parent);

    void open(const Settings& settings) override;
    void measureAgain() override { m_session.setRequest(m_session.request()); }
    [[nodiscard]] Settings settings() const override;
    [[nodiscard]] Facts facts(int step) const override;
    /// Watches the moment's block, moves to its step and marks the culprits.
    void goTo(const Moment& moment);

    [[nodiscard]] ui::ReductionPage& page() const override { return m_page; }

signals:
    /// The final report is up.
    void finished();

protected:
    void markOutOfDate(const QString& reason) override { m_page.markOutOfDate(reason); }
    void showError(const Error& error) override;

private:
    void follow(const Request& before);
    void readControls();
    void tryLargeN();
    void watch(const Watch& block);
    /// Runs the same launch in another way, and leaves the controls as they are.
    void rerun(const std::function<void(Request&)>& change);
    void present(const std::shared_ptr<const Report>& report,
                 const std::shared_ptr<const ui::BlockPicture>& picture, bool measuring);

    ui::ReductionPage& m_page;
    /// What is changing the request just now, which decides what else must follow.
    enum class Editor : std::uint8_t { Other, Controls, Rerun } m_editor = Editor::Other;
    bool m_pictureCurrent = false;
    /// The blocks and findings on show are those of the controls' launch, so they can be followed.
    bool m_launchesCurrent = false;
    std::optional<Moment> m_wantedMoment;
};

} // namespace ww::app
