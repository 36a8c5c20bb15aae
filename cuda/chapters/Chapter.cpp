#include "cuda/chapters/Chapter.h"

#include "cuda/compiler/KernelFiles.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <random>

namespace ww::chapters {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// A formula may be written as a number.
std::string formulaIn(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Words formulasIn(const Json& list) {
    Words formulas;
    for (const Json& each : list) formulas.push_back(formulaIn(each));
    return formulas;
}

Chapter chapterIn(const std::string& folder, const Json& json) {
    Chapter chapter{.name = folder.substr(folder.find('-') + 1),
                    .title = json.at("title"),
                    .shown = json.at("shown"),
                    .timed = json.at("timed"),
                    .result = json.at("result"),
                    .counts = json.at("counts"),
                    .code = json.at("timed").dump() + json.at("arrays").dump()};
    for (const Json& array : json.at("arrays"))
        chapter.arrays.push_back(
            {array.at("name"), cudaTypeNames.find(array.at("type").get<std::string>()).value(),
             formulaIn(array.at("length")), formulaIn(array.value("below", Json(""))),
             array.value("values", std::vector<double>())});
    for (const Json& each : json.at("rungs")) {
        const std::string name = each.at("name");
        Chapter::Rung& rung = chapter.rungs.emplace_back(Chapter::Rung{
            name, each.at("title"),
            std::string(fileNamed(chapterFiles(), (folder + '/').append(name).append(".cu")).text),
            each.value("job", "")});
        rung.sharedRows = each.value("shared_rows", Sizes());
        for (const Json& call : each.at("launches"))
            rung.calls.push_back(
                {call.at("kernel"), formulasIn(call.at("grid")), formulasIn(call.at("block")),
                 formulaIn(call.value("shared", Json(0))), formulasIn(call.at("arguments"))});
        chapter.code += rung.source + each.at("launches").dump();
    }
    if (const auto given = json.find("yardstick"); given != json.end())
        chapter.yardstick = {
            Chapter::Yardstick::kindNames.find(given->at("call").get<std::string>()).value(),
            given->at("title"), formulasIn(given->at("arguments"))};
    return chapter;
}

} // namespace

std::uint64_t evaluate(const std::string& formula, const Sizes& sizes) {
    const std::size_t sign = formula.find_last_of("*/");
    if (sign == std::string::npos)
        return sizes.contains(formula) ? sizes.at(formula) : parseCount(formula, Field::None);
    const std::uint64_t left = evaluate(formula.substr(0, sign), sizes);
    const std::uint64_t right = evaluate(formula.substr(sign + 1), sizes);
    return formula[sign] == '*' ? left * right : divideUp(left, right);
}

std::vector<std::byte> Chapter::Array::contents(const Sizes& sizes) const {
    if (below.empty() && values.empty()) return {};
    std::vector<std::byte> bytes(evaluate(length, sizes) * sizeOf(type));
    const std::uint64_t bound = below.empty() ? 1 : evaluate(below, sizes);
    std::seed_seq seed(name.begin(), name.end());
    std::mt19937 random(seed);
    for (std::size_t k = 0; k * sizeOf(type) < bytes.size(); ++k)
        writeElement(type,
                     values.empty() ? static_cast<double>(random() % bound)
                                    : values[k % values.size()],
                     &bytes[k * sizeOf(type)]);
    return bytes;
}

Launch Chapter::Call::launch(const Sizes& sizes) const {
    const auto shapeOf = [&](const Words& sides) {
        const auto side = [&](std::size_t axis) {
            return static_cast<std::uint32_t>(axis < sides.size() ? evaluate(sides[axis], sizes)
                                                                  : 1);
        };
        return Dim3{side(0), side(1), side(2)};
    };
    return {shapeOf(grid), shapeOf(block),
            static_cast<std::uint32_t>(evaluate(sharedBytes, sizes))};
}

std::vector<std::byte>
Chapter::Call::parameters(const ptx::Kernel& program, const Sizes& sizes,
                          const std::map<std::string, std::uint64_t>& addresses) const {
    std::vector<std::byte> bytes(program.parameterBytes);
    for (std::size_t k = 0; k < program.parameters.size(); ++k) {
        const std::string& word = arguments.at(k);
        const std::uint64_t value =
            addresses.contains(word) ? addresses.at(word) : evaluate(word, sizes);
        std::memcpy(&bytes[program.parameters[k].offset], &value,
                    std::min<std::size_t>(program.parameters[k].bytes, sizeof value));
    }
    return bytes;
}

std::span<const Chapter> all() {
    static const std::vector<Chapter> chapters = [] {
        std::vector<Chapter> found;
        for (const auto& [name, text] : chapterFiles())
            if (name.ends_with("/chapter.json"))
                found.push_back(
                    chapterIn(std::string(name.substr(0, name.find('/'))), Json::parse(text)));
        return found;
    }();
    return chapters;
}

} // namespace ww::chapters
