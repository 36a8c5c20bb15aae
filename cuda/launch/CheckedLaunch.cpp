#include "cuda/launch/CheckedLaunch.h"

#include "cuda/checks/Checks.h"
#include "cuda/checks/RaceScreen.h"
#include "cuda/trace/Counting.h"

#include <list>
#include <ranges>

namespace ww::launch {
namespace {

using checks::MemoryUse;

struct CoreObservers {
    explicit CoreObservers(const Job& job) : context(job.kernel, job.launch, log) {}

    FindingLog log;
    sim::Context context;
    trace::Counting counting{context};
    checks::MemoryUseRecorder used;
    std::optional<checks::Definedness> definedness;
    std::optional<checks::RaceScreen> screen;
    std::optional<checks::RaceDetector> races;
    checks::BarrierCheck barriers{context};
};

class Attempt : public sim::Speculation {
public:
    Attempt(const Job& job, Care care, const Listeners& listeners)
        : m_job(job), m_care(care), m_listeners(listeners) {}

    Core addCore() override {
        CoreObservers& own = m_cores.emplace_back(m_job);
        Core core{&own.context, {&own.used, &own.counting}};
        if (m_listeners)
            std::ranges::copy(m_listeners(own.context), std::back_inserter(core.observers));
        if (!m_job.defined) {
            own.used.only = m_job.device.writableBy(m_job.kernel, m_job.arguments);
            return core;
        }
        core.observers.insert(
            core.observers.end(),
            {&own.definedness.emplace(own.context, *m_job.defined,
                                      checks::Definedness::Tentative{own.used.use.written, doubts}),
             &own.screen.emplace(own.context,
                                 m_job.device.writableBy(m_job.kernel, m_job.arguments),
                                 m_care == Care::Screened, doubts),
             &own.barriers});
        if (m_care == Care::ExactInShared)
            core.observers.push_back(&own.races.emplace(own.context, m_job.options.schedule,
                                                        std::nullopt, /*sharedOnly=*/true));
        return core;
    }

    [[nodiscard]] bool wereIndependent() const override {
        for (const CoreObservers& core : m_cores)
            for (const sim::Allocation* target :
                 core.used.targets) // a wild index may reach another array
                if (core.used.only && std::ranges::count(*core.used.only, target) == 0)
                    return false;
        for (const CoreObservers& one : m_cores)
            for (const CoreObservers& other : m_cores) {
                const MemoryUse& mine = one.used.use;
                const MemoryUse& theirs = other.used.use;
                // Atomics were put off, so even their own core may not have used those bytes.
                if (mine.updated.firstIn(theirs.read) || mine.updated.firstIn(theirs.written))
                    return false;
                if (&one != &other &&
                    (mine.written.firstIn(theirs.read) || mine.written.firstIn(theirs.written)))
                    return false;
            }
        return true;
    }

    [[nodiscard]] bool wrote(std::uint64_t address) const override {
        return std::ranges::any_of(m_cores, [&](const CoreObservers& core) {
            return core.used.use.written.holdsAny(address, 1) ||
                   core.used.use.updated.holdsAny(address, 1);
        });
    }

    [[nodiscard]] bool doubtsShared() const {
        return std::ranges::any_of(m_cores, [](const CoreObservers& core) {
            return core.screen && core.screen->doubtsShared();
        });
    }

    Result commit(sim::Outcome outcome) {
        Result result;
        trace::Counting& counting = m_cores.front().counting;
        for (CoreObservers& core : m_cores) {
            if (&core.counting != &counting) counting.absorb(core.counting);
            result.targets.merge(core.used.targets);
            for (const auto kind :
                 {&MemoryUse::read, &MemoryUse::written, &MemoryUse::changed, &MemoryUse::updated})
                (result.use.*kind).add(std::move(core.used.use.*kind));
        }
        for (const sim::Allocation* target : result.targets)
            for (const checks::ByteSet* addresses : {&result.use.written, &result.use.updated})
                if (m_job.defined) m_job.defined->stored(*target, *addresses);
        result.counters = counting.total(outcome);
        result.costs = counting.costs(outcome);
        result.outcome = std::move(outcome);
        return result;
    }

private:
    const Job& m_job;
    Care m_care;
    const Listeners& m_listeners;
    std::list<CoreObservers> m_cores;
};

Result runExactly(const Job& job, FindingLog& log) {
    const sim::Context context(job.kernel, job.launch, log);
    trace::Counting counting(context);
    std::vector<sim::Observer*> observers{&counting};
    std::optional<checks::Checks> checks;
    checks::MemoryUseRecorder used;
    if (job.defined) {
        checks.emplace(context, job.device, job.arguments, job.options.schedule, *job.defined)
            .joinIn(observers);
        observers.push_back(&used);
    }
    const sim::Outcome outcome = job.device.launch(context, job.arguments, job.options, observers);
    return {outcome, counting.total(outcome), counting.costs(outcome), std::move(used.use),
            std::move(used.targets)};
}

} // namespace

std::optional<Result> attempt(const Job& job, Care& care, const Listeners& listeners) {
    Attempt tried(job, care, listeners);
    if (!job.options.order && sim::Device::canSpread(job.kernel))
        if (std::optional<sim::Outcome> outcome = job.device.spread(
                job.kernel, job.launch, job.arguments, job.options, job.cores, tried))
            return tried.commit(std::move(*outcome));
    care = tried.doubtsShared() ? Care::ExactInShared : Care::Exact;
    return std::nullopt;
}

Result run(const Job& job, Care& care, FindingLog& log) {
    while (care != Care::Exact)
        if (std::optional<Result> result = attempt(job, care)) return std::move(*result);
    return runExactly(job, log);
}

} // namespace ww::launch
