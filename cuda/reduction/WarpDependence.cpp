#include "cuda/reduction/WarpDependence.h"

#include "cuda/support/Message.h"

namespace ww {
namespace {

bool namesLanes(ptx::Special special) {
    using enum ptx::Special;
    return special == LaneId || special == WarpId ||
           (special >= LanemaskEq && special <= LanemaskGe);
}

/// What the instruction is called in CUDA, if it depends on the width of a warp.
std::string warpFeatureOf(const ptx::Instruction& instruction, std::string_view text) {
    using enum ptx::Opcode;
    switch (instruction.opcode) {
    case Shuffle: return "__shfl_*_sync";
    case Vote:
        return instruction.mode == ptx::Mode::Ballot ? "__ballot_sync"
               : instruction.mode == ptx::Mode::Any  ? "__any_sync"
                                                     : "__all_sync";
    case Match: return "__match_*_sync";
    case Redux: return "__reduce_*_sync";
    case WarpSync: return "__syncwarp";
    case ActiveMask: return "__activemask";
    case Barrier: // one that is given a number of threads counts them in whole warps
        return instruction.countsThreads() ? "bar.sync" : "";
    case ReadSpecial:
        return namesLanes(instruction.special) ? ptx::specialNames(instruction.special) : "";
    default: break;
    }
    const std::string_view rest = text.substr(instruction.textOffset);
    return rest.substr(0, rest.find(';')).ends_with(" WARP_SZ") ? "warpSize" : "";
}

} // namespace

void requireAnyWarpWidth(const ptx::Kernel& program, std::uint32_t lanes) {
    for (const ptx::Instruction& instruction : program.code)
        if (const auto feature = warpFeatureOf(instruction, program.text()); !feature.empty())
            throw Error(Engine::tr("Line %1 uses %2, which needs warps of 32 lanes; the toy "
                                   "machine's have %3. Choose a real GPU, or another kernel.")
                            .arg(instruction.line)
                            .arg(feature)
                            .arg(lanes));
}

} // namespace ww
