// What the Hardware page claims of a GPU. It is asked of the shipped recording, or with
// WARPWALK_TEST_GPU set, of the GPU that is present.

#include "app/formats/RecordingFile.h"
#include "app/process/ExperimentChild.h"
#include "app/process/GpuRunner.h"
#include "cuda/models/BlockSchedule.h"
#include "cuda/reduction/BlockNeeds.h"
#include "cuda/timing/experiments/Procedure.h"
#include "cuda/topics/HardwareExperiments.h"

#include <QCoreApplication>
#include <QTest>

#include <algorithm>
#include <map>

using namespace ww;

namespace {

bool onGpu() { return qEnvironmentVariableIsSet("WARPWALK_TEST_GPU"); }

Readings readingsOf(const Experiment& experiment) {
    if (onGpu()) return app::conductInChild(experiment, {});
    const std::vector<Readings>& all = app::shippedRecording().readings;
    const auto found = std::ranges::find(all, experiment, &Readings::experiment);
    if (found == all.end())
        qFatal("'%s %s' is not recorded.", experiment.name.c_str(), experiment.settings.c_str());
    return *found;
}

} // namespace

class HardwareReadingsTest : public QObject {
    Q_OBJECT

private slots:
    void theRecordingIsCompleteAndCurrent() {
        if (onGpu()) QSKIP("The GPU is asked instead.");
        int experiments = 0;
        for (const gpu::Procedure& procedure : gpu::procedures()) {
            if (procedure.part() != "hardware") continue;
            for (const Experiment& experiment : procedure.recorded) {
                QCOMPARE(readingsOf(experiment).fingerprint, procedure.fingerprint());
                ++experiments;
            }
        }
        QCOMPARE(experiments, 12);
    }

    void blocksFollowTheModel_data() {
        QTest::addColumn<int>("fill");
        QTest::addColumn<uint>("threads");
        for (const std::uint32_t threads : PlacementTrial::blockSizes)
            for (int fill = 0; const std::string_view name : gridFillNames.spellings)
                QTest::addRow("%s %u", std::string(name).c_str(), threads) << fill++ << threads;
    }
    void blocksFollowTheModel() {
        QFETCH(int, fill);
        QFETCH(uint, threads);
        const PlacementTrial trial{static_cast<GridFill>(fill), threads};
        const Readings readings = readingsOf(trial.experiment());
        const BlockSchedule real = BlockSchedule::measured(readings);
        const std::uint32_t perSm = occupancyOf(readings.device, {threads, 16, 0}).blocksPerSm;
        const BlockSchedule model = BlockSchedule::modelled(
            readings.device.sms, perSm, trial.blocks(perSm * readings.device.sms), trial.lengths());

        QCOMPARE(real.blocks(), model.blocks());
        QVERIFY(real.slotsPerSm <= perSm);
        const double blockTime = PlacementTrial::blockNanoseconds / 1000.0;
        QCOMPARE(real.residentAt(blockTime / 2), model.residentAt(0));
        QCOMPARE(real.busySmsAt(blockTime / 2), model.busySmsAt(0));
        if (!onGpu()) QCOMPARE(qRound(real.span / blockTime), qRound(model.span));
    }

    void bandwidthGrowsWithLoadsInFlight() {
        const Readings readings = readingsOf(bandwidthByWarpsExperiment());
        std::map<std::pair<int, int>, double> rate; // GB/s by loads and warps
        for (const std::vector<double>& row : readings.table.rows)
            rate[{qRound(row[0]), qRound(row[1])}] = row[2] / row[3] / 1000;
        QVERIFY(rate.contains({1, 32}) && rate.contains({4, 32}));
        for (const auto& each : rate) QVERIFY(each.second > 0);
        // A GPU that others use as well can give any times.
        if (onGpu()) return;
        QVERIFY(rate.at({1, 8}) > 6 * rate.at({1, 1}));
        QVERIFY(rate.at({4, 8}) > 2 * rate.at({1, 8}));
        QVERIFY(rate.at({4, 64}) < 1.1 * rate.at({4, 32}));
        QVERIFY(rate.at({4, 64}) < readings.device.peakGigabytesPerSecond);
    }

    void aCooperativeGridMustBeResident() {
        const Readings readings = readingsOf(cooperativeLimitExperiment());
        const double resident = readings.device.sms * readings.device.blocksPerSm;
        QCOMPARE(readings.table.column("blocks"), (std::vector{resident, resident + 1}));
        QCOMPARE(readings.table.column("accepted"), (std::vector{1.0, 0.0}));
        QCOMPARE(readings.table.column("right_totals"), (std::vector{resident, 0.0}));
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (onGpu() && !app::gpuStatus().device) {
        qInfo("Skipped: %s", app::gpuStatus().problem.render().c_str());
        return 77;
    }
    HardwareReadingsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "HardwareReadingsTest.moc"
