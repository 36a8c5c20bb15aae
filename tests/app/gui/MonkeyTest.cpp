#include "tests/app/gui/Monkey.h"
#include "tests/support/WindowDriver.h"

#include <set>

using namespace ww;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// What is on show after a storm must be what a second window makes of the same controls.
    void leavesNoStalePicture() {
        const int actions = qEnvironmentVariable("WARPWALK_MONKEY_ACTIONS", "500").toInt();
        const test::WindowDriver calm;
        calm.window->hide();
        const test::WindowDriver stormy;
        app::MainWindow& window = *stormy.window;
        test::Monkey monkey(window, qEnvironmentVariable("WARPWALK_MONKEY_SEED", "1").toUInt());
        const QStringList pages = window.pageNames();
        constexpr int storm = 50;
        std::set<QString> compared;
        for (int round = 0; round < actions / storm; ++round) {
            window.showPage(pages[round % pages.size()]);
            for (int action = 0; action < storm; ++action) monkey.act();
            QVERIFY(monkey.settle());
            for (const QString& name : pages) {
                // A dimmed picture has no facts: it says itself that it is out of date.
                const app::PageController& shown = window.controller(name);
                if (shown.facts(0).empty()) continue;
                app::PageController& fresh = calm.window->controller(name);
                if (fresh.settings() != shown.settings() || fresh.facts(0).empty())
                    fresh.open(shown.settings());
                QVERIFY(QTest::qWaitFor([&] { return !fresh.busy(); }, 600'000));
                // So does one side of Compare whose control cannot be read, and the other stays.
                const int steps = shown.page().playhead().steps();
                if (name != "compare" || shown.facts(0).size() == fresh.facts(0).size())
                    QCOMPARE(steps, fresh.page().playhead().steps());
                for (const int step : {0, steps - 1})
                    QVERIFY2(std::ranges::includes(fresh.facts(step), shown.facts(step)),
                             qPrintable(QString("%1, in round %2").arg(name).arg(round)));
                compared.insert(name);
            }
        }
        QVERIFY(compared.size() >= 5);
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
