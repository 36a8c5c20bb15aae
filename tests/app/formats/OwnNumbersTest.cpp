#include "app/formats/numbers/OwnNumbers.h"
#include "tests/support/Engine.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/reduction/NumbersDialog.h"

#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace ww;
using namespace ww::test;

namespace {

/// The numbers with spaces between them, or the message.
QString outcomeOf(const QString& text, const NumberFormat& format) {
    try {
        const app::OwnNumbers numbers = app::readNumbers(text, format);
        QStringList words;
        for (const double value : *numbers.input.listed) words << QString::number(value, 'g', 15);
        return words.join(' ');
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

class OwnNumbersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QByteArray& bytes) {
        QFile file(m_folder.filePath("numbers.csv"));
        if (!file.open(QIODevice::WriteOnly)) qFatal("Cannot write the test's file.");
        file.write(bytes);
        return file.fileName();
    }
    static QString runOn(const QString& path, const QString& options = {}) {
        try {
            return QString::number(
                *interpret("--variant sequential --input " + path + options).result());
        } catch (const Error& error) {
            return error.what();
        }
    }

private slots:
    void readsAsTheCleanFile_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("column");
        const auto row = [](const char* name, const char* text, const char* column = "") {
            QTest::newRow(name) << QString(text) << QString(column);
        };
        row("clean", "1.5\n-2\n3000\n");
        row("typed", "1.5 -2  3000");
        row("typed with commas", "1.5, -2, 3e3,");
        row("array", "[1.5,-2,+3000]\n");
        row("typed on two lines", "1.5 -2\n3000", "all");
        row("CRLF and a mark", "\ufeffx\r\n1.5\r\n-2\r\n3000\r\n");
        row("CR", "x\r1.5\r-2\r3000");
        row("blank rows", "\n\n1.5\n \n-2\n\n3000\n\n");
        row("titles", "Report 2024\n\nmass in kg\n1.5\n−2\n3000\n");
        row("one column of decimal commas", "mass\n1,5\n-2\n3.000\n");
        row("the only numbers", "name,mass\na,1.5\nb,-2\nc,3000\n");
        row("by name", "id,Mass\n1,1.5\n2,-2\n3,3000\n", "mass");
        row("by position", "1,1.5\n2,-2\n3,3000\n", "2");
        row("heading that is a year", "id,2023,2024\n1,0,1.5\n2,0,-2\n3,0,3000\n", "2024");
        row("semicolons", "Title;;\n;;\nid;mass;\n1;1,5;\n2;-2;\n3;3 000,0;\n", "mass");
        row("sep line", "sep=;\nid;mass\n1;1,5\n2;-2\n3;3000\n", "2");
        row("tabs", "a b\tmass\nx, y\t1.5\n\t-2\nz\t3000\n");
        row("aligned", "id   mass\n 1    1.5\n 2     -2\n 3   3000\n", "mass");
        row("quotes", "\"a\",\"m \"\"x\"\"\"\n\"p,\nq\",\"1.5\"\nr, \"-2\" \ns,\"3,000\"",
            "m \"x\"");
        row("wide characters", "１．５，－２，３０００");
        row("inches", "Pipes \"A\"\nsize,kg\n5\" pipe,1.5\nb,-2\nc,3000\n", "kg");
        row("facts above", "Year,2024\nid,mass\n1,1.5\n2,-2\n3,3000\n", "mass");
        row("unnamed index", ",mass\n0,1.5\n1,-2\n2,3000\n", "mass");
    }
    void readsAsTheCleanFile() {
        QFETCH(QString, text);
        QFETCH(QString, column);
        QCOMPARE(outcomeOf(text, {column.toStdString()}), "1.5 -2 3000");
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* text, const char* message) {
            QTest::newRow(name) << QString(text) << QString(message);
        };
        row("1,234", "1,234", "Line 1: '1,234' could be one number or several");
        row("pairs or decimals", "1,5\n2,5\n", "Line 1: '1,5' could be one number or several");
        row("thousands or decimals", "x\n7\n1,234\n", "Line 3: the mark in '1,234' could");
        row("point among semicolons", "a;b\nx;1.234\n", "Line 2: the mark in '1.234' could");
        row("both marks", "a;b\nx;1,5\ny;2.5\n", "Line 3: '2.5' has a decimal point");
        row("NaN", "1\nNaN\n3\n", "Line 2: 'NaN' is not a plain");
        row("NaN first", "NaN\n2\n3\n", "Line 1: 'NaN' is neither");
        row("typo first", "x\n1O\n2\n3\n", "Line 2: '1O' is neither");
        row("overflow", "1\r\n\r\n1e999\r\n", "Line 3: '1e999' is not a plain");
        row("word in a list", "1 2 x 4", "Line 1: 'x' is not a plain");
        row("hole in a list", "1,2,,4", "Line 1 has an empty cell");
        row("empty cell", "a,b\nx,1\ny,\nz,3\n", "Line 3 has an empty cell");
        row("empty first cell", "a,b\nx,\ny,2\nz,3\n", "Line 2 has an empty cell");
        row("missing first value", "a,b\nx,lost\ny,2\nz,3\n", "Line 2: 'lost' is not a plain");
        row("empty quotes", "a\n1\n\"\"\n3\n", "Line 3 has an empty cell");
        row("after a quoted break", "a,b\n\"x\ny\",1\nz,?\nw,3", "Line 4: '?' is not a plain");
        row("total", "a,b\nx,1\ny,2\nTotal:,3\n", "Line 4 is labelled 'Total:'");
        row("Avg", "a,b\nx,1\ny,3\nAvg.,2\n", "Line 4 is labelled 'Avg.'");
        row("mean in Chinese", "名，分\n甲，1\n乙，3\n平均值，2\n", "Line 4 is labelled '平均值'");
        row("open quote", "a,b\nw,0\n\"x,1\ny,2\n\"z\",3\n",
            "Line 3 has a quote that is not closed");
        row("bare total", "a,b\nx,1\ny,2\nz,4\n,7\n", "Line 5 has no label");
        row("unquoted comma", "a,b\nx,1\ny,2,5\nz,3\n", "Line 3 has 3 cells");
        row("two columns", "a,b\n1,2\n3,4\n", "Line 2 has 2 columns");
        row("sign apart", "- 5\n- 6\n", "Line 1 has 2 columns");
        row("words", "a\nb\n", "There are no numbers up to line 2");
    }
    void namesTheLineAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(outcomeOf(text, {}).left(message.size()), message);
    }

    void theFormatSettlesEveryDoubt() {
        QCOMPARE(outcomeOf("1,234", {.separator = Separator::Comma}), "1 234");
        QCOMPARE(outcomeOf("1,234", {.decimal = DecimalMark::Comma}), "1.234");
        QCOMPARE(outcomeOf("1,234", {{}, Separator::None, DecimalMark::Point}), "1234");
        QVERIFY(outcomeOf("a,a\n1,2\n", {"a"}).startsWith("Several columns"));
        QCOMPARE(outcomeOf("a,b\n1,2\n", {"c"}),
                 "There is no column 'c'. The columns are 1 'a', 2 'b'.");
    }

    void saysWhatItPassedOver() {
        QVERIFY(app::readNumbers(u"1\n2\n3\n").notes.empty());
        QCOMPARE(app::readNumbers(u"1\n\n3\n").notes.at(0).render(),
                 "Blank lines, such as line 2, are passed over.");
        const std::vector<Message> notes = app::readNumbers(u"x\n1\n2\n4\n7\n").notes;
        QCOMPARE(notes.size(), 2U);
        QVERIFY(notes[0].render().starts_with("The lines above line 2"));
        QVERIFY(notes[1].render().starts_with("The number on line 5 equals the sum"));
    }

    void anyTextGivesFiniteNumbersOrAnError() {
        const QString alphabet = "0123456789012345,,..;\t \n\n\r\"\"-e[]x";
        QRandomGenerator random(1);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (int length = random.bounded(24); length > 0; --length)
                text += alphabet[random.bounded(alphabet.size())];
            try {
                const Input input = app::readNumbers(text, {round % 2 ? "2" : ""}).input;
                QVERIFY(!input.listed->empty());
                QCOMPARE(input.lines->size(), input.listed->size());
                for (const double value : *input.listed) QVERIFY(std::isfinite(value));
            } catch (const Error& error) {
                QCOMPARE(error.field(), Field::Input);
            }
        }
    }

    void filesOfAnyEncoding() {
        const QString text = "Größe;n\r\n1,5;9\r\n2,25;9\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QCOMPARE(runOn(save(encode(text)), " --column Größe --type f32"), "3.75");
        }
        QCOMPARE(runOn(save(text.toLatin1()), " --column Größe --type f32"), "3.75");
        // In GBK: 姓名,成绩 张三,90 李四,80
        QCOMPARE(
            runOn(save(QByteArray::fromHex("d0d5c3fb2cb3c9bca80ad5c5c8fd2c39300ac0eecbc42c38300a")),
                  " --column 成绩"),
            "170");
    }

    void nothingIsCutToFitTheType() {
        QVERIFY(runOn(save("x\n1\n\n2.5\n")).startsWith("Line 4 of the input has 2.5"));
        QVERIFY(runOn(save("1\n2147483648\n")).startsWith("Line 2 of the input has 2147483648"));
        QVERIFY(runOn(save("1\n1e39\n"), " --type f32").startsWith("Line 2"));
        QVERIFY(runOn(save("1\n1e-60\n"), " --type f32").startsWith("Line 2"));
    }

    void aFilePastTheLimitIsRefused() {
        const QString path = save("1\n");
        QVERIFY(QFile::resize(path, qint64{1} << 36));
        QVERIFY(runOn(path).contains("limit of 64 MiB"));
    }

    void theDialogRunsAChosenColumn() {
        const WindowDriver driver;
        auto& input = driver.find<QComboBox>("input");
        const auto openDialog = [&] {
            for (int item = input.currentIndex() + 1; item < input.count(); ++item)
                QTest::keyClick(&input, Qt::Key_Down);
        };
        const auto rest = [&] {
            return QTest::qWaitFor([&] { return !driver.window->busy(); }, 60'000);
        };
        openDialog();
        auto& dialog = driver.find<ui::NumbersDialog>();
        QVERIFY(dialog.isVisible());
        emit dialog.fileChosen(save("id;<b>kg</b>\n1;0,5\n2;4\n"));
        QVERIFY(rest());
        QVERIFY(driver.text("summary").startsWith("Line 2 has 2 columns"));
        QVERIFY(!driver.find("use").isEnabled());
        QCOMPARE(driver.find<QTableWidget>("preview").item(0, 1)->text(), "0,5");

        driver.choose("column", driver.find<QComboBox>("column").findData("2"));
        QVERIFY(rest());
        driver.click("use");
        QVERIFY(rest());
        QCOMPARE(driver.text("verdict"), "✓ 4.5, as on the CPU");
        QCOMPARE(driver.find<QComboBox>("type").currentText(), "double");

        openDialog();
        driver.find<QPlainTextEdit>("numbers").setPlainText("oops");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(rest());
        QCOMPARE(input.currentText(), "own");
        QCOMPARE(driver.window->session().request().n, 2U);

        driver.type("elements", "1");
        QVERIFY(rest());
        QCOMPARE(driver.text("note"), "Only the first 1 of your 2 numbers are used.");
    }
};

QTEST_MAIN(OwnNumbersTest)
#include "OwnNumbersTest.moc"
