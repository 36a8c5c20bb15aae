#include "app/formats/SourceFile.h"
#include "app/formats/WriteFile.h"
#include "app/lessons/Lesson.h"
#include "tests/support/Basics.h"

#include <QTemporaryDir>

using namespace ww;
using namespace ww::test;

class TextFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("file");

private slots:
    /// The bytes are from Python's codecs.
    void aShortCommentIsReadAndWrittenBack_data() {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const char* comment, const char* hex) {
            QTest::newRow(name) << comment << QByteArray::fromHex(hex);
        };
        row("utf-8", "é", "c3a9");
        row("gbk", "求和", "c7f3bacd");
        row("big5", "成功", "a6a8a55c");
        row("cp932", "合計の機能", "8d878c7682cc8b40945c");
        row("cp949", "합계를 계산", "c7d5b0e8b8a620b0e8bbea");
        row("cp1252", "Größe", "4772f6df65");
        row("cp1251", "сумма элементов", "f1f3ecece020fdebe5ece5edf2eee2");
    }
    void aShortCommentIsReadAndWrittenBack() {
        QFETCH(QString, comment);
        QFETCH(QByteArray, bytes);
        const QByteArray original = "puts(\"\\n\"); // " + bytes + "\r\nint a;\r\n";
        app::writeFile(m_path, original);
        const QString text = app::readSourceFile(m_path);
        QCOMPARE(text, "puts(\"\\n\"); // " + comment + "\nint a;\n");
        app::writeSourceFile(m_path, text + "int b;\n");
        QCOMPARE(contentsOf(m_path), original + "int b;\r\n");

        const QString more = text + "// 😀 线 ß ж\u00a0\n";
        app::writeSourceFile(m_path, more);
        QCOMPARE(app::readSourceFile(m_path), more);
    }

    void aLessonMayBeInGbk() {
        QByteArray lesson = R"({"format": 1, "title": "@", "stops": [{"say": "@"}]})";
        app::writeFile(m_path, lesson.replace("@", "\xb9\xe9\xd4\xbc\xc7\xf3\xba\xcd"));
        QCOMPARE(app::readLesson(m_path).title, "归约求和");
    }

    void bytesThatAreNoTextAreRefused() {
        app::writeFile(m_path, "\xef\xbb\xbf// \xff\xfe");
        VERIFY_CONTAINS(refusalOf([&] { app::readSourceFile(m_path); }), "Save it as UTF-8");
    }
};

QTEST_GUILESS_MAIN(TextFileTest)
#include "TextFileTest.moc"
