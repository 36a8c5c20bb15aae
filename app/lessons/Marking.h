#pragma once

#include "app/lessons/Lesson.h"
#include "app/session/Runner.h"
#include <set>

namespace ww::app {

/// A count that an exercise may set a budget for.
struct MarkedCount {
    const char* name;
    std::uint64_t (*of)(const Counters&);
};
inline constexpr std::array<MarkedCount, 4> markedCounts{{
    {"bank_conflicts", [](const Counters& all) { return all.sharedBankConflicts; }},
    {"sectors", [](const Counters& all) { return all.globalLoadSectors + all.globalStoreSectors; }},
    {"warp_instructions", [](const Counters& all) { return all.warpInstructions; }},
    {"atomics", [](const Counters& all) { return all.atomics; }},
}};

struct Mark {
    Message fault;                  ///< empty if it passes
    bool correct = false;           ///< also where it is over a budget
    std::string failingCase;        ///< its settings, as for --set
    std::optional<Settings> toShow; ///< all of them, if it is another launch and shows the fault
    std::set<FindingKind> findings; ///< in that case
    std::optional<Counters> counts; ///< of the exercise's own launch
};

/// Runs students' sources in an exercise's launches, each also on another input and in another
/// order, so that neither luck nor another launch can pass for a cure. No source can read a file,
/// and no host code runs.
class Exercise {
public:
    /// Runs the reference. Throws Cancelled, or an Error if the exercise itself is at fault.
    Exercise(Runner& runner, const Lesson::Stop& stop, const Progress& progress = {});

    /// Safe to call on several threads. Throws Error, SourceError or Cancelled.
    [[nodiscard]] Mark mark(const std::string& source, const Progress& progress = {}) const;

private:
    struct Case {
        Settings settings;
        Request request;
        std::string name;
        std::optional<Report> reference;
    };

    [[nodiscard]] Message faultIn(const Report& report, const Case& tried) const;

    Runner& m_runner;
    Lesson::Marking m_marking;
    std::vector<Case> m_cases;
    std::string m_kernel; ///< the name that students were given
};

} // namespace ww::app
