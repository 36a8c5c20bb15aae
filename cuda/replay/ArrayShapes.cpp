#include "cuda/replay/ArrayShapes.h"

#include <numeric>

namespace ww::replay {
namespace {

using TypeKind = debuginfo::Type::Kind;

/// What the kernel's arguments say, with the members of structures among them.
struct Given {
    struct Pointer {
        std::string name;
        std::uint64_t address;
        const debuginfo::Type* element;
    };
    std::vector<Pointer> pointers;
    std::set<std::uint64_t> integers;

    void add(const std::string& name, const debuginfo::Value& value) {
        const debuginfo::Type& type = *value.type;
        if (type.kind == TypeKind::Pointer) pointers.push_back({name, value.bits(), type.element});
        if (type.kind == TypeKind::Signed || type.kind == TypeKind::Unsigned)
            integers.insert(value.bits());
        if (type.kind != TypeKind::Struct) return;
        for (std::size_t k = 0; const debuginfo::Value& part : value.parts())
            add(name + '.' + type.members[k++].name, part);
    }
};

/// How far one instruction's element moves from thread to thread, and from round to round.
struct Strides {
    std::uint64_t alongX = 0;
    std::uint64_t alongY = 0;
    std::uint64_t inLoop = 0;
};

std::vector<Strides> stridesIn(const BlockTrace& trace, std::uint32_t array) {
    constexpr std::size_t touchesLookedAt = 1 << 14;
    // By instruction and thread, the elements of its first three rounds.
    std::map<std::uint32_t, std::map<std::uint32_t, std::vector<std::int64_t>>> firsts;
    for (std::size_t seen = 0; const Touch& touch : trace.touches) {
        if (touch.array != array || ++seen > touchesLookedAt) continue;
        trace.forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
            if (auto& own = firsts[touch.pc][thread]; own.size() < 3)
                own.push_back(
                    static_cast<std::int64_t>(offset / trace.arrays[array].element->bytes));
        });
    }
    std::vector<Strides> all;
    for (const auto& [pc, threads] : firsts) {
        std::array<std::map<std::uint64_t, std::size_t>, 3> votes;
        bool steady = true; // unlike the halving strides of a tree
        for (const auto& [thread, elements] : threads) {
            for (const auto& [axis, next] :
                 {std::pair(0, thread + 1), {1, thread + trace.launch.block.x}})
                if (threads.contains(next))
                    ++votes.at(axis)[std::abs(threads.at(next)[0] - elements[0])];
            if (elements.size() > 1) ++votes[2][std::abs(elements[1] - elements[0])];
            steady =
                steady && (elements.size() < 3 || elements[0] + elements[2] == 2 * elements[1]);
        }
        const auto usual = [count = threads.size()](const auto& counts) -> std::uint64_t {
            const auto most =
                std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
            return most != counts.end() && 3 * most->second >= count ? most->first : 0;
        };
        all.push_back({usual(votes[0]), usual(votes[1]), steady ? usual(votes[2]) : 0});
    }
    return all;
}

std::uint64_t inferRowLength(const BlockTrace& trace, std::uint32_t array, const Given& given) {
    constexpr std::uint64_t widestElement = 4; // a smaller stride is that of a pixel's colours
    const std::uint64_t length = trace.arrays[array].length();
    const auto fits = [&](std::uint64_t stride) {
        return stride > widestElement && 2 * stride <= length;
    };
    std::uint64_t betweenThreads = 0;
    std::uint64_t betweenRounds = 0;
    for (const auto& [alongX, alongY, inLoop] : stridesIn(trace, array)) {
        if (const std::uint64_t stride = std::max(alongX, alongY); fits(stride))
            betweenThreads = std::gcd(betweenThreads, stride);
        // A loop that strides over the grid, or over the block, says nothing of the array.
        const bool isGiven = given.integers.contains(inLoop);
        const bool ofLaunch = inLoop % trace.launch.threads() == 0 && trace.launch.block.y == 1;
        if (fits(inLoop) && (isGiven || !ofLaunch)) betweenRounds = std::gcd(betweenRounds, inLoop);
    }
    if (fits(betweenThreads)) {
        // Threads that each take several rows lie that many rows apart.
        if (given.integers.contains(betweenRounds) && fits(betweenRounds) &&
            !given.integers.contains(betweenThreads) && betweenThreads % betweenRounds == 0)
            return betweenRounds;
        // Those that load a tile with its halo keep no step with the rows.
        for (const std::uint64_t side : given.integers)
            if (length % betweenThreads != 0 && fits(side) && side * side == length) return side;
        return betweenThreads;
    }
    return fits(betweenRounds) && length % betweenRounds == 0 ? betweenRounds : 0;
}

/// Rows of bytes are taken for an image, with as many colours as the threads are apart.
std::uint32_t inferPixelElements(const BlockTrace& trace, std::uint32_t number) {
    const Array& array = trace.arrays[number];
    const debuginfo::Type& part =
        array.element->members.size() >= 3 ? *array.element->members[0].type : *array.element;
    if (array.rowLength == 0 || array.space != ptx::Space::Global ||
        part.kind != TypeKind::Unsigned || part.bytes != 1)
        return 0;
    for (const Strides& each : stridesIn(trace, number))
        if (each.alongX == 3 || each.alongX == 4) return each.alongX;
    return 1;
}

void findFootprints(BlockTrace& trace) {
    const auto merge = [](std::vector<Array::Run>& runs) {
        std::ranges::sort(runs);
        std::vector<Array::Run> merged;
        for (const Array::Run& run : runs)
            if (!merged.empty() && run.first <= merged.back().second)
                merged.back().second = std::max(merged.back().second, run.second);
            else
                merged.push_back(run);
        runs = std::move(merged);
    };
    for (const Touch& touch : trace.touches) {
        Array& array = trace.arrays[touch.array];
        std::vector<Array::Run>& runs = array.footprints[touch.interval];
        const std::uint64_t unit = array.element->bytes;
        trace.forEachLane(touch, [&](std::uint32_t, std::uint64_t offset) {
            const Array::Run run{offset / unit, divideUp(offset + touch.bytes, unit)};
            if (!runs.empty() && run.first >= runs.back().first && run.first <= runs.back().second)
                runs.back().second = std::max(runs.back().second, run.second);
            else
                runs.push_back(run);
        });
    }
    for (Array& array : trace.arrays)
        for (auto& [interval, runs] : array.footprints) merge(runs);
}

void takeType(Array& array, const debuginfo::Type& type) {
    const debuginfo::Type& element = type.innermost();
    // A pointer to void or to char is often cast to what the accesses show.
    if (element.bytes >= array.element->bytes && element.bytes <= array.bytes)
        array.element = &element;
}

} // namespace

void describeArrays(BlockTrace& trace, const ptx::Kernel& kernel,
                    std::span<const std::byte> arguments) {
    Given given;
    if (const debuginfo::Scope* function = trace.code->functionOf(kernel.entry))
        for (std::size_t k = 0; const debuginfo::Variable& variable : function->variables) {
            if (!variable.isParameter) continue;
            // A parameter with no name is not listed, so that the rest cannot be told apart.
            if (std::ranges::count(function->variables, true, &debuginfo::Variable::isParameter) !=
                std::ssize(kernel.parameters))
                break;
            const ptx::Parameter& parameter = kernel.parameters[k++];
            given.add(variable.name,
                      {variable.type, arguments.subspan(parameter.offset, parameter.bytes)});
        }
    for (std::uint32_t number = 0; number < trace.arrays.size(); ++number) {
        Array& array = trace.arrays[number];
        const bool shared = array.space == ptx::Space::Shared;
        const auto pointer = std::ranges::find_if(given.pointers, [&](const Given::Pointer& each) {
            return !shared && each.address - array.address < array.bytes;
        });
        if (pointer != given.pointers.end()) {
            takeType(array, *pointer->element);
            if (pointer->address == array.address) array.name = pointer->name;
            if (pointer->element->kind == TypeKind::Array)
                array.rowLength = pointer->element->extents().back();
        } else if (const debuginfo::Variable* variable =
                       trace.code->arrayNamed(array.name, trace.kernel);
                   variable && (variable->type->bytes == array.bytes ||
                                (shared && variable->type->bytes == 0))) {
            takeType(array, *variable->type);
            if (variable->type->bytes != 0 && array.element == &variable->type->innermost())
                array.extents = variable->type->extents();
        }
        if (array.extents.size() > 1) array.rowLength = array.extents.back();
        if (array.rowLength == 0) array.rowLength = inferRowLength(trace, number, given);
        array.pixelElements = inferPixelElements(trace, number);
        trace.pointerTargets[array.address + (shared ? ptx::address::sharedWindow : 0)] = {
            array.allocation, array.bytes, array.element->bytes};
    }
    findFootprints(trace);
}

} // namespace ww::replay
