#include "app/session/Batch.h"

#include "app/session/InParallel.h"
#include "cuda/reduction/Simulate.h"
#include "cuda/timing/Sweep.h"

#include <algorithm>

namespace ww::app {
namespace {

constexpr std::size_t pointsAtOnce = 256; // bounds the memory that decoded kernels take

/// The CPU's answer to each distinct input.
class References {
public:
    References(const std::vector<Request>& requests, const Progress& progress) {
        for (const Request& request : requests)
            if (find(request) == m_known.end()) m_known.push_back({request, {}});
        std::ranges::sort(m_known, std::greater(),
                          [](const Known& each) { return each.request.n; });
        inParallel(m_known.size(), [&](std::size_t i) {
            const Request& request = m_known[i].request;
            m_known[i].reference =
                reduceOnCpu(request.input, request.n, request.op, request.type, {progress.stop});
        });
    }

    void verify(const Request& request, const std::string& who, std::optional<double> result,
                std::uint64_t additions) const {
        const Reference& reference = find(request)->reference;
        if (result &&
            reference.accepts(*result, reference.tolerance(request.op, request.type, additions)))
            return;
        throw Error(Error::Kind::GpuFault,
                    Engine::tr("%1 gives %2 where the CPU gives %3 (%4 %5, n = %6).")
                        .arg(who)
                        .arg(result ? formatElement(request.type, *result) : "-")
                        .arg(formatElement(request.type, reference.value))
                        .arg(typeNames(request.type))
                        .arg(operationNames(request.op))
                        .arg(request.n));
    }

private:
    struct Known {
        Request request;
        Reference reference;
    };

    [[nodiscard]] std::vector<Known>::const_iterator find(const Request& wanted) const {
        return std::ranges::find_if(m_known, [&](const Known& each) {
            const Request& known = each.request;
            return known.n == wanted.n && known.type == wanted.type && known.op == wanted.op &&
                   known.input == wanted.input;
        });
    }

    std::vector<Known> m_known;
};

struct Point {
    std::optional<Prepared> prepared;
    gpu::MeterOptions options;
    Message refusal;
};

/// Runs `work`, and keeps the reason if it is refused.
void attempt(Point& point, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::BadInput) throw;
        point.refusal = error.message();
    }
}

/// One request for each kernel first, or every thread would begin by compiling the same one.
void compileAll(const std::vector<Request>& requests, const GpuModel& gpu, Compiler& compiler,
                const Progress& progress) {
    std::vector<Request> kernels;
    for (const Request& request : requests) {
        Request kernel{.variant = request.variant, .n = 1, .type = request.type, .op = request.op};
        if (findVariant(request.variant).templatedOnBlock) kernel.block = request.block;
        if (std::ranges::find(kernels, kernel) == kernels.end()) kernels.push_back(kernel);
    }
    inParallel(kernels.size(),
               [&](std::size_t i) { prepare(kernels[i], gpu, compiler, progress); });
}

gpu::ProbePlan probesFor(Prepared prepared, const Progress& progress) {
    if (!prepared.listing.cooperative)
        return gpu::ProbePlan::of(traceFirstLaunch(prepared, progress));
    // A block on its own gets no further than the grid's barrier.
    prepared.request.checks = false;
    return gpu::ProbePlan::of(*simulate(prepared, progress).trace());
}

/// A generous bound: CUB's threads fill the GPU, and each adds up its share before a tree.
std::uint64_t cubAdditions(std::uint64_t n, const GpuModel& gpu) {
    return n / (gpu.sms * 128) + 256;
}

} // namespace

void Batch::run(Compiler& compiler, const Progress& progress) const {
    const GpuModel gpu = gpu::findGpu();
    gpu::Meter meter;
    progress.report(Engine::tr("Checking on the CPU"), 0);
    const References references(requests, progress);
    const Progress quiet{progress.stop};
    progress.report(Engine::tr("Compiling"), 0);
    compileAll(requests, gpu, compiler, quiet);

    for (std::size_t first = 0; first < requests.size(); first += pointsAtOnce) {
        std::vector<Point> points(std::min(pointsAtOnce, requests.size() - first));
        inParallel(points.size(), [&](std::size_t i) {
            Point& point = points[i];
            attempt(point, [&] {
                point.prepared = prepare(requests[first + i], gpu, compiler, quiet);
                point.options = optionsFor(requests[first + i]);
                if (countCycles) point.options.probes = probesFor(*point.prepared, quiet);
            });
        });
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Request& request = requests[first + i];
            progress.report(Engine::tr("Timing %1").arg(request.variant),
                            static_cast<double>(first + i) / static_cast<double>(requests.size()));
            Point& point = points[i];
            gpu::Outcome outcome;
            if (point.refusal.empty())
                attempt(point,
                        [&] { outcome = meter.measure(*point.prepared, point.options, quiet); });
            if (!point.refusal.empty()) {
                refused(request, point.refusal);
                continue;
            }
            references.verify(request, request.variant, outcome.result,
                              point.prepared->additions());
            if (point.options.cub)
                references.verify(request, "CUB", outcome.cubResult, cubAdditions(request.n, gpu));
            measured(outcome);
        }
    }
}

std::vector<Request> recordingPlan() {
    using enum ElementType;
    using enum Operation;
    const std::vector<Request> forSweeps = sweepPlanForRecording();
    std::vector<Request> plan;
    for (const Variant& variant : variants()) {
        const std::size_t start = plan.size();
        const auto add = [&](const Request& request) {
            const std::span sofar = std::span(plan).subspan(start);
            if (std::ranges::find(sofar, request) == sofar.end()) plan.push_back(request);
        };
        const auto addEachBlock = [&](ElementType type, Operation op, std::uint64_t n) {
            Request request =
                sweepRequest({.variant = variant.name, .n = n, .type = type, .op = op});
            add(request);
            for (const std::uint32_t block : sweepBlocks) {
                request.block = Dim3{block};
                add(request);
            }
        };
        addEachBlock(I32, Sum, 256);
        for (const std::uint64_t n : sweepSizes) addEachBlock(I32, Sum, n);
        for (const ElementType type : {I32, F32, F64})
            for (const Operation op : {Sum, Min, Max, Dot})
                for (const std::uint64_t n : {1 << 10, 1 << 24}) addEachBlock(type, op, n);
        for (const Request& request : forSweeps)
            if (request.variant == variant.name) add(request);
    }
    return plan;
}

} // namespace ww::app
