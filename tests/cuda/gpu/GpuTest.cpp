#include "app/process/GpuRunner.h"
#include "app/session/Runner.h"
#include "app/session/Sweeper.h"
#include "cuda/reduction/Catalogue.h"
#include "cuda/reduction/Simulate.h"
#include "cuda/timing/Kernel.h"
#include "cuda/timing/Meter.h"
#include "cuda/timing/Workspace.h"
#include "tests/cuda/gpu/HardwareLanes.h"
#include "tests/support/Basics.h"

#include <QScopeGuard>
#include <QTest>

#include <future>

using namespace ww;
using namespace std::chrono_literals;
using test::errorOf;

namespace {

constexpr std::array types{ElementType::I32, ElementType::F32, ElementType::F64};
constexpr std::array operations{Operation::Sum, Operation::Min, Operation::Max, Operation::Dot};
const Input randomInput{{InputKind::Random, 7}};
const Input ones{{InputKind::Ones}};

void addVariants(const std::function<bool(const Variant&)>& wanted) {
    QTest::addColumn<QString>("variant");
    for (const Variant& variant : variants())
        if (wanted(variant))
            QTest::newRow(variant.name.c_str()) << QString::fromStdString(variant.name);
}

/// One block of 32 threads over the numbers 1 to 32.
Request userRequest(std::string source, Operation op = Operation::Sum) {
    return {.user = UserKernel{.fileName = "test.cu", .source = std::move(source)},
            .n = 32,
            .block = Dim3{32},
            .grid = Dim3{1},
            .op = op,
            .input = {{InputKind::Iota}}};
}

} // namespace

class GpuTest : public QObject {
    Q_OBJECT

    Prepared prepared(const Request& request) {
        return prepare(request, *app::gpuStatus().device, m_runner.compiler());
    }
    /// On the GPU, whatever the interpreter would have said.
    Report sent(const Request& request, std::chrono::milliseconds limit = 60s) {
        Report report{.request = request};
        app::runOnGpu(prepared(request), report, {}, limit);
        return report;
    }

    app::Runner m_runner;
    gpu::Meter m_meter;

private slots:
    void cpuInterpreterAndGpuAgree_data() {
        addVariants([](const Variant&) { return true; });
    }
    void cpuInterpreterAndGpuAgree() {
        QFETCH(QString, variant);
        std::vector<std::future<std::pair<Prepared, Report>>> runs;
        for (const ElementType type : types)
            for (const Operation op : operations)
                for (const std::uint64_t n : {1, 31, 33, 1000, 65537}) {
                    const Request request{.variant = variant.toStdString(),
                                          .n = n,
                                          .type = type,
                                          .op = op,
                                          .input = randomInput,
                                          .checks = false};
                    runs.push_back(
                        std::async(n == 1 ? std::launch::async : std::launch::deferred, [=, this] {
                            const Prepared ready = prepared(request);
                            return std::pair(ready, simulate(ready));
                        }));
                }
        for (auto& run : runs) {
            const auto [ready, report] = run.get();
            const Request& request = ready.request;
            const std::string where = typeNames(request.type) + " " + operationNames(request.op) +
                                      " of " + std::to_string(request.n);
            const Reference cpu = reduceOnCpu(request.input, request.n, request.op, request.type);
            const double allowed = cpu.tolerance(request.op, request.type, ready.additions());
            const gpu::Outcome gpu = m_meter.measure(ready, {.cub = true, .samples = 1});
            QVERIFY2(report.interpreterResult && cpu.accepts(*report.interpreterResult, allowed),
                     where.c_str());
            QVERIFY2(gpu.result && cpu.accepts(*gpu.result, allowed), where.c_str());
            QVERIFY2(cpu.accepts(*gpu.cubResult, cpu.tolerance(request.op, request.type, 256)),
                     where.c_str());
            // Bit for bit, unless atomics choose the order or the driver may fuse a product.
            if (!ready.needsClearOutput && request.op != Operation::Dot)
                QVERIFY2(*gpu.result == *report.interpreterResult, where.c_str());
        }
    }

    // The one to run under compute-sanitizer: no timing, and not a byte to spare in any buffer.
    void exactBuffersSuffice_data() {
        addVariants([](const Variant&) { return true; });
    }
    void exactBuffersSuffice() {
        QFETCH(QString, variant);
        for (const ElementType type : types)
            for (const Operation op : operations)
                for (const std::uint64_t n : {33, 65537}) {
                    const Prepared ready = prepared({.variant = variant.toStdString(),
                                                     .n = n,
                                                     .type = type,
                                                     .op = op,
                                                     .input = ones});
                    gpu::Workspace workspace;
                    workspace.bind(ready);
                    for (std::size_t i = 0; i < ready.launches.size(); ++i) {
                        const PreparedLaunch& each = ready.launches[i];
                        const gpu::Kernel kernel(*each.program, each.program->text());
                        workspace.reset(i);
                        std::vector<std::byte> parameters = workspace.parameters(i);
                        kernel.launch(each.launch, parameters);
                        gpu::check(cudaDeviceSynchronize());
                    }
                    QCOMPARE(readElement(type, workspace.output().data()),
                             isSelection(op) ? 1.0 : n);
                }
    }

    void floatSumsRepeat_data() {
        addVariants([](const Variant& each) { return !each.needsClearOutput; });
    }
    void floatSumsRepeat() {
        QFETCH(QString, variant);
        const Prepared ready = prepared({.variant = variant.toStdString(),
                                         .n = 5'000'011,
                                         .type = ElementType::F32,
                                         .input = randomInput});
        const double first = *m_meter.measure(ready, {.samples = 1}).result;
        for (int run = 0; run < 10; ++run) {
            const gpu::Outcome again = m_meter.measure(ready, {.samples = 2});
            QVERIFY(again.repeats && *again.result == first);
        }
    }

    void sizesPastTwoToThe31_data() {
        addVariants([](const Variant&) { return true; });
    }
    void sizesPastTwoToThe31() {
        QFETCH(QString, variant);
        constexpr std::uint64_t n = (std::uint64_t{1} << 32) + 37;
        gpu::Outcome outcome;
        const auto refusal = errorOf([&] {
            outcome = m_meter.measure(prepared({.variant = variant.toStdString(),
                                                .n = n,
                                                .type = ElementType::F64,
                                                .input = ones}),
                                      {.cub = true, .samples = 1});
        });
        if (refusal && refusal->field() == Field::Elements) QSKIP(refusal->what());
        QVERIFY2(!refusal, refusal ? refusal->what() : "");
        QVERIFY(*outcome.result == n);
        QVERIFY(*outcome.cubResult == n);
    }

    // Which block finishes, and how long one waits, differ from run to run in the others.
    void activeLanesAreTheHardwares_data() {
        addVariants(
            [](const Variant& each) { return !each.singleLaunch || each.needsClearOutput; });
    }
    void activeLanesAreTheHardwares() {
        QFETCH(QString, variant);
        for (const auto& [n, block] : {std::pair{1024U, 256U}, {77U, 64U}, {1500U, 1024U}}) {
            const Prepared ready =
                prepared({.variant = variant.toStdString(), .n = n, .block = Dim3{block}});
            const auto traced = test::accessesIn(traceFirstLaunch(ready));
            const auto real = test::accessesOnGpu(ready);
            QVERIFY(!real.empty());
            QCOMPARE(real.size(), traced.size());
            QVERIFY(real == traced);
        }
    }

    void everyStepIsTimed_data() {
        addVariants([](const Variant& each) { return !each.singleLaunch; });
    }
    void everyStepIsTimed() {
        QFETCH(QString, variant);
        const Report report = m_runner.run({.variant = variant.toStdString(),
                                            .n = 4096,
                                            .block = Dim3{16, 16},
                                            .backend = Backend::Gpu,
                                            .watch = {0, 3}});
        QVERIFY(report.ranOnGpu && report.timing->origin == Origin::Measured);
        const Measurement& measured = report.timing->measurement;
        QCOMPARE(measured.launchMicroseconds.size(), report.launches.size());
        for (const StepCycles& cycles : {measured.cyclesAlone, measured.cyclesInGrid}) {
            QCOMPARE(cycles.size(), report.trace()->steps.size());
            QCOMPARE(std::ranges::count(cycles, std::optional<std::uint32_t>()), 0);
        }
    }

    void aGridThatCannotBeResidentIsRefused() {
        Prepared ready = prepared({.variant = "grid-sync", .n = 1 << 20});
        ready.launches.front().launch.grid = Dim3{1 << 20};
        const auto error = errorOf([&] { m_meter.measure(ready); });
        QVERIFY(error && error->kind() == Error::Kind::BadInput);
        QVERIFY(QString(error->what()).contains("resident"));
    }

    void listedInputReachesTheGpu() {
        const Request request{.n = 3,
                              .type = ElementType::F64,
                              .op = Operation::Dot,
                              .input = Input::of({1.5, -2, 4}),
                              .forceGpu = true};
        QCOMPARE(*sent(request).gpuResult, 22.25);
    }

    void sharedMemoryPast48KiB() {
        Request request = userRequest(R"(__global__ void far(const int* in, int* out, int n) {
            extern __shared__ int s[];
            s[15000 + threadIdx.x] = in[threadIdx.x];
            __syncthreads();
            if (threadIdx.x == 0) for (int i = 0; i < n; ++i) out[0] += s[15000 + i]; })");
        request.user->sharedBytes = 60 << 10;
        QCOMPARE(*sent(request).gpuResult, 528.0);
    }

    // It would trap on a second run that found its counter or its input as the first left them.
    void aUsersKernelStartsAfreshEachTime() {
        const Report report = m_runner.run(userRequest(R"(__device__ int runs = 5;
            __global__ void once(int* in, int* out, int n) {
                if (threadIdx.x != 0) return;
                if (runs++ != 5 || in[0] != 1) __trap();
                printf("summing %d\n", n);
                for (int i = 1; i < n; ++i) in[0] += in[i];
                out[0] = in[0]; })"));
        QVERIFY2(report.ranOnGpu, report.gpuNote.render().c_str());
        QCOMPARE(*report.gpuResult, 528.0);
        QVERIFY(report.timing->measurement.total.samples > 1);
    }

    void anOutputIsComparedWithTheInterpreters() {
        Request request = userRequest("__global__ void flip(const int* in, int* out, int n) {"
                                      " out[n - 1 - threadIdx.x] = in[threadIdx.x]; }",
                                      Operation::None);
        request.user->outputLength = 32;
        const Prepared ready = prepared(request);
        Report report = simulate(ready);
        app::runOnGpu(ready, report);
        QVERIFY(report.gpuOutputMatches == true);
        report.output.back() += 1;
        app::runOnGpu(ready, report);
        QVERIFY(report.gpuOutputMatches == false);
    }

    void runningOutOfMemoryCostsOneRun() {
        const Request large{.n = std::uint64_t{1} << 28};
        m_meter.measure(prepared({}));
        std::size_t available = 0;
        std::size_t total = 0;
        gpu::check(cudaMemGetInfo(&available, &total));
        std::optional<gpu::Buffer> hog(available - (std::uint64_t{256} << 20));
        const Report refused = m_runner.run({.n = std::uint64_t{1} << 31});
        QVERIFY(!refused.ranOnGpu);
        QVERIFY2(refused.gpuNote.render().ends_with("more than the GPU has free."),
                 refused.gpuNote.render().c_str());
        hog.reset();
        QVERIFY(m_runner.run(large).matchesCpu().value());
    }

    void aCommandReachesTheGpu() {
        const std::string name = app::gpuStatus().device->name;
        app::setGpuCommand("env \"" + app::cliPath() + '"');
        const auto restore = qScopeGuard([] { app::setGpuCommand({}); });
        const Report report = m_runner.run({.n = 100, .input = {{InputKind::Iota}}});
        QCOMPARE(report.gpuResult.value(), 5050.0);
        QCOMPARE(report.timing->device, name);
        QVERIFY(report.timing->emptyLaunchMicroseconds > 0);
        QVERIFY(!report.timing->measurement.cyclesInGrid.empty());
    }

    void aFaultCostsOneRun() {
        const auto error = errorOf([&] {
            sent(userRequest("__global__ void wild(const int* in, int* out, int n) {"
                             " out[0] = in[(size_t)n << 36]; }"));
        });
        QVERIFY(error && error->kind() == Error::Kind::GpuFault);
        QVERIFY2(QString(error->what()).contains("illegal"), error->what());
        QCOMPARE(*sent({.n = 1000, .input = ones}).gpuResult, 1000.0);
        QCOMPARE(*sent({.n = 1000, .input = ones, .forceGpu = true}).gpuResult, 1000.0);
    }

    void aSlowKernelIsStoppedAtTheLimit() {
        const auto error = errorOf([&] {
            sent(userRequest(R"(__global__ void slow(const int* in, int* out, int n) {
                const long long start = clock64();
                while (clock64() - start < 8000000000LL) {} // some seconds
                out[0] = in[0]; })"),
                 2s);
        });
        QVERIFY(error && error->kind() == Error::Kind::GpuFault);
        QVERIFY2(QString(error->what()).contains("limit of 2 s"), error->what());
        QCOMPARE(*sent({.n = 1000, .input = ones}).gpuResult, 1000.0);
    }

    void sweepsTimeWhatTheGpuTakes() {
        app::Sweeper sweeper(m_runner.compiler(), nullptr);
        Sweep shapes = sweeper.outline(SweepKind::Shapes, {.variant = "grid-sync", .n = 1 << 20});
        sweeper.complete(shapes);
        const GpuModel& gpu = shapes.source.device;
        for (const SweepPoint& point : shapes.points) {
            const Configuration& made = point.configuration;
            const bool resident =
                made.grid.x <= gpu.sms * std::min(gpu.blocksPerSm, gpu.threadsPerSm / made.block.x);
            QCOMPARE(point.state, resident ? PointState::Timed : PointState::Refused);
        }
        // The second compilation is one that the driver could answer from its cache.
        for (const GpuModel& device : {gpu, gpu}) {
            app::Sweeper fresh(m_runner.compiler(), nullptr);
            QVERIFY(fresh.occupancy(sweepRequest({}), device).needs.registers > 0);
        }
    }

    void samplingCanBeCancelled() {
        std::stop_source source;
        int reports = 0;
        const Progress progress{source.get_token(), [&](const Message&, double) {
                                    if (++reports == 3) source.request_stop();
                                }};
        const Prepared ready = prepared({.n = 1000, .input = ones});
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, m_meter.measure(ready, {.samples = 1000, .budget = 60s}, progress));
        QCOMPARE(reports, 3);
        QCOMPARE(*m_meter.measure(ready).result, 1000.0);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!app::gpuStatus().device) {
        qInfo("Skipped: %s", app::gpuStatus().problem.render().c_str());
        return 77;
    }
    GpuTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "GpuTest.moc"
