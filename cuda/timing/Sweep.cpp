#include "cuda/timing/Sweep.h"

#include <algorithm>

namespace ww {
namespace {

std::vector<Request> ladderOf(SweepSettings settings) {
    std::vector<Request> points;
    for (const Variant& variant : variants()) {
        settings.variant = variant.name;
        points.push_back(sweepRequest(settings));
    }
    return points;
}

std::vector<Request> sizesOf(SweepSettings settings) {
    std::vector<Request> points;
    for (const std::uint64_t n : sweepSizes) {
        settings.n = n;
        points.push_back(sweepRequest(settings));
    }
    return points;
}

std::vector<Request> shapesOf(SweepSettings settings) {
    const bool loops = findVariant(settings.variant).grid != Variant::Grid::CoversInput;
    std::vector<Request> points;
    for (const std::uint32_t block : sweepBlocks) {
        settings.block = block;
        if (!loops) {
            std::ranges::copy(sizesOf(settings), std::back_inserter(points));
            continue;
        }
        Request automatic = sweepRequest(settings);
        automatic.block = Dim3{block};
        for (const std::uint32_t grid : sweepGrids)
            points.emplace_back(automatic).grid = Dim3{grid};
        points.push_back(automatic);
    }
    return points;
}

} // namespace

Request sweepRequest(const SweepSettings& settings) {
    Request request;
    request.variant = settings.variant;
    request.n = settings.n;
    request.type = settings.type;
    request.op = settings.op;
    request.input.formula = {InputKind::Random, 1};
    if (findVariant(settings.variant).grid != Variant::Grid::Tuned)
        request.block = Dim3{settings.block};
    return request;
}

SweepSettings sweepSettingsOf(const Request& request) {
    validate(request);
    const Dim3 block = request.block.value_or(Dim3{SweepSettings().block});
    return {request.variant, request.n, static_cast<std::uint32_t>(block.count()), request.type,
            request.op};
}

std::vector<Request> planSweep(SweepKind kind, const SweepSettings& settings) {
    if (kind == SweepKind::Ladder) return ladderOf(settings);
    return kind == SweepKind::Sizes ? sizesOf(settings) : shapesOf(settings);
}

std::vector<Request> sweepPlanForRecording() {
    using enum ElementType;
    std::vector<Request> plan;
    const auto add = [&plan](SweepKind kind, const SweepSettings& settings) {
        for (Request& point : planSweep(kind, settings))
            if (std::ranges::find(plan, point) == plan.end()) plan.push_back(std::move(point));
    };
    for (const ElementType type : {I32, F32, F64}) {
        for (const Operation op : {Operation::Sum, Operation::Min, Operation::Max, Operation::Dot})
            add(SweepKind::Ladder, {.type = type, .op = op});
        for (const Variant& variant : variants())
            add(SweepKind::Sizes, {.variant = variant.name, .type = type});
    }
    for (const Variant& variant : variants()) {
        if (variant.grid == Variant::Grid::CoversInput) continue;
        for (const std::uint64_t n : {1 << 20, 1 << 24, 1 << 28})
            add(SweepKind::Shapes, {.variant = variant.name, .n = n});
    }
    return plan;
}

} // namespace ww
