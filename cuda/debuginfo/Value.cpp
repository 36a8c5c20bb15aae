#include "cuda/debuginfo/Value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace ww::debuginfo {
namespace {

using Kind = Type::Kind;

double fromHalf(std::uint64_t bits) {
    const int exponent = static_cast<int>(bits >> 10 & 31);
    const auto fraction = static_cast<double>(bits & 1023);
    double size =
        exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
    return (bits & 0x8000) != 0 ? -size : size;
}

std::string digitsOf(auto number, auto... base) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, base...).ptr};
}

} // namespace

std::vector<std::uint64_t> Type::extents() const {
    std::vector<std::uint64_t> all;
    for (const Type* each = this; each->kind == Kind::Array; each = each->element)
        all.push_back(each->length);
    return all;
}

const Type& typeFor(ptx::Type accessed) {
    static const std::array<Type, 7> all{{{Kind::Unsigned, "unsigned char", 1},
                                          {Kind::Signed, "short", 2},
                                          {Kind::Signed, "int", 4},
                                          {Kind::Signed, "long", 8},
                                          {Kind::Float, "__half", 2},
                                          {Kind::Float, "float", 4},
                                          {Kind::Float, "double", 8}}};
    return all.at(std::countr_zero(sizeOf(accessed)) + (isFloat(accessed) ? 3 : 0));
}

bool Value::isSet() const {
    return !bytes.empty() && (known.empty() || std::ranges::count(known, 1) > 0);
}

std::vector<Value> Value::parts() const {
    std::vector<Value> all;
    const auto add = [&](const Type* part, std::uint64_t offset) {
        if (offset >= bytes.size()) return false;
        const std::uint64_t length = std::min(part->bytes, bytes.size() - offset);
        all.push_back({part, bytes.subspan(offset, length),
                       known.empty() ? known : known.subspan(offset, length)});
        return true;
    };
    for (const Type::Member& member : type->members)
        if (!add(member.type, member.offset)) break;
    for (std::uint64_t k = 0; k < type->length; ++k)
        if (type->element->bytes == 0 || !add(type->element, k * type->element->bytes)) break;
    return all;
}

std::uint64_t Value::bits() const {
    std::uint64_t raw = 0;
    if (bytes.empty()) return raw;
    const std::size_t length = std::min(bytes.size(), sizeof raw);
    std::memcpy(&raw, bytes.data(), length);
    const std::size_t spare =
        type->kind == Kind::Signed || type->kind == Kind::Enum ? 64 - 8 * length : 0;
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(raw << spare) >> spare);
}

double Value::number() const {
    if (type->kind == Kind::Array || type->kind == Kind::Struct) {
        const std::vector<Value> all = parts();
        return all.empty() ? 0 : all.front().number();
    }
    if (type->kind == Kind::Signed || type->kind == Kind::Enum)
        return static_cast<double>(static_cast<std::int64_t>(bits()));
    if (type->kind != Kind::Float) return static_cast<double>(bits());
    if (type->bytes == 2) return fromHalf(bits());
    return type->bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits()))
                            : std::bit_cast<double>(bits());
}

std::string Value::text(const PointerNames& pointers) const {
    if (!isSet()) return "?";
    const auto whole = static_cast<std::int64_t>(bits());
    switch (type->kind) {
    case Kind::Bool: return whole != 0 ? "true" : "false";
    case Kind::Float:
        return type->bytes == 8 ? digitsOf(number()) : digitsOf(static_cast<float>(number()));
    case Kind::Unsigned: return digitsOf(bits());
    case Kind::Enum:
    case Kind::Signed:
        return type->enumerators.contains(whole) ? type->enumerators.at(whole) : digitsOf(whole);
    case Kind::Array:
    case Kind::Struct: {
        std::string all;
        for (const Value& part : parts()) all += (all.empty() ? "" : ", ") + part.text(pointers);
        return '{' + all + (bytes.size() < type->bytes ? ", …}" : "}");
    }
    default: break;
    }
    if (whole == 0) return "nullptr";
    const std::string name = pointers ? pointers(bits()) : "";
    return name.empty() ? "0x" + digitsOf(bits(), 16) : name;
}

} // namespace ww::debuginfo
