#include "cuda/models/BlockSchedule.h"

#include "cuda/support/Message.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <set>

namespace ww {

BlockSchedule BlockSchedule::modelled(std::uint32_t sms, std::uint32_t slotsPerSm,
                                      std::uint32_t blocks, std::uint32_t lengths) {
    BlockSchedule schedule{sms, slotsPerSm, {}};
    using FreeSlot = std::pair<double, std::uint32_t>; // from when, and which
    std::priority_queue<FreeSlot, std::vector<FreeSlot>, std::greater<>> vacancies;
    for (std::uint32_t slot = 0; slot < schedule.slotCount(); ++slot) vacancies.emplace(0, slot);
    schedule.stays.reserve(blocks);
    for (std::uint32_t block = 0; block < blocks; ++block) {
        const auto [start, slot] = vacancies.top();
        const double end = start + 1 + block % lengths;
        vacancies.pop();
        vacancies.emplace(end, slot);
        schedule.stays.push_back({slot % sms, slot / sms, start, end});
        schedule.span = std::max(schedule.span, end);
    }
    return schedule;
}

BlockSchedule BlockSchedule::measured(const Readings& readings) {
    constexpr double maxSms = 1024;
    constexpr std::size_t maxSlots = 64;
    const Error damaged(Engine::tr("These readings are not of blocks on SMs."));
    const std::vector<double> sms = readings.table.column("sm");
    const std::vector<double> starts = readings.table.column("start_nanoseconds");
    const std::vector<double> ends = readings.table.column("end_nanoseconds");
    std::vector<std::size_t> byStart(sms.size());
    std::iota(byStart.begin(), byStart.end(), 0);
    std::ranges::sort(byStart, {}, [&](std::size_t block) { return starts[block]; });

    BlockSchedule schedule{readings.device.sms, 0, std::vector<BlockStay>(sms.size())};
    std::map<std::uint32_t, std::vector<double>> freeFrom;
    for (const std::size_t block : byStart) {
        if (sms[block] < 0 || sms[block] >= maxSms || starts[block] < 0 ||
            ends[block] <= starts[block])
            throw Error(damaged);
        BlockStay& stay = schedule.stays[block];
        stay = {static_cast<std::uint32_t>(sms[block]), 0, starts[block] / 1000,
                ends[block] / 1000};
        std::vector<double>& ofSm = freeFrom[stay.sm];
        while (stay.slot < ofSm.size() && ofSm[stay.slot] > stay.start) ++stay.slot;
        if (stay.slot == maxSlots) throw Error(damaged);
        if (stay.slot == ofSm.size()) ofSm.emplace_back();
        ofSm[stay.slot] = stay.end;
        // PTX does not promise that SMs are numbered without gaps.
        schedule.sms = std::max(schedule.sms, stay.sm + 1);
        schedule.slotsPerSm = std::max(schedule.slotsPerSm, stay.slot + 1);
        schedule.span = std::max(schedule.span, stay.end);
    }
    if (schedule.sms > maxSms) throw Error(damaged);
    return schedule;
}

std::uint32_t BlockSchedule::queuedAt(double time) const {
    return std::ranges::count_if(stays, [&](const BlockStay& stay) { return stay.start > time; });
}

std::uint32_t BlockSchedule::residentAt(double time) const {
    return std::ranges::count_if(stays, [&](const BlockStay& stay) { return stay.covers(time); });
}

std::uint32_t BlockSchedule::retiredAt(double time) const {
    return blocks() - queuedAt(time) - residentAt(time);
}

std::uint32_t BlockSchedule::busySmsAt(double time) const {
    std::set<std::uint32_t> busy;
    for (const BlockStay& stay : stays)
        if (stay.covers(time)) busy.insert(stay.sm);
    return busy.size();
}

double BlockSchedule::usedShare() const {
    double used = 0;
    for (const BlockStay& stay : stays) used += stay.end - stay.start;
    return used / (span * slotCount());
}

double BlockSchedule::tailStart() const {
    std::vector<double> lastEnd(slotCount());
    for (const BlockStay& stay : stays) {
        double& end = lastEnd[stay.sm * slotsPerSm + stay.slot];
        end = std::max(end, stay.end);
    }
    return std::ranges::min(lastEnd);
}

} // namespace ww
