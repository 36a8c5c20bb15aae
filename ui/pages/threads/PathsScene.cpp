#include "ui/pages/threads/PathsScene.h"

#include "ui/pages/threads/PathsView.h"
#include "ui/pages/threads/ThreadCells.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>

namespace ww::ui {

PathsScene::PathsScene(const char* name, const QString& title, std::vector<Schedule> schedules,
                       std::vector<CellKey::Entry> key)
    : Scene(name, title), m_schedules(std::move(schedules)) {
    std::vector<SharedWidth> panels;
    panels.reserve(m_schedules.size());
    m_views.reserve(m_schedules.size());
    for (const Schedule schedule : m_schedules) {
        const bool lockstep = schedule == Schedule::Lockstep;
        PathsView* view = m_views.emplace_back(new PathsView);
        view->setObjectName(toText(scheduleNames(schedule)));
        Panel* panel = panelOf(lockstep ? tr("Before Volta") : tr("Since Volta"), view);
        if (m_schedules.size() == 1) {
            panel->setTitle(tr("One block of two warps"));
            panel->setNote(tr("one order of many"));
        } else {
            panel->setNote(lockstep ? tr("one program counter a warp")
                                    : tr("one program counter a thread"));
        }
        panels.push_back({panel});
    }
    addPanelRow(panels);
    stageColumn().addWidget(new CellKey(std::move(key)), 0, Qt::AlignHCenter);
}

void PathsScene::showAnswer(const WarpPaths& answer) {
    m_paths = answer;
    for (std::size_t k = 0; k < m_views.size(); ++k)
        m_views[k]->showRun(answer.runs[k], source().text.split('\n'), steps());
}

int PathsScene::steps() const {
    std::size_t most = 0;
    for (const PathRun& run : runs()) most = std::max(most, run.turns.size());
    return static_cast<int>(most);
}

QStringList PathsScene::stepNames() const { return numbersUpTo(steps()); }

void PathsScene::showFrame(const Frame& frame) {
    for (PathsView* view : m_views) view->showFrame(frame);
}

Scene::Source PathsScene::source() const { return Source::builtIn(m_paths.file); }

std::vector<int> PathsScene::lines(int step) const {
    std::vector<int> found;
    for (const PathRun& run : runs())
        if (step < std::ssize(run.turns)) found.push_back(run.turns[step].line);
    return found;
}

std::uint32_t PathsScene::activeIn(const PathRun& run, int step) {
    return step < std::ssize(run.turns) ? laneCount(run.turns[step].lanes) : 0;
}

QString PathsScene::summarise(const PathRun& run, int step) {
    using Kind = PathTurn::Kind;
    if (step >= std::ssize(run.turns))
        return run.finished ? tr("The warp has finished.") : tr("The warp hangs.");
    const PathTurn& turn = run.turns[step];
    const QString lanes = laneListText(turn.lanes);
    switch (turn.kind) {
    case Kind::Reconverges: return tr("The paths have reconverged.");
    case Kind::WaitsForWarp: return tr("One path waits at __syncwarp, and the other can run.");
    case Kind::PassesWarpBarrier:
        return run.schedule == Schedule::Lockstep
                   ? tr("__syncwarp cannot wait for the other path; the result is undefined.")
                   : tr("The other path arrives, and both are released.");
    case Kind::TakesLock: return tr("Thread %1 takes the lock.").arg(firstLane(turn.marked));
    case Kind::Spins: return tr("The others find the lock taken, and spin.");
    case Kind::FreesLock:
        return step + 1 == std::ssize(run.turns)
                   ? tr("Thread %1 frees the lock last. The kernel finishes, with count = %2.")
                         .arg(lanes)
                         .arg(run.count)
                   : tr("Thread %1 frees the lock.").arg(lanes);
    case Kind::Hangs:
        return tr("The one counter stays in the loop, so the holder never frees the lock.");
    default:
        return (laneCount(turn.lanes) == 1 ? tr("Thread %1 runs line %2 on its own.")
                                           : tr("Threads %1 run line %2."))
            .arg(lanes)
            .arg(turn.line);
    }
}

QString PathsScene::explain(const PathRun& run, int step) {
    using Kind = PathTurn::Kind;
    const PathTurn& turn = run.turns[step];
    const std::uint32_t active = laneCount(turn.lanes);
    const std::uint32_t width = std::min(run.threads, lanesPerWarp);
    switch (turn.kind) {
    case Kind::Agrees:
        return tr("All threads of the warp give the same answer, so it takes one path and skips "
                  "the other. Such a branch does not diverge.");
    case Kind::Splits:
        return run.threads > lanesPerWarp
                   ? tr("Warp %1 splits at the branch, and takes its two paths in turn.")
                         .arg(turn.warp)
                   : tr("The threads disagree at the branch. A warp issues one instruction at a "
                        "time, before Volta and since, so it must take the two paths in turn.");
    case Kind::Reconverges:
        return tr("The paths reconverge, and all %1 threads run together again. Since Volta this "
                  "is "
                  "usual but not promised: __syncwarp makes sure that all have arrived.")
            .arg(active);
    case Kind::WaitsForWarp:
        return tr("Lanes %1 of warp %2 wait at __syncwarp for the other lanes that its mask "
                  "names: by default, the whole warp.")
            .arg(laneListText(turn.lanes))
            .arg(turn.warp);
    case Kind::PassesWarpBarrier:
        return tr("The last lanes of warp %1 arrive, and __syncwarp lets the warp go on. It takes "
                  "no notice of any other warp.")
            .arg(turn.warp);
    case Kind::WaitsForBlock:
        return tr("All of warp %1 is at __syncthreads, but that is not enough: this barrier waits "
                  "for every thread of the block.")
            .arg(turn.warp);
    case Kind::PassesBlockBarrier:
        return tr("Warp %1 arrives last, and __syncthreads releases the block. What any thread "
                  "wrote before the barrier is now visible to all.")
            .arg(turn.warp);
    case Kind::ReadsShared:
        return tr("Warp %1 reads its partners' words. In this order, all of them have been "
                  "written.")
            .arg(turn.warp);
    case Kind::ReadsUnwritten:
        return tr("Warp %1 reads %2 words that the other warp has not written yet: a race. "
                  "__syncwarp does not replace __syncthreads.")
            .arg(turn.warp)
            .arg(laneCount(turn.marked));
    case Kind::TakesLock:
        return tr("All threads try the lock in one instruction, and atomicCAS lets just one win: "
                  "here, thread %1. It leaves the loop, and the warp splits.")
            .arg(firstLane(turn.marked));
    case Kind::Spins:
        return tr("The others find the lock taken and go round the loop again. The holder waits "
                  "for them after the loop, where the paths reconverge.");
    default:
        if (active == width)
            return tr("All %1 threads of warp %2 run line %3 together.")
                .arg(active)
                .arg(turn.warp)
                .arg(turn.line);
        return tr("Line %1 runs for %2 of the %3 threads of warp %4. The rest are masked "
                  "off, and do nothing meanwhile.")
            .arg(turn.line)
            .arg(active)
            .arg(width)
            .arg(turn.warp);
    }
}

QString PathsScene::caption(int step) const {
    const PathRun& first = runs().front();
    const PathRun& last = runs().back();
    const bool alike = activeIn(first, step) != 0 && activeIn(last, step) != 0 &&
                       first.turns[step] == last.turns[step];
    if (alike) return explain(last, step);
    return tr("Before Volta: %1\nSince Volta: %2")
        .arg(summarise(first, step), summarise(last, step));
}

BranchScene::BranchScene()
    : PathsScene("branch", tr("Branch"), {Schedule::Lockstep, Schedule::Volta},
                 {{symbolOf(CellLook::Working), tr("runs")},
                  {symbolOf(CellLook::Waiting), tr("masked off")},
                  {symbolOf(CellLook::AtBarrier), tr("waits at __syncwarp")}}) {
    controls().addChoice("split", tr("The if is true for"),
                         {{"halves", tr("The first half")},
                          {"alternate", tr("Every other thread")},
                          {"one", tr("Thread 0 alone")},
                          {"none", tr("All threads")}});
    controls().addNumber("threads", tr("Threads in the warp"), 8, 2, lanesPerWarp);
    controls().addSwitch("meet", tr("__syncwarp inside both paths"), false);
}

PathQuestion BranchScene::question() const {
    using Kernel = PathQuestion::Kernel;
    return {.kernel = controls().isOn("meet") ? Kernel::BranchMeet : Kernel::Branch,
            .threads = controls().count("threads"),
            .split = controls().choice("split", branchSplitNames),
            .schedules = schedules()};
}

Facts BranchScene::facts(int step) const {
    const PathRun& volta = runs().back();
    const auto partial = std::ranges::count_if(
        volta.turns, [&](const PathTurn& turn) { return laneCount(turn.lanes) < volta.threads; });
    return {{"paths", volta.turns.front().kind == PathTurn::Kind::Splits ? 2 : 1},
            {"turns", volta.turns.size()},
            {"divergent_turns", partial},
            {"active_threads", activeIn(volta, step)},
            {"active_threads_lockstep", activeIn(runs().front(), step)}};
}

SyncScene::SyncScene()
    : PathsScene("sync", tr("Barriers"), {Schedule::Volta},
                 {{symbolOf(CellLook::Working), tr("runs")},
                  {symbolOf(CellLook::Waiting), tr("masked off")},
                  {symbolOf(CellLook::Plain), tr("not its turn")},
                  {symbolOf(CellLook::AtBarrier), tr("at the barrier")},
                  {symbolOf(CellLook::Faulty), tr("reads too early")},
                  {symbolOf(CellLook::Absent), tr("finished")}}) {
    controls().addChoice("barrier", tr("Barrier"),
                         {{"syncwarp", "__syncwarp()"}, {"syncthreads", "__syncthreads()"}});
    controls().addChoice("partner", tr("Each thread reads"),
                         {{"other_warp", tr("From the other warp (apart = 32)")},
                          {"same_warp", tr("From its own warp (apart = 16)")}});
}

PathQuestion SyncScene::question() const {
    using Kernel = PathQuestion::Kernel;
    return {.kernel =
                controls().text("barrier") == "syncwarp" ? Kernel::SyncWarp : Kernel::SyncThreads,
            .threads = 2 * lanesPerWarp,
            .apart = controls().text("partner") == "same_warp" ? 16 : 32,
            .schedules = schedules()};
}

Facts SyncScene::facts(int step) const {
    using Kind = PathTurn::Kind;
    const PathRun& run = runs().front();
    Facts all{{"early_reads", 0}, {"active_threads", activeIn(run, step)}};
    for (const PathTurn& turn : run.turns) {
        if (turn.kind == Kind::ReadsUnwritten) all["early_reads"] += laneCount(turn.marked);
        if (turn.kind == Kind::PassesWarpBarrier)
            all["threads_waited_for"] = laneCount(turn.marked);
        if (turn.kind == Kind::WaitsForBlock || turn.kind == Kind::PassesBlockBarrier)
            all["threads_waited_for"] += laneCount(turn.lanes);
    }
    return all;
}

LockScene::LockScene()
    : PathsScene("lock", tr("Lock"), {Schedule::Lockstep, Schedule::Volta},
                 {{symbolOf(CellLook::Working), tr("runs")},
                  {symbolOf(CellLook::Waiting), tr("masked off")},
                  {symbolOf(CellLook::Faulty), tr("spins for ever")},
                  {symbolOf(CellLook::Absent), tr("finished")}}) {
    controls().addNumber("threads", tr("Threads in the warp"), 4, 2, lanesPerWarp);
}

PathQuestion LockScene::question() const {
    return {.kernel = PathQuestion::Kernel::Lock,
            .threads = controls().count("threads"),
            .schedules = schedules()};
}

Facts LockScene::facts(int step) const {
    return {{"finishes_lockstep", runs().front().finished},
            {"finishes_volta", runs().back().finished},
            {"count_lockstep", runs().front().count},
            {"count_volta", runs().back().count},
            {"active_threads", activeIn(runs().back(), step)}};
}

} // namespace ww::ui
