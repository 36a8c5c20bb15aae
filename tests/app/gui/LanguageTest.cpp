#include "app/gui/Language.h"
#include "app/gui/LessonPlayer.h"
#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"
#include "ui/widgets/Text.h"

#include <QAbstractButton>
#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTabBar>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace ww;

namespace {

QStringList placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%\d|\{[a-z_.]+\})");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    found.removeDuplicates();
    found.sort();
    return found;
}

/// Four plain words in a row, which no name or piece of code has.
bool hasEnglishProse(const QString& text) {
    static const QRegularExpression prose(R"(\b([a-z]+ ){3}[a-z]+\b)");
    return text.contains(prose);
}

/// The contexts that the program looks up by a name with no namespace.
QStringList plainContexts() {
    static const QRegularExpression declared(R"(Q_DECLARE_TR_FUNCTIONS\((\w+)\))");
    QStringList names{"Engine", "Lesson"};
    for (const char* folder : {"app", "ui"})
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (!file.open(QFile::ReadOnly)) continue;
            const QString code = QString::fromUtf8(file.readAll());
            for (const QRegularExpressionMatch& match : declared.globalMatch(code))
                names << match.captured(1);
        }
    return names;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { app::useLanguage("en"); }

    void everySentenceOfTheCodeAndTheLessonsIsTranslated() {
        if (test::onWindows) QSKIP("It takes the build machine's lupdate.");
        const QTemporaryDir folder;
        const QString copy = folder.filePath("warpwalk_zh_CN.ts");
        QVERIFY(QFile::copy("resources/translations/warpwalk_zh_CN.ts", copy));
        QCOMPARE(QProcess::execute(WARPWALK_CMAKE,
                                   {"-DROOT=" + QDir::currentPath(),
                                    QString("-DLUPDATE=") + WARPWALK_LUPDATE,
                                    "-DSCRATCH=" + folder.filePath("words.cpp"), "-DTS=" + copy,
                                    "-P", "cmake/UpdateTranslation.cmake"}),
                 0);
        QFile file(copy);
        QVERIFY(file.open(QFile::ReadOnly));
        const QStringList plain = plainContexts();
        QString source;
        QStringList faults;
        int sentences = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) continue;
            if (xml.name() == u"name") {
                const QString context = xml.readElementText();
                QVERIFY2(context.startsWith("ww::") || plain.contains(context),
                         qPrintable("lupdate has lost the namespace of " + context));
            }
            if (xml.name() == u"source") source = xml.readElementText();
            if (xml.name() != u"translation") continue;
            ++sentences;
            const bool unfinished = xml.attributes().hasAttribute("type");
            if (unfinished || placeholdersOf(xml.readElementText()) != placeholdersOf(source))
                faults << source;
        }
        QVERIFY(sentences > 1000);
        QVERIFY2(faults.empty(), qPrintable("Build the target 'translations', then translate: " +
                                            faults.join(" | ")));
    }

    void noPageIsLeftInEnglish() {
        app::useLanguage("zh_CN");
        const test::WindowDriver driver;
        app::MainWindow& window = *driver.window;
        const auto checkWords = [&] {
            QVERIFY(QTest::qWaitFor([&] { return !window.busy(); }, 240'000));
            for (const QWidget* widget : window.findChildren<QWidget*>()) {
                if (!qobject_cast<const QLabel*>(widget) &&
                    !qobject_cast<const QAbstractButton*>(widget))
                    continue;
                const QString words =
                    widget->property("text").toString() + '\n' + widget->toolTip();
                QVERIFY2(!hasEnglishProse(words), qPrintable(words));
            }
        };
        for (const QString& name : window.pageNames()) {
            window.showPage(name);
            checkWords();
            auto* scenes = window.current().page().findChild<QTabBar*>("scenes");
            for (int scene = 1; scenes != nullptr && scene < scenes->count(); ++scene) {
                scenes->setCurrentIndex(scene);
                checkWords();
            }
        }
        window.lessons().start(app::readLesson("ladder"), 1);
        checkWords();
        QVERIFY(window.findChild<QLabel*>("lessonPrompt")->text().contains("线程束"));
    }

    void theEngineSpeaksTheWindowsLanguage() {
        const auto refusal = [] {
            try {
                validate({.block = Dim3{2000}});
            } catch (const Error& error) {
                return ui::toText(error.message());
            }
            return QString();
        };
        QVERIFY(hasEnglishProse(refusal()));
        app::useLanguage("zh_CN");
        QVERIFY2(refusal().contains("线程") && refusal().contains("1024"), qPrintable(refusal()));
        QVERIFY_THROWS_EXCEPTION(Error, app::useLanguage("fr"));
    }
};

QTEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
