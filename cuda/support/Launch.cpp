#include "cuda/support/Launch.h"

#include "cuda/support/Message.h"

#include <charconv>
#include <limits>
#include <regex>

namespace ww {
namespace {

constexpr std::size_t longestEntry = 64;

template <typename T> T readNumber(const std::string& digits, Field field) {
    T value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
        throw Error(Engine::tr("%1 is too large.").arg(digits), field);
    return value;
}

} // namespace

Dim3 parseDim3(std::string_view text, Field field) {
    static const std::regex form(
        R"(\s*(\d+)(?:\s*(?:[,xX*]|×|\s)\s*(\d+))?(?:\s*(?:[,xX*]|×|\s)\s*(\d+))?\s*)");
    const std::string entry(text);
    std::smatch parts;
    if (entry.size() > longestEntry || !std::regex_match(entry, parts, form))
        throw Error(Engine::tr("'%1' is not a size. Give one to three whole numbers, such as 256 "
                               "or 16,16.")
                        .arg(entry),
                    field);
    const auto side = [&](std::size_t i) {
        return parts[i].matched ? readNumber<std::uint32_t>(parts[i], field) : 1;
    };
    return {side(1), side(2), side(3)};
}

std::uint64_t parseCount(std::string_view text, Field field) {
    static const std::regex form(R"(\s*(?:2\^(\d+)|(\d+|\d{1,3}(?:[,_ ]\d{3})+))\s*)");
    const std::string entry(text);
    std::smatch parts;
    if (entry.size() > longestEntry || !std::regex_match(entry, parts, form))
        throw Error(Engine::tr("'%1' is not a count. Give a whole number, such as 1000 or 2^20.")
                        .arg(entry),
                    field);
    if (parts[1].matched) {
        const auto exponent = readNumber<std::uint32_t>(parts[1], field);
        if (exponent >= std::numeric_limits<std::uint64_t>::digits)
            throw Error(Engine::tr("%1 is too large.").arg(entry), field);
        return std::uint64_t{1} << exponent;
    }
    std::string digits = parts[2];
    std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
    return readNumber<std::uint64_t>(digits, field);
}

} // namespace ww
