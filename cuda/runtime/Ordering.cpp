// The runtime's part in finding missing synchronisation, and undefined values that the host reads.

#include "cuda/runtime/HostWatch.h"
#include "cuda/runtime/Runtime.h"

namespace ww::runtime {

void Runtime::reportConflict(const checks::StreamOrder::Conflict& conflict, evidence::Work later) {
    Finding* finding = log.add(FindingKind::MissingSync, {conflict.earlier.place, later.place});
    if (!finding) return;
    later.writes = conflict.laterWrites;
    evidence::Unordered unordered{conflict.earlier, std::move(later)};
    if (const sim::Allocation* in = device.find(conflict.address))
        unordered.element = {in->name, static_cast<std::int64_t>((conflict.address - in->address) /
                                                                 std::max(in->elementBytes, 1U))};
    finding->evidence = std::move(unordered);
}

void Runtime::issue(const Stream& stream, const std::string& name, checks::MemoryUse use) {
    if (!settings.checks) return;
    if (journal) journal->note(device, reporter.calls(), use);
    const auto watch = [](const checks::ByteSet& bytes,
                          std::initializer_list<std::size_t> filters) {
        for (const auto& [page, bits] : bytes.pages())
            if (!sim::Device::isDeviceAddress(page * checks::ByteSet::pageBytes))
                for (const std::size_t filter : filters) watchedPages.at(filter).add(page);
    };
    watch(use.read, {1});
    watch(use.written, {0, 1});
    watch(use.updated, {0, 1});
    const evidence::Work work{name, m_place};
    for (const checks::StreamOrder::Conflict& conflict :
         order.issue(stream.id, work, std::move(use)))
        reportConflict(conflict, work);
}

void Runtime::awaitDevice() {
    order.hostWaitsForAll();
    watchCopies();
}

void Runtime::await(const checks::StreamOrder::Clock& clock) {
    order.hostWaits(clock);
    watchCopies();
}

void Runtime::watchCopies() {
    for (PageFilter& filter : watchedPages) {
        if (order.pending().empty()) filter.clear();
        for (const checks::CopiedBack::Copy& copy : copiedBack.copies())
            for (const auto& [page, bits] : copy.undefined.pages()) filter.add(page);
    }
}

void Runtime::checkHostOrder(std::uint64_t address, std::uint64_t bytes, bool writes) {
    const auto conflict = order.hostUses(address, bytes, writes);
    if (!conflict) return;
    reportConflict(*conflict, {"", sources.caller()});
    // As if the wait were there: what follows from its lack is no news.
    order.hostWaits(order.mark(conflict->stream));
    watchCopies();
    reporter.findings(log.findings());
}

void Runtime::hostUses(std::uint64_t address, std::uint64_t bytes, HostAccess kind) {
    const std::scoped_lock lock(mutex);
    checkHostOrder(address, bytes, kind == HostAccess::Write);
    if (kind == HostAccess::Write) return copiedBack.hostWrites(address, bytes);
    if (!copiedBack.hostReads(
            address, bytes, kind == HostAccess::Read, [&] { return sources.caller(); }, log))
        return;
    watchCopies();
    reporter.findings(log.findings());
}

void Runtime::hostCopies(std::uint64_t to, std::uint64_t from, std::uint64_t bytes) {
    const std::scoped_lock lock(mutex);
    checkHostOrder(from, bytes, false);
    checkHostOrder(to, bytes, true);
    if (copiedBack.hostCopies(to, from, bytes)) watchCopies();
}

} // namespace ww::runtime
