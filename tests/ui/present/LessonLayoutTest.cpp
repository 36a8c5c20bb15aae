#include "app/gui/Language.h"
#include "app/gui/LessonPlayer.h"
#include "tests/ui/present/DrawnText.h"
#include "tests/ui/present/Hall.h"

#include <QDir>

using namespace ww;

/// With WARPWALK_PICTURES naming a folder, it also leaves a picture there of all that it sees.
class LessonLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void untidyTextIsSeen() {
        QWidget window;
        window.resize(300, 100);
        (new QLabel("under", &window))->move(0, 0);
        QLabel over("over", &window);
        over.move(0, 40);
        QLabel narrow("clipped", &window);
        narrow.setGeometry(150, 0, 100, 20);
        window.show();
        QCOMPARE(test::untidyTextsIn(window), QStringList());
        over.move(3, 0);
        narrow.resize(20, 20);
        QCOMPARE(test::untidyTextsIn(window),
                 QStringList({"'over' is over 'under' in QLabel", "'clipped' is cut in QLabel"}));
    }

    void noLessonHasUntidyText_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("presenting");
        QTest::newRow("hall-en") << "en" << true;
        QTest::newRow("desk-en") << "en" << false;
        QTest::newRow("hall-zh") << "zh_CN" << true;
    }
    void noLessonHasUntidyText() {
        QFETCH(const QString, language);
        QFETCH(const bool, presenting);
        app::useLanguage(language);
        const test::Hall hall;
        if (presenting) hall.present();
        app::LessonPlayer& player = hall.window->lessons();
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            for (const QString& fault : test::untidyTextsIn(*hall.window))
                if (faults.filter(fault).isEmpty()) faults << where + ": " + fault;
            if (const QString folder = qEnvironmentVariable("WARPWALK_PICTURES"); !folder.isEmpty())
                hall.window->grab().save(
                    QDir(folder).filePath(QTest::currentDataTag() + ('-' + where) + ".png"));
        };
        hall.window->showPage("lessons");
        QVERIFY(hall.rest());
        inspect("start");
        for (const app::Lesson& lesson : app::builtInLessons()) {
            player.start(lesson);
            for (int press = 0;; ++press, player.next()) {
                QVERIFY(hall.rest());
                ui::Playhead& playhead = hall.window->current().page().playhead();
                playhead.showStep(playhead.destination());
                QVERIFY(hall.rest());
                inspect(QString("%1-%2-%3")
                            .arg(lesson.name)
                            .arg(player.stopNumber() + 1, 2, 10, QChar('0'))
                            .arg(press, 2, 10, QChar('0')));
                if (player.isAtItsEnd()) break;
            }
        }
        for (const QString& fault : faults) qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }
};

QTEST_MAIN(LessonLayoutTest)
#include "LessonLayoutTest.moc"
