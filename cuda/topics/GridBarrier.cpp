#include "cuda/topics/GridBarrier.h"

#include <algorithm>

namespace ww {

bool GridBarrierRun::hasDone(std::uint32_t block, Act act, int step) const {
    return std::any_of(steps.begin(), steps.begin() + step + 1, [&](const Step& each) {
        return each.act == act && std::ranges::count(each.blocks, block) > 0;
    });
}

GridBarrierRun::Act GridBarrierRun::lastAct(std::uint32_t block, int step) const {
    while (steps[step].act != Act::Launch && std::ranges::count(steps[step].blocks, block) == 0)
        --step;
    return steps[step].act;
}

} // namespace ww
