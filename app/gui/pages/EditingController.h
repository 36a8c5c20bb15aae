#pragma once

#include "app/formats/Drafts.h"
#include "app/gui/Worker.h"

#include <QDateTime>
#include <QTimer>

namespace ww::ui {
class SourcePanel;
}

namespace ww::app {

class ReductionController;
class Session;

/// The life of a user's kernel in the window: copying, opening, saving and leaving it.
/// Unsaved edits that leave the editor, for whatever reason, stay as a draft and are offered back.
class EditingController : public QObject {
    Q_OBJECT

public:
    EditingController(Session& session, ReductionController& reduction, QObject* parent);
    ~EditingController() override;

    /// A few lines to start from, in a small launch.
    void startNew();
    void startWith(const UserKernel& kernel);
    /// Throws Error.
    void open(const QString& path);

private:
    void editCopy();
    void save();
    void saveAs();
    void saveTo(const QString& path);
    void saveProgram();
    void restoreDraft();
    void discardDraft();

    void showError(const Error& error);
    void load(const std::optional<UserKernel>& kernel);
    void publish(bool isEdit = true);
    /// While the user types, since a disk can take long to confirm a write.
    void startWritingDraft();
    /// At once. The writer then leaves the drafts alone until the next edit.
    void writeDraft();
    void warnOfNoDraft(const Error& error);
    void offerDraft();
    static QString sourceFilter();
    /// Calls `use` with the chosen path.
    void askWhereToSave(const QString& title, const QString& suggestion,
                        const std::function<void(const QString&)>& use);

    Session& m_session;
    ui::SourcePanel& m_panel;
    Drafts m_drafts;
    std::mutex m_draftsInUse;
    QTimer m_draftDue;
    bool m_draftFailed = false;
    std::optional<UserKernel> m_unsaved; ///< as of the last keystroke
    std::optional<Drafts::Left> m_offered;

    std::optional<UserKernel> m_published; ///< as last given to the session
    UserKernel m_lastWhole;                ///< the last of those that had a kernel in it
    QDateTime m_fileTime; ///< of the file as it was read or written; null where Save has to ask
    Worker m_exporter;
    Worker m_draftWriter{this};
};

} // namespace ww::app
