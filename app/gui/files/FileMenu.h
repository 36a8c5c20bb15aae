#pragma once

#include "app/gui/files/Exporter.h"
#include "app/gui/files/WorkKeeper.h"

#include <QDateTime>

class QAction;
class QMenu;
class QToolButton;

namespace ww::app {

/// The header's File menu: saved work and figures, with their dialogs.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(MainWindow& window, QObject* parent);

    /// For the header, which takes it over.
    [[nodiscard]] QWidget* buttons() const { return m_buttons; }
    [[nodiscard]] WorkKeeper& keeper() { return m_keeper; }

    /// These two work in the background, and tell the user of any fault.
    void open(const QString& path);
    void saveTo(const QString& path);
    /// Shows work that has been read from this file. Throws Error.
    void adopt(SavedWork work, const QString& path);
    /// Brings the last state back, if there is one, behind the Start page. It tells the user of any
    /// fault.
    void resume();
    /// The page that this state was left on; empty if there is none to go back to.
    [[nodiscard]] QString resumedPage() const { return m_resumedPage; }
    static QStringList recentFiles();
    /// Puts the file on show at the top of the recent ones.
    void rememberFile();
    void exportFigure(const ExportOrder& order, ui::Panel* panel = nullptr);

signals:
    void recentChanged();

private:
    QAction* addAction(const char* name, const QString& text, const QKeySequence& keys,
                       const std::function<void()>& action);
    void addWorkActions();
    void addFigureActions();
    void refresh();
    void setFile(const QString& path, const QDateTime& modified);
    void offerMeasuring();
    void saveAs();
    void askForFigure(const QStringList& filters, bool handout, ui::Panel* panel = nullptr);
    void copyFigure(ui::Panel* panel);
    /// Calls `use` with the chosen path; an empty `suggestion` asks for a file to open.
    void askForFile(const QString& title, const QStringList& filters, const QString& suggestion,
                    const std::function<void(const QString&)>& use);

    MainWindow& m_window;
    QWidget* m_buttons;
    QToolButton* m_measure;
    QMenu* m_menu;
    QMenu* m_recent = nullptr;
    QMenu* m_exportPanel = nullptr;
    QMenu* m_copyPanel = nullptr;
    QMenu* m_exportData = nullptr;
    QList<QAction*> m_needSteps;
    QString m_path;       ///< of the work on show; empty until it is opened or saved
    QDateTime m_fileTime; ///< of that file, as it was read or written
    QString m_resumedPage;
    QString m_folder; ///< where the dialogs start
    WorkKeeper m_keeper;
    Exporter m_exporter{this};
    Worker m_reader{this};
    Worker m_saver{this};
    Worker m_gpuSearch{this};
};

} // namespace ww::app
