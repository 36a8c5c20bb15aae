#pragma once

#include "app/gui/Worker.h"
#include "app/gui/pages/PageController.h"

#include <QWidget>

class QTabBar;

namespace ww::ui {
class GpuLabel;
class Stack;
} // namespace ww::ui

namespace ww::app {

class Appearance;
class EditingController;
class ExploreController;
class GpuController;
class LessonPlayer;
class FileMenu;
class Presenter;
class ProgramController;
class ReductionController;

/// The header with its tabs, and one page under it.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// The theme's scale that suits a window of this size.
    static double scaleFor(QSize size);

    /// These throw an Error that lists the pages there are. A page is built when first asked for.
    void showPage(const QString& name);
    PageController& controller(const QString& name);
    /// Turns to a page with these settings. Throws Error, and then leaves all as it was.
    void openPage(const QString& name, const Settings& settings);
    /// The same, but the page on show stays.
    void setUpPage(const QString& name, const Settings& settings);
    [[nodiscard]] QStringList pageNames() const;
    /// Those that have something to show.
    [[nodiscard]] QStringList openedPages() const;
    [[nodiscard]] QString pageName() const;
    PageController& current() { return controller(pageName()); }
    /// Runs a request in the Reduction page, and turns to that page.
    void openRequest(const Request& request);
    /// The same for a new kernel in the editor, or for a file's. The second throws Error.
    void startKernel();
    void openKernel(const QString& path);

    /// What a clicker's two keys do.
    void stepForward();
    void stepBack();
    [[nodiscard]] bool presenting() const { return m_presenting; }
    /// Lays the window out for a lecture hall, or for a desk, at the size that it is about to have.
    void setPresenting(bool presenting, QSize room);
    Appearance& appearance() { return *m_appearance; }
    Presenter& presenter() { return *m_presenter; }

    Session& session() { return m_session; }
    Runner& runner() { return m_session.runner(); }
    ReductionController& reduction() { return *m_reduction; }
    ExploreController& explore();
    ProgramController& program();
    LessonPlayer& lessons() { return *m_lessons; }
    FileMenu& files() { return *m_files; }
    /// Whether any Worker among the controllers' descendants is still at it.
    [[nodiscard]] bool busy() const;

signals:
    void pageChanged();
    void presentingChanged(bool presenting);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tab {
        QString name;
        std::function<PageController*()> make;
        PageController* controller = nullptr;
        bool opened = false;     ///< it has been given something to show
        bool presenting = false; ///< a hidden page follows the window only when it is turned to
    };

    void addPage(const QString& name, const QString& title, std::function<PageController*()> make);
    Tab& tabOf(const QString& name);
    void arrangeCurrentPage();
    void turnToCurrentTab();
    PageController* makeExplore();
    QWidget* makeHeader();

    std::vector<Tab> m_known;
    bool m_presenting = false;
    Appearance* m_appearance = nullptr;
    Presenter* m_presenter = nullptr;
    QTabBar* m_tabs;
    ui::Stack* m_pages;
    ui::GpuLabel* m_gpuStatus;
    Session m_session;
    /// Parent of the pages' controllers. It follows m_session so that their jobs end first.
    QObject m_controllers;
    ReductionController* m_reduction = nullptr;
    EditingController* m_editing = nullptr;
    LessonPlayer* m_lessons = nullptr;
    FileMenu* m_files = nullptr;

    GpuController* m_gpu;
};

} // namespace ww::app
