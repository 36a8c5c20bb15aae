#pragma once

#include "cuda/sim/Register.h"

namespace ww::sim {

/// Lanes in none of the three hold a NaN.
struct Ordering {
    LaneMask less = 0;
    LaneMask equal = 0;
    LaneMask greater = 0;
};

/// The lanes in which a comparison is true.
constexpr LaneMask holds(ptx::Mode mode, const Ordering& is) {
    using ptx::Mode;
    switch (mode) {
    case Mode::Eq: return is.equal;
    case Mode::Ne: return is.less | is.greater;
    case Mode::Lt:
    case Mode::Lo: return is.less;
    case Mode::Le:
    case Mode::Ls: return is.less | is.equal;
    case Mode::Gt:
    case Mode::Hi: return is.greater;
    case Mode::Ge:
    case Mode::Hs: return is.greater | is.equal;
    case Mode::Equ: return ~(is.less | is.greater);
    case Mode::Neu: return ~is.equal;
    case Mode::Ltu: return ~(is.greater | is.equal);
    case Mode::Leu: return ~is.greater;
    case Mode::Gtu: return ~(is.less | is.equal);
    case Mode::Geu: return ~is.less;
    case Mode::Num: return is.less | is.equal | is.greater;
    default: return ~(is.less | is.equal | is.greater);
    }
}

} // namespace ww::sim
