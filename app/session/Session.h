#pragma once

#include "app/program/ProgramText.h"
#include "app/session/Runner.h"
#include "cuda/timing/SweepResult.h"

#include <QObject>

#include <set>

namespace ww::app {

/// The one document that the window edits: what each page is asked to show, and the runner that
/// answers. Controllers write it from their controls and read it to run. It belongs to the GUI
/// thread; a job takes copies, and the runner.
class Session : public QObject {
    Q_OBJECT

public:
    /// The Compare page's two sides.
    struct Comparison {
        std::array<Request, 2> requests;
        /// It shows the kernel in the Reduction page's editor, not one that came with settings.
        std::array<bool, 2> followsEditor{};
        /// Shared controls that the user has set. In the others, settings may have parted the
        /// sides.
        std::set<std::string> touched;
    };
    struct Exploration {
        SweepSettings sweep;
        std::shared_ptr<const Recording> recording; ///< null unless one was asked for
    };
    /// A topic page's scene, and that scene's controls.
    struct Topic {
        std::string scene;
        Settings controls;
    };

    /// The Program page's text, and the thread that is to be followed.
    struct Program {
        ProgramText text;
        std::optional<std::uint64_t> launch; ///< none until one is picked
        std::uint64_t block = 0;
        std::uint32_t thread = 0;
    };

    /// The small example that the window opens on.
    static Request openingRequest();

    /// The Reduction page's latest, whether or not it ran.
    [[nodiscard]] const Request& request() const { return m_request; }
    void setRequest(Request request);
    /// Another kernel in the same launch; with none, the built-in variant. One that is no mere edit
    /// of the last has its operation detected.
    void setUserKernel(const std::optional<UserKernel>& kernel, bool isEdit = true);

    /// The last that the Reduction page showed, which may be of an earlier request. Null at first.
    [[nodiscard]] const std::shared_ptr<const Report>& report() const { return m_report; }
    void setReport(std::shared_ptr<const Report> report) { m_report = std::move(report); }

    Comparison& comparison() { return m_comparison; }
    Exploration& exploration() { return m_exploration; }
    Program& program() { return m_program; }
    Topic& topic(const std::string& page) { return m_topics[page]; }

    Runner& runner() { return m_runner; }

signals:
    /// Also where it was set to what it was, which asks for another run.
    void requestChanged(const ww::Request& before);

private:
    Request m_request;
    std::shared_ptr<const Report> m_report;
    Comparison m_comparison;
    Exploration m_exploration;
    Program m_program;
    std::map<std::string, Topic> m_topics;
    Runner m_runner;
};

} // namespace ww::app
