#include "cuda/ptx/Mnemonic.h"

#include <algorithm>
#include <unordered_map>

namespace ww::ptx {
namespace {

const std::unordered_map<std::string_view, Opcode>& stems() {
    using enum Opcode;
    // clang-format off
    static const std::unordered_map<std::string_view, Opcode> table{
        {"mov", Mov}, {"cvt", Cvt}, {"cvta", Add}, {"selp", Selp}, {"slct", Slct}, {"setp", Setp},
        {"set", Set}, {"testp", Testp}, {"isspacep", IsSpace},
        {"add", Add}, {"sub", Sub}, {"mul", Mul}, {"mad", Mad}, {"fma", Mad}, {"div", Div},
        {"rem", Rem}, {"abs", Abs}, {"neg", Neg}, {"min", Min}, {"max", Max}, {"mul24", Mul24},
        {"mad24", Mad24}, {"sad", Sad}, {"dp4a", Dp4a}, {"dp2a", Dp2a},
        {"addc", AddCarry}, {"subc", SubCarry}, {"madc", MadCarry},
        {"and", And}, {"or", Or}, {"xor", Xor}, {"not", Not}, {"cnot", Cnot}, {"lop3", Lop3},
        {"shl", Shl}, {"shr", Shr}, {"shf", Shf}, {"popc", Popc}, {"clz", Clz}, {"brev", Brev},
        {"bfind", Bfind}, {"bfe", Bfe}, {"bfi", Bfi}, {"bmsk", Bmsk}, {"prmt", Prmt}, {"fns", Fns},
        {"sqrt", Sqrt}, {"rsqrt", Rsqrt}, {"rcp", Rcp}, {"sin", Sin}, {"cos", Cos}, {"ex2", Ex2},
        {"lg2", Lg2}, {"tanh", Tanh}, {"copysign", Copysign},
        {"activemask", ActiveMask}, {"nanosleep", Nop}, {"prefetch", Nop}, {"prefetchu", Nop},
        {"ld", Load}, {"ldu", Load}, {"st", Store}, {"atom", Atomic}, {"red", Atomic},
        {"tex", Sample}, {"suld", Load}, {"sust", Store},
        {"membar", Fence}, {"fence", Fence},
        {"shfl", Shuffle}, {"vote", Vote}, {"match", Match}, {"redux", Redux},
        {"bar", Barrier}, {"barrier", Barrier}, {"bra", Branch}, {"call", Call}, {"ret", Return},
        {"exit", Exit}, {"trap", Trap}, {"brkpt", Trap}};
    // clang-format on
    return table;
}

/// Cache hints, words that only repeat what the operands say, and approx: an exact answer will do.
bool changesNothing(std::string_view word) {
    constexpr std::array words{"sync", "aligned", "nc",    "ca",  "cg",  "cs", "lu",    "cv",
                               "wb",   "wt",      "weak",  "gl",  "gpu", "sc", "v2",    "v4",
                               "full", "wrap",    "noftz", "red", "L1",  "L2", "approx"};
    return std::ranges::find(words, word) != words.end() || word.starts_with("L1::") ||
           (word.starts_with("L2::") && word != "L2::cache_hint");
}

bool applyFlag(std::string_view word, Mnemonic& mnemonic) {
    Instruction& made = mnemonic.instruction;
    if (word == "ftz") return made.flushesSubnormals = true;
    if (word == "sat") return made.saturates = true;
    if (word == "NaN") return made.propagatesNan = true;
    if (word == "clamp") return made.clamps = true;
    if (word == "shiftamt") return made.shiftAmount = true;
    if (word == "relu") return made.relu = true;
    if (word == "volatile") return made.isVolatile = true;
    if (word == "relaxed" || word == "acquire") return made.isOrdered = true;
    if (word == "release" || word == "acq_rel") return made.isOrdered = made.releases = true;
    if (word == "cta") return made.blockScope = true;
    if (word == "sys") return made.systemScope = true;
    if (word == "cc") return mnemonic.carryOut = true;
    if (word == "to") return mnemonic.toSpecificSpace = true;
    return changesNothing(word);
}

bool applyModifier(std::string_view word, Mnemonic& mnemonic, int& typesSeen) {
    constexpr Names<Space, 6> spaces{{"", "global", "shared", "local", "const", "param"}};
    constexpr Names<Rounding, 4> roundings{{"rn", "rz", "rm", "rp"}};
    Instruction& made = mnemonic.instruction;
    if (word.ends_with("::cta")) word.remove_suffix(5);

    if (const auto type = typeNames.find(word)) {
        if (typesSeen++ == 0) made.type = *type;
        made.sourceType = *type;
    } else if (const auto space = spaces.find(word)) {
        made.space = *space;
    } else if (const auto mode = modeNames.find(word)) {
        (made.mode == Mode::None ? made.mode : made.secondMode) = *mode;
    } else if (const auto rounding = roundings.find(word.substr(0, word.find('i')));
               rounding && word.size() <= 3) {
        made.rounding = *rounding;
        made.roundsToInteger = word.size() == 3;
    } else if (word == "b" || word == "trap") {
        return mnemonic.isOfSurface();
    } else if (word == "warp" && made.opcode == Opcode::Barrier) {
        made.opcode = Opcode::WarpSync;
    } else {
        return applyFlag(word, mnemonic);
    }
    return true;
}

bool hasResult(const Mnemonic& mnemonic) {
    const Instruction& made = mnemonic.instruction;
    if (made.opcode == Opcode::Barrier) return made.mode != Mode::None && made.mode != Mode::Arrive;
    if (made.opcode == Opcode::Atomic) return mnemonic.stem == "atom";
    return made.opcode != Opcode::Store && made.opcode != Opcode::Nop &&
           made.opcode != Opcode::Fence && made.opcode < Opcode::WarpSync;
}

} // namespace

std::optional<Mnemonic> readMnemonic(std::string_view text) {
    Mnemonic mnemonic;
    std::size_t dot = text.find('.');
    mnemonic.stem = text.substr(0, dot);
    const auto stem = stems().find(mnemonic.stem);
    if (stem == stems().end()) return std::nullopt;
    Opcode& opcode = mnemonic.instruction.opcode;
    opcode = stem->second;

    int typesSeen = 0;
    while (dot != std::string_view::npos) {
        text.remove_prefix(dot + 1);
        dot = text.find('.');
        if (!applyModifier(text.substr(0, dot), mnemonic, typesSeen)) return std::nullopt;
    }

    mnemonic.carryIn = opcode >= Opcode::AddCarry && opcode <= Opcode::MadCarry;
    if (mnemonic.carryOut && opcode == Opcode::Add) opcode = Opcode::AddCarry;
    if (mnemonic.carryOut && opcode == Opcode::Sub) opcode = Opcode::SubCarry;
    if (mnemonic.carryOut && opcode == Opcode::Mad) opcode = Opcode::MadCarry;
    mnemonic.hasResult = hasResult(mnemonic);
    return mnemonic;
}

} // namespace ww::ptx
