#pragma once

#include "app/gui/ProgressDelay.h"
#include "app/gui/Worker.h"
#include "app/session/Session.h"

namespace ww::ui {
class Page;
}

namespace ww::app {

/// Joins a page to its part of the session. Saved work, lessons and the command line reach a page
/// through this, and every page's runs go through run(). Its Workers are its descendants.
class PageController : public QObject {
    Q_OBJECT

public:
    explicit PageController(Session& session, QObject* parent = nullptr);

    [[nodiscard]] virtual ui::Page& page() const = 0;
    /// All that open() needs to show the same again.
    [[nodiscard]] virtual Settings settings() const = 0;
    /// Sets the controls and runs. What is not named takes its opening value. Throws an Error for
    /// settings that it cannot read, and then leaves all as it was.
    virtual void open(const Settings& settings) = 0;
    /// The GPU has been changed for another.
    virtual void measureAgain() {}
    /// Of the picture on show, at a step of it.
    [[nodiscard]] virtual Facts facts(int /*step*/) const { return {}; }
    [[nodiscard]] bool busy() const;

signals:
    /// A picture is up, and the playhead has its length. A GPU's timing may be still to come.
    void pictureShown();
    /// More of it has come, such as a GPU's times.
    void pictureCompleted();
    /// The error may be a SourceError.
    void failed(const ww::Error& error);

protected:
    /// On the worker thread, where it may outlive the controller's own members: only what it
    /// delivers may use those.
    using Run = std::function<void(Runner&, const Worker::Job&)>;

    /// Replaces the run under way.
    void run(Run work);
    /// Ends it, for controls that cannot be read.
    void refuse(const Error& error);
    void cancel();
    /// The latest run has had its first answer. Returns whether this is that answer.
    bool noteAnswer();
    [[nodiscard]] bool answered() const { return m_answered; }

    /// Dims the old picture.
    virtual void markOutOfDate(const QString& /*reason*/) {}
    virtual void showError(const Error& /*error*/) {}

    Session& m_session;
    Worker m_worker{this};
    ProgressDelay m_progressDelay{m_worker};

private:
    void fail(const Error& error);

    bool m_answered = false;
};

} // namespace ww::app
