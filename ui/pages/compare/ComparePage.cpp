#include "ui/pages/compare/ComparePage.h"

#include "ui/pages/compare/CompareBar.h"
#include "ui/pages/compare/CountsView.h"
#include "ui/pages/compare/DiffView.h"
#include "ui/pages/compare/SideView.h"
#include "ui/pages/compare/StepsChart.h"
#include "ui/present/PresentActions.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FocusRelay.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/playback/Transport.h"

#include <QBoxLayout>
#include <QSplitter>

#include <algorithm>
#include <utility>

namespace ww::ui {

ComparePage::ComparePage()
    : m_controls(new CompareBar), m_picture(new QWidget),
      m_sides{new SideView(Left), new SideView(Right)}, m_captions{new Banner, new Banner},
      m_figures(new QWidget), m_sourcePanel(new Panel(tr("Source"))), m_source(new DiffView),
      m_counts(new CountsView), m_chart(new StepsChart), m_transport(new Transport(m_playhead)) {
    auto* rows = new QSplitter(Qt::Vertical);
    rows->setHandleWidth(panelGap);
    rows->addWidget(makeStage());
    rows->addWidget(makeFigures());
    rows->setCollapsible(0, false);
    // Larger than any window, so that they count as proportions.
    rows->setSizes({7000, 3000});
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(m_controls);
    page->addWidget(rows, 1);
    page->addWidget(m_transport);
    new FocusRelay(*this, m_sides[Left]->block());

    addPlayKeys();
    addKey(Qt::Key_W, [this] { m_playhead.setByWarp(!m_playhead.byWarp()); });
    for (const auto& [key, factor] : BlockView::zoomKeys)
        addKey(key, [this, by = factor] {
            for (const SideView* side : m_sides) side->block().zoomBy(by);
        });
    addPresentAction(*this, "showSource", Qt::Key_S, tr("Source"), tr("show or hide the source"),
                     [this] { m_figures->setVisible(m_figures->isHidden()); });
    connect(&m_playhead, &Playhead::moved, this, &ComparePage::showFrame);
    connect(m_chart, &StepsChart::stepChosen, &m_playhead, &Playhead::showStep);
    connect(m_controls, &CompareBar::finished, this, [this] { setFocus(); });
}

QWidget* ComparePage::makeStage() {
    auto* pictures = new QHBoxLayout(m_picture);
    pictures->setContentsMargins({});
    pictures->setSpacing(panelGap);
    auto* captions = new QHBoxLayout;
    for (const Side side : bothSides) {
        pictures->addWidget(m_sides[side], 1);
        captions->addWidget(m_captions[side], 1);
        connect(&m_sides[side]->block(), &BlockView::stepChosen, &m_playhead, &Playhead::showStep);
        connect(m_sides[side], &SideView::openRequested, this,
                [this, side] { emit openRequested(side); });
    }
    auto* stage = new QWidget;
    stage->setFocusPolicy(Qt::ClickFocus); // takes the keys back from a text box
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
    column->addWidget(m_picture, 1);
    column->addLayout(captions);
    return stage;
}

QWidget* ComparePage::makeFigures() {
    m_sourcePanel->setObjectName("sourcePanel");
    m_sourcePanel->body()->addWidget(m_source);
    auto* countsPanel = new Panel(tr("Counts"));
    countsPanel->setNote(tr("of all launches"));
    countsPanel->body()->addWidget(m_counts, 1);
    auto* row = new QHBoxLayout(m_figures);
    row->setContentsMargins({});
    row->setSpacing(panelGap);
    row->addWidget(m_sourcePanel, 37);
    row->addWidget(countsPanel, 26);
    row->addWidget(m_chart, 37);
    for (Panel* flexible : std::initializer_list<Panel*>{m_sourcePanel, m_chart})
        flexible->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_figuresStaleOverlay = new StaleOverlay(m_figures);
    return m_figures;
}

void ComparePage::nameSteps() {
    m_stepNames.clear();
    for (const SideView* side : m_sides) {
        const QStringList names = Narration::shortNames(side->trace());
        // One side may store while the other still halves.
        for (int step = 0; step < std::min(names.size(), m_stepNames.size()); ++step)
            if (m_stepNames[step] != names[step]) m_stepNames[step] = QString::number(step);
        m_stepNames << names.mid(m_stepNames.size());
    }
}

void ComparePage::showContent(const Content& content) {
    int warps = 1;
    for (const Side side : bothSides) {
        if (content.reports[side])
            m_sides[side]->showReport(*content.reports[side], content.pictures[side]);
        else
            m_sides[side]->showRefusal(content.refusals[side]);
        if (const BlockSteps* trace = m_sides[side]->trace())
            warps = std::max(warps, static_cast<int>(trace->launch.warps()));
    }
    m_figuresStaleOverlay->hide();
    m_source->showDifference(content.difference);
    m_sourcePanel->setNote(m_source->summary());
    nameSteps();
    showOutcome(content.reports);
    m_transport->setStepNames(m_stepNames);
    m_step = -1;
    m_playhead.setLength(static_cast<int>(m_stepNames.size()), warps);
    showFrame();
}

void ComparePage::showOutcome(const ReportPair& reports) {
    m_counts->showReports(reports);
    m_chart->showReports(reports, m_stepNames);
}

void ComparePage::markOutOfDate(const QString& reason) {
    m_playhead.pause();
    for (SideView* side : m_sides) side->cover(reason);
    m_figuresStaleOverlay->cover();
}

void ComparePage::showFrame() {
    const Frame frame = m_playhead.frame();
    const bool newStep = std::exchange(m_step, frame.step) != frame.step;
    PerSide<int> lines{};
    for (const Side side : bothSides) {
        m_sides[side]->showFrame(frame);
        // Within a step the words change only warp by warp, and a large step's are slow to find.
        if (newStep || frame.byWarp || !m_playhead.moving())
            m_captions[side]->setText(m_sides[side]->sentence(frame));
        const BlockSteps* trace = m_sides[side]->trace();
        if (trace && frame.step < std::ssize(trace->steps))
            lines[side] = trace->steps[frame.step].line;
    }
    if (!newStep) return;
    m_source->showLines(lines);
    m_chart->showStep(frame.step);
}

QString ComparePage::caption() const {
    return tr("Left. %1\nRight. %2").arg(m_captions[Left]->text(), m_captions[Right]->text());
}

void ComparePage::setPresenting(bool presenting) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_controls, m_figures, m_transport})
        part->setHidden(presenting);
    for (QWidget* part : {m_counts->parentWidget(), static_cast<QWidget*>(m_chart)})
        part->setHidden(presenting);
    for (SideView* side : m_sides) side->setPresenting(presenting);
}

void ComparePage::showEvent(QShowEvent*) { emit cameIntoView(); }

} // namespace ww::ui
