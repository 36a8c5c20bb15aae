// How long the GUI thread is held while a monkey uses the window, and whether memory grows.
// usage: monkey_bench [ACTIONS [SEED]]

#include "tests/app/gui/Monkey.h"
#include "tests/bench/Pulse.h"
#include "tests/bench/ScratchHome.h"
#include "tests/support/WindowDriver.h"

#include <QApplication>

#include <chrono>
#include <cstdio>
#include <malloc.h>
#include <ranges>
#include <sched.h>
#include <thread>

namespace {

using std::chrono::milliseconds;
using ww::test::Clock;
using ww::test::Gap;
using ww::test::GuiPulse;
using ww::test::Pulse;

/// A thread on each core that only sleeps. It is late when the core stood still, as a virtual one
/// may.
class Sleepers {
public:
    Sleepers() {
        for (std::size_t core = 0; core < m_pulses.size(); ++core)
            m_threads.emplace_back([this, core](const std::stop_token& stop) {
                cpu_set_t only{};
                CPU_SET(core, &only);
                sched_setaffinity(0, sizeof only, &only);
                for (; !stop.stop_requested(); m_pulses[core].beat())
                    std::this_thread::sleep_for(milliseconds(1));
            });
    }

    /// The times at which any core stood still. They do not overlap.
    std::vector<Gap> finish() {
        m_threads.clear();
        std::vector<Gap> all;
        for (Pulse& pulse : m_pulses) std::ranges::copy(pulse.takeGaps(), std::back_inserter(all));
        std::ranges::sort(all, {}, &Gap::from);
        std::vector<Gap> merged;
        for (const Gap& gap : all) {
            if (merged.empty() || gap.from > merged.back().to) merged.push_back(gap);
            merged.back().to = std::max(merged.back().to, gap.to);
        }
        return merged;
    }

private:
    std::vector<Pulse> m_pulses{std::thread::hardware_concurrency()};
    std::vector<std::jthread> m_threads;
};

struct Action {
    QString cause;
    std::vector<Gap> gaps;
};

struct Stall {
    long long milliseconds = 0;
    QString cause;
};

Stall longestStall(const Action& action, const std::vector<Gap>& excused) {
    Clock::duration longest{};
    for (const Gap& gap : action.gaps) {
        Clock::duration held = gap.length();
        for (const Gap& pause : excused)
            held -= std::max(Clock::duration(),
                             std::min(gap.to, pause.to) - std::max(gap.from, pause.from));
        longest = std::max(longest, held);
    }
    return {duration_cast<milliseconds>(longest).count(), action.cause};
}

void printStalls(const std::vector<Action>& actions, const std::vector<Gap>& excused) {
    std::vector<Stall> stalls;
    stalls.reserve(actions.size());
    for (const Action& action : actions) stalls.push_back(longestStall(action, excused));
    std::ranges::sort(stalls, std::greater(), &Stall::milliseconds);
    std::printf("99%% of actions hold the GUI thread for at most %lld ms; %td for 100 ms or more\n",
                stalls[stalls.size() / 100].milliseconds,
                std::ranges::count_if(
                    stalls, [](const Stall& stall) { return stall.milliseconds >= 100; }));
    for (const Stall& stall : stalls | std::views::take(10))
        std::printf("%6lld ms  %s\n", stall.milliseconds, qPrintable(stall.cause));
}

} // namespace

int main(int argc, char** argv) {
    const ww::test::ScratchHome home;
    const QApplication application(argc, argv);
    const int actions = std::max(1, QApplication::arguments().value(1, "10000").toInt());
    const ww::test::WindowDriver driver({1920, 1080});
    ww::app::MainWindow& window = *driver.window;
    ww::test::Monkey monkey(window, QApplication::arguments().value(2, "1").toUInt());
    const QStringList pages = window.pageNames();
    if (!monkey.settle()) return 1;

    GuiPulse pulse;
    Sleepers sleepers;

    std::vector<Action> made;
    made.reserve(actions);
    for (int action = 1; action <= actions; ++action) {
        QString done = "turned";
        if (action % 50 == 0)
            window.showPage(pages[action / 50 % pages.size()]);
        else
            done = monkey.act();
        // What an action leaves to be laid out and painted counts against it.
        for (int pass = 0; pass < 3; ++pass) QApplication::processEvents();
        if (action % 50 == 49 && !monkey.settle()) return 1;
        made.push_back(
            {QString("%1: %2 on %3").arg(action).arg(done, window.pageName()), pulse.takeGaps()});
        if (action % 1000 != 0) continue;
        // The same pictures each time, so that only what was left behind counts.
        for (const QString& page : pages) window.controller(page).open({});
        if (!monkey.settle()) return 1;
        const struct mallinfo2 heap = mallinfo2();
        std::printf("after %5d actions: %zu MiB in use, %lld objects\n", action,
                    (heap.uordblks + heap.hblkhd) >> 20,
                    static_cast<long long>(window.findChildren<QObject*>().size()));
        pulse.takeGaps();
    }
    const std::vector<Gap> pauses = sleepers.finish();
    std::puts("By the clock:");
    printStalls(made, {});
    std::printf("Less the %zu pauses of the machine:\n", pauses.size());
    printStalls(made, pauses);
}
