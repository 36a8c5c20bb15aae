#include "app/formats/RecordingFile.h"
#include "app/gui/pages/CompareController.h"
#include "cuda/reduction/Catalogue.h"
#include "cuda/reduction/PlainSource.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/compare/CompareBar.h"
#include "ui/pages/compare/CountsView.h"
#include "ui/pages/compare/DiffView.h"
#include "ui/pages/compare/StepsChart.h"
#include "ui/widgets/StaleOverlay.h"

using namespace ww;

namespace {

/// The real window, on its Compare page.
struct CompareDriver {
    explicit CompareDriver(const Settings& settings = {}) {
        whole.window->openPage("compare", settings);
        settle();
    }

    void settle() const {
        QVERIFY(QTest::qWaitFor([&] { return !whole.window->busy(); }, 120'000));
    }
    [[nodiscard]] app::PageController& controller() const {
        return whole.window->controller("compare");
    }
    template <typename Widget = QWidget> Widget& find(const QString& name = {}) const {
        auto* found = controller().page().findChild<Widget*>(name);
        if (!found) qFatal("The page has no widget '%s'.", qPrintable(name));
        return *found;
    }
    void chooseLast(const QString& name) const {
        for (int left = find<QComboBox>(name).count(); left > 0; --left)
            QTest::keyClick(&find(name), Qt::Key_Down);
        settle();
    }
    void type(const QString& name, const QString& keys) const {
        find<QLineEdit>(name).selectAll();
        QTest::keyClicks(&find(name), keys);
        settle();
    }
    /// Empty unless that side is dimmed.
    [[nodiscard]] QString refusal(const QString& side) const {
        const auto* overlay = find(side + ".picture").findChild<ui::StaleOverlay*>();
        return overlay->isHidden() ? QString() : overlay->reason();
    }

    test::WindowDriver whole;
};

QString spelled(const std::vector<ui::DiffLine>& difference) {
    QStringList lines;
    for (const ui::DiffLine& line : difference)
        lines << QString("%1%2%3")
                     .arg(line.numbers[ui::Left])
                     .arg(line.text)
                     .arg(line.numbers[ui::Right]);
    return lines.join(' ');
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void theDifferenceKeepsTheCommonLines() {
        QCOMPARE(spelled(ui::differenceOf("a\nb\nc\nd\ne\n", "a\nx\nc\ne\ny\n")),
                 "1a1 2b0 0x2 3c3 4d0 5e4 0y5");
        QCOMPARE(spelled(ui::differenceOf("a\na\n", "a\na\na\n")), "1a1 2a2 0a3");
        QCOMPARE(spelled(ui::differenceOf("", "a")), "0a1");
    }

    void twoVariantsMoveTogether() {
        const CompareDriver driver({{"device", "toy"}, {"right.variant", "strided"}});
        driver.controller().page().playhead().showStep(1);
        const QString caption = driver.controller().page().caption();
        QVERIFY2(caption.contains("Left. Step 1: threads 0, 2 … 14"), qPrintable(caption));
        QVERIFY2(caption.contains("Right. Step 1: threads 0–7"), qPrintable(caption));
        const Facts facts = driver.controller().facts(1);
        QCOMPARE(facts.at("left.divergent_warps"), 4);
        QCOMPARE(facts.at("right.divergent_warps"), 0);
        // Three accesses a step, with 2, 3 and 1 extra wavefronts.
        QVERIFY(
            driver.find<ui::CountsView>().table().rows.contains({"bank conflicts", 0ULL, 18ULL}));
        QCOMPARE(driver.find<ui::StepsChart>().title(), "Instructions per step");
    }

    void bothTimingsComeFromTheRecording() {
        const CompareDriver driver;
        const Recording& recording = app::shippedRecording();
        const ui::DataTable table = driver.find<ui::StepsChart>().table();
        for (const auto& [side, variant] :
             {std::pair("Left", "divergent"), std::pair("Right", "sequential")}) {
            const Measurement* made =
                recording.find({variant, ElementType::I32, Operation::Sum, 256, {64}, {4}});
            QVERIFY(made);
            QVERIFY(table.rows.contains({side, 1, static_cast<double>(*made->cyclesInGrid.at(1)),
                                         "recorded on NVIDIA H200"}));
        }
    }

    void theShorterLaunchWaitsAtItsEnd() {
        const CompareDriver driver(Settings{{"variant", "sequential"}});
        driver.type("left.block", "32");
        // The load, five or six halvings, and the store.
        QCOMPARE(driver.controller().facts(0).at("left.steps"), 7);
        QCOMPARE(driver.controller().page().playhead().steps(), 8);
        driver.controller().page().playhead().showStep(7);
        QVERIFY(driver.controller().page().caption().startsWith("Left. This block is done"));
        QCOMPARE(driver.find<ui::DiffView>().summary(), "the same on both sides");
    }

    void anEditedCopyHasNoTimingSoBothShowCounts() {
        const CompareDriver driver(
            {{"left.variant", "sequential"}, {"n", "64"}, {"input", "ones"}});
        driver.chooseLast("right.variant");
        QVERIFY(driver.refusal("right").contains("Edit a copy"));
        QCOMPARE(driver.refusal("left"), "");

        driver.whole.window->showPage("reduction");
        QString source = QString::fromStdString(
            plainSourceOf(findVariant("sequential"), ElementType::I32, Operation::Sum, {}).text);
        QVERIFY(source.contains("s > 0"));
        driver.whole.window->session().setUserKernel(UserKernel{
            .fileName = "copy.cu", .source = source.replace("s > 0", "s > 1").toStdString()});
        driver.whole.window->showPage("compare");
        driver.settle();
        QCOMPARE(driver.find<QLabel>("left.verdict").text(), "✓ 64");
        QCOMPARE(driver.find<QLabel>("right.verdict").text(), "✗ 32 is wrong");
        QCOMPARE(driver.find<ui::DiffView>().summary(), "◀ left only: 1   ▶ right only: 1");
        QVERIFY(driver.find<QLabel>("origins").text().contains("the right side has no cycles"));
        for (const QVariantList& row : driver.find<ui::StepsChart>().table().rows)
            QCOMPARE(row.back(), "counted by the interpreter");

        const Settings saved = driver.controller().settings();
        QVERIFY(saved.contains("right.code") && !saved.contains("left.code"));
        const CompareDriver again(saved);
        QCOMPARE(again.controller().settings(), saved);
        QCOMPARE(again.controller().facts(0).at("right.result"), 32);
    }

    void badTextDimsItsSideUntilItIsMended() {
        const CompareDriver driver;
        driver.type("right.block", "x");
        driver.type("n", "128");
        QVERIFY(driver.refusal("right").contains("not a size"));
        QCOMPARE(driver.controller().facts(0).at("left.blocks"), 2);
        driver.type("right.block", "32");
        QCOMPARE(driver.controller().facts(0).at("right.blocks"), 4);
        driver.chooseLast("device");
        QCOMPARE(driver.find<QLineEdit>("n").text(), "16");
        QCOMPARE(driver.controller().facts(0).at("right.warps"), 4);
    }

    void badSettingsChangeNothing() {
        const CompareDriver driver;
        const Settings before = driver.controller().settings();
        QVERIFY_THROWS_EXCEPTION(Error,
                                 driver.controller().open({{"n", "8"}, {"right.variant", "none"}}));
        QVERIFY_THROWS_EXCEPTION(Error, driver.controller().open({{"middle.block", "32"}}));
        QCOMPARE(driver.controller().settings(), before);
    }

    void presentingLeavesThePicturesAndCaptions() {
        const CompareDriver driver;
        driver.controller().page().setPresenting(true);
        QVERIFY(!driver.find<ui::CompareBar>().isVisible() &&
                !driver.find<ui::StepsChart>().isVisible());
        QVERIFY(driver.find("right.picture").isVisible() && driver.find("narration").isVisible());
    }
};

QTEST_MAIN(CompareTest)
#include "CompareTest.moc"
