// Shuffles, votes, matches, redux and warp barriers: where the lanes of a mask meet.

#include "cuda/sim/Machine.h"

#include <algorithm>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using State = Path::State;

/// The mask is a warp-wide operation's last operand.
const PerLane<std::uint32_t>& masksOf(const Site& site) {
    return site.frame[site.instruction.sources[std::max<int>(site.instruction.sourceCount, 1) - 1]]
        .low;
}

LaneMask lanesNamedBy(const Site& site) {
    LaneMask named = 0;
    for (const std::uint32_t lane : Lanes{site.lanes}) named |= masksOf(site)[lane];
    return named;
}

/// The lane that a shuffle reads, or nothing where that is outside the lane's segment.
std::optional<std::uint32_t> shuffleSource(const Site& site, std::uint32_t lane) {
    const auto operand = [&](std::size_t k) {
        return static_cast<int>(site.frame[site.instruction.sources[k]].low[lane] & 0x1f1f);
    };
    const int self = static_cast<int>(lane);
    const int delta = operand(1) & 31;
    const int segment = operand(2) >> 8;
    const int bound = (self & segment) | (operand(2) & 31 & ~segment);
    int source = (self & segment) | (delta & ~segment);
    if (site.instruction.mode == Mode::Up) source = self - delta;
    if (site.instruction.mode == Mode::Down) source = self + delta;
    if (site.instruction.mode == Mode::Bfly) source = self ^ delta;
    const bool inside = site.instruction.mode == Mode::Up ? source >= bound : source <= bound;
    return inside ? std::optional<std::uint32_t>(source) : std::nullopt;
}

void shuffle(const Site& site, Exchange& exchange) {
    LaneMask inside = 0;
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const std::optional<std::uint32_t> source = shuffleSource(site, lane);
        const std::uint32_t from = source.value_or(lane);
        const bool defined = hasLane(exchange.lanes & masksOf(site)[lane], from);
        exchange.source[lane] = static_cast<std::uint8_t>(from);
        if (source) inside |= laneBit(lane);
        if (!defined) exchange.undefined |= laneBit(lane);
        site.frame.result(site.instruction)
            .set(lane, hasLane(exchange.lanes, from) ? exchange.sent[from] : 0);
    }
    if (site.instruction.resultCount > 1)
        site.frame.result(site.instruction, 1).setPredicate(site.lanes, inside);
}

/// Vote, match and redux: each lane's answer is about the lanes of its own mask.
void poll(const Site& site, const Exchange& exchange) {
    const Instruction& instruction = site.instruction;
    Register& result = site.frame.result(instruction);
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const LaneMask members = masksOf(site)[lane] & exchange.lanes;
        LaneMask alike = 0;
        for (const std::uint32_t other : Lanes{members})
            if (exchange.sent[other] == exchange.sent[lane]) alike |= laneBit(other);
        const bool unanimous = alike == members;

        if (instruction.opcode == Opcode::Redux) {
            std::uint64_t total = exchange.sent[lane];
            for (const std::uint32_t other : Lanes{members & ~laneBit(lane)})
                total = evaluateAtomic(instruction, total, exchange.sent[other], 0);
            result.set(lane, total);
        } else if (instruction.opcode == Opcode::Match) {
            result.set(lane, instruction.mode == Mode::Any || unanimous ? alike : 0);
            if (instruction.resultCount > 1)
                site.frame.result(instruction, 1)
                    .setPredicate(laneBit(lane), unanimous ? allLanes : 0);
        } else {
            const LaneMask ayes = exchange.sent[lane] ? alike : members & ~alike;
            bool truth = unanimous;
            if (instruction.mode == Mode::All) truth = ayes == members;
            if (instruction.mode == Mode::Any) truth = ayes != 0;
            if (instruction.mode == Mode::Ballot)
                result.set(lane, ayes);
            else
                result.setPredicate(laneBit(lane), truth ? allLanes : 0);
        }
    }
}

} // namespace

Machine::Flow Machine::meetInWarp(ResidentBlock& block, Warp& warp, Path& path, const Site& site) {
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        if (hasLane(masksOf(site)[lane], lane)) continue;
        if (Finding* finding = report(FindingKind::BadShuffleMask, site, laneBit(lane)))
            finding->evidence = evidence::BadMask{actorAt(site, lane)};
        break;
    }
    if (m_options.schedule == Schedule::Lockstep ||
        (lanesNamedBy(site) & warp.alive & ~path.lanes) == 0) {
        exchange(block, {&site, 1});
        ++path.pc;
        return Flow::Continues;
    }
    path.state = State::AtWarpOperation;
    warp.paths.push_back(path);
    settleWarpOperations(block, warp);
    return Flow::Leaves;
}

void Machine::settleWarpOperations(ResidentBlock& block, Warp& warp) {
    for (const Path& first : warp.paths) {
        if (first.state != State::AtWarpOperation) continue;
        const Site wanted = siteOf(block, warp, first);
        const LaneMask named = (lanesNamedBy(wanted) | first.lanes) & warp.alive;
        std::vector<Site> parties;
        LaneMask present = 0;
        for (const Path& other : warp.paths) {
            if (other.state != State::AtWarpOperation || (other.lanes & named) == 0) continue;
            const Site site = siteOf(block, warp, other);
            if (site.instruction.opcode != wanted.instruction.opcode ||
                site.instruction.mode != wanted.instruction.mode)
                continue;
            parties.push_back(site);
            present |= other.lanes;
        }
        if ((named & ~present) != 0) continue;
        exchange(block, parties);
        for (Path& path : warp.paths) {
            if ((path.lanes & present) == 0) continue;
            path.state = State::Ready;
            ++path.pc;
        }
    }
    mergeReadyPaths(warp);
}

void Machine::checkMasks(std::span<const Site> parties, LaneMask present) {
    using enum evidence::BadMask::Cause;
    PerLane<LaneMask> masks{};
    for (const Site& site : parties)
        for (const std::uint32_t lane : Lanes{site.lanes}) masks[lane] = masksOf(site)[lane];
    LaneMask agreeing = 0;
    for (const Site& site : parties)
        for (const std::uint32_t lane : Lanes{site.lanes}) {
            if (hasLane(agreeing, lane) || !hasLane(masks[lane], lane)) continue;
            bool differs = false;
            for (const std::uint32_t other : Lanes{masks[lane] & present})
                differs |= masks[other] != masks[lane];
            agreeing |= masks[lane];
            const std::uint32_t width =
                site.instruction.opcode == Opcode::Shuffle
                    ? lanesPerWarp - (site.frame[site.instruction.sources[2]].low[lane] >> 8 & 31)
                    : 1;
            if (!differs && std::has_single_bit(width)) continue;
            if (Finding* finding = report(FindingKind::BadShuffleMask, site, laneBit(lane)))
                finding->evidence =
                    evidence::BadMask{actorAt(site, lane), differs ? Differs : OddWidth};
        }
}

void Machine::exchange(ResidentBlock& block, std::span<const Site> parties) {
    Exchange exchange;
    exchange.parties = parties;
    for (const Site& site : parties) {
        const ptx::Operand value = site.instruction.sources[0];
        exchange.lanes |= site.lanes;
        for (const std::uint32_t lane : Lanes{site.lanes})
            exchange.sent[lane] = site.instruction.opcode == Opcode::Vote
                                      ? (site.frame.predicate(value) >> lane) & 1
                                      : extend(site.frame[value].bits(lane), site.instruction.type);
    }
    checkMasks(parties, exchange.lanes);
    for (const Site& site : parties) {
        if (site.instruction.opcode == Opcode::Shuffle)
            shuffle(site, exchange);
        else if (site.instruction.opcode != Opcode::WarpSync)
            poll(site, exchange);
    }
    m_extraWork += laneCount(exchange.lanes) / 8;
    for (Observer* observer : block.listeners) observer->exchanged(exchange);
}

} // namespace ww::sim
