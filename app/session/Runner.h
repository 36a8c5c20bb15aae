#pragma once

#include "app/session/MeasurementStore.h"
#include "cuda/compiler/Compiler.h"
#include "cuda/timing/Recording.h"

#include <memory>
#include <mutex>

namespace ww {
struct Prepared;
} // namespace ww

namespace ww::app {

/// Takes a request all the way: compile, interpret, then measure on a GPU or look up a recording.
/// It blocks, so the window calls it on a worker thread. Safe to share between threads.
class Runner {
public:
    Runner();

    /// Called with the interpreter's report while the GPU is still being timed.
    using Preview = std::function<void(const Report&)>;
    /// Throws Error, SourceError or Cancelled.
    Report run(const Request& request, const Progress& progress = {}, const Preview& preview = {});

    /// From a recording that the user opened, else from a GPU, else from the shipped recording.
    /// Empty if it was never recorded and there is no GPU. Throws Error or Cancelled.
    std::optional<Readings> readings(const Experiment& experiment, const Progress& progress = {});

    Compiler& compiler() { return m_compiler; }
    /// What it holds replays in place of any GPU or recording.
    MeasurementStore& measurements() { return m_measurements; }
    /// The one that ships with the program, unless another was opened.
    [[nodiscard]] std::shared_ptr<const Recording> recording() const;
    void useRecording(Recording recording);

private:
    bool measureOn(const GpuModel& gpu, const Prepared& prepared, Report& report,
                   const Progress& progress);
    void lookUpTiming(Report& report);
    [[nodiscard]] std::shared_ptr<const Recording> openedRecording() const;

    Compiler m_compiler;
    MeasurementStore m_measurements;
    mutable std::mutex m_mutex;
    std::shared_ptr<const Recording> m_opened; ///< null until the user opens one
};

} // namespace ww::app
