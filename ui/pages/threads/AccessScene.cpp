#include "ui/pages/threads/AccessScene.h"

#include "ui/pages/threads/AccessBars.h"
#include "ui/pages/threads/AccessView.h"
#include "ui/pages/threads/ThreadCells.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <set>
#include <utility>

namespace ww::ui {

AccessScene::AccessScene(const char* name, const QString& title, bool shared)
    : Scene(name, title), m_shared(shared), m_view(new AccessView), m_bars(new AccessBars),
      m_gpu(panelOf(shared ? tr("Shared memory") : tr("Global memory"), m_view)) {
    QList<SettingsRow::Choice> patterns;
    for (const AccessPattern pattern : {AccessPattern::RowMajor, AccessPattern::ColumnMajor,
                                        AccessPattern::Strided, AccessPattern::Offset})
        patterns << SettingsRow::Choice{toText(accessPatternNames(pattern)),
                                        AccessBars::nameOf(pattern)};
    controls().addChoice("pattern", tr("Pattern"), patterns);
    controls().addNumber("stride", tr("Stride"), 2, 0, 33);
    controls().addNumber("offset", tr("Offset"), 1, 0, 32);
    if (shared) controls().addNumber("padding", tr("Padding"), 0, 0, 4);
    controls().addNumber("warp", tr("Warp"), 0, 0, 31);

    std::vector<CellKey::Entry> key{
        {symbolOf(CellLook::Working), tr("a lane's word")},
        {symbolOf(CellLook::Waiting), shared ? tr("waits its turn") : tr("fetched, not used")}};
    if (shared) key.push_back({symbolOf(CellLook::Stopped), tr("padding")});
    m_gpu->addTool(new CellKey(std::move(key)));
    stageColumn().addWidget(m_gpu);
    sideColumn().addWidget(
        panelOf(shared ? tr("Wavefronts for one load") : tr("Sectors for one load"), m_bars));
}

void AccessScene::followControl(const QString& name) {
    // Turning a pattern's number wavefronts to that pattern.
    if (name == "stride") controls().set("pattern", "strided");
    if (name == "offset") controls().set("pattern", "offset");
}

AccessQuestion AccessScene::question() const {
    return {m_shared,
            controls().choice("pattern", accessPatternNames),
            controls().number("stride"),
            controls().number("offset"),
            m_shared ? controls().number("padding") : 0,
            controls().number("warp")};
}

void AccessScene::showAnswer(const WarpAccess& answer) {
    m_access = answer;
    m_view->showAccess(answer);
    m_bars->showAccess(answer);
}

void AccessScene::showFrame(const Frame& frame) {
    m_view->showFrame(frame);
    m_gpu->setNote(frame.step == AccessView::Ask ? tr("32 words of 4 bytes a row") : costNote());
}

Scene::Source AccessScene::source() const { return Source::builtIn(read().file); }

std::vector<int> AccessScene::lines(int) const { return {read().line}; }

QString AccessScene::patternCaption() const {
    const AccessQuestion& asked = m_access.question;
    const QString start = tr("The 32 lanes of a warp make one load together.") + ' ';
    switch (asked.pattern) {
    case AccessPattern::RowMajor:
        return start + tr("Along a row, neighbouring lanes ask for neighbouring words.");
    case AccessPattern::ColumnMajor:
        return start + tr("Down a column, each lane's word lies a whole row, %1 words, past its "
                          "neighbour's.")
                           .arg(read().word[1] - read().word[0]);
    case AccessPattern::Strided:
        return start + (asked.stride == 0
                            ? tr("With a stride of 0, all ask for the same word.")
                            : tr("With a stride of %1, each lane's element lies that far past its "
                                 "neighbour's.")
                                  .arg(asked.stride));
    case AccessPattern::Offset:
        return start + tr("They ask for neighbouring elements, but the whole run is shifted by %1.")
                           .arg(asked.offset);
    }
    return {};
}

SectorsScene::SectorsScene() : AccessScene("access", tr("Sectors"), false) {}

QStringList SectorsScene::stepNames() const { return {tr("ask"), tr("fetch"), tr("use")}; }

QString SectorsScene::costNote() const {
    return tr("sectors: %1; %2 of %3 bytes used")
        .arg(read().cost)
        .arg(countText(bytesUsed()), countText(bytesFetched()));
}

QString SectorsScene::caption(int step) const {
    if (step == AccessView::Ask) return patternCaption();
    if (step == AccessView::Group)
        return tr("Global memory is read in aligned sectors of 32 bytes. A sector comes whole if "
                  "any lane wants a word of it. This load touches %1 of them.")
            .arg(read().cost);
    if (read().distinctWords == 1)
        return tr("One word serves all 32 lanes, so one sector is enough.");
    if (bytesUsed() == bytesFetched())
        return tr("All %1 bytes that were fetched are used: the load is fully coalesced. No load "
                  "of 32 different words can take fewer sectors.")
            .arg(bytesFetched());
    return tr("The warp uses %1 of the %2 bytes that it fetched: %3. The rest is wasted, unless "
              "another load finds it in a cache.")
        .arg(countText(bytesUsed()), countText(bytesFetched()),
             percentText(1.0 * bytesUsed() / bytesFetched()));
}

Facts SectorsScene::facts(int) const {
    return {{"sectors", read().cost},
            {"bytes_fetched", bytesFetched()},
            {"bytes_used", bytesUsed()},
            {"percent_used", 100.0 * bytesUsed() / bytesFetched()}};
}

BanksScene::BanksScene() : AccessScene("banks", tr("Banks"), true) {}

QStringList BanksScene::stepNames() const {
    return QStringList{tr("ask"), tr("banks")} << numbersUpTo(static_cast<int>(read().cost));
}

QString BanksScene::costNote() const { return tr("wavefronts: %1").arg(read().cost); }

LaneMask BanksScene::lanesServedIn(int step) const {
    LaneMask lanes = 0;
    for (const std::uint32_t lane : Lanes{allLanes})
        if (AccessView::Serve + read().wavefront[lane] == step) lanes |= laneBit(lane);
    return lanes;
}

QString BanksScene::verdict() const {
    if (read().distinctWords == 1)
        return tr("Lanes that ask for the same word do not conflict: it is broadcast to all of "
                  "them in one wavefront.");
    if (read().cost == 1 && access().wavefrontsUnpadded > 1)
        return tr("One wavefront serves all 32 lanes, where the unpadded tile takes %1. Padding "
                  "shifts "
                  "each row along the banks, so the words no longer share one.")
            .arg(access().wavefrontsUnpadded);
    if (read().cost == 1)
        return tr("One wavefront serves all 32 lanes: no two of their words share a bank.");
    if (access().wavefrontsPadded < read().cost)
        return tr("The load took %1 wavefronts: a %1-way bank conflict. Set Padding to 1: with "
                  "rows of "
                  "33 words it takes %2.")
            .arg(read().cost)
            .arg(access().wavefrontsPadded);
    return tr("The load took %1 wavefronts: a %1-way bank conflict. Padding is no cure for this "
              "pattern: with none it takes %2.")
        .arg(read().cost)
        .arg(access().wavefrontsUnpadded);
}

QString BanksScene::caption(int step) const {
    if (step == AccessView::Ask) return patternCaption();
    if (step == AccessView::Group)
        return tr("Shared memory has 32 banks, drawn as columns: word k lies in bank k mod 32. A "
                  "bank gives one word a wavefront, and the busiest here is asked for %1.")
            .arg(read().cost);
    const int wavefront = step - AccessView::Serve + 1;
    if (std::cmp_equal(wavefront, read().cost)) return verdict();
    return tr("Wavefront %1 of %2: each bank gives one word, and the other lanes wait. Lanes "
              "served: "
              "%3.")
        .arg(wavefront)
        .arg(read().cost)
        .arg(laneListText(lanesServedIn(step)));
}

Facts BanksScene::facts(int step) const {
    std::set<std::uint32_t> banks;
    for (const std::uint32_t word : read().word) banks.insert(word % bankCount);
    return {{"turns", read().cost},
            {"conflicts", read().cost - 1},
            {"banks_used", banks.size()},
            {"turns_unpadded", access().wavefrontsUnpadded},
            {"turns_padded", access().wavefrontsPadded},
            {"lanes_served", laneCount(lanesServedIn(step))}};
}

} // namespace ww::ui
