#include "ui/pages/lessons/StartPage.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace ww::ui {
namespace {

constexpr int welcomeWidth = 264;

QScrollArea* scrollerOf(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void offerWith(QAbstractButton* button, const StartPage::Offer& offer) {
    button->setObjectName(offer.name);
    button->setText(QString(offer.text).replace('&', "&&"));
    if (!offer.tip.isEmpty()) button->setToolTip(plainToolTip(offer.tip));
    // Queued, since what is taken may rebuild the list that the button is in.
    QObject::connect(button, &QAbstractButton::clicked, button, offer.take, Qt::QueuedConnection);
}

void addList(QLayout& column, const QString& title, const std::vector<StartPage::Offer>& offers) {
    if (offers.empty()) return;
    QLabel* heading = plainLabel(title, Look::Title);
    heading->setContentsMargins(0, 12, 0, 2);
    column.addWidget(heading);
    for (const StartPage::Offer& offer : offers) {
        QToolButton* link = linkButton("", {});
        offerWith(link, offer);
        column.addWidget(link);
    }
}

} // namespace

StartPage::StartPage(const std::vector<LessonTile::Entry>& lessons, const Offers& offers)
    : m_shelves(new QWidget), m_recent(new QWidget), m_problem(plainLabel({}, Look::Bad)) {
    auto* shelves = new QVBoxLayout(m_shelves);
    shelves->setContentsMargins({});
    shelves->setSpacing(panelGap);
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    std::vector<LessonTile::Entry> tours;
    std::vector<LessonTile::Entry> exercises;
    for (const LessonTile::Entry& entry : lessons)
        (entry.exercise ? exercises : tours).push_back(entry);
    addShelf(tr("Lessons"), tr("Each sets up the live app, stop by stop. Page Down goes on."),
             tours);
    addShelf(tr("Find the bug"), tr("Mend the kernel in the editor, and the checker marks it."),
             exercises);
    shelves->addStretch();

    auto* page = new QHBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(m_welcome = scrollerOf(makeWelcome(offers)));
    auto* right = new QVBoxLayout;
    right->addWidget(m_problem);
    right->addWidget(scrollerOf(m_shelves), 1);
    page->addLayout(right, 1);
    arrangeTiles();
    setFocusProxy(m_rows.front().tiles.front());
}

QWidget* StartPage::makeWelcome(const Offers& offers) {
    auto* panel = new Panel;
    QVBoxLayout& column = *panel->body();
    column.setSpacing(0);
    column.addSpacing(6);
    column.addWidget(plainLabel(tr("Warpwalk"), Look::Heading));
    QLabel* purpose = plainLabel(
        tr("Run CUDA code, learn what is wrong with it, and step through it. No GPU is needed."));
    purpose->setWordWrap(true);
    purpose->setContentsMargins(0, 4, 0, 4);
    column.addWidget(purpose);
    for (const Offer& offer : offers.beginnings) {
        auto* button = new QPushButton;
        offerWith(button, offer);
        if (&offer == offers.beginnings.data()) setLook(button, Look::Primary);
        column.addSpacing(6);
        column.addWidget(button);
    }
    auto* recent = new QVBoxLayout(m_recent);
    recent->setContentsMargins({});
    recent->setSpacing(0);
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column.addWidget(m_recent);
    addList(column, tr("Example programs"), offers.examples);
    addList(column, tr("For teachers"), offers.teaching);
    column.addStretch();
    return panel;
}

void StartPage::showRecent(const std::vector<Offer>& recent) {
    qDeleteAll(m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    addList(*m_recent->layout(), tr("Recent work"), recent);
}

void StartPage::addShelf(const QString& title, const QString& note,
                         const std::vector<LessonTile::Entry>& entries) {
    auto* panel = new Panel(title);
    panel->setNote(note);
    Shelf& shelf = m_rows.emplace_back(Shelf{new QGridLayout});
    shelf.grid->setContentsMargins(0, 2, 0, 6);
    shelf.grid->setSpacing(8);
    panel->body()->addLayout(shelf.grid);
    for (const LessonTile::Entry& entry : entries) {
        auto* tile = new LessonTile(entry, static_cast<int>(shelf.tiles.size()) + 1);
        connect(tile, &LessonTile::clicked, this,
                [this, name = entry.name] { emit lessonChosen(name); });
        shelf.tiles.push_back(tile);
    }
    m_shelves->layout()->addWidget(panel);
}

void StartPage::arrangeTiles() {
    const Theme& t = theme();
    m_welcome->setFixedWidth(t.px(welcomeWidth));
    const int columns =
        std::max(1, (width() - (t.presenting ? 0 : m_welcome->width())) / t.px(230));
    for (const auto& [grid, tiles] : m_rows) {
        for (int place = 0; LessonTile * tile : tiles) {
            grid->removeWidget(tile);
            grid->addWidget(tile, place / columns, place % columns);
            ++place;
        }
        for (int column = 0; column < std::max(columns, grid->columnCount()); ++column)
            grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void StartPage::resizeEvent(QResizeEvent*) { arrangeTiles(); }

void StartPage::markFinished(const QString& name) {
    for (LessonTile* tile : findChildren<LessonTile*>())
        if (tile->objectName() == name) tile->markFinished();
}

void StartPage::setProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->setHidden(problem.isEmpty());
}

void StartPage::setPresenting(bool presenting) {
    m_welcome->setHidden(presenting);
    arrangeTiles();
}

} // namespace ww::ui
