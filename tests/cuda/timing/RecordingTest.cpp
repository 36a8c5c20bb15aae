// What can be checked of timing with no GPU: recordings, and the probes' text and arithmetic.

#include "app/formats/RecordingFile.h"
#include "app/formats/ReportJson.h"
#include "app/formats/WriteFile.h"
#include "app/session/Batch.h"
#include "app/session/Runner.h"
#include "cuda/compiler/CodeFingerprint.h"
#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/reduction/Plan.h"
#include "cuda/reduction/Simulate.h"
#include "tests/support/Basics.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace ww;
using namespace ww::test;

namespace {

const QString sample = "tests/data/gpu/recording-format-1.json";
constexpr const char* recordAgain =
    "stale: run 'warpwalk-cli record --output resources/recordings/h200.json' on an H200";

Measurement measurementAt(std::uint64_t n, std::uint32_t block,
                          ElementType type = ElementType::I32) {
    return {.configuration = {"sequential",
                              type,
                              Operation::Sum,
                              n,
                              {block},
                              {static_cast<std::uint32_t>(n / block)}},
            .cyclesAlone = {600, 120},
            .stepLines = {9, 14}};
}

Report reportOf(std::uint64_t n, Dim3 block, const std::vector<int>& lines) {
    Report report{.request = {.n = n}};
    LaunchReport& launch = report.launches.emplace_back();
    launch.launch = {{static_cast<std::uint32_t>(n / block.count())}, block};
    launch.trace.emplace();
    for (const int line : lines) launch.trace->steps.push_back({.line = line});
    return report;
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

    QString written(const QByteArray& contents) {
        app::writeFile(m_folder.filePath("file"), contents);
        return m_folder.filePath("file");
    }
    Prepared prepared(const Request& request) {
        return prepare(request, m_shipped.device, m_runner.compiler());
    }

    QTemporaryDir m_folder;
    app::Runner m_runner;
    const Recording& m_shipped = app::shippedRecording();

private slots:
    void formatOneStaysReadable() {
        const Recording recording = app::readRecording(sample);
        QCOMPARE(recording.device.name, "NVIDIA H200");
        QCOMPARE(recording.device.sms, 132U);
        const Measurement* measured =
            recording.find({"sequential", ElementType::I32, Operation::Sum, 256, {32}, {8}});
        QVERIFY(measured != nullptr);
        QCOMPARE(measured->total.median, 6.112);
        QCOMPARE(measured->total.samples, 21U);
        QCOMPARE(*measured->cubMicroseconds, 3.456);
        QVERIFY(measured->launchMicroseconds == std::vector({3.776, 3.616}));
        QVERIFY(measured->cyclesAlone == StepCycles({523, 113, 113, 113, 113, 113, 147}));
        QCOMPARE(*measured->cyclesInGrid.front(), 584U);
    }

    void writingGivesTheSameFile() {
        app::writeRecording(app::readRecording(sample), m_folder.filePath("copy.json"));
        QCOMPARE(contentsOf(m_folder.filePath("copy.json")), contentsOf(sample));
    }

    void aBadFileIsRefusedWithItsFault_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("fault");
        const auto with = [](const char* from, const char* to) {
            return contentsOf(sample).replace(from, to);
        };
        QTest::newRow("empty") << QByteArray() << "not a whole recording";
        QTest::newRow("cut short") << contentsOf(sample).chopped(20) << "not a whole recording";
        QTest::newRow("slip") << QByteArray("{\n\"format\": 1,\n\"date\": today\n}")
                              << "near line 3";
        QTest::newRow("newer") << with("\"format\":1", "\"format\":2") << "format 2";
        QTest::newRow("type") << with("\"i32\"", "\"i8\"") << "'type'";
        QTest::newRow("no threads") << with("[32,1,1]", "[0,1,1]") << "'block'";
        QTest::newRow("no SMs") << with("\"sms\":132", "\"sms\":0") << "'sms'";
    }
    void aBadFileIsRefusedWithItsFault() {
        QFETCH(QByteArray, contents);
        QFETCH(QString, fault);
        VERIFY_CONTAINS(refusalOf([&] { app::readRecording(written(contents)); }), fault);
    }

    void anOpenedRecordingsReadingsGoIntoSavedWork() {
        Recording own{.device = m_shipped.device, .readings = {m_shipped.readings.front()}};
        Readings& readings = own.readings.front();
        readings.table.rows.front().back() = 4711;
        app::Runner runner;
        runner.useRecording(own);
        runner.measurements().replace({}); // as opening saved work does
        QVERIFY(runner.readings(readings.experiment).value().table == readings.table);
        const std::vector<Readings> saved = runner.measurements().gathered().readings;
        QCOMPARE(saved.size(), 1U);
        QVERIFY(saved.front().table == readings.table);
    }

    void theNearestMeasurementIsNamedAsSuch() {
        Recording recording{
            .fingerprints = {{"sequential", findVariant("sequential").fingerprint()}},
            .measurements = {measurementAt(4096, 256, ElementType::F32), measurementAt(1024, 256),
                             measurementAt(65536, 256), measurementAt(4096, 128)}};
        QVERIFY(recording.timingFor(reportOf(1024, {256}, {9, 14}))->sameConfiguration);

        const Timing nearest = *recording.timingFor(reportOf(4096, {16, 16}, {9, 14}));
        QVERIFY(!nearest.sameConfiguration && nearest.origin == Origin::Recorded);
        QVERIFY(nearest.measurement.configuration == measurementAt(1024, 256).configuration);
        QCOMPARE(app::toJson(nearest)["step_cycles"].toArray(), QJsonArray({600, 120}));

        const auto cyclesFor = [&](const std::vector<int>& lines) {
            return recording.timingFor(reportOf(1024, {256}, lines))
                ->measurement.cyclesAlone.size();
        };
        QCOMPARE(cyclesFor({11, 17}), 2U); // comments have moved the lines
        QCOMPARE(cyclesFor({9, 9}), 0U);
        QCOMPARE(cyclesFor({9, 14, 14}), 0U);
        QVERIFY(!recording.timingFor(reportOf(1024, {64}, {9, 14})));
        recording.fingerprints["sequential"] = "of another source";
        QVERIFY(!recording.timingFor(reportOf(1024, {256}, {9, 14})));
    }

    void aChangedCommentMakesNothingStale() {
        const Variant& variant = findVariant("sequential");
        QString source = QString::fromStdString(withHeadersInlined(variant.source()));
        source.replace("// ", "// Note: ").replace(";\n", "; /* and */\n\n");
        QCOMPARE(fingerprintOfCode(source.toStdString()), variant.fingerprint());
        QVERIFY(fingerprintOfCode(source.replace(" + ", " - ").toStdString()) !=
                variant.fingerprint());
    }

    void theShippedRecordingHoldsTodaysPlan() {
        for (const Variant& variant : variants())
            QVERIFY2(m_shipped.isCurrent(variant.name), recordAgain);
        for (const Request& request : app::recordingPlan()) {
            // The GPU refuses a cooperative grid that is too large.
            if (request.grid && request.variant == "grid-sync") continue;
            const Launch first =
                planLaunches(findVariant(request.variant), request, m_shipped.device)
                    .launches.front();
            QVERIFY2(m_shipped.find({request.variant, request.type, request.op, request.n,
                                     first.block, first.grid}),
                     recordAgain);
        }
    }

    void theShippedRecordingHasTodaysSteps() {
        for (const Variant& variant : variants())
            for (const std::uint32_t block : {32, 256, 1024}) {
                const Report report = simulate(
                    prepared({.variant = variant.name, .block = Dim3{block}, .checks = false}));
                const std::optional<Timing> timing = m_shipped.timingFor(report);
                QVERIFY2(timing && timing->sameConfiguration, recordAgain);
                QVERIFY2(timing->measurement.cyclesInGrid.size() == report.trace()->steps.size(),
                         recordAgain);
            }
    }

    void probedKernelsAssemble() {
        for (const Variant& variant : variants()) {
            const Prepared ready = prepared({.variant = variant.name, .type = ElementType::F64});
            const std::string text = gpu::withProbes(*ready.launches.front().program,
                                                     gpu::ProbePlan::of(traceFirstLaunch(ready)));
            QVERIFY(QByteArray::fromStdString(text).count("%clock;") >= 3);
            QCOMPARE(QProcess::execute(QString::fromStdU16String(toolkit().ptxas().u16string()),
                                       {"-arch=sm_75", "-o", m_folder.filePath("cubin"),
                                        written(QByteArray::fromStdString(text))}),
                     0);
        }
    }

    void cyclesAreMatchedBySiteAndOccurrence() {
        const gpu::ProbePlan plan{.steps = {{1, true, {ptx::nowhere, 0}, {7, 0}},
                                            {2, true, {7, 0}, {7, 1}},
                                            {3, true, {7, 1}, {9, 0}},
                                            {4, false}}};
        const std::vector<std::vector<gpu::ProbeEntry>> logs{
            {{ptx::nowhere, 0, 1, 0xfffffff0}, {7, 0, 1, 84}, {7, 0, 1, 94}, {9, 0, 1, 99}},
            {{ptx::nowhere, 0, 1, 0}, {7, 0, 1, 900}, {7, 0, 1, 930}, {}},
            {{ptx::nowhere, 0, 1, 10}, {7, 0, 1, 60}, {7, 0, 1, 80}, {}}};
        QVERIFY(gpu::medianCycles(plan, logs) == StepCycles({100, 20, std::nullopt, std::nullopt}));
    }

    void aBlockThatMayWaitIsNeverLaunchedAlone() {
        const auto mayWait = [&](const Request& request) {
            return gpu::mayWaitForOtherBlocks(*prepared(request).launches.front().program);
        };
        QVERIFY(mayWait({.variant = "tuned"}));
        QVERIFY(mayWait({.variant = "grid-sync"}));
        QVERIFY(!mayWait({.variant = "sequential"}));
        QVERIFY(!mayWait({.variant = "last-block"}));
        QVERIFY(mayWait(
            {.user = UserKernel{.fileName = "wait.cu", .source = R"(__device__ volatile int flag;
            __global__ void wait(const int* in, int* out, int n) {
                if (blockIdx.x == 1) flag = 1;
                while (__syncthreads_or(flag == 0)) {}
                out[blockIdx.x] = in[0]; })"}}));
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "RecordingTest.moc"
