#pragma once

#include "cuda/timing/SweepResult.h"

#include <memory>
#include <mutex>
#include <set>

namespace ww::app {

/// The times that saved work carries.
struct Measurements {
    struct Run {
        std::string fingerprint; ///< of the source, its arguments and its input
        Recording recording;     ///< with the one measurement
    };

    std::vector<Run> runs;
    std::vector<Readings> readings;
    std::optional<Recording> sweeps;
};

/// Notes what a GPU measures, and gives back what saved work brought along. It also knows which
/// kernels from a file the user has allowed on a GPU. Safe to share between threads.
class MeasurementStore {
public:
    /// The latest of each kind are kept.
    static constexpr std::size_t maxEntries = 256;

    struct Contents {
        Measurements opened; ///< these replay
        Measurements fresh;
        /// By the digest of their source, the include folders of kernels that are the user's own.
        std::map<std::string, std::string> ownKernels;
        /// By the same digest, the headers that came with the others.
        std::map<std::string, OwnHeaders> headers = {};
    };

    [[nodiscard]] Contents contents() const;
    /// Takes back every permission.
    void replace(Contents contents);
    /// The opened and the fresh together, for saving.
    [[nodiscard]] Measurements gathered() const;

    /// The report has a timing from this GPU.
    void note(const Report& report, const GpuModel& gpu);
    void note(const Readings& readings);
    void note(const Exploration& exploration);

    [[nodiscard]] std::optional<Timing> replay(const Report& report) const;
    [[nodiscard]] std::optional<Readings> replay(const Experiment& experiment,
                                                 const std::string& fingerprint) const;
    /// The same among the fresh ones.
    [[nodiscard]] std::optional<Readings> recall(const Experiment& experiment,
                                                 const std::string& fingerprint) const;
    /// Null if none were opened; the same pointer until others are.
    [[nodiscard]] std::shared_ptr<const Recording> openedSweeps() const;

    /// Notes a kernel of the user's own, or one's headers, and knows that again after a trip
    /// through Settings.
    [[nodiscard]] Request recognise(Request request);
    /// Whether a request's kernel is someone else's, and not yet allowed on a GPU.
    [[nodiscard]] bool holdsBack(const Request& request);
    /// Ends the replay, and allows the kernels that have been held back.
    void measureAfresh();

private:
    mutable std::mutex m_mutex;
    Contents m_contents;
    std::shared_ptr<const Recording> m_openedSweeps;
    std::set<std::string> m_heldBack; ///< digests of sources, like the next
    std::set<std::string> m_allowed;
};

/// The readings of an experiment that were made with this source, if any.
std::optional<Readings> findReadings(const std::vector<Readings>& all, const Experiment& experiment,
                                     const std::string& fingerprint);

/// Names a source in MeasurementStore::Contents::ownKernels.
std::string digestOf(std::string_view source);

} // namespace ww::app
