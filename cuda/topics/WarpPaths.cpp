#include "cuda/topics/WarpPaths.h"

namespace ww {

PathRun::LaneState PathRun::laneAt(std::size_t turn, std::uint32_t thread) const {
    const auto runs = [thread](const PathTurn& each) {
        return each.warp == thread / lanesPerWarp && hasLane(each.lanes, thread % lanesPerWarp);
    };
    if (runs(turns[turn])) return {Lane::Runs, turns[turn].line};
    for (std::size_t earlier = turn; earlier-- > 0;) {
        const PathTurn& last = turns[earlier];
        if (!runs(last)) continue;
        if (last.kind != PathTurn::Kind::WaitsForWarp && last.kind != PathTurn::Kind::WaitsForBlock)
            break;
        // The barrier holds it until the last of the others has come.
        const auto opens = last.kind == PathTurn::Kind::WaitsForWarp
                               ? PathTurn::Kind::PassesWarpBarrier
                               : PathTurn::Kind::PassesBlockBarrier;
        bool opened = false;
        for (std::size_t since = earlier; since < turn; ++since)
            opened = opened || turns[since].kind == opens;
        if (!opened) return {Lane::AtBarrier, last.line};
        break;
    }
    for (std::size_t later = turn + 1; later < turns.size(); ++later)
        if (runs(turns[later])) return {Lane::Waits, turns[later].line};
    return {finished ? Lane::Done : Lane::Waits, 0};
}

} // namespace ww
