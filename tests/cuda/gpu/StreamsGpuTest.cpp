#include "app/process/ExperimentChild.h"
#include "app/process/GpuRunner.h"
#include "cuda/models/StreamExamples.h"
#include "cuda/models/StreamSchedule.h"

#include <QTest>

using namespace ww;

/// What CUDA promises of streams, on whatever GPU is present. Overlap is not promised.
class StreamsGpuTest : public QObject {
    Q_OBJECT

private slots:
    void examplesKeepTheirOrder() {
        constexpr double slack = 0.1; // three clocks are compared
        for (const StreamExample& example : streamExamples()) {
            const StreamProgram& program = example.program;
            const Readings readings = app::conductInChild(program.experiment(), {});
            const auto times = measuredStreams(program, readings.table).calls;
            for (std::size_t i = 0; i < times.size(); ++i) {
                const StreamCall& call = program.calls[i];
                if (call.isKernel()) QVERIFY(times[i].end - times[i].start >= 1);
                for (std::size_t j = 0; j < i; ++j) {
                    const StreamCall& earlier = program.calls[j];
                    if (call.kind == StreamCall::Kind::SyncAll)
                        QVERIFY2(times[i].end > times[j].end - slack, example.name.c_str());
                    if (call.holdsHost() || call.isMarker() || earlier.holdsHost()) continue;
                    if (call.stream == earlier.stream ||
                        (!program.nonBlocking && (call.stream == 0 || earlier.stream == 0)))
                        QVERIFY2(times[i].start > times[j].end - slack, example.name.c_str());
                }
            }
        }
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!app::gpuStatus().device) return 77;
    StreamsGpuTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "StreamsGpuTest.moc"
