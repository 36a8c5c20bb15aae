#include "app/gui/MainWindow.h"

#include "app/gui/Appearance.h"
#include "app/gui/GpuController.h"
#include "app/gui/HelpMenu.h"
#include "app/gui/Presenter.h"
#include "app/gui/files/DroppedFiles.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/pages/CompareController.h"
#include "app/gui/pages/EditingController.h"
#include "app/gui/pages/ExploreController.h"
#include "app/gui/pages/ReductionController.h"
#include "app/gui/pages/StartController.h"
#include "app/gui/pages/Topics.h"
#include "app/gui/program/ProgramController.h"
#include "ui/pages/explore/ExplorePage.h"
#include "ui/pages/reduction/ReductionPage.h"
#include "ui/present/PageScroller.h"
#include "ui/present/PresentActions.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Stack.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/gpu/GpuLabel.h"

#include <QBoxLayout>
#include <QIcon>
#include <QTabBar>
#include <QToolButton>

namespace ww::app {

MainWindow::MainWindow()
    : m_tabs(new QTabBar), m_pages(new ui::Stack), m_gpuStatus(new ui::GpuLabel),
      m_gpu(new GpuController(*m_gpuStatus, &m_controllers)) {
    setWindowTitle(tr("Warpwalk"));
    setWindowIcon(QIcon(":/warpwalk.svg"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    // The type follows the window's size, so that size must not follow the type.
    setMinimumSize(1024, 640);
    m_appearance = new Appearance(*this);
    m_presenter = new Presenter(*this);
    column->addWidget(makeHeader());
    column->addWidget(new ui::PageScroller(m_pages), 1);

    m_reduction = new ReductionController(m_session, *new ui::ReductionPage, &m_controllers);
    m_editing = new EditingController(m_session, *m_reduction, &m_controllers);
    new DroppedFiles(*this, &m_controllers);
    addPage("lessons", tr("Start"), [this] { return new StartController(*this); });
    addPage("program", tr("Program"), [this] {
        auto* made = new ProgramController(m_session);
        connect(made, &ProgramController::kernelChosen, this, [this](const UserKernel& kernel) {
            showPage("reduction");
            m_editing->startWith(kernel);
        });
        return made;
    });
    addPage("reduction", tr("Reduction"), [this] { return m_reduction; });
    tabOf("reduction").opened = true;

    addPage("compare", tr("Compare"), [this] {
        auto* made = new CompareController(m_session, &m_controllers);
        connect(made, &CompareController::launchChosen, this, &MainWindow::openRequest);
        return made;
    });

    addPage("explore", tr("Explore"), [this] { return makeExplore(); });
    tabOf("explore").opened = true;

    addPage("chapters", tr("Chapters"), [this] { return makeChaptersTopic(m_session); });
    addPage("threads", tr("Threads"), [this] { return makeThreadsTopic(m_session); });
    addPage("hardware", tr("Hardware"), [this] { return makeHardwareTopic(m_session); });
    addPage("streams", tr("Streams"), [this] { return makeStreamsTopic(m_session); });
    addPage("memory", tr("Memory"), [this] { return makeMemoryTopic(m_session); });

    auto* lessonBar = new ui::LessonBar;
    column->addWidget(lessonBar);
    connect(this, &MainWindow::presentingChanged, lessonBar, &ui::LessonBar::setPresenting);
    m_lessons = new LessonPlayer(*this, *lessonBar, &m_controllers);

    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::turnToCurrentTab);
    turnToCurrentTab();
    // Waking a driver is slow, so it waits for the first picture.
    connect(m_reduction, &ReductionController::pictureShown, m_gpu, &GpuController::lookOnce);
    connect(m_reduction, &ReductionController::failed, m_gpu, &GpuController::lookOnce);
    connect(this, &MainWindow::pageChanged, m_gpu, &GpuController::lookOnce);
    connect(m_gpu, &GpuController::gpuChanged, this, [this] {
        for (const Tab& tab : m_known)
            if (tab.controller != nullptr) tab.controller->measureAgain();
    });
}

PageController* MainWindow::makeExplore() {
    auto* page = new ui::ExplorePage;
    auto* made = new ExploreController(page, m_session, &m_controllers);
    connect(page, &ui::ExplorePage::launchChosen, this, &MainWindow::openRequest);
    connect(made, &ExploreController::recordingOpened, this, [this] {
        if (m_session.report()) m_reduction->measureAgain();
    });
    return made;
}

ExploreController& MainWindow::explore() {
    return static_cast<ExploreController&>(controller("explore"));
}

ProgramController& MainWindow::program() {
    return static_cast<ProgramController&>(controller("program"));
}

MainWindow::~MainWindow() = default;

double MainWindow::scaleFor(QSize size) {
    const double room = std::min(size.width() / 1500.0, size.height() / 800.0);
    constexpr double notch = 0.125;
    return std::clamp(std::floor(room / notch) * notch, 1.0, 2.0);
}

QWidget* MainWindow::makeHeader() {
    ui::setLook(m_tabs, ui::Look::Heading);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setFocusPolicy(Qt::TabFocus);

    QToolButton* shade =
        ui::linkButton("theme", tr("Theme"), tr("Switch the theme (F4). ? lists all keys."));
    connect(shade, &QToolButton::clicked, m_appearance, &Appearance::switchTheme);

    auto* header = new QWidget;
    header->setObjectName("header");
    header->setBackgroundRole(QPalette::Base);
    header->setAutoFillBackground(true);
    connect(this, &MainWindow::presentingChanged, header, &QWidget::setHidden);
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(2);
    row->addWidget(m_tabs);
    row->addWidget(m_gpuStatus, 1);
    m_files = new FileMenu(*this, &m_controllers);
    row->addWidget(m_files->buttons());
    row->addWidget(makeHelpButton(*this));
    row->addWidget(m_presenter->makeButton());
    row->addWidget(shade);
    return header;
}

void MainWindow::addPage(const QString& name, const QString& title,
                         std::function<PageController*()> make) {
    m_known.push_back({name, std::move(make)});
    m_tabs->addTab(title);
}

QStringList MainWindow::pageNames() const {
    QStringList names;
    for (const Tab& tab : m_known) names << tab.name;
    return names;
}

QString MainWindow::pageName() const { return m_known[m_tabs->currentIndex()].name; }

MainWindow::Tab& MainWindow::tabOf(const QString& name) {
    const auto tab = std::ranges::find(m_known, name, &Tab::name);
    if (tab == m_known.end())
        throw Error(Engine::tr("There is no page '%1'. The pages are: %2.")
                        .arg(name.toStdString())
                        .arg(pageNames().join(", ").toStdString()));
    return *tab;
}

PageController& MainWindow::controller(const QString& name) {
    Tab& tab = tabOf(name);
    if (tab.controller == nullptr) {
        tab.controller = tab.make();
        tab.controller->setParent(&m_controllers);
        m_pages->add(tab.controller->page());
    }
    return *tab.controller;
}

void MainWindow::arrangeCurrentPage() {
    if (std::exchange(tabOf(pageName()).presenting, m_presenting) != m_presenting)
        current().page().setPresenting(m_presenting);
}

void MainWindow::turnToCurrentTab() {
    PageController& shown = current();
    if (!std::exchange(tabOf(pageName()).opened, true)) shown.open({});
    if (auto* left = qobject_cast<ui::Page*>(m_pages->currentWidget())) left->playhead().pause();
    arrangeCurrentPage();
    m_pages->turnTo(shown.page());
    if (!m_tabs->hasFocus()) shown.page().setFocus();
    emit pageChanged();
}

void MainWindow::showPage(const QString& name) {
    m_tabs->setCurrentIndex(static_cast<int>(&tabOf(name) - m_known.data()));
}

QStringList MainWindow::openedPages() const {
    QStringList names;
    for (const Tab& tab : m_known)
        if (tab.opened && tab.controller != nullptr) names << tab.name;
    return names;
}

void MainWindow::setUpPage(const QString& name, const Settings& settings) {
    controller(name).open(settings);
    tabOf(name).opened = true;
}

void MainWindow::openPage(const QString& name, const Settings& settings) {
    setUpPage(name, settings);
    showPage(name);
}

void MainWindow::openRequest(const Request& request) {
    showPage("reduction");
    m_session.setRequest(runner().measurements().recognise(request));
}

void MainWindow::startKernel() {
    showPage("reduction");
    m_editing->startNew();
}

void MainWindow::openKernel(const QString& path) {
    m_editing->open(path);
    showPage("reduction");
}

bool MainWindow::busy() const {
    return std::ranges::any_of(m_controllers.findChildren<Worker*>(), &Worker::busy);
}

void MainWindow::stepForward() {
    if (m_lessons->lesson())
        m_lessons->next();
    else
        ui::stepPage(current().page(), true);
}

void MainWindow::stepBack() {
    if (m_lessons->lesson())
        m_lessons->back();
    else
        ui::stepPage(current().page(), false);
}

void MainWindow::setPresenting(bool presenting, QSize room) {
    if (std::exchange(m_presenting, presenting) == presenting) return;
    m_pages->hide(); // on show, a page is laid out again for each part that moves
    m_appearance->fit(m_presenting, room);
    arrangeCurrentPage();
    emit presentingChanged(presenting);
    m_pages->show();
    current().page().setFocus();
}

void MainWindow::resizeEvent(QResizeEvent*) { m_appearance->fit(m_presenting, size()); }

bool MainWindow::event(QEvent* event) {
    // A change of size climbs one level of widgets for each turn of the event loop. Left to that,
    // the window is painted half laid out, and then all over again.
    constexpr int deepestNesting = 10;
    if (event->type() == QEvent::UpdateRequest)
        for (int level = 0; level < deepestNesting; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return QWidget::event(event);
}

} // namespace ww::app
