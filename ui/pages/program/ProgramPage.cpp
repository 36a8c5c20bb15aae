#include "ui/pages/program/ProgramPage.h"

#include "cuda/compiler/Toolkit.h"
#include "ui/pages/program/ArrayBoard.h"
#include "ui/pages/program/CallTimeline.h"
#include "ui/pages/program/CodePanel.h"
#include "ui/pages/program/IndexPicker.h"
#include "ui/pages/program/ProgramBar.h"
#include "ui/pages/program/VariablesView.h"
#include "ui/present/PresentActions.h"
#include "ui/views/CellKey.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/playback/Transport.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QSplitter>

namespace ww::ui {
namespace {

constexpr int usualCodeShare = 47; // per cent of the width

/// The sizes are larger than any window, so that they count as proportions.
QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, int firstShare,
                      QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(Page::panelGap);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : {first, second}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        part->setMinimumSize(80, 60);
        splitter->addWidget(part);
    }
    splitter->setSizes({100 * firstShare, 100 * (100 - firstShare)});
    return splitter;
}

} // namespace

ProgramPage::ProgramPage()
    : m_bar(new ProgramBar), m_code(new CodePanel), m_reports(new ReportPanel),
      m_timeline(new CallTimeline), m_launch(new QSpinBox),
      m_blocks(new IndexPicker(IndexPicker::Of::Blocks)),
      m_threads(new IndexPicker(IndexPicker::Of::Threads)), m_arrays(new ArrayBoard),
      m_variables(new VariablesView), m_arraysPanel(new Panel(tr("Arrays"))),
      m_variablesPanel(new Panel(tr("Variables"))), m_caption(new Banner),
      m_transport(new Transport(m_playhead)) {
    m_variablesPanel->body()->addWidget(m_variables, 1);
    QSplitter* state = splitterOf(Qt::Vertical, makeArrays(), 66, m_variablesPanel);
    auto* stage = new QWidget;
    stage->setFocusPolicy(Qt::ClickFocus); // a click on it takes the keys back from the editor
    setFocusProxy(stage);
    (new QVBoxLayout(stage))->addWidget(state);
    stage->layout()->setContentsMargins({});
    m_stale = new StaleOverlay(stage);
    m_stale->setObjectName("staleOverlay");
    m_columns = splitterOf(Qt::Horizontal, splitterOf(Qt::Vertical, m_code, 70, m_reports),
                           usualCodeShare, stage);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(m_bar);
    page->addWidget(makeCalls());
    page->addWidget(m_columns, 1);
    page->addWidget(makeFoot());

    addPlayKeys();
    addStepping();
    m_playhead.setSpeed(3);
    m_code->explain = [this](const QString& name) { return explain(name); };
    connect(&m_playhead, &Playhead::moved, this, &ProgramPage::showFrame);
    connect(m_timeline, &CallTimeline::launchChosen, this, &ProgramPage::launchPicked);
    connect(m_launch, &QSpinBox::valueChanged, this, &ProgramPage::launchPicked);
    connect(m_blocks, &IndexPicker::picked, this, &ProgramPage::blockPicked);
    connect(m_threads, &IndexPicker::picked, this, &ProgramPage::threadPicked);
    connect(m_variables, &VariablesView::laneChosen, this, [this](std::uint32_t lane) {
        if (m_steps) emit threadPicked(m_steps->trace().warp * lanesPerWarp + lane);
    });
    showRun(nullptr);
}

QWidget* ProgramPage::makeCalls() {
    m_launch->setObjectName("launch");
    m_launch->setAccessibleName(tr("Launch"));
    m_launch->setPrefix(tr("launch "));
    m_launch->setKeyboardTracking(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_timeline, 1);
    row->addWidget(m_launch);
    auto* panel = new Panel;
    panel->body()->setContentsMargins(12, 4, 12, 4);
    panel->body()->addLayout(row);
    return m_calls = panel;
}

QWidget* ProgramPage::makeArrays() {
    std::vector<CellKey::Entry> key;
    for (const auto& [look, meaning] : {std::pair(CellLook::OfThread, tr("this line")),
                                        {CellLook::InUse, tr("this block uses")},
                                        {CellLook::Written, tr("this block wrote")},
                                        {CellLook::Unwritten, tr("not yet set")}})
        key.push_back({[shown = look](QPainter& painter, const QRectF& box) {
                           ArrayPainter::paintKey(painter, box.adjusted(1, 1, -1, -1), shown);
                       },
                       meaning});
    m_arraysPanel->addTool(new CellKey(key));
    m_pickers = new QWidget;
    m_pickers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* pickers = new QVBoxLayout(m_pickers);
    pickers->setContentsMargins({});
    pickers->addWidget(m_blocks, 1);
    pickers->addWidget(m_threads, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_pickers, 19);
    row->addWidget(m_arrays, 81);
    m_arraysPanel->body()->addLayout(row, 1);
    return m_arraysPanel;
}

QWidget* ProgramPage::makeFoot() {
    m_transport->hideWarpByWarp();
    m_transport->hideSpeed();
    m_transport->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_foot = new QWidget;
    auto* row = new QHBoxLayout(m_foot);
    row->setContentsMargins({});
    row->setSpacing(panelGap);
    row->addWidget(m_transport, usualCodeShare);
    row->addWidget(m_caption, 100 - usualCodeShare);
    return m_foot;
}

void ProgramPage::addStepping() {
    const auto add = [this](const char* name, const QString& label, const QString& tip,
                            QKeyCombination key, const std::function<void()>& act) {
        QToolButton* button = linkButton(name, label, tip);
        connect(button, &QToolButton::clicked, this, act);
        m_transport->addButton(button);
        addKey(key, act);
    };
    add("over", tr("Over"), tr("The next line, over any call (F10). Shift+F10 goes back."),
        Qt::Key_F10,
        [this] { goTo([this](int from) { return m_steps->over(from, Direction::Forward); }); });
    add("out", tr("Out"), tr("Out of this function (Shift+F11)"), Qt::SHIFT | Qt::Key_F11,
        [this] { goTo([this](int from) { return m_steps->out(from); }); });
    add("barrier", tr("Barrier"), tr("On to the next barrier (F7). Shift+F7 goes back."),
        Qt::Key_F7, [this] { goToBarrier(Direction::Forward); });
    add("continue", tr("Continue"),
        tr("On to the next breakpoint (F8). Shift+F8 goes back. Click beside a line to set one."),
        Qt::Key_F8, [this] { goToBreakpoint(Direction::Forward); });
    addKey(Qt::Key_F11, [this] { goTo([](int from) { return from + 1; }); });
    addKey(Qt::SHIFT | Qt::Key_F10,
           [this] { goTo([this](int from) { return m_steps->over(from, Direction::Back); }); });
    addKey(Qt::SHIFT | Qt::Key_F7, [this] { goToBarrier(Direction::Back); });
    addKey(Qt::SHIFT | Qt::Key_F8, [this] { goToBreakpoint(Direction::Back); });
    addKey(Qt::Key_F9, [this] { m_code->toggleBreakpointAtCaret(); });
    addKey(Qt::CTRL | Qt::Key_F, [this] { m_code->find(); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        addKey(Qt::CTRL | key, [this] { emit m_bar->runRequested(); });
    addKey(Qt::CTRL | Qt::Key_S, [this] { emit m_bar->saveRequested(); });
    addPresentAction(
        *this, "showSource", Qt::Key_S, tr("Source"), tr("show or hide the source"),
        [this] { m_columns->widget(0)->setVisible(m_columns->widget(0)->isHidden()); });
    addPresentAction(*this, "showVariables", Qt::Key_V, tr("Variables"),
                     tr("show or hide the variables"),
                     [this] { m_variablesPanel->setVisible(m_variablesPanel->isHidden()); });
}

void ProgramPage::goTo(const std::function<int(int from)>& target) {
    if (m_steps) m_playhead.showStep(target(m_playhead.destination()));
}

void ProgramPage::goToBarrier(Direction direction) {
    goTo([&](int from) { return m_steps->seek(from, direction, &replay::Stop::hasBarrier); });
}

void ProgramPage::goToBreakpoint(Direction direction) {
    const std::vector<Place> breakpoints = m_code->breakpoints();
    goTo([&](int from) {
        return m_steps->seek(from, direction, [&](const replay::Stop& stop) {
            return std::ranges::any_of(breakpoints, [&](const Place& place) {
                return place.line == stop.line.number &&
                       place == m_steps->trace().placeOf(stop.line);
            });
        });
    });
    if (m_steps && direction == Direction::Forward && !m_steps->stopAt(m_playhead.destination()))
        m_caption->setText(
            breakpoints.empty()
                ? tr("The block has finished. Click beside a line to set a breakpoint.")
                : tr("Thread %1 came to no further breakpoint, and has finished.")
                      .arg(indexText(m_steps->trace().launch.block, m_steps->thread())));
}

void ProgramPage::showRun(std::shared_ptr<const RunSummary> run) {
    m_run = std::move(run);
    m_calls->setVisible(m_run && !m_presenting);
    m_code->showLaunch(nullptr, nullptr);
    m_code->mark(CodeView::Culprit, {});
    m_reports->showCell({}, {});
    m_reports->showOutput(m_run ? m_run->output : QString());
    std::vector<Place> faulty;
    for (const RunSummary::Fault& fault :
         m_run ? m_run->findings : std::vector<RunSummary::Fault>())
        std::ranges::copy(fault.places, std::back_inserter(faulty));
    m_code->mark(CodeView::Faulty, faulty, /*reveal=*/false);
    m_pickers->hide();
    m_arraysPanel->setTitle(tr("Arrays"));
    showSteps(nullptr, 0,
              m_run ? tr("The program launched no kernel, so there is nothing to step through.")
              : !runsHostCode
                  ? tr("On Windows, Warpwalk runs kernels but no host code. Run takes this file's "
                       "kernel to the Reduction page, where you set its launch.\n\nFor whole "
                       "programs, install Warpwalk for Linux in WSL2.")
                  : tr("Press Run. Warpwalk then says what is wrong in the program, and lets you "
                       "step through any thread of any "
                       "launch, forwards and backwards, with its arrays and variables "
                       "here.\n\nNo GPU is needed."));
    if (!m_run) {
        m_reports->showFindings({{{},
                                  tr("Nothing has run yet. Open or drop your own file or folder, "
                                     "paste over the code above, or take an example.")}},
                                0);
        return m_bar->showVerdict({}, Look::Plain);
    }
    m_timeline->showRun(m_run);
    const QSignalBlocker quiet(m_launch);
    m_launch->setRange(0, std::max(0, static_cast<int>(m_run->launches.size()) - 1));
    m_launch->setVisible(m_run->launches.size() > 1);
    m_bar->showVerdict(ProgramWords::verdict(*m_run),
                       m_run->findings.empty() && m_run->exitStatus == 0 ? Look::Title : Look::Bad);
}

void ProgramPage::showPick(std::uint64_t launch, std::uint64_t block, std::uint32_t thread) {
    const RunSummary::KernelLaunch& picked = m_run->launches.at(launch);
    std::vector<std::uint64_t> blocks;
    std::vector<std::uint64_t> threads;
    for (const RunSummary::Fault& fault : m_run->findings) {
        if (!fault.moment || fault.moment->watch.launch != launch) continue;
        blocks.push_back(fault.moment->watch.block);
        if (fault.moment->watch.block == block)
            threads.insert(threads.end(), fault.moment->threads.begin(),
                           fault.moment->threads.end());
    }
    m_blocks->showChoice(picked.shape.grid, block, blocks);
    m_threads->showChoice(picked.shape.block, thread, threads);
    m_pickers->setHidden(m_presenting);
    m_arraysPanel->setTitle(picked.kernel);
    m_timeline->chooseLaunch(launch);
    const QSignalBlocker quiet(m_launch);
    m_launch->setValue(static_cast<int>(launch));
}

void ProgramPage::showSteps(std::shared_ptr<const replay::ThreadSteps> steps, int step,
                            const QString& reason) {
    m_steps = std::move(steps);
    m_step = -1;
    m_stale->hide();
    m_arrays->setSteps(m_steps, reason);
    m_arraysPanel->showTools(m_steps && !m_presenting);
    m_variablesPanel->setVisible(m_steps && !m_presenting);
    m_foot->setVisible(m_steps != nullptr);
    const int count = m_steps ? m_steps->count() : 0;
    m_transport->setStepNames(QStringList(count));
    const QSignalBlocker quiet(m_playhead);
    m_playhead.setLength(count, 1);
    m_playhead.showStep(std::min(step, count));
    m_transport->update();
    showFrame();
}

void ProgramPage::markOutOfDate(const QString& reason) {
    m_playhead.pause();
    m_steps.reset();
    m_caption->clear();
    m_code->mark(CodeView::Current, {});
    m_code->mark(CodeView::Culprit, {});
    if (m_run) m_code->showLanes({}, 0);
    m_stale->cover(reason);
}

void ProgramPage::showFrame() {
    const int step = m_playhead.frame().step;
    if (std::exchange(m_step, step) == step || m_stale->isVisibleTo(this)) return;
    m_variables->showStep(m_steps, step);
    const replay::Stop* stop = m_steps ? m_steps->stopAt(step) : nullptr;
    std::map<Place, GutterCode::LineLanes> lanes;
    std::vector<Place> current;
    if (stop) {
        current = {m_steps->trace().placeOf(stop->line)};
        lanes[current.front()].running = stop->active;
        for (const auto& [line, waiting] : stop->elsewhere)
            lanes[m_steps->trace().placeOf(line)].waiting = waiting;
    }
    m_code->mark(CodeView::Current, current);
    if (m_run) m_code->showLanes(lanes, m_steps ? m_steps->lane() : 0);
    m_variablesPanel->setNote(
        stop ? tr("in %1, before line %2").arg(toText(stop->function)).arg(stop->line.number)
             : tr("at the thread's last line"));
    if (!m_steps) return m_caption->clear();
    const std::vector<replay::ThreadSteps::Use> uses = m_steps->usesAt(step);
    m_arrays->showStep(step, uses);
    m_caption->setText(ProgramWords::caption(*m_steps, step, uses));
    emit stepShown();
}

QString ProgramPage::explain(const QString& name) const {
    if (!m_steps || name.isEmpty()) return {};
    const Launch& launch = m_steps->trace().launch;
    if (name == "blockDim" || name == "gridDim")
        return name + " = " + dimText(name == "blockDim" ? launch.block : launch.grid);
    QStringList lines = m_variables->statementsOn(name);
    for (const replay::ThreadSteps::Use& use : m_steps->usesAt(m_step))
        if (const replay::Array& array = m_steps->trace().arrays[use.array];
            use.thread == m_steps->thread() && toText(array.name) == name && lines.size() < 8)
            lines << toText(array.nameOf(use.element) + " = " +
                            m_steps->trace().textOf(array, use.element, m_steps->tickAt(m_step)));
    lines.removeDuplicates();
    return lines.join('\n');
}

QWidget& ProgramPage::picture() { return *m_columns->widget(1); }

QString ProgramPage::caption() const { return m_caption->text(); }

void ProgramPage::setPresenting(bool presenting) {
    m_presenting = presenting;
    for (QWidget* part : std::initializer_list<QWidget*>{m_bar, m_reports, m_transport})
        part->setHidden(presenting);
    m_calls->setVisible(m_run && !presenting);
    for (QWidget* part : std::initializer_list<QWidget*>{m_pickers, m_variablesPanel})
        part->setVisible(m_steps && !presenting);
    m_arraysPanel->showTools(m_steps && !presenting);
    m_code->showTools(!presenting);
    m_columns->widget(0)->show();
    const int codeShare = presenting ? 57 : usualCodeShare; // large type needs longer lines
    m_columns->setSizes({100 * codeShare, 100 * (100 - codeShare)});
}

} // namespace ww::ui
