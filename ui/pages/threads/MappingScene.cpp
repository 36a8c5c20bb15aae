#include "ui/pages/threads/MappingScene.h"

#include "ui/export/Figure.h"
#include "ui/pages/threads/MappingFormula.h"
#include "ui/pages/threads/MappingView.h"
#include "ui/pages/threads/MappingWarps.h"
#include "ui/pages/threads/ThreadCells.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QLineEdit>

#include <utility>

namespace ww::ui {

MappingScene::MappingScene()
    : Scene("mapping", tr("Thread to element")), m_view(new MappingView),
      m_formula(new MappingFormula), m_warp(new MappingWarps(MappingWarps::Scope::Warp)),
      m_warps(new MappingWarps(MappingWarps::Scope::Blocks)), m_key(new CellKey),
      m_launchPanel(panelOf(tr("Launch"), m_view)), m_threadPanel(panelOf(tr("Thread"), m_formula)),
      m_blockPanel(panelOf(tr("Warps"), m_warps)) {
    controls().addChoice("kernel", tr("Kernel"),
                         {{"vector", tr("Vector add")},
                          {"matrix", tr("Matrix add")},
                          {"volume", tr("Volume add")},
                          {"grid_stride", tr("Grid-stride loop")}});
    const auto addSize = [this](const char* name, const QString& title) {
        QLineEdit* edit = controls().addText(name, title, {}, 13);
        edit->setToolTip(tr("Up to three sides, such as 256, 16x16 or 8x8x4."));
        return edit;
    };
    m_size = addSize("size", tr("Elements"));
    m_block = addSize("block", tr("Block"));
    m_grid = addSize("grid", tr("Grid"));
    controls().addNumber("thread", tr("Thread"), 53, 0, maxMapped - 1);

    const QString hint = tr("point at a thread or an element");
    m_launchPanel->setNote(hint);
    setScreenHint(*m_launchPanel, hint);
    m_launchPanel->addTool(m_key);
    m_threadPanel->addTool(new CellKey({{symbolOf(CellLook::Absent), tr("empty lane")}}));
    m_threadPanel->body()->addWidget(m_warp);
    stageColumn().addWidget(m_launchPanel, 1);
    stageColumn().addWidget(m_threadPanel);
    sideColumn().addWidget(m_blockPanel);

    connect(m_view, &MappingView::threadPointed, this,
            [this](std::uint32_t thread) { pointAt(thread, std::nullopt); });
    connect(m_view, &MappingView::elementPointed, this, [this](std::uint32_t element) {
        const std::vector<std::uint32_t>& threads = mapping().threadsOf[element];
        pointAt(threads.empty() ? m_shot.thread : threads.front(), element);
    });
}

void MappingScene::followControl(const QString& name) {
    // One kernel's sizes make no sense for the next.
    if (name == "kernel")
        for (QLineEdit* edit : {m_size, m_block, m_grid}) edit->clear();
}

MappingQuestion MappingScene::question() const {
    const auto sides = [this](const char* name, Field field) -> std::optional<Dim3> {
        const std::string text = controls().text(name);
        return text.empty() ? std::nullopt : std::optional(parseDim3(text, field));
    };
    return {controls().choice("kernel", mappingKernelNames), sides("size", Field::Elements),
            sides("block", Field::Block), sides("grid", Field::Grid)};
}

void MappingScene::showAnswer(Mapping answer) {
    m_shot = {std::make_shared<Mapping>(std::move(answer))};
    m_shot.thread = std::min<std::uint32_t>(controls().count("thread"), mapping().threads() - 1);
    m_size->setPlaceholderText(dimText(mapping().size));
    m_block->setPlaceholderText(dimText(mapping().launch.block));
    m_grid->setPlaceholderText(tr("auto: %1").arg(dimText(mapping().launch.grid)));
    m_launchPanel->setTitle(
        tr("Grid of %1, blocks of %2")
            .arg(dimText(mapping().launch.grid), dimText(mapping().launch.block)));
    std::vector<CellKey::Entry> key{{symbolOf(CellLook::Stopped), tr("stopped by the check")}};
    if (mapping().missedElements + mapping().repeatedElements > 0)
        key.push_back({symbolOf(CellLook::Faulty), tr("not written exactly once")});
    m_key->setEntries(std::move(key));
}

void MappingScene::pointAt(std::uint32_t thread, std::optional<std::uint32_t> element) {
    m_shot.thread = thread;
    m_shot.pointedElement = element;
    controls().set("thread", std::to_string(thread));
    showShot();
}

void MappingScene::showFrame(const Frame& frame) {
    if (frame.step != m_shot.frame.step) m_shot.pointedElement.reset();
    m_shot.frame = frame;
    showShot();
}

void MappingScene::showShot() {
    m_view->showShot(m_shot);
    m_formula->showShot(m_shot);
    m_warp->showShot(m_shot);
    m_warps->showShot(m_shot);
    if (m_shot.pointsAtOrphan()) {
        m_threadPanel->setTitle(tr("No thread"));
        m_threadPanel->setNote({});
        return;
    }
    const Launch& launch = mapping().launch;
    const std::uint32_t rank = mapping().rankOf(m_shot.thread);
    const QString block = coordinatesText(mapping().blockIdx(m_shot.thread), launch);
    m_threadPanel->setTitle(
        tr("Thread %1 of block %2")
            .arg(coordinatesText(mapping().threadIdx(m_shot.thread), launch), block));
    const std::optional<std::uint32_t> element = m_shot.element();
    const std::size_t writers = element ? mapping().threadsOf[*element].size() : 0;
    const QString place =
        writers > 1 ? tr("lane %1 of warp %2; one of %3 threads that write this element")
                          .arg(rank % lanesPerWarp)
                          .arg(rank / lanesPerWarp)
                          .arg(writers)
                    : tr("lane %1 of warp %2").arg(rank % lanesPerWarp).arg(rank / lanesPerWarp);
    m_threadPanel->setNote(place);
    m_blockPanel->setNote(tr("one a row; a block fills %1 of %2 lanes")
                              .arg(launch.threads())
                              .arg(launch.warps() * lanesPerWarp));
}

QStringList MappingScene::stepNames() const {
    QStringList names{tr("blocks"), tr("warps"), tr("index"), tr("check")};
    if (mapping().kernel != MappingKernel::GridStride) return names << tr("add");
    names << numbersUpTo(m_shot.steps() - MappingShot::Add);
    if (mapping().rounds > MappingShot::maxRoundSteps) names.back() += "…";
    return names;
}

std::uint32_t MappingScene::storesIn(int step) const {
    std::uint32_t stores = 0;
    for (std::uint32_t element = 0; element < mapping().elements(); ++element)
        if (m_shot.stepOf(element) == step) stores += mapping().threadsOf[element].size();
    return stores;
}

QString MappingScene::warpsCaption() const {
    const Launch& launch = mapping().launch;
    const QString rule = tr("Each block is cut into warps of 32 threads, counting along x first, "
                            "then y, then z.");
    const std::uint32_t left = launch.threads() % lanesPerWarp;
    if (left == 0)
        return rule + ' ' +
               tr("With %1 threads a block, every warp is full.").arg(launch.threads());
    return rule + ' ' +
           tr("A warp never spans blocks, so each block's last one fills only %1 of its lanes.")
               .arg(left);
}

QString MappingScene::checkCaption() const {
    if (mapping().stoppedThreads == 0 && mapping().kernel == MappingKernel::GridStride)
        return tr("The loop's condition is the bounds check. Every thread passes it at first, and "
                  "makes it again before each round.");
    if (mapping().stoppedThreads == 0)
        return tr("Every thread passes the bounds check here. Keep it all the same: with another "
                  "size, some would run past the end of the arrays.");
    return tr("A grid is made of whole blocks, so it overhangs the data. The bounds check stops %1 "
              "of %2 threads. Warps that it splits: %3.")
        .arg(countText(mapping().stoppedThreads), countText(mapping().threads()),
             countText(mapping().divergentWarps));
}

QString MappingScene::addCaption(int step) const {
    if (mapping().repeatedElements > 0)
        return tr("This kernel ignores a side of the launch, so several threads compute the same "
                  "index: %1 of %2 elements are written more than once.")
            .arg(countText(mapping().repeatedElements), countText(mapping().elements()));
    if (mapping().missedElements > 0)
        return tr("The grid is too small: %1 of %2 elements have no thread, and CUDA reports no "
                  "error. Use more blocks, or a grid-stride loop.")
            .arg(countText(mapping().missedElements), countText(mapping().elements()));
    if (mapping().kernel != MappingKernel::GridStride)
        return tr("Each thread that passed adds one pair and stores one element. The blocks may "
                  "run in any order: none needs another's result.");
    const int round = step - MappingShot::Add + 1;
    if (round == MappingShot::maxRoundSteps && std::cmp_greater(mapping().rounds, round))
        return tr("Rounds %1 to %2 go the same way, and store the remaining %3 elements.")
            .arg(round)
            .arg(countText(mapping().rounds), countText(storesIn(step)));
    if (std::cmp_equal(round, mapping().rounds))
        return tr("Round %1 is the last: %2 of %3 threads still have i < n. A thread leaves the "
                  "loop once its i has passed the end.")
            .arg(round)
            .arg(countText(storesIn(step)), countText(mapping().threads()));
    return tr("Round %1 of %2: neighbouring threads take neighbouring elements. Then each jumps "
              "ahead by %3, the number of threads in the grid.")
        .arg(round)
        .arg(countText(mapping().rounds), countText(mapping().threads()));
}

QString MappingScene::caption(int step) const {
    switch (step) {
    case MappingShot::Blocks:
        return tr("The launch makes a grid of %1 blocks, each of %2 threads: %3 threads for %4 "
                  "elements. threadIdx starts again from 0 in every block.")
            .arg(dimText(mapping().launch.grid), dimText(mapping().launch.block),
                 countText(mapping().threads()), countText(mapping().elements()));
    case MappingShot::Warps: return warpsCaption();
    case MappingShot::Index:
        return dimensionsOf(mapping().kernel) == 1
                   ? tr("Every thread runs the same line with its own numbers. It skips the "
                        "threads of the blocks before its own, then adds its place in its block.")
                   : tr("Each axis has the same formula: skip the earlier blocks, then add the "
                        "place in the block. x picks the column, as memory runs along a row.");
    case MappingShot::Check: return checkCaption();
    default: return addCaption(step);
    }
}

Scene::Source MappingScene::source() const { return Source::builtIn(mapping().file); }

std::vector<int> MappingScene::lines(int step) const {
    const std::array phrases{"void ", "void ", "blockIdx", " < ", "c[i]"};
    return source().linesWith(phrases.at(std::min<int>(step, MappingShot::Add)));
}

Facts MappingScene::facts(int step) const {
    const Launch& launch = mapping().launch;
    const std::uint32_t rank = mapping().rankOf(m_shot.thread);
    const std::uint32_t warp = rank / lanesPerWarp;
    Facts all{{"blocks", launch.grid.count()},
              {"threads", mapping().threads()},
              {"elements", mapping().elements()},
              {"warps_per_block", launch.warps()},
              {"warps", launch.warps() * launch.grid.count()},
              {"empty_lanes_per_block", launch.warps() * lanesPerWarp - launch.threads()},
              {"stopped_threads", mapping().stoppedThreads},
              {"divergent_warps", mapping().divergentWarps},
              {"missed_elements", mapping().missedElements},
              {"repeated_elements", mapping().repeatedElements},
              {"rounds", mapping().rounds},
              {"stores", storesIn(step)},
              {"thread_block", mapping().blockOf(m_shot.thread)},
              {"thread_warp", warp},
              {"thread_lane", rank % lanesPerWarp},
              {"thread_elements", mapping().elementsOf[m_shot.thread].size()}};
    MappingShot then = m_shot;
    then.frame.step = step;
    if (const std::optional<std::uint32_t> element = then.elementOf(m_shot.thread))
        all["thread_element"] = *element;
    return all;
}

} // namespace ww::ui
