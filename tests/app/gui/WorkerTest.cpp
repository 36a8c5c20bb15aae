#include "app/gui/Worker.h"

#include <QTest>

#include <atomic>

using namespace ww;
using app::Worker;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestJobIsHeard() {
        constexpr int jobs = 2000;
        Worker worker;
        int newest = 0;
        int stale = 0;
        int heard = 0;
        for (newest = 1;; ++newest) {
            worker.start(
                [&, number = newest](const Worker::Job& job) {
                    job.progress.report(Engine::tr("Interpreting"), 0);
                    job.deliver([&, number] {
                        heard = number;
                        stale += number != newest ? 1 : 0;
                    });
                },
                {});
            if (newest == jobs) break;
            if (newest % 7 == 0) worker.cancel();
            if (newest % 3 == 0) QCoreApplication::processEvents();
        }
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(heard, jobs);
        QCOMPARE(stale, 0);
    }

    void aFailureReachesTheCaller() {
        Worker worker;
        QString said;
        worker.start([](const Worker::Job&) { throw std::bad_alloc(); },
                     [&](const Error& error) { said = error.what(); });
        QTRY_VERIFY(said.contains("not enough memory"));
    }

    void destructionStopsTheJob() {
        std::atomic<bool> running = false;
        {
            Worker worker;
            worker.start(
                [&](const Worker::Job& job) {
                    running = true;
                    while (!job.progress.stop.stop_requested()) std::this_thread::yield();
                    running = false;
                },
                {});
            QTRY_VERIFY(running);
        }
        QVERIFY(!running);
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "WorkerTest.moc"
