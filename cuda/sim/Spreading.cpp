// A launch on several cores. They take batches of blocks in order, and what must keep that order,
// printed text and atomics, is handed in batch by batch.

#include "cuda/sim/Machine.h"

#include <thread>
#include <utility>

namespace ww::sim {
namespace {

class Batches {
public:
    struct Result {
        std::vector<DeferredAtomic> atomics;
        std::string printed;
    };

    Batches(std::uint64_t blocks, std::uint32_t cores)
        : m_blocks(blocks),
          m_size(std::clamp<std::uint64_t>(blocks / cores / batchesPerCore, 1, largestBatch)) {}

    std::optional<BlockRange> take() {
        const std::uint64_t first = m_next.fetch_add(m_size);
        if (first >= m_blocks) return std::nullopt;
        return BlockRange{first, std::min(first + m_size, m_blocks)};
    }

    /// Returns how many atomics still wait for an earlier batch.
    std::size_t handIn(BlockRange batch, Result result) {
        const std::scoped_lock lock(m_mutex);
        m_waitingAtomics += result.atomics.size();
        m_waiting.emplace(batch.first, std::move(result));
        for (; const auto due = m_waiting.extract(m_due); m_due += m_size) {
            apply(due.mapped().atomics);
            m_waitingAtomics -= due.mapped().atomics.size();
            printed += due.mapped().printed;
        }
        return m_waitingAtomics;
    }

    std::string printed;

private:
    static constexpr std::uint64_t batchesPerCore = 64;
    static constexpr std::uint64_t largestBatch = 128;

    std::uint64_t m_blocks;
    std::uint64_t m_size;
    std::atomic<std::uint64_t> m_next = 0;
    std::mutex m_mutex;
    std::map<std::uint64_t, Result> m_waiting;
    std::size_t m_waitingAtomics = 0;
    std::uint64_t m_due = 0;
};

void add(Outcome& whole, const Outcome& part) {
    whole.warpInstructions += part.warpInstructions;
    whole.threadInstructions += part.threadInstructions;
    whole.barriers += part.barriers;
    whole.runChanges.resize(part.runChanges.size());
    for (std::size_t pc = 0; pc < part.runChanges.size(); ++pc)
        for (const std::size_t k : {0, 1}) whole.runChanges[pc].at(k) += part.runChanges[pc].at(k);
}

} // namespace

bool Device::canSpread(const ptx::Kernel& kernel) {
    return !kernel.cooperative &&
           std::ranges::none_of(kernel.code, [](const ptx::Instruction& each) {
               const bool talks = each.watches() || each.systemScope ||
                                  each.mode == ptx::Mode::Cas ||
                                  (each.isOrdered && each.opcode != ptx::Opcode::Atomic);
               return each.opcode == ptx::Opcode::Malloc || each.opcode == ptx::Opcode::Free ||
                      (talks && each.accessesMemory() && each.space != ptx::Space::Shared);
           });
}

void Device::undo(const SavedPage& page, const Speculation& speculation) {
    const Allocation& allocation = *page.allocation;
    const std::uint64_t length = std::min(Allocation::pageBytes, allocation.bytes - page.first);
    for (std::uint64_t k = 0; k < length; ++k) {
        std::byte& now = allocation.data[page.first + k];
        const std::byte before = page.bytes.empty() ? std::byte{0} : page.bytes[k];
        // A thread of the host may have been at work on the same page.
        if (now != before &&
            (!allocation.isOnHost() || speculation.wrote(allocation.address + page.first + k)))
            now = before;
    }
}

std::optional<Outcome> Device::spread(const ptx::Kernel& kernel, const Launch& launch,
                                      std::span<const std::byte> arguments, const Options& options,
                                      std::uint32_t cores, Speculation& speculation) {
    constexpr std::size_t maxDeferredAtomics = 1 << 21;
    beginLaunch(arguments);
    variablesOf(kernel.module); // while this thread is alone
    m_saved.emplace();
    Batches batches(launch.grid.count(), cores);
    Outcome whole{.finished = true};
    std::mutex joining;

    const auto work = [&](const std::function<void(const Message&, double)>& report) {
        try {
            const Speculation::Core core = (std::scoped_lock(joining), speculation.addCore());
            Batches::Result result;
            Options own = options;
            own.stopsAtFinding = true;
            own.maxLaunchWork /= cores;
            own.watchdog /= 4; // a serial run has the last word on a kernel that seems endless
            own.progress = {speculation.doubts.get_token(),
                            [&](const Message& activity, double fraction) {
                                if (result.atomics.size() > maxDeferredAtomics) throw Cancelled();
                                if (report) report(activity, fraction);
                            }};
            Machine machine(*core.context, *this, arguments, 0, own, core.observers);
            machine.deferred = &result.atomics;
            while (const std::optional<BlockRange> batch = batches.take()) {
                if (!machine.run(*batch) || machine.outcome().printedCut) throw Cancelled();
                result.printed = std::exchange(machine.outcome().printed, {});
                if (batches.handIn(*batch, std::exchange(result, {})) > 2 * maxDeferredAtomics)
                    throw Cancelled();
            }
            const std::scoped_lock lock(joining);
            add(whole, machine.outcome());
        } catch (
            const std::exception&) { // which the serial run will meet too, if it is the kernel's
            speculation.doubts.request_stop();
        }
    };
    {
        // A launch that is over before its first report is not worth a thread.
        std::vector<std::jthread> helpers;
        work([&](const Message& activity, double fraction) {
            while (helpers.size() + 1 < std::min<std::uint64_t>(cores, launch.grid.count()))
                helpers.emplace_back(work, nullptr);
            options.progress.report(activity, fraction);
        });
    }

    const std::vector<SavedPage> saved = *std::exchange(m_saved, {});
    whole.printed = std::move(batches.printed);
    if (!speculation.doubts.stop_requested() && whole.printed.size() <= options.maxPrintedBytes &&
        speculation.wereIndependent())
        return whole;
    for (const SavedPage& page : saved) undo(page, speculation);
    return std::nullopt;
}

} // namespace ww::sim
