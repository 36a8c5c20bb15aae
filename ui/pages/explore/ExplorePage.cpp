#include "ui/pages/explore/ExplorePage.h"

#include "ui/pages/explore/HeatMap.h"
#include "ui/pages/explore/LadderChart.h"
#include "ui/pages/explore/OccupancyTable.h"
#include "ui/pages/explore/Plots.h"
#include "ui/pages/explore/ShapeTable.h"
#include "ui/pages/explore/SweepBar.h"
#include "ui/pages/explore/SweepText.h"
#include "ui/present/PresentActions.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/FocusRelay.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace ww::ui {
namespace {

constexpr QSize roomForPanels(1160, 500);

/// Panels share the room by their stretch alone, so that nothing moves as results come in.
QHBoxLayout* rowOf(QWidget* left, int leftShare, QWidget* right) {
    auto* row = new QHBoxLayout;
    row->addWidget(left, leftShare);
    row->addWidget(right, 100 - leftShare);
    for (QWidget* widget : {left, right})
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return row;
}

} // namespace

ExplorePage::ExplorePage()
    : m_bar(new SweepBar), m_problem(new ElidedLabel(Look::Bad)),
      m_stale(new ElidedLabel(Look::Banner)), m_ladderPanel(new Panel(tr("The ladder"))),
      m_shapesPanel(new Panel(tr("Launches"))), m_sizesPanel(new Panel(tr("GB/s against n"))),
      m_occupancyPanel(new Panel(tr("Occupancy"))), m_ownPanel(new Panel(tr("Block shapes"))),
      m_own(new ShapeTable), m_ladder(new LadderChart), m_shapes(new HeatMap),
      m_sizes(new BandwidthPlot), m_gpus(new OccupancyTable), m_curves(new OccupancyCurves) {
    m_problem->setObjectName("problem");
    m_stale->setObjectName("stale");
    m_ladderPanel->body()->addWidget(m_ladder, 1);
    m_shapesPanel->body()->addWidget(m_shapes, 1);
    m_sizesPanel->body()->addWidget(m_sizes, 1);
    m_occupancyPanel->body()->addLayout(rowOf(m_gpus, 44, m_curves), 1);

    // The columns cannot give way, so a narrow window scrolls.
    m_panels->setMinimumSize(roomForPanels);
    auto* rows = new QVBoxLayout(m_panels);
    rows->setContentsMargins({});
    rows->setSpacing(panelGap);
    m_ownPanel->body()->addWidget(m_own, 1);
    m_ownPanel->hide();
    m_own->setAccessibleName(tr("Block shapes"));
    m_own->setAccessibleDescription(tr(
        "Your kernel under each shape of block. The arrows point at one, and Enter watches it."));
    connect(m_own, &ShapeTable::launchChosen, this, &ExplorePage::launchChosen);
    QHBoxLayout* top = rowOf(m_ladderPanel, 68, m_shapesPanel);
    top->addWidget(m_ownPanel, 100);
    rows->addLayout(top, 60);
    rows->addLayout(rowOf(m_sizesPanel, 36, m_occupancyPanel), 40);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_panels);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, panelGap, 8, 8);
    layout->setSpacing(panelGap);
    layout->addWidget(m_bar);
    layout->addWidget(m_problem);
    layout->addWidget(m_stale);
    layout->addWidget(scroller, 1);
    m_caption = new Banner;
    layout->addWidget(m_caption);
    m_caption->hide();
    m_problem->hide();
    m_stale->hide();

    new FocusRelay(*this, *m_ladder);
    m_ladder->setAccessibleName(tr("The ladder"));
    m_ladder->setAccessibleDescription(tr("The bandwidth, time and counts of each variant. The "
                                          "arrows point at one, and Enter chooses it."));
    m_shapes->setAccessibleName(tr("Launches"));
    m_shapes->setAccessibleDescription(
        tr("Bandwidth for each shape of launch. The arrows point at one, and Enter watches it."));
    m_gpus->setAccessibleName(tr("Occupancy"));
    m_gpus->setAccessibleDescription(
        tr("Occupancy on each GPU. The arrows point at one, and Enter shows its curves."));
    addPresentAction(*this, "previous", Qt::SHIFT | Qt::Key_V, tr("Previous variant"), {},
                     [this] { stepVariant(-1); });
    addPresentAction(*this, "next", Qt::Key_V, tr("Next variant"),
                     tr("the next variant; with Shift, the one before"),
                     [this] { stepVariant(1); });

    connect(m_ladder, &LadderChart::rowChosen, this,
            [this](std::size_t row) { m_bar->chooseVariant(variants()[row].name); });
    connect(m_ladder, &LadderChart::launchChosen, this, &ExplorePage::launchChosen);
    connect(m_shapes, &HeatMap::launchChosen, this, &ExplorePage::launchChosen);
    connect(m_sizes, &BandwidthPlot::launchChosen, this, &ExplorePage::launchChosen);
    connect(m_gpus, &OccupancyTable::rowChosen, this, [this](std::size_t row) {
        m_gpus->chooseRow(row);
        showCurves();
    });
}

void ExplorePage::arrangePanels() {
    m_ownPanel->setVisible(m_showsOwn);
    m_ladderPanel->setHidden(m_showsOwn);
    for (Panel* panel : {m_shapesPanel, m_sizesPanel}) panel->setHidden(m_presenting || m_showsOwn);
    m_occupancyPanel->setHidden(m_presenting);
}

void ExplorePage::setStudy(const ShapeStudy& study) {
    if (!std::exchange(m_showsOwn, true)) arrangePanels();
    m_stale->hide();
    m_own->setStudy(study);
    m_variantTitle = toText(study.kernel);
    const ShapePoint* best = study.best();
    const Request& request = study.points.front().request;
    m_ownPanel->setNote(best ? originText(best->timing->origin, best->timing->device)
                             : tr("Counts are exact. Times need a GPU."));
    m_caption->setText(
        tr("%1 on %2 elements, as the Reduction page has it. Occupancy is that of the %3.")
            .arg(m_variantTitle, countText(request.n),
                 SweepText::gpu(findGpuModel(request.device))));
    m_bar->setSourceText(m_caption->text());
    m_gpus->setStudies(study.occupancy, false);
    showCurves();
}

void ExplorePage::setExploration(const Exploration& exploration) {
    if (std::exchange(m_showsOwn, false)) arrangePanels();
    const SweepSettings& wanted = exploration.wanted;
    const SweepSource& source = exploration.ladder.source;
    m_bar->setSource(source, exploration.gpu.has_value());
    m_bar->setSubstituted(exploration.ladder.settings != wanted ||
                          exploration.shapes.settings != wanted ||
                          exploration.sizes.front().settings != wanted);
    QStringList stale;
    for (const std::string& variant : source.staleVariants) stale << toText(variant);
    m_stale->setText(tr("Not shown, as their source has changed since this recording: %1")
                         .arg(stale.join(tr(", "))));
    m_stale->setHidden(stale.isEmpty());

    m_ladder->setLadder(exploration.ladder, exploration.counts, wanted.variant);
    m_ladderPanel->setNote(SweepText::caption(exploration.ladder, wanted));
    m_shapes->setShapes(exploration.shapes);
    m_shapesPanel->setNote(SweepText::caption(exploration.shapes, wanted));
    m_sizes->setSweeps(exploration.sizes);
    m_sizesPanel->setNote(SweepText::caption(exploration.sizes.front(), wanted));
    m_gpus->setStudies(exploration.occupancy, exploration.gpu.has_value());
    m_variantTitle = SweepText::title(wanted.variant);
    const Variant& variant = findVariant(wanted.variant);
    m_caption->setText(tr("%1. Gain: %2 Limit: %3")
                           .arg(m_variantTitle, toText(variant.fixes), toText(variant.limits)));
    showCurves();
}

void ExplorePage::showCurves() {
    const OccupancyStudy* study = m_gpus->chosen();
    m_curves->setStudy(study);
    m_occupancyPanel->setNote(
        study ? tr("%1, on one SM. The curves are the %2's: click a GPU for its own.")
                    .arg(m_variantTitle, SweepText::gpu(study->device))
              : m_variantTitle);
}

void ExplorePage::setProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
}

void ExplorePage::stepVariant(int by) {
    const auto place = &findVariant(m_bar->settings().variant) - variants().data() + by;
    if (place >= 0 && place < std::ssize(variants())) m_bar->chooseVariant(variants()[place].name);
}

QString ExplorePage::caption() const { return m_caption->text(); }

void ExplorePage::setPresenting(bool presenting) {
    m_caption->setVisible(presenting);
    m_bar->setHidden(presenting);
    m_presenting = presenting;
    arrangePanels();
    m_panels->setMinimumSize(presenting ? QSize(1, 1) : roomForPanels);
    static_cast<QBoxLayout*>(m_panels->layout())->setStretch(1, presenting ? 0 : 40);
}

void ExplorePage::showEvent(QShowEvent*) { emit shown(); }

} // namespace ww::ui
