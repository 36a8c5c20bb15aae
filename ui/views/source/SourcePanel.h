#pragma once

#include "cuda/reduction/Report.h"
#include "ui/widgets/Panel.h"

#include <QTimer>

class QLabel;
class QMenu;
class QToolButton;

namespace ww::ui {

class CodeView;
class FindBar;

/// The source panel: the code that ran, its PTX, and the editor for a kernel of the user's.
class SourcePanel : public Panel {
    Q_OBJECT

public:
    SourcePanel();
    [[nodiscard]] QSize minimumSizeHint() const override;

    /// Never replaces text that the user is editing.
    void showListing(const Listing& listing);
    /// Marks the step's line and scrolls to it; null clears the mark.
    void showStep(const Step* step);
    /// The size of the block whose steps are shown, for "8 of 64".
    void setBlockThreads(std::uint32_t threads);
    void showFindings(const std::vector<Finding>& findings);
    void showCulprits(const std::vector<int>& lines);
    void showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics);
    /// For a source that did not run, so that its kernel and roles can still be chosen.
    void showKernels(std::vector<KernelSignature> kernels);

    /// Starts editing a kernel, or with none goes back to showing listings. It emits nothing.
    void edit(const std::optional<UserKernel>& kernel, bool modified = false);
    /// With every keystroke so far.
    [[nodiscard]] std::optional<UserKernel> userKernel() const;
    /// Those of Parameters…, which are then guessed again.
    void forgetChoices();
    [[nodiscard]] bool isModified() const;
    void markSaved(const std::string& fileName, const std::string& folder);
    /// Offers unsaved edits to this file back; an empty name withdraws the offer.
    void offerDraft(const QString& fileName);
    /// For pictures that others will see.
    void withholdOffers();
    void setPresenting(bool presenting);
    /// Offers to replace this many characters that the compiler cannot read.
    void offerMending(std::size_t characters);
    /// As one edit, which can be undone.
    void rewrite(const QString& source);

signals:
    /// After a pause in typing, or a change of kernel or roles.
    void userKernelChanged();
    /// At every keystroke.
    void edited();
    void copyRequested();
    void newRequested();
    void openRequested();
    void saveRequested();
    void saveAsRequested();
    void saveProgramRequested();
    void builtInRequested();
    void restoreDraftRequested();
    void discardDraftRequested();
    void mendRequested();

private:
    QMenu* makeMenu();
    QWidget* addRow(QLabel* label, std::initializer_list<QToolButton*> buttons);
    void onTextChanged();
    void chooseParameters();
    void showPtx(bool shown);
    void markStep();
    void updateHeading();
    [[nodiscard]] bool showsListing() const;

    CodeView* m_source;
    CodeView* m_ptx;
    FindBar* m_find;
    QToolButton* m_copy;
    QToolButton* m_ptxToggle;
    QLabel* m_call;
    QWidget* m_callRow = nullptr;
    QLabel* m_draft;
    QWidget* m_draftRow = nullptr;
    bool m_hasDraft = false;
    bool m_presenting = false;
    bool m_offersDrafts = true;
    QLabel* m_strays;
    QWidget* m_straysRow = nullptr;
    QList<QAction*> m_editingActions;
    QTimer m_pause;

    Listing m_listing;
    std::optional<UserKernel> m_kernel; ///< its source is the editor's text
    bool m_restored = false;            ///< it came unsaved, so no undo makes it clean
    bool m_ptxLoaded = false;
    int m_line = 0;
    std::uint32_t m_threadsOnLine = 0;
    std::uint32_t m_blockThreads = 0;
    std::vector<int> m_ptxLines;
};

} // namespace ww::ui
