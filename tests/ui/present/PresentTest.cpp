#include "app/gui/Appearance.h"
#include "app/gui/LessonPlayer.h"
#include "tests/ui/present/Hall.h"
#include "ui/pages/explore/Plots.h"
#include "ui/pages/reduction/TimingPanel.h"
#include "ui/present/KeySheet.h"
#include "ui/present/Overlay.h"
#include "ui/views/block/BankView.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/GridView.h"
#include "ui/views/block/WarpView.h"
#include "ui/views/source/CodeView.h"
#include "ui/views/source/SourcePanel.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QToolButton>
#include <QToolTip>

using namespace ww;
using test::Hall;
using Threads = ui::Spotlight::Threads;

class PresentTest : public QObject {
    Q_OBJECT

    std::optional<Hall> m_hall;

    [[nodiscard]] app::MainWindow& window() const { return *m_hall->window; }
    [[nodiscard]] const Request& request() const { return window().session().request(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        m_hall->press(key, modifiers);
        QVERIFY(m_hall->rest());
    }
    /// With the Tab key alone.
    [[nodiscard]] bool tabInto(const QWidget& view) const {
        for (int left = 80; left > 0; --left) {
            m_hall->press(Qt::Key_Tab);
            if (view.isAncestorOf(QApplication::focusWidget())) return true;
        }
        return false;
    }

private slots:
    void init() {
        m_hall.emplace(QSize(1280, 720));
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        QVERIFY(m_hall->rest());
    }
    void cleanup() { m_hall.reset(); }

    void fillsTheChosenScreenAndComesBack() {
        const QRect before = window().geometry();
        const QRect source = m_hall->page().source().geometry();
        window().presenter().chooseScreen(QGuiApplication::screens().at(1));
        press(Qt::Key_F5);
        QVERIFY(window().isFullScreen());
        QCOMPARE(window().geometry(), QRect(1920, 0, 1024, 768));
        QVERIFY(!m_hall->find("variant").isVisible());
        press(Qt::Key_M);
        QCOMPARE(window().geometry(), QRect(0, 0, 1920, 1080));
        QCOMPARE(ui::theme().font(ui::Theme::Type::Caption).pixelSize(), 24);
        press(Qt::Key_S);
        press(Qt::Key_Escape);
        QVERIFY(!window().presenting() && !window().isFullScreen());
        QCOMPARE(window().size(), before.size());
        QCOMPARE(ui::theme().scale, 1.0);
        QCOMPARE(m_hall->page().source().geometry(), source);
        QVERIFY(m_hall->find<ui::BankView>().isVisible() &&
                m_hall->find<ui::GridView>().isVisible());
    }

    void pagesRestyledOutOfSightLookAsIfBuiltThatWay() {
        const auto darkenAndZoom = [this] {
            window().appearance().switchTheme();
            window().appearance().setZoom(120);
        };
        const auto pictures = [this] {
            QMap<QString, QImage> all;
            for (const QString& name : window().pageNames()) {
                window().showPage(name);
                if (m_hall->rest()) all[name] = window().current().page().grab().toImage();
            }
            return all;
        };
        darkenAndZoom();
        const QMap<QString, QImage> afresh = pictures();
        QCOMPARE(afresh.size(), window().pageNames().size());

        init();
        pictures();
        press(Qt::Key_F5);
        press(Qt::Key_Escape);
        darkenAndZoom();
        const QMap<QString, QImage> restyled = pictures();
        for (const QString& name : window().pageNames())
            QVERIFY2(restyled[name] == afresh[name], qPrintable(name));
    }

    void aClickerStepsAndBlanks() {
        m_hall->present();
        press(Qt::Key_PageDown);
        press(Qt::Key_PageDown);
        QTRY_COMPARE(m_hall->playhead().position(), 3.0);
        press(Qt::Key_PageUp);
        QCOMPARE(m_hall->playhead().frame().step, 1);
        press(Qt::Key_B);
        QImage black(window().size(), QImage::Format_RGB32);
        black.fill(Qt::black);
        QCOMPARE(window().grab().toImage().convertToFormat(black.format()), black);
        press(Qt::Key_PageUp);
        QVERIFY(!window().findChild<ui::Cover*>());
        QCOMPARE(m_hall->playhead().frame().step, 1);
    }

    void variantAndBlockChangeWithoutLeaving() {
        press(Qt::Key_V);
        QCOMPARE(request().variant, "strided");
        m_hall->present();
        press(Qt::Key_V);
        QCOMPARE(request().variant, "sequential");
        press(Qt::Key_V, Qt::ShiftModifier);
        QCOMPARE(request().variant, "strided");
        for (int times = 0; times < 5; ++times) press(Qt::Key_T);
        QCOMPARE(m_hall->text("headLaunch"), "n = 1024, blocks of 1024");
        press(Qt::Key_C);
        auto* overlay = window().findChild<ui::Overlay*>();
        QVERIFY(overlay->isVisible());
        QTest::mouseClick(overlay->findChild<QToolButton*>("fewer"), Qt::LeftButton);
        QCOMPARE(request().block, Dim3{512});
        QVERIFY(window().presenting());
    }

    void earlierStepsFoldAway() {
        m_hall->present();
        m_hall->playhead().showStep(5);
        QVERIFY(m_hall->rest());
        const auto& block = m_hall->find<ui::BlockView>();
        QCOMPARE(block.foldedSteps(5), 4);
        QVERIFY(block.layoutOfPicture()->bandBottom(5) - block.scrollOffset().y() <=
                block.height());
    }

    void thePointerSpotlights() {
        m_hall->present();
        QVERIFY(m_hall->rest());
        auto& warps = m_hall->find<ui::WarpView>();
        auto& block = m_hall->find<ui::BlockView>();
        const auto& spotlight = m_hall->find<ui::Spotlight>();
        const QImage plain = block.grab().toImage();
        QTest::mouseClick(&warps, Qt::LeftButton, {}, warps.laneBox(35).center().toPoint());
        QCOMPARE(spotlight.lit(), (Threads{35, 1}));
        QVERIFY(block.grab().toImage() != plain);
        const QPoint name(10, qRound(warps.laneBox(35).center().y()));
        QTest::mouseClick(&warps, Qt::LeftButton, {}, name);
        press(Qt::Key_End);
        QCOMPARE(spotlight.lit(), (Threads{32, 32}));
        press(Qt::Key_Home);
        QTest::mouseClick(&warps, Qt::LeftButton, {}, name);
        QCOMPARE(block.grab().toImage(), plain);
        QTest::mouseClick(block.viewport(), Qt::LeftButton, {},
                          block.layoutOfPicture()->band(0).threads[7].toPoint());
        QCOMPARE(spotlight.lit(), (Threads{7, 1}));
    }

    void faultsAndSourceShow() {
        m_hall->present();
        QVERIFY(m_hall->text("headVerdict").startsWith("✓"));
        m_hall->playhead().showStep(2);
        press(Qt::Key_S);
        const auto* code = m_hall->page().source().findChild<ui::CodeView*>();
        QVERIFY(code->isVisible());
        QVERIFY(code->text(code->marked(ui::CodeView::Current).at(0) - 1).contains("sdata[k + s]"));
        QVERIFY(m_hall->open(
            {{"code", "extern \"C\" __global__ void k(const int* in, int* out, int n) {\n"
                      "  out[blockIdx.x] += in[threadIdx.x];\n}\n"}}));
        QVERIFY(m_hall->find("headFindings").isVisible());
        QVERIFY2(m_hall->text("headFindings").contains("Race in global memory, line 2"),
                 qPrintable(m_hall->text("headFindings")));
    }

    void compareShowsItsSourceToo() {
        m_hall->present();
        press(Qt::Key_4, Qt::ControlModifier);
        const auto* source = window().current().page().findChild<QWidget*>("sourcePanel");
        QVERIFY(!source->isVisible());
        press(Qt::Key_S);
        QVERIFY(source->isVisible());
    }

    void aPressTooManyStaysInTheLesson() {
        m_hall->present();
        const app::Lesson& lesson = app::builtInLessons().front();
        window().lessons().start(lesson, static_cast<int>(lesson.stops.size()) - 1);
        QVERIFY(m_hall->rest());
        for (int presses = 0; presses < 12; ++presses) press(Qt::Key_PageDown);
        QVERIFY(window().lessons().lesson());
        QCOMPARE(window().pageName(), lesson.stops.back().page);
    }

    void aClickerClimbsTheLadder() {
        m_hall->present();
        press(Qt::Key_5, Qt::ControlModifier);
        QCOMPARE(window().pageName(), "explore");
        window().openPage("explore", {{"variant", "strided"}});
        press(Qt::Key_PageDown);
        QCOMPARE(window().current().settings().at("variant"), "sequential");
        QVERIFY(window().current().page().caption().startsWith("Sequential"));
    }

    void zoomScalesTheTypeAndNotTheWindow() {
        for (int times = 0; times < 5; ++times) press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(ui::theme().scale, 1.5);
        QCOMPARE(window().size(), QSize(1280, 720));
        press(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(ui::theme().scale, 1.4);
        press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(ui::theme().scale, 1.0);
        QCOMPARE(m_hall->page().width(), 1280);
    }

    void themeAndZoomAreRemembered() {
        using Choice = app::Appearance::Choice;
        const Choice dark{ui::Theme::Mode::Dark, 120};
        QCOMPARE(
            Choice::from(QSettings("tests/data/present/appearance-1.conf", QSettings::IniFormat)),
            dark);
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("warpwalk.conf"), QSettings::IniFormat);
        connect(&window().appearance(), &app::Appearance::chosen, &settings,
                [&](const Choice& choice) { choice.writeTo(settings); });
        press(Qt::Key_F4);
        press(Qt::Key_Equal, Qt::ControlModifier);
        press(Qt::Key_Equal, Qt::ControlModifier);
        QCOMPARE(Choice::from(settings), dark);
        settings.setValue("appearance/zoom", "huge");
        QCOMPARE(Choice::from(settings).zoom, 100);
        settings.setValue("appearance/format", 2);
        press(Qt::Key_F4);
        QCOMPARE(Choice::from(settings), Choice());
        QCOMPARE(settings.value("appearance/theme").toString(), "dark");
    }

    void keysChooseBlocksThreadsAndBars() {
        QVERIFY(tabInto(m_hall->find<ui::GridView>()));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) press(key);
        QCOMPARE(request().watch.block, 2U);
        QCOMPARE(m_hall->playhead().position(), 1.0);

        QVERIFY(tabInto(m_hall->find<ui::BlockView>()));
        QVERIFY2(QToolTip::text().contains("in[128]"), qPrintable(QToolTip::text()));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right}) press(key);
        QVERIFY2(QToolTip::text().contains("hread 1"), qPrintable(QToolTip::text()));
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Right}) press(key);
        QTRY_COMPARE(m_hall->playhead().position(), 2.0);

        QVERIFY(tabInto(m_hall->find<ui::WarpView>()));
        QVERIFY(tabInto(m_hall->find<ui::BankView>()));
        QVERIFY(QToolTip::text().contains("Bank"));
        QVERIFY(tabInto(m_hall->find<ui::TimingPanel>()));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            press(key);
        QCOMPARE(m_hall->playhead().frame().step, 3);
    }

    void keysTurnPagesAndChooseRuns() {
        press(Qt::Key_Tab, Qt::ControlModifier);
        press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(window().pageName(), "explore");
        QVERIFY(tabInto(*window().findChild<ui::BandwidthPlot*>()));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return}) press(key);
        QCOMPARE(window().pageName(), "reduction");
        QCOMPARE(request().n, sweepSizes[1]);
        press(Qt::Key_Tab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window().pageName(), "program");
    }

    void theQuestionMarkListsTheKeys() {
        m_hall->present();
        press(Qt::Key_Question);
        const auto* sheet = window().findChild<ui::KeySheet*>();
        QVERIFY(sheet && sheet->accessibleDescription().contains("S: show or hide the source"));
        const auto* panel = sheet->findChild<ui::Panel*>();
        QVERIFY(sheet->rect().contains(panel->geometry()));
        QCOMPARE(panel->size(), panel->sizeHint());
        press(Qt::Key_Escape);
        QVERIFY(window().presenting() && !window().findChild<ui::KeySheet*>());
    }

    void theHeaderFitsANarrowWindow() {
        window().resize(1024, 640);
        QVERIFY(m_hall->rest());
        const auto* header = window().findChild<QWidget*>("header");
        QCOMPARE(header->width(), 1024);
        for (const QWidget* part : header->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (part->inherits("QTabBar") || part->inherits("QToolButton"))
                QVERIFY2(part->width() >= part->sizeHint().width(),
                         part->metaObject()->className());
    }

    void anUnknownDisplayIsRefused() {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/warpwalk",
                      {"--present", "--screen", "9"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("There is no display '9'"));
    }
};

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=tests/data/present/screens.json");
    const QApplication application(argc, argv);
    PresentTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "PresentTest.moc"
