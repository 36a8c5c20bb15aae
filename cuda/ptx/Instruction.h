#pragma once

#include "cuda/ptx/Type.h"

#include <span>

namespace ww::ptx {

// clang-format off
enum class Opcode : std::uint8_t {
    // Registers in, registers out.
    Mov, Pack, Unpack, Cvt, Selp, Slct, Setp, Set, Testp, IsSpace,
    Add, Sub, Mul, Mad, Div, Rem, Abs, Neg, Min, Max, Mul24, Mad24, Sad, Dp4a, Dp2a,
    AddCarry, SubCarry, MadCarry,
    And, Or, Xor, Not, Cnot, Lop3, Shl, Shr, Shf, Popc, Clz, Brev, Bfind, Bfe, Bfi, Bmsk, Prmt, Fns,
    Sqrt, Rsqrt, Rcp, Sin, Cos, Ex2, Lg2, Tanh, Copysign,
    // These depend on where the thread is.
    ReadSpecial, ReadParameter, FrameAddress, ActiveMask, Nop,
    Load, Store, Atomic, Fence, Printf, Malloc, Free, Sample, SurfaceAddress,
    // These wait for other lanes.
    Shuffle, Vote, Match, Redux, WarpSync,
    Barrier, Branch, Call, Return, Exit, Trap, AssertFail,
};

enum class Space : std::uint8_t { Generic, Global, Shared, Local, Const, Param };
enum class Rounding : std::uint8_t { Nearest, Zero, Down, Up };

/// The word that picks an instruction's flavour: a comparison, an atomic's operation, and so on.
enum class Mode : std::uint8_t {
    None,
    Eq, Ne, Lt, Le, Gt, Ge, Equ, Neu, Ltu, Leu, Gtu, Geu, Num, Nan, Lo, Ls, Hi, Hs, Wide,
    And, Or, Xor, Add, Inc, Dec, Min, Max, Exch, Cas, Popc,
    Up, Down, Bfly, Idx, All, Any, Uni, Ballot, Arrive, Left, Right,
    Finite, Infinite, Number, NotANumber, Normal, Subnormal,
    Line, Plane, Volume, LayeredLine, LayeredPlane, Cube,
};
inline constexpr Names<Mode, 54> modeNames{{
    "",
    "eq", "ne", "lt", "le", "gt", "ge", "equ", "neu", "ltu", "leu", "gtu", "geu", "num", "nan",
    "lo", "ls", "hi", "hs", "wide",
    "and", "or", "xor", "add", "inc", "dec", "min", "max", "exch", "cas", "popc",
    "up", "down", "bfly", "idx", "all", "any", "uni", "ballot", "arrive", "l", "r",
    "finite", "infinite", "number", "notanumber", "normal", "subnormal",
    "1d", "2d", "3d", "a1d", "a2d", "cube"}};

enum class Special : std::uint8_t {
    TidX, TidY, TidZ, NtidX, NtidY, NtidZ, CtaidX, CtaidY, CtaidZ, NctaidX, NctaidY, NctaidZ,
    LaneId, WarpId, SmId, NsmId, LanemaskEq, LanemaskLt, LanemaskLe, LanemaskGt, LanemaskGe,
    Clock, Clock64, GlobalTimer, DynamicSharedSize, GridWorkspaceHigh, GridWorkspaceLow,
};
inline constexpr Names<Special, 27> specialNames{{
    "%tid.x", "%tid.y", "%tid.z", "%ntid.x", "%ntid.y", "%ntid.z",
    "%ctaid.x", "%ctaid.y", "%ctaid.z", "%nctaid.x", "%nctaid.y", "%nctaid.z",
    "%laneid", "%warpid", "%smid", "%nsmid",
    "%lanemask_eq", "%lanemask_lt", "%lanemask_le", "%lanemask_gt", "%lanemask_ge",
    "%clock", "%clock64", "%globaltimer", "%dynamic_smem_size", "%envreg1", "%envreg2"}};
// clang-format on

/// A register of the current function, or an entry of the kernel's table of constants.
struct Operand {
    std::uint32_t index = 0;
    bool constant = true; ///< constant 0 is the number zero
    bool negated = false; ///< !p

    bool operator==(const Operand&) const = default;
};

inline constexpr std::uint32_t nowhere = 0xffffffff;

struct Instruction {
    Opcode opcode = Opcode::Nop;
    Type type = Type::B32;
    Type sourceType = Type::B32; ///< where it differs: cvt, set, slct
    Mode mode = Mode::None;
    Mode secondMode = Mode::None; ///< setp's and, or, xor
    Space space = Space::Generic;
    Rounding rounding = Rounding::Nearest;
    Special special = Special::TidX;

    bool guarded : 1 = false;
    bool flushesSubnormals : 1 = false;
    bool saturates : 1 = false;
    bool roundsToInteger : 1 = false;
    bool propagatesNan : 1 = false;
    bool clamps : 1 = false;      ///< shf.clamp, bmsk.clamp
    bool shiftAmount : 1 = false; ///< bfind.shiftamt
    bool relu : 1 = false;
    bool narrowResults : 1 = false; ///< no result register has an upper half
    bool isVolatile : 1 = false;
    bool isOrdered : 1 = false;     ///< relaxed, acquire or release: an atomic load or store
    bool releases : 1 = false;      ///< has a fence built in
    bool blockScope : 1 = false;    ///< orders within the block only
    bool systemScope : 1 = false;   ///< orders towards the host too
    bool frameRelative : 1 = false; ///< its address is of a variable on the stack
    bool polls : 1 = false;         ///< a load or branch of a loop that waits on one address
    bool peeks : 1 = false;         ///< a load that looks ahead of an atomic on the same address
    bool observes : 1 = false;      ///< an atomic whose result is used
    bool neverEnds : 1 = false;     ///< a branch that closes a loop with nothing in it
    bool cannotExit : 1 = false;    ///< a branch from which no path leads to its function's end
    bool ownLine : 1 = false;       ///< it does some of its line's work, in the user's code
    bool guardsBarrier : 1 = false; ///< a branch with a block barrier inside

    std::uint8_t resultCount = 0;
    std::uint8_t sourceCount = 0;
    Operand guard;
    std::array<Operand, 4> results;
    std::array<Operand, 5> sources; ///< a memory access has its address first

    std::int64_t offset = 0;               ///< added to the address
    std::uint32_t target = nowhere;        ///< where a branch goes
    std::uint32_t reconvergence = nowhere; ///< a branch's immediate post-dominator, if not the exit

    std::uint32_t localFirst =
        0;                      ///< in its frame, the local array that it is known to be meant for
    std::uint32_t localEnd = 0; ///< 0 where that is not known

    std::uint32_t file = 0; ///< into the module's files
    int line = 0;
    int ptxLine = 0;
    std::uint32_t textOffset = 0;

    [[nodiscard]] std::span<const Operand> written() const { return {results.data(), resultCount}; }
    [[nodiscard]] std::span<const Operand> read() const { return {sources.data(), sourceCount}; }
    [[nodiscard]] bool isArithmetic() const { return opcode < Opcode::ReadSpecial; }
    [[nodiscard]] bool accessesMemory() const {
        return opcode >= Opcode::Load && opcode <= Opcode::Atomic;
    }
    /// A load that can see another thread's write while the kernel runs.
    [[nodiscard]] bool isStrongLoad() const {
        return opcode == Opcode::Load && (isVolatile || isOrdered);
    }
    /// It can tell a thread of another's progress.
    [[nodiscard]] bool watches() const { return observes || isStrongLoad(); }
    /// Of a barrier: it is given a number of threads to wait for.
    [[nodiscard]] bool countsThreads() const { return sourceCount > 1 + resultCount; }
    /// Vector elements of a memory access.
    [[nodiscard]] std::uint32_t elements() const {
        if (opcode == Opcode::Atomic) return 1;
        return opcode == Opcode::Load ? resultCount : sourceCount - 1U;
    }
    [[nodiscard]] std::uint32_t accessBytes() const { return sizeOf(type) * elements(); }
};

} // namespace ww::ptx
