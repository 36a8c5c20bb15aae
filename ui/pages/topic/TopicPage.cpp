#include "ui/pages/topic/TopicPage.h"

#include "ui/pages/topic/Scene.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/present/Loan.h"
#include "ui/present/PresentActions.h"
#include "ui/views/source/CodeView.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Stack.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/playback/Transport.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace ww::ui {

TopicPage::TopicPage()
    : m_bar(new Panel), m_tabs(new QTabBar), m_problem(new ElidedLabel(Look::Bad)),
      m_progress(new ProgressRow), m_controls(new QStackedWidget), m_stages(new Stack),
      m_caption(new Banner), m_transport(new Transport(m_playhead)), m_sourcePanel(new Panel),
      m_source(new CodeView(CodeView::Language::Cuda)), m_sides(new Stack) {
    auto* columns = new QSplitter;
    columns->setHandleWidth(panelGap);
    columns->setChildrenCollapsible(false);
    columns->addWidget(makeStage());
    columns->addWidget(makeSide());
    // Larger than any window, so that they count as proportions.
    columns->setSizes({6900, 3100});
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(makeBar());
    page->addWidget(columns, 1);
    addPlayKeys();
    addPresentActions();

    connect(&m_playhead, &Playhead::moved, this, &TopicPage::showFrame);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        turnTo(*m_scenes.at(tab));
        emit changed();
    });
}

QWidget* TopicPage::makeBar() {
    m_tabs->setObjectName("scenes");
    setLook(m_tabs, Look::Title);
    m_tabs->setAccessibleName(tr("Scenes"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_problem->setObjectName("problem");
    m_problem->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_problem->hide();
    m_controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_tabs);
    row->addStretch();
    row->addWidget(m_problem, 1);
    row->addWidget(m_progress, 1);
    m_bar->body()->addLayout(row);
    m_bar->body()->addWidget(m_controls);
    return m_bar;
}

QWidget* TopicPage::makeStage() {
    m_transport->hideWarpByWarp();
    auto* stage = new QWidget;
    // Clicking anywhere on it takes the keys back from a text box.
    stage->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(stage);
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins({});
    column->setSpacing(panelGap);
    column->addWidget(m_stages, 1);
    column->addWidget(m_caption);
    column->addWidget(m_transport);
    m_stageStaleOverlay = new StaleOverlay(m_stages);
    m_stageStaleOverlay->setObjectName("staleOverlay");
    return stage;
}

QWidget* TopicPage::makeSide() {
    m_source->setObjectName("source");
    m_source->setAccessibleName(tr("Source"));
    m_source->setReadOnly(true);
    m_sourcePanel->body()->addWidget(m_source, 1);
    m_sideStaleOverlay = new StaleOverlay(m_sides);
    auto* side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(panelGap);
    side->setChildrenCollapsible(false);
    side->addWidget(m_sourcePanel);
    side->addWidget(m_sides);
    side->setSizes({5500, 4500});
    return m_side = side;
}

void TopicPage::addScene(Scene* scene) {
    scene->setParent(this);
    m_scenes.push_back(scene);
    m_controls->addWidget(&scene->controls());
    m_stages->add(scene->stage());
    m_sides->add(scene->side());
    const QSignalBlocker quiet(m_tabs);
    m_tabs->addTab(scene->title());
    connect(scene, &Scene::changed, this, &TopicPage::changed);
    connect(scene, &Scene::wordsChanged, this, &TopicPage::showWords);
    connect(&scene->controls(), &SettingsRow::finished, this, [this] { setFocus(); });
}

Scene& TopicPage::scene() const { return *m_scenes.at(m_stages->currentIndex()); }

Scene& TopicPage::findScene(const QString& name) const {
    QStringList names;
    for (Scene* scene : m_scenes) {
        if (name.isEmpty() || scene->objectName() == name) return *scene;
        names << scene->objectName();
    }
    throw Error(Engine::tr("There is no scene '%1' here. The scenes are: %2.")
                    .arg(name.toStdString())
                    .arg(names.join(", ").toStdString()));
}

void TopicPage::turnTo(Scene& scene) {
    const int index = m_stages->indexOf(&scene.stage());
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(index);
    m_controls->setCurrentIndex(index);
    m_stages->turnTo(scene.stage());
    m_sides->turnTo(scene.side());
    m_sides->setHidden(scene.side().layout()->isEmpty());
    m_current = false;
    m_caption->clear();
    m_playhead.showStep(0);
}

void TopicPage::refresh() {
    m_current = true;
    m_refreshed = &scene();
    m_problem->hide();
    for (StaleOverlay* overlay : {m_stageStaleOverlay, m_sideStaleOverlay}) overlay->hide();
    const Scene::Source source = scene().source();
    m_sourcePanel->setTitle(source.fileName);
    if (m_source->text() != source.text) m_source->load(source.text);
    const QStringList names = scene().stepNames();
    m_transport->setStepNames(names);
    m_wordsFor = -1;
    m_playhead.setLength(static_cast<int>(names.size()), 1);
    showFrame();
}

void TopicPage::markOutOfDate(const QString& reason) {
    m_current = false;
    m_playhead.pause();
    m_caption->clear();
    m_stageStaleOverlay->cover(reason);
    m_sideStaleOverlay->cover();
    if (m_refreshed == &scene()) return;
    m_refreshed = nullptr;
    m_sourcePanel->setTitle({});
    m_source->load({});
    m_transport->setStepNames({});
}

void TopicPage::showProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->show();
}

void TopicPage::showFrame() {
    if (!m_current) return;
    const Frame frame = m_playhead.frame();
    scene().showFrame(frame);
    if (std::exchange(m_wordsFor, frame.step) != frame.step) showWords();
}

void TopicPage::showWords() {
    if (!m_current) return;
    const int step = m_playhead.frame().step;
    m_caption->setText(scene().caption(step));
    m_caption->setHidden(m_caption->text().isEmpty());
    m_stages->setAccessibleDescription(m_caption->text());
    const std::vector<int> lines = scene().lines(step);
    m_source->mark(CodeView::Current, lines);
    if (!lines.empty()) m_source->reveal(lines.front());
}

QWidget& TopicPage::picture() { return scene().stage(); }

QString TopicPage::caption() const { return m_caption->text(); }

void TopicPage::addPresentActions() {
    const auto turnBy = [this](int scenes) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + scenes + m_tabs->count()) %
                                m_tabs->count());
    };
    addPresentAction(*this, "previous", Qt::SHIFT | Qt::Key_V, tr("Previous scene"), {},
                     [turnBy] { turnBy(-1); });
    addPresentAction(*this, "next", Qt::Key_V, tr("Next scene"),
                     tr("the next scene; with Shift, the one before"), [turnBy] { turnBy(1); });
    addPresentAction(*this, "showSource", Qt::Key_S, tr("Source"), tr("show or hide the source"),
                     [this] { presentSource(!m_returnSource); });
}

void TopicPage::presentSource(bool shown) {
    m_stages->setHidden(shown);
    if (m_returnSource) std::exchange(m_returnSource, {})();
    if (shown)
        m_returnSource = lend(*m_sourcePanel,
                              *static_cast<QBoxLayout*>(m_stages->parentWidget()->layout()), 0, 1);
}

void TopicPage::setPresenting(bool presenting) {
    presentSource(false);
    for (QWidget* part : std::initializer_list<QWidget*>{m_bar, m_transport, m_side})
        part->setHidden(presenting);
    for (Scene* each : m_scenes) each->setPresenting(presenting);
}

} // namespace ww::ui
