#pragma once

#include "cuda/findings/Finding.h"
#include "cuda/models/Occupancy.h"
#include "cuda/runtime/Settings.h"
#include "cuda/trace/Costs.h"

#include <chrono>
#include <fstream>
#include <set>

namespace ww::runtime {

/// What a call did, besides succeeding or failing.
struct CallDetails {
    std::optional<std::uint32_t>
        stream; ///< that it gave work to, counted from the default stream's 0
    std::string array;
    std::uint64_t bytes = 0;
    std::string direction; ///< of a copy
};

struct LaunchRecord {
    std::string kernel;
    Place place;
    Launch launch;
    Counters counters;
    trace::Costs costs;
    std::optional<std::uint32_t> registers; ///< a thread
    std::optional<Occupancy> occupancy;
    std::uint32_t stream = 0;
};

/// Writes the lines of Protocol.h as things happen, so that a crash loses none.
class Reporter {
public:
    explicit Reporter(const RunSettings& settings);

    void call(const std::string& name, const Place& place, const std::string& error,
              const CallDetails& details);
    /// For findings that name it.
    void allocated(const std::string& name, const Place& place) { m_allocatedAt[name] = place; }
    void launch(const LaunchRecord& record);
    /// Sends those that are new, or have changed.
    void findings(const std::vector<Finding>& all);
    void noticed(const std::vector<Finding>& all, std::size_t number);
    /// Each text is said once.
    void note(const Message& message, const Place& place = {});
    void crash(const Place& place);
    void stop(const Message& message, const Place& place, bool atLimit);
    void totals();

    /// Shows on the terminal, once the program has taken a while, how far a launch has come.
    void showProgress(const std::string& kernel, double fraction);
    void hideProgress();

    [[nodiscard]] std::uint64_t calls() const { return m_calls; }
    [[nodiscard]] std::uint64_t launches() const { return m_launches; }
    [[nodiscard]] std::size_t findingsSent() const { return m_occurrencesSent.size(); }

private:
    using Clock = std::chrono::steady_clock;

    void sendFinding(const Finding& finding, std::size_t number);
    /// True a few times a second.
    bool pulse();

    std::ofstream m_report;
    std::ofstream m_terminal;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastPulse;
    bool m_progressShown = false;
    std::uint64_t m_calls = 0;
    std::uint64_t m_launches = 0;
    std::vector<std::uint64_t> m_occurrencesSent;
    std::vector<std::uint64_t> m_callsAtFinding;
    double m_fraction = 0;
    std::map<std::string, Place> m_allocatedAt;
    std::set<std::size_t> m_noticed;
    std::set<std::string> m_notes;
};

} // namespace ww::runtime
