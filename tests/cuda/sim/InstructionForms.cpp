#include "tests/cuda/sim/InstructionForms.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>

namespace ww::test {
namespace {

using Values = std::vector<std::uint64_t>;

template <typename Float, typename Bits> Values floatValues() {
    using Limits = std::numeric_limits<Float>;
    Values bits;
    for (const Float value : {Float(0), -Float(0), Float(1), Float(-2.5), Float(0.1), Float(3e9),
                              Float(65519.5), Float(-1e-7), Limits::max(), Limits::denorm_min() * 3,
                              -Limits::infinity(), Limits::quiet_NaN()})
        bits.push_back(std::bit_cast<Bits>(value));
    return bits;
}

struct Kind {
    int bits;
    Values values;
};

/// s, i, l: integers of 16, 32 and 64 bits. n: a shift or a bit position. h, b: half and bfloat.
/// H: two halves. f, d: float and double. k: a shuffle's clamp and segment word.
const Kind& kindOf(char letter) {
    static const std::map<char, Kind> kinds{
        {'s', {16, {0, 1, 7, 0x80, 0x7fff, 0x8000, 0xfff9, 0xffff}}},
        {'i',
         {32,
          {0, 1, 7, 0x1280, 0x01ffff81, 0x7fffffff, 0x80000000, 0x9abcdef1, 0xfffffff9,
           0xffffffff}}},
        {'l',
         {64, {0, 1, 7, 0xffffffff, 0x123456789abcdef1, ~0ULL >> 1, 1ULL << 63, ~6ULL, ~0ULL}}},
        {'n', {32, {0, 1, 5, 16, 31, 32, 33, 64, 260}}},
        {'k', {32, {0, 31, 7, 0x181f, 0x1800, 0x101f, 0x1c03}}},
        {'h', {16, {0, 0x8000, 0x3c00, 0xc100, 0x2e66, 0x7bff, 0x0003, 0xfc00, 0x7e00}}},
        {'b', {16, {0, 0x8000, 0x3f80, 0xc020, 0x3dcd, 0x7f7f, 0x0003, 0xff80, 0x7fc0}}},
        {'H', {32, {0x80000000, 0x3c00c100, 0x2e667bff, 0x0003fc00, 0x7e003c00}}},
        {'f', {32, floatValues<float, std::uint32_t>()}},
        {'d', {64, floatValues<double, std::uint64_t>()}}};
    return kinds.at(letter);
}

class Forms {
public:
    /// One form for each choice of the words in braces: "add.{s32,u32}".
    void add(const std::string& shape, const std::string& pattern) {
        const std::size_t open = pattern.find('{');
        if (open == std::string::npos) {
            m_all.push_back({pattern, shape});
            return;
        }
        const std::size_t close = pattern.find('}', open);
        for (std::size_t at = open; at < close;) {
            const std::size_t end = std::min(pattern.find(',', at + 1), close);
            add(shape, pattern.substr(0, open) + pattern.substr(at + 1, end - at - 1) +
                           pattern.substr(close + 1));
            at = end;
        }
    }
    std::vector<InstructionForm> take() { return std::move(m_all); }

private:
    std::vector<InstructionForm> m_all;
};

void addIntegers(Forms& forms) {
    for (const auto& [letter, width] : {std::pair('s', "16"), {'i', "32"}, {'l', "64"}}) {
        const std::string x(1, letter);
        const std::string typed = std::string(".{s,u}") + width;
        forms.add(x + x + x, "{add,sub,mul.lo,mul.hi,div,rem,min,max}" + typed + " d,a,b");
        forms.add(x + x + x + x, "{mad.lo,mad.hi,sad}" + typed + " d,a,b,c");
        forms.add(x + x, std::string("{abs.s,neg.s,not.b,cnot.b}") + width + " d,a");
        forms.add(x + x + "n", std::string("{shl.b,shr.u,shr.s}") + width + " d,a,b");
        forms.add(x + x, std::string("{shl.b,shr.u,shr.s}") + width + " d,a,{3,70}");
        forms.add("i" + x + x, "setp.{lt,ge,ne}" + typed + " p,a,b; selp.b32 d,1,0,p");
        if (letter == 's') continue;
        forms.add("i" + x,
                  std::string("{popc.b,clz.b,bfind.s,bfind.u,bfind.shiftamt.u}") + width + " d,a");
        forms.add(x + x, std::string("brev.b") + width + " d,a");
        forms.add(x + x + "nn", "bfe" + typed + " d,a,b,c");
        forms.add(x + x + "nn", std::string("bfi.b") + width + " d,a,21,b,c");
        forms.add(x + x + x, std::string("{add,sub}.cc.u") + width + " d,a,b; {addc,subc}.u" +
                                 width + " d,d,b");
    }
    forms.add("iii", "{and.b32,or.b32,xor.b32,add.sat.s32,sub.sat.s32,mul24.lo.s32,mul24.hi.s32,"
                     "mul24.hi.u32} d,a,b");
    forms.add("lii", "mul.wide.{s32,u32} d,a,b");
    forms.add("iss", "mul.wide.{s16,u16} d,a,b");
    forms.add("liil", "mad.wide.{s32,u32} d,a,b,c");
    forms.add("iiii", "{prmt.b32,dp4a.s32.s32,dp4a.u32.s32,dp2a.lo.s32.u32,dp2a.hi.u32.s32,mad24."
                      "lo.s32,slct.b32.s32} d,a,b,c");
    forms.add("iiii", "mad.lo.cc.u32 d,a,b,c; madc.hi.u32 d,a,b,0");
    forms.add("iiii", "lop3.b32 d,a,b,c,0x6a");
    forms.add("iiin", "shf.{l,r}.{wrap,clamp}.b32 d,a,b,c");
    forms.add("inn", "bmsk.{wrap,clamp}.b32 d,a,b");
    forms.add("ii", "fns.b32 d,a,7,{0,1,3,-2}");
}

void addFloats(Forms& forms) {
    for (const auto& [letter, type] : {std::pair('f', std::string(".f32")), {'d', ".f64"}}) {
        const std::string x(1, letter);
        forms.add(x + x + x, "{add,sub,mul,div}.{rn,rz,rm,rp}" + type + " d,a,b");
        forms.add(x + x + x + x, "fma.{rn,rm}" + type + " d,a,b,c");
        forms.add(x + x + x, "{min,max,copysign}" + type + " d,a,b");
        forms.add(x + x, "{abs,neg,sqrt.rn,sqrt.rp,rcp.rn,rcp.rz}" + type + " d,a");
        forms.add("i" + x + x,
                  "setp.{eq,ne,lt,ge,equ,neu,ltu,geu,num,nan}" + type + " p,a,b; selp.b32 d,1,0,p");
        forms.add("i" + x, "testp.{finite,infinite,notanumber,normal,subnormal}" + type +
                               " p,a; selp.b32 d,1,0,p");
        forms.add("i" + x, "cvt.{rni,rzi,rmi,rpi}.{s32,u32}" + type + " d,a");
        forms.add("l" + x, "cvt.{rni,rzi}.{s64,u64}" + type + " d,a");
        forms.add("s" + x, "cvt.rzi.{s16,u16}" + type + " d,a");
        forms.add(x + x, "cvt.{rni,rzi,rmi,rpi,sat}" + type + type + " d,a");
        forms.add(x + "l", "cvt.{rn,rz,rm,rp}" + type + ".{s64,u64} d,a");
        forms.add(x + "i", "cvt.{rn,rz}" + type + ".{s32,u32} d,a");
        forms.add("h" + x, "cvt.{rn,rz,rm,rp}.f16" + type + " d,a");
        forms.add(x + "h", "cvt" + type + ".f16 d,a");
    }
    forms.add("fff", "{add.ftz,mul.ftz,add.sat,min.ftz,min.NaN,max.NaN}.f32 d,a,b");
    forms.add("iff", "set.{lt,geu,eq.ftz}.{u32,f32}.f32 d,a,b");
    forms.add("fd", "cvt.{rn,rz,rm,rp,rn.ftz}.f32.f64 d,a");
    forms.add("df", "cvt{,.ftz}.f64.f32 d,a");
    forms.add("bf", "cvt.{rn,rz}.bf16.f32 d,a");
    forms.add("Hff", "cvt.rn.f16x2.f32 d,a,b");
    forms.add("hhh", "{add,sub,mul,min,max,add.sat}.f16 d,a,b");
    forms.add("hhhh", "fma.rn{,.relu}.f16 d,a,b,c");
    forms.add("bbbb", "fma.rn.bf16 d,a,b,c");
    forms.add("HHH", "{add,mul,max,set.lt.f16x2}.f16x2 d,a,b");
    forms.add("ihh", "setp.{lt,neu}.f16 p,a,b; selp.b32 d,1,0,p");
    forms.add("ih", "cvt.rzi.s32.f16 d,a");
    forms.add("ii", "cvt.{s32.s8,u32.u8,s32.s16,u32.s16,sat.u8.s32,sat.s8.u32,sat.u32.s32} d,a");
    forms.add("li", "cvt.{s64,u64}.{s32,u32} d,a");
    forms.add("il", "cvt{.u32,.sat.s32,.sat.u32}.s64 d,a");
}

void addCollectives(Forms& forms) {
    forms.add("ink", "shfl.sync.{up,down,bfly,idx}.b32 d|p,t,a,b,-1; @p add.s32 d,d,1000");
    forms.add("ii", "{redux.sync.add.s32,redux.sync.min.s32,redux.sync.max.u32,redux.sync.xor.b32,"
                    "match.any.sync.b32} d,a,-1");
    forms.add("ii", "setp.lt.s32 p,a,2; vote.sync.ballot.b32 d,{p,!p},-1");
    forms.add("ii", "setp.ne.s32 p,a,{7,8}; vote.sync.{all,any,uni}.pred p,p,-1; selp.b32 d,1,0,p");
    // Each thread has a cell of its own: its result's.
    forms.add("iii", "st.global.b32 [o],a; "
                     "atom.global.{add.u32,inc.u32,dec.u32,min.s32,max.u32,exch.b32,or.b32} "
                     "d,[o],b; ld.global.b32 d,[o]");
    forms.add("iiii", "st.global.b32 [o],a; atom.global.cas.b32 d,[o],b,c; ld.global.b32 d,[o]");
    forms.add("fff", "st.global.b32 [o],a; red.global.add.f32 [o],b; ld.global.b32 d,[o]");
    forms.add("ddd", "st.global.b64 [o],a; red.global.add.f64 [o],b; ld.global.b64 d,[o]");
    forms.add("li", "st.global.b32 [o],a; ld.global.{s8,u8,s16,s32,u32} d,[o]");
}

} // namespace

std::string InstructionForm::ptx() const {
    const auto width = [&](std::size_t k) { return std::to_string(kindOf(shape[k]).bits); };
    std::string text = ".version 7.8\n.target sm_80\n.address_size 64\n"
                       ".visible .entry form(.param .u64 operands, .param .u64 results) {\n"
                       ".reg .pred p; .reg .b32 t, w; .reg .b64 i, o; .reg .b" +
                       width(0) +
                       " d;\n"
                       "mov.u32 t, %tid.x; mov.u32 w, %ctaid.x; mad.lo.u32 t, w, 32, t;\n"
                       "ld.param.u64 i, [operands]; mad.wide.u32 i, t, 24, i;\n"
                       "ld.param.u64 o, [results]; mad.wide.u32 o, t, 8, o;\n";
    for (std::size_t k = 1; k < shape.size(); ++k) {
        const char name = static_cast<char>('a' + k - 1);
        text += ".reg .b" + width(k) + " " + name + "; ld.global.b" + width(k) + " " + name +
                ", [i+" + std::to_string(8 * (k - 1)) + "];\n";
    }
    return text + code + ";\nst.global.b" + width(0) + " [o], d;\nret;\n}\n";
}

std::vector<std::uint64_t> InstructionForm::operands() const {
    // Every pair of the first two; the third takes turns.
    std::size_t count =
        kindOf(shape[1]).values.size() * (shape.size() > 2 ? kindOf(shape[2]).values.size() : 1);
    count = (count + 31) / 32 * 32;
    std::vector<std::uint64_t> all(3 * count);
    for (std::size_t row = 0; row < count; ++row) {
        const std::size_t second = row / kindOf(shape[1]).values.size();
        for (std::size_t k = 1; k < shape.size(); ++k) {
            const Values& values = kindOf(shape[k]).values;
            const std::array<std::size_t, 3> picks{row, second, 5 * row + 3 * second + 1};
            all[3 * row + k - 1] = values[picks[k - 1] % values.size()];
        }
    }
    return all;
}

// PTX does not say which NaN comes out, and that depends on how ptxas orders the operands.
bool InstructionForm::sameResult(std::uint64_t a, std::uint64_t b) const {
    const auto isNan = [&](std::uint64_t bits) {
        if (shape[0] == 'd') return std::isnan(std::bit_cast<double>(bits));
        if (shape[0] == 'f')
            return std::isnan(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        return shape[0] == 'h' && (bits & 0x7fff) > 0x7c00;
    };
    return a == b || (isNan(a) && isNan(b));
}

std::vector<InstructionForm> instructionForms() {
    Forms forms;
    addIntegers(forms);
    addFloats(forms);
    addCollectives(forms);
    return forms.take();
}

} // namespace ww::test
