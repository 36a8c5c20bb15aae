#include "ui/pages/reduction/ReductionPage.h"

#include "cuda/reduction/Catalogue.h"
#include "ui/pages/reduction/ControlBar.h"
#include "ui/pages/reduction/DetailsBar.h"
#include "ui/pages/reduction/TimingPanel.h"
#include "ui/present/Headline.h"
#include "ui/present/Loan.h"
#include "ui/present/PresentActions.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/Legend.h"
#include "ui/views/block/WarpView.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/playback/Transport.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <bit>

namespace ww::ui {

void ReductionPage::addPresentActions() {
    m_spotlight = new Spotlight(this);
    m_block->useSpotlight(*m_spotlight);
    m_warps->useSpotlight(*m_spotlight);

    auto* menu = new QMenu(this);
    for (std::size_t i = 0; i < variants().size(); ++i)
        menu->addAction(toText(variants()[i].title), this,
                        [this, i] { m_controls->chooseVariant(i); });
    addPresentAction(*this, "variants", {}, tr("Variant…"), {}, [] {})->setMenu(menu);
    addPresentAction(*this, "next", Qt::Key_V, {},
                     tr("the next variant; with Shift, the one before"),
                     [this] { m_controls->stepVariant(1); });
    addPresentAction(*this, "previous", Qt::SHIFT | Qt::Key_V, {}, {},
                     [this] { m_controls->stepVariant(-1); });

    const auto chooseBlock = [this](std::uint32_t threads) {
        constexpr std::uint32_t fewest = 4;
        if (threads >= fewest && threads <= m_maxThreads)
            m_controls->chooseBlock(m_blockThreads = threads);
    };
    addPresentAction(*this, "fewer", Qt::SHIFT | Qt::Key_T, tr("Block ÷ 2"), {},
                     [this, chooseBlock] { chooseBlock(std::bit_ceil(m_blockThreads) / 2); });
    addPresentAction(*this, "more", Qt::Key_T, tr("Block × 2"),
                     tr("twice the threads in a block; with Shift, half"),
                     [this, chooseBlock] { chooseBlock(std::bit_floor(m_blockThreads) * 2); });

    using enum Companion;
    addPresentAction(*this, "showSource", Qt::Key_S, tr("Source"), tr("show or hide the source"),
                     [this] { setCompanion(m_companion == Source ? Warps : Source); });
    addPresentAction(*this, "tree", {}, tr("Whole tree"), {},
                     [this] { m_details->choose(Tree, !m_details->shows(Tree)); });
    addPresentAction(*this, "detail", Qt::Key_D, tr("Next detail"),
                     tr("warps, banks, cycles, the grid, or the block alone"), [this] {
                         setCompanion(m_companion >= None ? Warps
                                                          : static_cast<Companion>(
                                                                static_cast<int>(m_companion) + 1));
                     });
}

void ReductionPage::setPresenting(bool presenting) {
    if (presenting == !m_loans.empty()) return;
    for (QWidget* part : std::initializer_list<QWidget*>{m_controls, m_transport, m_side})
        part->setHidden(presenting);
    for (QToolButton* zoom : m_blockPanel->findChildren<QToolButton*>())
        zoom->setHidden(presenting);
    m_source->setPresenting(presenting);
    m_gridPanel->showTools(!presenting);
    m_headline->setVisible(presenting);
    m_spotlight->clear();
    if (presenting) {
        constexpr int wholeRoom = 1000; // the block's row keeps its share even when it is empty
        auto& panels = *static_cast<QBoxLayout*>(m_picture->layout());
        m_loans = {lend(*m_source, *m_blockRow, -1, 1), lend(*m_bankPanel, panels, -1),
                   lend(*m_timing, panels, -1, wholeRoom)};
        showCompanion();
        return;
    }
    for (; !m_loans.empty(); m_loans.pop_back()) m_loans.back()();
    m_blockPanel->show();
    m_blockLegend->show();
    showDetails();
}

void ReductionPage::setCompanion(Companion companion) {
    m_companion = companion;
    showCompanion();
}

void ReductionPage::showCompanion() {
    if (m_loans.empty()) return;
    using enum Companion;
    const bool narrow = width() < theme().px(800);
    m_warpPanel->setVisible(m_companion == Warps);
    m_bankPanel->setVisible(m_companion == Banks);
    m_timing->setVisible(m_companion == Cycles);
    m_gridPanel->setVisible(m_companion == Grid);
    m_source->setVisible(m_companion == Source);
    m_blockLegend->setVisible(m_companion != Source);
    // A chart needs the whole height, and a narrow screen has room for the source alone.
    const bool alone = m_companion == Cycles || (m_companion == Source && narrow);
    m_blockPanel->setHidden(alone);
}

void ReductionPage::resizeEvent(QResizeEvent*) { showCompanion(); }

} // namespace ww::ui
