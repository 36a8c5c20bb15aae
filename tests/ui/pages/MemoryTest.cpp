#include "app/formats/RecordingFile.h"
#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "app/process/ExperimentChild.h"
#include "app/process/GpuRunner.h"
#include "cuda/timing/experiments/Procedure.h"
#include "cuda/topics/MemoryResults.h"
#include "ui/pages/memory/HostDeviceView.h"
#include "ui/pages/memory/SpacesMap.h"
#include "ui/pages/memory/SpanChart.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

using namespace ww;

namespace {

Table recordedTable(const char* scene) {
    for (const Readings& readings : app::shippedRecording().readings)
        if (readings.experiment == memoryExperiment(scene)) return readings.table;
    return {};
}

/// The page on a recording, even where there is a GPU.
struct MemoryPage {
    explicit MemoryPage(const Recording& recording = app::shippedRecording()) {
        session.runner().useRecording(recording);
        page->resize(1280, 680);
        page->show();
    }
    ~MemoryPage() { topic.reset(); }

    [[nodiscard]] bool settle() const {
        return QTest::qWaitFor([&] { return !topic->busy() && page->isCurrent(); }, 30'000);
    }
    [[nodiscard]] bool open(const Settings& settings) const {
        topic->open(settings);
        return settle();
    }
    template <typename View> View& view() const { return *page->picture().findChild<View*>(); }
    [[nodiscard]] double fact(int step, const char* name) const {
        return topic->facts(step).at(name);
    }

    app::Session session;
    std::unique_ptr<app::PageController> topic{app::makeMemoryTopic(session)};
    std::unique_ptr<ui::TopicPage> page{static_cast<ui::TopicPage*>(&topic->page())};
};

/// What the captions take for granted of any GPU.
void checkClaims(const std::function<Table(const char*)>& tableOf) {
    const LifeCalls life = readLife(tableOf("life"), 1 << 24);
    QVERIFY(life.durations[LifeCalls::CopyIn] > life.durations[LifeCalls::Launch]);

    const std::vector<ReadLatency> reads = readLatencies(tableOf("spaces"));
    for (const ReadLatency& read : std::span(reads).subspan(1))
        QVERIFY(read.cycles > reads[0].cycles);
    for (const MemorySpace space : {MemorySpace::Constant, MemorySpace::Global})
        QCOMPARE(std::ranges::count(reads, space, &ReadLatency::space), 3);

    const Table copies = tableOf("copies");
    const auto pinned = readCopies(copies, HostMemory::Pinned, true);
    QVERIFY(pinned[1].arrived < 4 * pinned[0].arrived);
    QVERIFY(pinned[5].returned < pinned[5].arrived / 2);
    const TimedCopy blocking = readCopies(copies, HostMemory::Pinned, false)[5];
    QVERIFY(blocking.returned > blocking.arrived * 0.8);
    const TimedCopy pageable = readCopies(copies, HostMemory::Pageable, true).back();
    QVERIFY(pageable.returned > pageable.arrived / 2);

    const ChunkPipeline unpinned = readPipeline(tableOf("overlap"), HostMemory::Pageable, 4);
    QVERIFY(unpinned.overlapped() < unpinned.end() / 20);

    const Table stale = tableOf("stale");
    QCOMPARE(readEarlyReads(stale, HostMemory::Pageable, 1 << 22).staleRuns, 0);
    const EarlyReads hasty = readEarlyReads(stale, HostMemory::Pinned, 1 << 22);
    QVERIFY(hasty.staleRuns > staleRuns / 2);
    QCOMPARE(hasty.looks.back().stale(), 0);

    const std::vector<RoundTrip> trips = readRoundTrips(tableOf("trip"));
    QVERIFY(trips.front().cpu < trips.front().onGpu(TripData::Resident));
    QVERIFY(trips.back().onGpu(TripData::Pinned) > 2 * trips.back().onGpu(TripData::Resident));
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::Mode::Light); }

    void everyExperimentIsRecordedAndCurrent() {
        int count = 0;
        const std::vector<Readings>& shipped = app::shippedRecording().readings;
        for (const gpu::Procedure& procedure : gpu::procedures()) {
            if (procedure.part() != "memory") continue;
            ++count;
            const auto found =
                std::ranges::find(shipped, procedure.recorded.at(0), &Readings::experiment);
            QVERIFY2(found != shipped.end(), procedure.name.c_str());
            QCOMPARE(found->fingerprint, procedure.fingerprint());
        }
        QCOMPARE(count, 6);
    }

    void theRecordingBearsOutTheCaptions() { checkClaims(recordedTable); }

    void aGpuBearsOutTheCaptions() {
        if (!app::gpuStatus().device) QSKIP("There is no GPU.");
        checkClaims([](const char* scene) {
            return app::conductInChild(memoryExperiment(scene), {}).table;
        });
    }

    void aLevelThatWasNotReachedIsLeftOut() {
        Table table = recordedTable("spaces");
        const auto levelsOfLocal = [&](double inL2, double uncached) {
            table.rows[1].back() = 30;
            table.rows[2].back() = inL2;
            table.rows[3].back() = uncached;
            return std::ranges::count(readLatencies(table), MemorySpace::Local,
                                      &ReadLatency::space);
        };
        QCOMPARE(levelsOfLocal(30, 31), 1);
        QCOMPARE(levelsOfLocal(300, 700), 3);
    }

    void breakEvenIsWhereTheGpuStaysAhead() {
        const std::vector<RoundTrip> trips{
            {1, 10, {20, 5, 5}}, {2, 10, {20, 20, 5}}, {4, 10, {10, 5, 5}}};
        QVERIFY(!breakEven(trips, TripData::Pageable));
        QCOMPARE(breakEven(trips, TripData::Pinned), 4);
        QCOMPARE(breakEven(trips, TripData::Resident), 1);
    }

    void overlapCountsEachMomentOnce() {
        ChunkPipeline pipeline;
        pipeline.chunks.push_back({{{0, 2}, {2, 4}, {4, 6}}});
        pipeline.chunks.push_back({{{2, 3}, {4, 7}, {7, 9}}});
        pipeline.chunks.push_back({{{3, 5}, {9, 10}, {10, 11}}});
        QCOMPARE(pipeline.overlapped(), 4.0); // from 2 to 6
    }

    void everyStepOfEverySettingHasWordsAndLines() {
        const MemoryPage memory;
        auto& tabs = *memory.page->findChild<QTabBar*>("scenes");
        QVERIFY(memory.open({}));
        QCOMPARE(tabs.count(), 6);
        for (int tab = 0; tab < tabs.count(); ++tab) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
            const ui::Scene& scene = memory.page->scene();
            for (QComboBox* box : memory.page->findChildren<QComboBox*>()) {
                for (int item = 0; box->isVisible() && item < box->count(); ++item) {
                    QTest::keyClick(box, item == 0 ? Qt::Key_Home : Qt::Key_Down);
                    QVERIFY(memory.settle());
                    for (int step = 0; step < memory.page->playhead().steps(); ++step) {
                        memory.page->playhead().seek(step + 0.5);
                        const QString caption = memory.page->caption();
                        QVERIFY2(caption.size() > 40 && caption.size() <= 175, qPrintable(caption));
                        QVERIFY(!caption.contains(QRegularExpression("%\\d")));
                        QVERIFY(!scene.lines(step).empty() && !scene.facts(step).empty());
                    }
                }
            }
        }
    }

    void theHostSeesTheSquaresOnlyAfterTheCopyOut() {
        const MemoryPage memory;
        QVERIFY(memory.open({{"scene", "life"}}));
        const auto& picture = memory.view<ui::HostDeviceView>().picture();
        memory.page->playhead().showStep(LifeCalls::Wait);
        QCOMPARE(picture.device.cells[2].value, 49);
        QCOMPARE(picture.host.cells[2].value, 7);
        memory.page->playhead().showStep(LifeCalls::Free);
        QCOMPARE(picture.device.cells[2].kind, ui::HostDeviceView::Cell::Absent);
        for (int i = 0; i < shownCells; ++i)
            QCOMPARE(picture.host.cells[i].value, lifeInput(i) * lifeInput(i));
        QCOMPARE(memory.view<ui::SpanChart>().table().rows[0].back(), "recorded on NVIDIA H200");
    }

    void aClickedThreadSeesItsOwnBlocksSharedMemory() {
        const MemoryPage memory;
        QVERIFY(memory.open({{"scene", "spaces"}}));
        const std::array seeing{1.0, 1.0, 3.0, 6.0, 6.0};
        for (int step = 0; step < 5; ++step)
            QCOMPARE(memory.fact(step, "threads_that_see"), seeing.at(step));
        memory.page->playhead().showStep(2);
        auto& map = memory.view<ui::SpacesMap>();
        const QPoint fourth(map.width() * 3 / 4, map.height() / 8);
        QVERIFY(map.describe(fourth).startsWith("Thread 4 cannot see"));
        QTest::mouseClick(&map, Qt::LeftButton, {}, fourth);
        QVERIFY(memory.settle());
        QCOMPARE(memory.topic->settings().at("thread"), "4");
        QVERIFY(map.describe(fourth).startsWith("Thread 4 can see"));
    }

    void onlyPinnedMemoryOverlapsAndGoesStale() {
        const MemoryPage memory;
        QVERIFY(memory.open({{"scene", "overlap"}, {"chunks", "8"}}));
        QVERIFY(memory.fact(0, "speedup") > 1.5);
        QVERIFY(memory.open({{"scene", "overlap"}, {"chunks", "8"}, {"memory", "pageable"}}));
        QVERIFY(memory.fact(0, "speedup") < 1.2);
        QVERIFY(memory.open({{"scene", "stale"}}));
        QCOMPARE(memory.fact(1, "last_value"), 7.0);
        QCOMPARE(memory.fact(3, "last_value"), 42.0);
        QVERIFY(memory.open({{"scene", "stale"}, {"memory", "pageable"}}));
        QCOMPARE(memory.fact(1, "last_value"), 42.0);
    }

    void damagedReadingsAreRefused() {
        Recording damaged = app::shippedRecording();
        for (Readings& readings : damaged.readings) readings.table.rows.resize(1);
        const MemoryPage memory(damaged);
        for (const char* scene : {"life", "spaces", "copies", "overlap", "stale", "trip"}) {
            QSignalSpy failures(memory.topic.get(), &app::PageController::failed);
            memory.topic->open({{"scene", scene}});
            QVERIFY2(failures.wait(10'000), scene);
            QVERIFY(!memory.page->isCurrent());
        }
    }
};

QTEST_MAIN(MemoryTest)
#include "MemoryTest.moc"
