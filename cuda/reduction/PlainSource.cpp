// A file of resources/kernels is written once for every type, operation and shape of launch, in the
// words of reduction.cuh. Here those words are spelled out. The header stays included only for what
// has no short spelling.

#include "cuda/reduction/PlainSource.h"

#include <algorithm>
#include <mutex>
#include <regex>

namespace ww {
namespace {

void spell(std::string& text, const std::string& pattern, const std::string& words) {
    text = std::regex_replace(text, std::regex(pattern), words);
}

std::string identityText(ElementType type, Operation op) {
    const bool whole = type == ElementType::I32;
    if (op == Operation::Min) return whole ? "INT_MAX" : "INFINITY";
    if (op == Operation::Max) return whole ? "INT_MIN" : "-INFINITY";
    return "0";
}

void spellOperation(std::string& text, ElementType type, Operation op) {
    spell(text, R"(\bT\b)", cudaTypeNames(type));
    spell(text, R"(identity\(\))", identityText(type, op));
    if (!isSelection(op)) {
        spell(text, R"((\w+(?:\[\w+\])?) = op\(\1, (.*)\);)", "$1 += $2;");
        spell(text, R"(\bop\((\w+), (\w+)\))", "$1 + $2");
        return spell(text, "atomicOp", "atomicAdd");
    }
    spell(text, R"(\bop\()", op == Operation::Min ? "min(" : "max(");
    if (type == ElementType::I32)
        spell(text, "atomicOp", op == Operation::Min ? "atomicMin" : "atomicMax");
}

void spellIndices(std::string& text, bool oneDimension) {
    spell(text, R"(\bt\b)", "tid");
    spell(text, R"(\bs(?=[\[;]))", "sdata");
    spell(text, R"(\bstride\b)", "s");
    spell(text, R"(;\n +(s [<>] ))", "; $1");
    spell(text, "allLanes", "0xffffffff");
    if (!oneDimension) return;
    if (text.find(", size = blockSize()") != std::string::npos) {
        spell(text, R"(, size = blockSize\(\))", "");
        spell(text, R"(\bsize\b)", "blockSize()");
    }
    spell(text, R"(threadRank\(\))", "threadIdx.x");
    spell(text, R"(blockRank\(\) \*)", "size_t(blockIdx.x) *");
    spell(text, R"(blockRank\(\))", "blockIdx.x");
    spell(text, R"(blockSize\(\))", "blockDim.x");
    spell(text, R"(gridSize\(\))", "gridDim.x");
}

PlainSource spelledOut(const Variant& variant, ElementType type, Operation op, bool oneDimension) {
    PlainSource plain{std::string(variant.source()), parseArguments(variant.arguments)};
    std::string& text = plain.text;
    const bool loadsVectors = text.find("vectors.cuh") != std::string::npos;
    if (op != Operation::Dot) {
        spell(text, "Input in", "const T* in");
    } else if (!loadsVectors) {
        spell(text, R"(\(Input in, )", "(const T* in, const T* in2,\n    ");
        spell(text, R"(\bin\[([^\]]*)\])", "in[$1] * in2[$1]");
        plain.arguments.insert(plain.arguments.begin() + 1, {Role::In2, {}});
    }
    spellOperation(text, type, op);
    spellIndices(text, oneDimension);
    if (oneDimension && !loadsVectors && text.find("atomicOp") == std::string::npos) {
        spell(text, "#include \"reduction.cuh\"\n", "");
        return plain;
    }
    for (std::string macro : definesFor(type, op)) {
        std::ranges::replace(macro, '=', ' ');
        text.insert(text.find("#include"), "#define " + macro + '\n');
    }
    return plain;
}

} // namespace

PlainSource plainSourceOf(const Variant& variant, ElementType type, Operation op,
                          const Launch& launch) {
    const bool oneDimension =
        launch.threads() == launch.block.x && launch.grid.count() == launch.grid.x;
    // A sweep asks thousands of times, and patterns are slow to build.
    static std::mutex mutex;
    static std::map<std::tuple<std::string, ElementType, Operation, bool>, PlainSource> known;
    const std::scoped_lock lock(mutex);
    PlainSource& plain = known[{variant.name, type, op, oneDimension}];
    if (plain.text.empty()) plain = spelledOut(variant, type, op, oneDimension);
    return plain;
}

} // namespace ww
