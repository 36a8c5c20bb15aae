#pragma once

#include "cuda/ptx/Kernel.h"
#include "ui/pages/program/GutterCode.h"
#include "ui/widgets/Panel.h"

class QComboBox;
class QToolButton;

namespace ww::ui {

class FindBar;
class Stack;

/// A program's files, one at a time, and beside them the PTX of the chosen kernel.
class CodePanel : public Panel {
    Q_OBJECT

public:
    CodePanel();

    /// Editors whose text is the same keep their undo history and breakpoints.
    void showFiles(const std::map<QString, QString>& texts);
    /// One that cannot be edited here, such as a header from another folder.
    void addForeignFile(const QString& name, const QString& text);
    void turnTo(const QString& name);
    void markEdited(const QStringList& names);
    [[nodiscard]] QString shownFile() const;
    /// Null for a name that is not among the files.
    [[nodiscard]] GutterCode* editorOf(const QString& name) const;

    /// Turns to the first place's file, unless `reveal` is false.
    void mark(CodeView::Mark kind, const std::vector<Place>& places, bool reveal = true);
    void showLanes(const std::map<Place, GutterCode::LineLanes>& lanes, std::uint32_t ownLane);
    /// Either may be null.
    void showLaunch(const RunSummary::KernelLaunch* launch,
                    std::shared_ptr<const ptx::Kernel> kernel);
    void showCosts(bool shown);
    void showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics);
    [[nodiscard]] std::vector<Place> breakpoints() const;
    void toggleBreakpointAtCaret();
    void find();

    std::function<QString(const QString& name)> explain;

signals:
    void edited(const QString& name, const QString& text);
    /// By the user.
    void turned(const QString& name);

private:
    GutterCode& addFile(const QString& name);
    void showGutters();
    void listPtx();
    void linkPtxTo(const Place& place);

    QComboBox* m_names;
    QToolButton* m_costs;
    QToolButton* m_showPtx;
    Stack* m_editors;
    CodeView* m_ptx;
    FindBar* m_find;
    std::map<QString, GutterCode*> m_files;
    QStringList m_edited;
    bool m_loading = false;
    std::map<Place, RunSummary::Cost> m_lineCosts;
    std::shared_ptr<const ptx::Kernel> m_kernel;
    const ptx::Kernel* m_listed = nullptr;
    std::vector<Place> m_ptxPlaces; ///< by row of the listing
    Place m_current;
};

} // namespace ww::ui
