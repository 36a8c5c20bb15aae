#include "app/formats/RecordingFile.h"
#include "app/process/ChildProcess.h"
#include "cuda/models/StreamExamples.h"
#include "cuda/timing/experiments/Procedure.h"
#include "tests/support/TopicDriver.h"
#include "ui/export/Figure.h"
#include "ui/pages/streams/StreamEditor.h"
#include "ui/pages/streams/StreamTimeline.h"
#include "ui/views/source/CodeView.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <random>

using namespace ww;

namespace {

std::pair<int, QJsonObject> runStreams(const QString& options) {
    QProcess process;
    process.start(app::cliPath(), QProcess::splitCommand("streams --json " + options));
    process.waitForFinished();
    return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object()};
}

} // namespace

class StreamsTest : public QObject {
    Q_OBJECT

private slots:
    void aLateClickWithNoCallChosenChangesNothing() {
        ui::StreamEditor editor;
        editor.showProgram(StreamProgram::ofKernels(2, 1, 8));
        int edits = 0;
        connect(&editor, &ui::StreamEditor::edited, [&] { ++edits; });
        for (const char* tool : {"earlier", "later", "up", "down", "remove"})
            emit editor.findChild<QAbstractButton*>(tool)->clicked();
        QCOMPARE(edits, 0);
        editor.select(0);
        emit editor.findChild<QAbstractButton*>("remove")->clicked();
        QCOMPARE(edits, 1);
    }

    void markersGetApartAtAnyHeight() {
        const ui::StreamStory story(StreamProgram::parse("record 1 A, record 1 B", 8), std::nullopt,
                                    ui::StreamStory::Prefer::Model);
        for (int height = 0; height < 200; ++height) {
            const std::vector<QRectF> homes = ui::StreamLayout(story, QSizeF(600, height)).homes;
            QVERIFY(homes[0].isValid() && homes[0].right() < homes[1].left());
        }
    }

    void ruleGivesStartsWorkedOutByHand_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("connections");
        QTest::addColumn<QList<double>>("starts");
        QTest::addColumn<double>("span");
        const auto row = [](const char* text, int connections, const QList<double>& starts,
                            double span) {
            QTest::newRow(text) << QString(text) << connections << starts << span;
        };
        row("kernel 1, kernel 1, cpu, sync 1, cpu", 8, {0, 1, 0, 1, 2}, 3);
        row("half 1, half 2, kernel 3", 8, {0, 0, 1}, 2);
        row("kernel 1, full 2", 8, {0, 0}, 2);
        row("in 1, in 2, out 3, full 4", 8, {0, 1, 0, 0}, 2);
        row("kernel 1, kernel 0, kernel 2", 8, {0, 1, 2}, 3);
        row("nonblocking, kernel 1, kernel 0, kernel 2", 8, {0, 0, 0}, 1);
        row("kernel 1, record 1 A, kernel 1, wait 2 A, kernel 2", 8, {0, 1, 1, 1, 1}, 2);
        row("wait 2 A, kernel 2, kernel 1, record 1 A", 8, {0, 0, 0, 1}, 1);
        row("kernel 1, kernel 1, kernel 2, kernel 2", 1, {0, 1, 1, 2}, 3);
        row("", 8, {}, 0);
        // As an H200 ran them, to the nearest kernel time.
        row("kernel 1, kernel 1, kernel 1, kernel 3, kernel 3, kernel 2", 2, {0, 1, 2, 0, 1, 2}, 3);
        row("kernel 1, record 1 A, kernel 2, record 2 B, kernel 3", 1, {0, 1, 0, 1, 0}, 1);
        row("in 1, full 1, out 1, in 2, full 2, out 2, in 3, full 3, out 3", 1,
            {0, 1, 2, 3, 4, 5, 6, 7, 8}, 9);
    }

    void ruleGivesStartsWorkedOutByHand() {
        QFETCH(QString, text);
        QFETCH(int, connections);
        const StreamSchedule schedule =
            modelStreams(StreamProgram::parse(text.toStdString(), connections));
        QList<double> starts;
        for (const StreamSchedule::Timing& call : schedule.calls) starts << call.start;
        QTEST(starts, "starts");
        QTEST(schedule.span(), "span");
    }

    void anyProgramEndsAndHasAReasonForEveryWait() {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            StreamProgram program{.nonBlocking = round % 2 == 0,
                                  .connections = static_cast<std::uint32_t>(1 + random() % 4)};
            for (int i = 0; i < 24; ++i) {
                StreamCall call{static_cast<StreamCall::Kind>(random() % 10)};
                if (call.hasStream()) call.stream = random() % 5;
                if (call.isMarker()) call.event = static_cast<char>('A' + random() % 2);
                program.calls.push_back(call);
            }
            QVERIFY(StreamProgram::parse(program.text(), program.connections) == program);
            const StreamSchedule schedule = modelStreams(program);
            QVERIFY(schedule.span() <= 24);
            for (std::size_t i = 0; i < program.calls.size(); ++i) {
                double explained = 0;
                for (const auto& delay : schedule.calls[i].delays)
                    explained += delay.to - delay.from;
                if (!program.calls[i].holdsHost())
                    QCOMPARE(explained, schedule.calls[i].start - schedule.calls[i].issued);
            }
        }
    }

    void recordingHoldsTheExamplesAndBearsOutTheRule() {
        const auto& recorded = app::shippedRecording().readings;
        for (const StreamExample& example : streamExamples()) {
            const StreamProgram& program = example.program;
            const auto found =
                std::ranges::find(recorded, program.experiment(), &Readings::experiment);
            QVERIFY2(found != recorded.end(), example.name.c_str());
            QCOMPARE(found->fingerprint, gpu::findProcedure("streams").fingerprint());
            const StreamSchedule model = modelStreams(program);
            const StreamSchedule gpu = measuredStreams(program, found->table);
            // A copy's length varies, most of all beside one in the other direction.
            const double slack = std::ranges::any_of(program.calls, &StreamCall::isCopy) ? 1 : 0.15;
            for (std::size_t i = 0; i < program.calls.size(); ++i)
                QVERIFY2(std::abs(gpu.calls[i].end - model.calls[i].end) < slack,
                         example.name.c_str());
            const double launchReturned = found->table.column("returned_microseconds").front();
            QVERIFY(launchReturned < StreamProgram::kernelMicroseconds / 10.0);
        }
    }

    void commandReportsTheModel() {
        for (const auto& [options, span] :
             {std::pair{"--streams 1 --kernels 16 --connections 8", 16.0},
              {"--streams 8 --kernels 2 --connections 8", 2.0},
              {"--streams 8 --kernels 2 --connections 1", 9.0},
              {"--program \"in 1, full 1, out 1\"", 3.0}}) {
            const auto [status, report] = runStreams(QString("--backend sim ") + options);
            QCOMPARE(status, 0);
            QCOMPARE(report["format"].toInt(), 1);
            QCOMPARE(report["origin"].toString(), "modelled");
            QCOMPARE(report["span_kernel_times"].toDouble(), span);
        }
    }

    void commandRefusesBadValues() {
        for (const char* options :
             {"--streams 0", "--streams 65", "--kernels 0", "--kernels 2^31", "--kernels 2^40",
              "--streams -1", "--connections 0", "--connections 33", "--backend cpu",
              "--program jump", "--program ,", "--program \"wait 1\"", "--program \"kernel 1 2\"",
              "--program cpu --streams 2"})
            QVERIFY2(runStreams(options).first == 2, options);
    }

    void everySceneExplainsItsWait() {
        test::TopicDriver streams("streams");
        for (const auto& [scene, span, words] :
             {std::tuple{"order", 3.0, "runs in order"},
              {"overlap", 2.0, "no room"},
              {"default", 3.0, "in the default stream"},
              {"events", 4.0, "reaches event A"},
              {"queues", 9.0, "K3 is ready, but stuck behind K2"}}) {
            streams.open({{"scene", scene}, {"timeline", "model"}});
            QCOMPARE(streams.fact("span_kernel_times"), span);
            QVERIFY(streams.fact("card_span_kernel_times") >= span - 0.1);
            QString said = streams.captionAt(1);
            said += streams.captionAt(2);
            QVERIFY2(said.contains(words), qPrintable(said));
        }
        QCOMPARE(streams.fact("false_dependencies"), 7);
        QCOMPARE(streams.fact("running", 2), 2);
        const auto& source = streams.shown<ui::CodeView>("source");
        QVERIFY(source.text(source.marked(ui::CodeView::Current).at(0) - 1).contains("// K2"));
    }

    void aFigureNamesBothOriginsAndHasNoHint() {
        test::TopicDriver streams("streams", {{"scene", "events"}, {"timeline", "model"}});
        const QByteArray svg = ui::Figure(streams.page()).svg();
        QVERIFY(svg.contains("Origin: modelled; "));
        QVERIFY(!svg.contains("point at"));
    }

    void programIsBuiltByMouseAndKeys() {
        test::TopicDriver streams("streams",
                                  {{"scene", "overlap"}, {"program", "full 1, syncall"}});
        QCOMPARE(streams.setting("example"), "own");
        QTest::keyClick(&streams.shown("targetStream"), Qt::Key_Down);
        streams.click("add-in");
        QCOMPARE(streams.setting("program"), "full 1, in 2, syncall");
        QCOMPARE(streams.fact("span_kernel_times"), 1);
        streams.press(Qt::Key_Up, Qt::AltModifier);
        streams.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(streams.setting("program"), "in 1, full 1, syncall");
        QCOMPARE(streams.fact("span_kernel_times"), 2);
        streams.click("add-kernel");

        auto& timeline = streams.shown<ui::StreamTimeline>("streamTimeline");
        const QPoint full = timeline.places().homes.at(2).center().toPoint();
        QVERIFY(timeline.describe(full).contains("K2 waits for In1"));
        QTest::mousePress(&timeline, Qt::LeftButton, {}, full);
        QTest::mouseRelease(&timeline, Qt::LeftButton, {},
                            timeline.places().rows.at(2).area.center().toPoint());
        QCOMPARE(streams.setting("program"), "in 1, kernel 2, full 2, syncall");
        streams.press(Qt::Key_Delete);
        QCOMPARE(streams.setting("program"), "in 1, kernel 2, syncall");

        auto& example = streams.shown<QComboBox>("example");
        QTest::keyClick(&example, Qt::Key_Up);
        QCOMPARE(streams.setting("example"), "copies");
        QTest::keyClick(&example, Qt::Key_Down);
        QCOMPARE(streams.setting("program"), "in 1, kernel 2, syncall");
        for (int i = 0; i < 3; ++i) {
            streams.shown("streamTimeline").setFocus();
            streams.press(Qt::Key_Down);
            streams.click("remove");
        }
        QVERIFY(streams.captionAt(0).contains("empty"));
    }

    void settingsReopenTheSameProgram() {
        test::TopicDriver streams("streams", {{"scene", "default"}});
        streams.click("nonblocking");
        QCOMPARE(streams.setting("example"), "nonblocking");
        QCOMPARE(streams.fact("span_kernel_times"), 1);
        streams.open({{"scene", "queues"}, {"connections", "4"}});
        const Settings saved = streams.window.current().settings();
        streams.open({{"scene", "queues"}, {"program", "kernel 9"}});
        QVERIFY(streams.window.current().facts(0).empty());
        streams.open(saved);
        QCOMPARE(streams.window.current().settings(), saved);
        QCOMPARE(streams.fact("span_kernel_times"), 3);
    }
};

QTEST_MAIN(StreamsTest)
#include "StreamsTest.moc"
