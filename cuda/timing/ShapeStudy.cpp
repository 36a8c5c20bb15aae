#include "cuda/timing/ShapeStudy.h"

#include "cuda/findings/FindingText.h"
#include "cuda/reduction/OutputDifference.h"

#include <cmath>

namespace ww {

const ShapePoint* ShapeStudy::best() const {
    const auto pace = [](const ShapePoint& point) {
        return point.state == PointState::Timed
                   ? static_cast<double>(point.request.n) / point.timing->measurement.total.median
                   : 0;
    };
    const auto fastest = std::ranges::max_element(points, {}, pace);
    return fastest != points.end() && pace(*fastest) > 0 ? &*fastest : nullptr;
}

std::vector<Request> planShapes(const Request& given) {
    const Dim3 own = given.block.value_or(Dim3{SweepSettings().block});
    std::vector<Dim3> blocks{{8, 4},  {8, 8},  {16, 8},  {16, 16},
                             {32, 8}, {8, 32}, {32, 16}, {32, 32}};
    if (own.y == 1) {
        blocks.clear();
        for (const std::uint32_t threads : sweepBlocks) blocks.push_back({threads});
    }
    for (Dim3& block : blocks) block.z = own.z;
    if (std::ranges::count(blocks, own) == 0) blocks.push_back(own);
    std::ranges::stable_sort(blocks, {}, &Dim3::count);
    std::vector<Request> plan;
    for (const Dim3& block : blocks) {
        Request& request = plan.emplace_back(given);
        request.block = block;
        const auto along = [&](std::uint32_t Dim3::* axis) {
            return static_cast<std::uint32_t>(
                divideUp(std::uint64_t{(*given.grid).*axis} * own.*axis, block.*axis));
        };
        if (given.grid) request.grid = {along(&Dim3::x), along(&Dim3::y), given.grid->z};
    }
    return plan;
}

std::vector<Request> planSizes(const Request& given) {
    std::vector<Request> plan;
    for (const std::uint64_t n : sweepSizes)
        if (n < given.n) plan.emplace_back(given).n = n;
    plan.push_back(given);
    return plan;
}

ShapePoint judgeShape(const Report& report, const Report& given) {
    ShapePoint point{report.request, PointState::Wrong, {}, report.launches.front().launch};
    for (const LaunchReport& launch : report.launches) point.counters += launch.counters;
    const bool comparable =
        report.request.n == given.request.n && report.output.size() == given.output.size();
    if (!report.findings.empty()) {
        point.reason = describe(report.findings.front()).message;
    } else if (report.gpuOutputMatches == false) {
        point.reason = Engine::tr("The GPU's output is not the interpreter's.");
    } else if (const std::optional<std::size_t> k =
                   comparable ? firstDifference(report, given) : std::nullopt) {
        point.reason =
            Engine::tr("Element %1 of the output is %2, where the kernel's own launch gives %3.")
                .arg(*k)
                .arg(formatElement(report.request.type, report.output[*k]))
                .arg(formatElement(report.request.type, given.output[*k]));
    } else {
        point.state = report.timing ? PointState::Timed : PointState::Counted;
        point.timing = report.timing;
        point.reason = comparable || report.request.op != Operation::None
                           ? report.gpuNote
                           : Engine::tr("Its output has another length, and was not compared.");
    }
    return point;
}

} // namespace ww
