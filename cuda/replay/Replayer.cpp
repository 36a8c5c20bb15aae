#include "cuda/replay/Replayer.h"

#include "cuda/checks/BarrierCheck.h"
#include "cuda/replay/ArrayShapes.h"
#include "cuda/replay/BlockRecorder.h"
#include "cuda/support/Demangle.h"

#include <utility>

namespace ww::replay {
namespace {

sim::Options optionsFor(const LaunchEntry& entry, const Progress& progress) {
    return {.schedule = entry.schedule,
            .residentBlocks = entry.residentBlocks,
            .sms = entry.sms,
            .watchdog = std::uint64_t{1} << 32,
            .hasGridBarrier = entry.cooperative,
            .ofProgram = true,
            .progress = progress};
}

class CellWatcher : public sim::Observer {
public:
    CellWatcher(const sim::Context& context, std::uint64_t launch, std::uint64_t address,
                std::uint64_t bytes, CellHistory& history)
        : m_context(context), m_launch(launch), m_address(address), m_bytes(bytes),
          m_history(history) {}

    unsigned blockStarted(const sim::Block&) override { return GlobalAccesses; }
    void accessed(const sim::Site& site, const sim::Access& access) override {
        constexpr std::uint64_t maxOfKind = 100;
        const std::uint32_t width = site.instruction.accessBytes();
        const auto overlaps = [&](std::uint64_t first, std::uint64_t length) {
            return first < m_address + m_bytes && m_address < first + length;
        };
        if (access.only &&
            !overlaps(access.only->address + access.lowest, access.pattern->span + width))
            return;
        for (const std::uint32_t lane : Lanes{access.global}) {
            if (!overlaps(access.allocation(lane).address + access.offsetOf(lane), width)) continue;
            CellUse use{m_launch, site.block.rank, site.warp.thread(lane),
                        m_context.kernel.placeOf(site.instruction)};
            const bool writes = site.instruction.opcode != ptx::Opcode::Load;
            if (writes) {
                use.kind = site.instruction.opcode == ptx::Opcode::Store ? Touch::Kind::Store
                                                                         : Touch::Kind::Atomic;
                m_history.lastWrite = use;
            }
            if (++(writes ? m_history.writes : m_history.reads) <= maxOfKind)
                m_history.uses.push_back(use);
        }
    }

private:
    const sim::Context& m_context;
    std::uint64_t m_launch;
    std::uint64_t m_address;
    std::uint64_t m_bytes;
    CellHistory& m_history;
};

} // namespace

Replayer::Replayer(std::shared_ptr<const Journal> journal, std::vector<std::string> debugPtx,
                   ptx::syntax::UserFiles userFiles)
    : m_journal(std::move(journal)), m_debugPtx(std::move(debugPtx)),
      m_userFiles(std::move(userFiles)) {}

std::size_t Replayer::entryOf(std::uint64_t launch) const {
    const std::optional<std::size_t> entry = m_journal->findLaunch(launch);
    if (!entry)
        throw Error(Engine::tr("The memory of launch %1 was not kept, since a run keeps at most 1 "
                               "GiB. Run again to keep it.")
                        .arg(launch));
    return *entry;
}

std::shared_ptr<const ptx::Kernel> Replayer::kernelOf(std::uint64_t launch) {
    const LaunchEntry& entry = m_journal->entries()[entryOf(launch)].begins[0];
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const ptx::Module>& module = m_modules[entry.module.offset];
    const std::span<const std::byte> text = (*m_journal)[entry.module];
    if (!module)
        module = std::make_shared<const ptx::Module>(
            std::string(reinterpret_cast<const char*>(text.data()), text.size()), m_userFiles);
    std::shared_ptr<const ptx::Kernel>& kernel = m_kernels[{entry.module.offset, entry.symbol}];
    if (!kernel) kernel = std::make_shared<const ptx::Kernel>(ptx::decode(module, entry.symbol));
    return kernel;
}

Replayer::DebugKernel Replayer::debugKernelFor(const ptx::Kernel& optimised) {
    const std::scoped_lock lock(m_mutex);
    if (m_debugKernels.contains(&optimised)) return m_debugKernels[&optimised];
    for (std::string& text : std::exchange(m_debugPtx, {}))
        m_debugModules.push_back(std::make_shared<const ptx::Module>(std::move(text), m_userFiles));
    // A static kernel's symbol differs from build to build, and two files may each have one.
    const std::string wanted = demangled(optimised.entry);
    const auto hasFilesOf = [&](const std::shared_ptr<const ptx::Module>& module) {
        return std::ranges::all_of(optimised.module->files(), [&](const std::string& file) {
            return std::ranges::count(module->files(), file) > 0;
        });
    };
    std::ranges::stable_partition(m_debugModules, hasFilesOf);
    for (const std::shared_ptr<const ptx::Module>& module : m_debugModules)
        for (const ptx::syntax::Function& function : module->tree().functions)
            if (function.isKernel && function.defined &&
                demangled(std::string(function.name)) == wanted)
                return m_debugKernels[&optimised] = {
                           std::make_shared<const ptx::Kernel>(
                               ptx::decode(module, std::string(function.name))),
                           std::make_shared<const debuginfo::DeviceCode>(*module)};
    throw Error(
        Engine::tr("%1 is not in the program's own sources, so it cannot be stepped through.")
            .arg(functionNameOf(optimised.entry)));
}

std::shared_ptr<const Snapshot> Replayer::snapshotAfter(std::size_t entries) {
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<const Snapshot> snapshot = m_snapshots[entries].lock();
    if (!snapshot)
        m_snapshots[entries] = snapshot = std::make_shared<const Snapshot>(m_journal, entries);
    return snapshot;
}

BlockTrace Replayer::trace(std::uint64_t launch, std::uint64_t block, std::uint32_t warp,
                           const Progress& progress) {
    const std::size_t at = entryOf(launch);
    const LaunchEntry& entry = m_journal->entries()[at].begins[0];
    const std::shared_ptr<const ptx::Kernel> optimised = kernelOf(launch);
    const auto [kernel, code] = debugKernelFor(*optimised);
    BlockTrace trace{.kernel = functionNameOf(entry.symbol),
                     .launch = entry.launch,
                     .block = block,
                     .warp = warp,
                     .files = kernel->module->files(),
                     .before = snapshotAfter(at + 1),
                     .after =
                         at + 1 < m_journal->entries().size() ? snapshotAfter(at + 2) : nullptr,
                     .code = code};

    sim::Device device;
    trace.before->restore(device, entry);
    for (const auto& [address, each] : device.allocations())
        trace.pointerTargets[address] = {each.name, each.bytes, each.elementBytes};
    FindingLog log;
    const sim::Context context(*kernel, entry.launch, log);
    sim::Options options = optionsFor(entry, progress);
    options.steppedWarp = warp;
    if (sim::Device::canSpread(*optimised)) options.only = {block, block + 1};
    BlockRecorder recorder(context, device, entry.arguments, trace);
    checks::BarrierCheck barriers(context);
    try {
        device.launch(context, entry.arguments, options,
                      std::array<sim::Observer*, 2>{&barriers, &recorder});
    } catch (const BlockRecorder::Done&) { // NOLINT(bugprone-empty-catch): it is how a trace ends
    }
    recorder.finish();
    describeArrays(trace, *kernel, entry.arguments);
    for (const Finding& finding : log.findings())
        if (finding.moment && finding.moment->watch.block == block && finding.moment->tick)
            trace.mishaps.push_back(
                {finding.kind, finding.places, static_cast<Tick>(*finding.moment->tick)});
    return trace;
}

void Replayer::watchCell(std::uint64_t launch, std::uint64_t address, std::uint64_t bytes,
                         CellHistory& history, const Progress& progress) {
    const std::size_t at = entryOf(launch);
    const LaunchEntry& entry = m_journal->entries()[at].begins[0];
    const std::shared_ptr<const Snapshot> before = snapshotAfter(at + 1);
    sim::Device device;
    before->restore(device, entry);
    FindingLog ignored;
    const sim::Context context(*kernelOf(launch), entry.launch, ignored);
    CellWatcher watcher(context, launch, address, bytes, history);
    device.launch(context, entry.arguments, optionsFor(entry, progress),
                  std::array<sim::Observer*, 1>{&watcher});
}

CellHistory Replayer::historyOf(std::uint64_t launch, std::uint64_t address, std::uint64_t bytes,
                                const Progress& progress) {
    CellHistory history;
    watchCell(launch, address, bytes, history, progress);
    const std::vector<Entry>& entries = m_journal->entries();
    const auto writesIt = [&](const PageChange& change) {
        if (change.page != address / pageBytes) return false;
        checks::ByteSet::Page written = m_journal->writtenBy(change);
        return checks::ByteBits{written.data()}.any(
            address % pageBytes, std::min(bytes, pageBytes - address % pageBytes));
    };
    const auto contentsAfter = [&](std::size_t count) {
        std::vector<std::byte> value(bytes);
        const std::uint64_t allocation =
            std::ranges::find_if(entries[count - 1].changes, writesIt)->allocation;
        std::vector<std::byte> old(bytes);
        snapshotAfter(count)->read(allocation, address - allocation, value);
        snapshotAfter(count - 1)->read(allocation, address - allocation, old);
        return std::pair(old, value);
    };
    for (std::size_t k = entryOf(launch) + 1; k-- > 0;) {
        progress.check();
        if (std::ranges::none_of(entries[k].changes, writesIt)) continue;
        // Of the host's writes only the page is known.
        if (entries[k].writer == Entry::Writer::Host)
            if (const auto [old, value] = contentsAfter(k + 1); old == value) continue;
        history.earlierWriter = entries[k].writer;
        history.earlierCall = entries[k].call;
        if (entries[k].writer != Entry::Writer::Launch) break;
        CellHistory earlier;
        watchCell(entries[k - 1].begins.at(0).number, address, bytes, earlier, progress);
        history.earlierWrite = earlier.lastWrite;
        break;
    }
    return history;
}

} // namespace ww::replay
