#include "ui/pages/reduction/ReductionPage.h"

#include "ui/export/Figure.h"
#include "ui/pages/reduction/ControlBar.h"
#include "ui/pages/reduction/DetailsBar.h"
#include "ui/pages/reduction/TimingPanel.h"
#include "ui/present/Headline.h"
#include "ui/views/block/BankView.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/GridView.h"
#include "ui/views/block/Legend.h"
#include "ui/views/block/Narration.h"
#include "ui/views/block/WarpView.h"
#include "ui/views/source/FindingsPanel.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FocusRelay.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/playback/Transport.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>

#include <algorithm>
#include <limits>
#include <span>

namespace ww::ui {

ReductionPage::ReductionPage()
    : m_details(new DetailsBar), m_controls(new ControlBar), m_gridPanel(new Panel(tr("Grid"))),
      m_grid(new GridView), m_blockNumber(new QSpinBox), m_blockPanel(new Panel(tr("Block"))),
      m_block(new BlockView), m_blockLegend(new Legend), m_warpPanel(new Panel(tr("Warps"))),
      m_warps(new WarpView), m_warpLegend(new Legend), m_narration(new Banner),
      m_transport(new Transport(m_playhead)), m_source(new SourcePanel),
      m_findings(new FindingsPanel), m_bankPanel(new Panel(tr("Banks"))), m_banks(new BankView),
      m_timing(new TimingPanel) {
    auto* columns = new QSplitter;
    columns->setHandleWidth(panelGap);
    columns->setChildrenCollapsible(false);
    columns->addWidget(makeStage());
    columns->addWidget(makeSide());
    // Larger than any window, so that they count as proportions.
    columns->setSizes({6700, 3300});
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(m_controls);
    page->addWidget(columns, 1);
    new FocusRelay(*this, *m_block);
    addKeys();
    addPresentActions();
    showDetails();

    connect(m_details, &DetailsBar::changed, this, &ReductionPage::showDetails);
    connect(&m_playhead, &Playhead::moved, this, &ReductionPage::showFrame);
    connect(m_block, &BlockView::stepChosen, &m_playhead, &Playhead::showStep);
    connect(m_block, &BlockView::laidOut, this, &ReductionPage::describeBlock);
    connect(m_timing, &TimingPanel::stepChosen, &m_playhead, &Playhead::showStep);
    connect(m_timing, &TimingPanel::largeNRequested, this, &ReductionPage::largeNRequested);
    connect(m_grid, &GridView::watchChosen, this, &ReductionPage::watchChosen);
    connect(m_controls, &ControlBar::finished, this, [this] { setFocus(); });
}

QWidget* ReductionPage::makeStage() {
    m_gridPanel->setObjectName("gridPanel");
    m_gridPanel->body()->addWidget(m_grid);
    addGridTools();
    m_blockPanel->setObjectName("blockPanel");
    m_blockPanel->body()->addWidget(m_block, 1);
    m_blockPanel->addTool(m_blockLegend);
    setScreenHint(*m_blockPanel, tr("point at a thread or a cell"));
    addZoomTools();
    m_warpPanel->setObjectName("warpPanel");
    m_warpPanel->body()->addWidget(m_warps);
    m_warpPanel->addTool(m_warpLegend);
    m_picture = new QWidget;
    auto* panels = new QVBoxLayout(m_picture);
    panels->setContentsMargins({});
    panels->setSpacing(panelGap);
    m_headline = new Headline;
    m_blockRow = new QHBoxLayout;
    m_blockRow->addWidget(m_blockPanel, 1);
    panels->addWidget(m_headline);
    panels->addWidget(m_gridPanel);
    panels->addLayout(m_blockRow, 1);
    panels->addWidget(m_warpPanel);

    auto* stage = new QWidget;
    // Clicking anywhere on it takes the keys back from a text box or the editor.
    stage->setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
    column->addWidget(m_picture, 1);
    column->addWidget(m_narration);
    column->addWidget(m_transport);
    for (QWidget* fixed : std::initializer_list<QWidget*>{m_grid, m_warps, m_banks})
        fixed->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_staleOverlays.push_back(new StaleOverlay(stage));
    m_staleOverlays.front()->setObjectName("staleOverlay");
    return stage;
}

QWidget* ReductionPage::makeSide() {
    m_bankPanel->setObjectName("bankPanel");
    m_bankPanel->body()->addWidget(m_banks);
    m_bankPanel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* figures = new QWidget;
    auto* column = new QVBoxLayout(figures);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
    column->addWidget(m_bankPanel);
    column->addWidget(m_timing, 1);
    m_staleOverlays.push_back(new StaleOverlay(figures));

    // In a low window the findings take the room, and these scroll rather than being cut.
    auto* scroller = new QScrollArea;
    scroller->setWidget(figures);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(panelGap);
    side->addWidget(m_source);
    side->addWidget(m_findings);
    side->addWidget(scroller);
    side->setCollapsible(0, false);
    // Hidden while a run is slow, the findings would otherwise come back with no height.
    side->setCollapsible(1, false);
    side->setSizes({4400, 4000, 5600});
    m_figures = scroller;
    m_side = new QWidget;
    auto* stack = new QVBoxLayout(m_side);
    stack->setContentsMargins({});
    stack->setSpacing(panelGap);
    stack->addWidget(side, 1);
    stack->addWidget(m_details);
    return m_side;
}

void ReductionPage::showDetails() {
    using enum Companion;
    m_block->setWhole(m_details->shows(Tree));
    if (!m_loans.empty()) return showCompanion();
    m_gridPanel->setVisible(m_details->shows(Grid));
    m_warpPanel->setVisible(m_details->shows(Warps));
    m_bankPanel->setVisible(m_details->shows(Banks));
    m_timing->setVisible(m_details->shows(Cycles));
    m_figures->setVisible(m_details->shows(Banks) || m_details->shows(Cycles));
    m_figures->setMaximumHeight(m_details->shows(Cycles) ? QWIDGETSIZE_MAX
                                                         : m_bankPanel->sizeHint().height());
}

void ReductionPage::accompany(Companion companion) {
    m_details->choose(companion);
    setCompanion(companion == Companion::Tree ? Companion::None : companion);
}

void ReductionPage::concealFindings(bool concealed) {
    if (std::exchange(m_concealed, concealed) != concealed && m_outcome)
        showOutcome(m_outcome, m_measuring);
}

QString ReductionPage::caption() const { return m_narration->text(); }

void ReductionPage::addGridTools() {
    m_blockNumber->setObjectName("blockNumber");
    m_blockNumber->setPrefix(tr("block "));
    m_blockNumber->setAccessibleName(tr("The block to look inside"));
    m_blockNumber->setToolTip(tr("Click a block to look inside it, or type its number here"));
    m_blockNumber->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_blockNumber->setKeyboardTracking(false);
    m_gridPanel->addTool(plainLabel(tr("Click a block, or type:"), Look::Caption));
    setScreenHint(*m_gridPanel, tr("Click a block, or type:"));
    m_gridPanel->addTool(m_blockNumber);
    connect(m_blockNumber, &QSpinBox::valueChanged, this, [this](int block) {
        emit watchChosen({m_watch.launch, static_cast<std::uint64_t>(block)});
    });
}

void ReductionPage::addZoomTools() {
    const auto add = [this](const char* name, const QString& text, const QString& tip,
                            auto action) {
        QToolButton* button = linkButton(name, text, tip);
        m_blockPanel->addTool(button);
        connect(button, &QToolButton::clicked, this, action);
    };
    add("zoomIn", tr("Zoom in"), tr("+, or Ctrl and the wheel"),
        [this] { m_block->zoomBy(BlockView::zoomStep); });
    add("fit", tr("Fit"), tr("Show the whole block (0)"), [this] { m_block->fit(); });
}

void ReductionPage::addKeys() {
    addPlayKeys();
    addKey(Qt::Key_W, [this] { m_playhead.setByWarp(!m_playhead.byWarp()); });
    addKey(Qt::Key_A,
           [this] { m_details->choose(Companion::Tree, !m_details->shows(Companion::Tree)); });
    for (const auto& [key, factor] : BlockView::zoomKeys)
        addKey(key, [this, by = factor] { m_block->zoomBy(by); });
}

void ReductionPage::showReport(const std::shared_ptr<const Report>& report,
                               const std::shared_ptr<const BlockPicture>& picture, bool measuring) {
    const BlockSteps* trace = report->trace();
    m_trace = BlockPicture::traceOf(picture);
    m_watch = report->request.watch;
    m_narrated.reset();
    m_spotlight->clear();
    for (StaleOverlay* overlay : m_staleOverlays) overlay->hide();

    Listing listing = report->listing;
    if (!listing.watchedSource.empty()) listing.source = listing.watchedSource;
    m_source->showListing(listing);
    m_source->setBlockThreads(trace ? trace->launch.threads() : 0);
    m_block->showPicture(picture);
    m_warps->showTrace(m_trace);
    m_banks->showTrace(m_trace);
    showLegends();
    showOutcome(report, measuring);
    if (trace) {
        const QSignalBlocker quiet(m_blockNumber);
        // A grid of two or three dimensions can have more blocks than the box can count.
        const auto shown = [](std::uint64_t block) {
            return static_cast<int>(
                std::min<std::uint64_t>(block, std::numeric_limits<int>::max()));
        };
        m_blockNumber->setMaximum(shown(trace->launch.grid.count() - 1));
        m_blockNumber->setValue(shown(m_watch.block));
    }
    const QStringList names = Narration::shortNames(m_trace.get());
    m_transport->setStepNames(names);
    m_playhead.setLength(static_cast<int>(names.size()),
                         m_trace ? static_cast<int>(m_trace->launch.warps()) : 1);
    showFrame();
}

void ReductionPage::showOutcome(const std::shared_ptr<const Report>& report, bool measuring) {
    m_outcome = report;
    m_measuring = measuring;
    m_controls->showReport(*report, m_concealed);
    m_grid->showReport(report);
    m_gridPanel->setNote(m_grid->summary());
    m_findings->showReport(*report, m_concealed);
    m_headline->showReport(*report, m_controls->verdict(), m_controls->verdictLook(),
                           m_findings->brief());
    m_blockThreads = report->launches.front().launch.threads();
    m_maxThreads =
        std::min(limits::blockThreads, findGpuModel(report->request.device).threadsPerSm);
    m_source->showFindings(m_concealed ? std::vector<Finding>() : report->findings);
    m_timing->showReport(report, measuring);
}

void ReductionPage::markOutOfDate(const QString& reason) {
    m_playhead.pause();
    m_outcome.reset();
    m_findings->hide();
    for (StaleOverlay* overlay : m_staleOverlays)
        overlay->cover(overlay == m_staleOverlays.front() ? reason : QString());
}

void ReductionPage::showMoment(const Moment& moment) {
    if (!m_trace) return;
    const std::vector<Step>& steps = m_trace->steps;
    const auto during = std::ranges::find_if(steps.begin(), steps.end() - 1, [&](const Step& step) {
        return step.lastTick >= moment.tick.value_or(0);
    });
    const auto step = static_cast<int>(during - steps.begin());
    m_playhead.showStep(step);
    m_block->markCulprits(step, moment);
    m_warps->markCulprits(step, moment.threads);
}

void ReductionPage::showLegends() {
    using enum Legend::Symbol;
    Step::Warp any;
    bool conflicts = false;
    bool atomics = false;
    for (const Step& step : m_trace ? std::span(m_trace->steps) : std::span<const Step>()) {
        for (const Step::Warp& warp : step.warps) {
            any.unused |= warp.unused;
            any.carried |= warp.carried;
        }
        conflicts |= step.bankConflicts > 0;
        atomics |= std::ranges::count(step.transfers, Transfer::Kind::Atomic, &Transfer::kind) > 0;
    }
    std::vector block{Thread};
    std::vector warps{WorkingLane, WaitingLane, IdleLane};
    if (any.unused != 0) {
        block.push_back(UnusedThread);
        warps.insert(warps.begin() + 1, UnusedLane);
    }
    if (any.carried != 0) block.push_back(Register);
    if (conflicts) block.push_back(Conflict);
    if (atomics) block.push_back(Atomic);
    m_blockLegend->setSymbols(block);
    m_warpLegend->setSymbols(warps);
}

void ReductionPage::describeBlock() {
    const bool toy = m_trace && m_trace->launch.lanes != lanesPerWarp;
    m_blockPanel->setTitle(
        (toy ? tr("Block %1 of the toy machine") : tr("Block %1")).arg(m_watch.block));
    m_warpPanel->setTitle(toy ? tr("Toy warps of %1").arg(m_trace->launch.lanes) : tr("Warps"));
    const BlockGeometry* geometry = m_block->layoutOfPicture();
    const int step = m_playhead.frame().step;
    if (!geometry || step >= std::ssize(geometry->picture().bands()))
        m_blockPanel->setNote({});
    else if (theme().presenting && m_block->foldedSteps(step) > 0 && !geometry->band(step).sampled)
        m_blockPanel->setNote(tr("steps folded away: %1").arg(m_block->foldedSteps(step)));
    else if (geometry->band(step).sampled)
        m_blockPanel->setNote(tr("only some arrows are drawn; zoom in for more"));
    else
        m_blockPanel->setNote(theme().presenting ? QString() : tr("point at a thread or a cell"));
}

void ReductionPage::showFrame() {
    if (!m_trace) {
        m_narration->setText(tr("This block read and wrote nothing, or the run ended before it."));
        m_warpPanel->setNote({});
        m_bankPanel->setNote({});
        m_source->showStep(nullptr);
        return;
    }
    const Frame frame = m_playhead.frame();
    const Step& step = m_trace->steps[frame.step];
    m_block->showFrame(frame);
    m_warps->showFrame(frame);
    m_banks->showFrame(frame);

    const std::tuple words(frame.step, frame.movingWarp(step),
                           frame.byWarp ? frame.arrived(step) : 0);
    if (std::exchange(m_narrated, words) == words) return;
    m_narration->setText(Narration::sentence(*m_trace, frame));
    m_warpPanel->setNote(m_warps->utilisation());
    m_bankPanel->setTitle(m_banks->title());
    m_bankPanel->setNote(m_banks->summary());
    m_source->showStep(&step);
    m_timing->showStep(frame.step);
    describeBlock();
}

} // namespace ww::ui
