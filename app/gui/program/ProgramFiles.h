#pragma once

#include "app/formats/Drafts.h"
#include "app/gui/Worker.h"
#include "app/program/ProgramText.h"

#include <QTimer>

class QAction;

namespace ww::ui {
class ProgramPage;
}

namespace ww::app {

/// Opens, edits and saves the Program page's text. Unsaved edits are kept as a draft, also when
/// another program takes their place. Nothing here runs a program.
class ProgramFiles : public QObject {
    Q_OBJECT

public:
    ProgramFiles(ProgramText& text, ui::ProgramPage& page, QObject* parent);
    ~ProgramFiles() override;

    /// Their names and titles.
    static QList<std::pair<QString, QString>> examples();
    static ProgramText example(const QString& name);

    void replace(ProgramText text);
    /// Files and folders, as one program. It warns of a failure.
    void open(const QStringList& paths);
    void askForFile();
    /// Takes up what another editor has saved.
    void reread();
    /// One of the files, with the others as its headers.
    [[nodiscard]] UserKernel asKernel(const QString& main) const;

signals:
    void replaced();
    void edited();

private:
    void fillMenus();
    void offerDraft();
    void show();
    void showWhatIsEdited();
    void save();
    void saveAs(const QString& name);
    void saveTo(const QString& name, const QString& path);
    [[nodiscard]] std::optional<UserKernel> draft() const;
    void writeDraft();

    ProgramText& m_text;
    ui::ProgramPage& m_page;
    QAction* m_restore = nullptr;
    QAction* m_discard = nullptr;
    std::optional<Drafts::Left> m_offered;
    QTimer m_draftDue;
    std::mutex m_draftsInUse;
    Drafts m_drafts;
    Worker m_reader{this};
    Worker m_draftWriter{this};
};

} // namespace ww::app
