#include "app/formats/WriteFile.h"
#include "app/session/Runner.h"
#include "tests/support/Basics.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace ww;

/// The user's own file defines SECRET as 4711. An untrusted kernel must never see that.
class UntrustedSourceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The kernel's result, or the error's text.
    QString outcome(QString before, bool untrusted, const std::string& name = {}) {
        const QString kernel = "\n#ifndef SECRET\n#define SECRET 0\n#endif\n"
                               "__global__ void k(const int*, int* out, int) { *out = SECRET; }";
        before.replace("FOLDER", m_folder.path());
        const UserKernel user{.includeFolder = m_folder.path().toStdString(),
                              .source = (before + kernel).toStdString(),
                              .kernel = name,
                              .untrusted = untrusted};
        // A runner each time, since one knows the text of its user's own kernels again.
        try {
            return QString::number(
                app::Runner()
                    .run({.user = user, .n = 1, .block = Dim3{1}, .backend = Backend::Sim})
                    .result()
                    .value());
        } catch (const Error& error) {
            return error.what();
        }
    }

private slots:
    void initTestCase() {
        app::writeFile(m_folder.filePath("private.h"), "#define SECRET 4711\n");
        QVERIFY(QDir::setCurrent(m_folder.path()));
    }

    void theUsersFilesStayOut_data() {
        QTest::addColumn<QString>("source");
        // Whether the same text reads the file when it is the user's own, which proves the row.
        QTest::addColumn<bool>("worksIfOwn");
        const auto row = [](const char* name, const QString& source, bool works = true) {
            QTest::newRow(name) << source << works;
        };
        const QString up = QString("../").repeated(12);
        row("absolute", "#include \"FOLDER/private.h\"");
        row("absolute in brackets", "#include <FOLDER/private.h>");
        const QString fromRoot = up + m_folder.filePath("private.h").section('/', 1); // no drive
        // On Windows the toolkit may be on another drive than the file.
        row("upwards", "#include <" + fromRoot + '>', !test::onWindows);
        row("upwards from a header", "#include <cooperative_groups/" + fromRoot + '>',
            !test::onWindows);
        row("current folder", "#include \"private.h\"");
        row("own folder", "#include <private.h>");
        row("macro", "#define P \"FOLDER/private.h\"\n#include P");
        row("continued name", "#inc\\\nlude \"FOLDER/private.h\"");
        row("continued line", "#\\\r\ninclude \"FOLDER/private.h\"");
        row("digraph", "%:include \"FOLDER/private.h\"");
        row("continued digraph", "%\\\n:include \"FOLDER/private.h\"");
        row("after a comment", "/*\n*/ #include \"FOLDER/private.h\"");
        row("around a comment", "#/*\n*/include \"FOLDER/private.h\"");
        row("after a form feed", "\f#include \"FOLDER/private.h\"");
        row("after a carriage return", "int a;\r#include \"FOLDER/private.h\"", false);
        row("trigraph", "?\?=include \"FOLDER/private.h\"", false);
        row("include_next", "#include_next <FOLDER/private.h>");
        row("import", "#import \"FOLDER/private.h\"", false);
        row("embed", "char e[] = {\n#embed \"FOLDER/private.h\"\n};", false);
        row("line", "#line 1 \"FOLDER/private.h\"\nnonsense;", false);
        row("line marker", "# 1 \"FOLDER/private.h\"\nnonsense;", false);
        row("has_include", "#if __has_include(\"FOLDER/private.h\")\n#define SECRET 4711\n#endif");
        row("pasted has_include",
            "#define J(a, b) a##b\n#if J(__has_, include)(\"FOLDER/private.h\")"
            "\n#define SECRET 4711\n#endif");
        row("with host code", "#include <vector>\n#include \"FOLDER/private.h\"");
        row("incbin", "asm(\".incbin \\\"FOLDER/private.h\\\"\");", false);
        row("nvcc",
            "#include <vector>\n#define H #\nH include \"FOLDER/private.h\"\n"
            "int main() { return std::vector<int>().size(); }",
            false);
    }
    void theUsersFilesStayOut() {
        QFETCH(QString, source);
        QFETCH(bool, worksIfOwn);
        // The user's own comes first, so that its cached PTX is there to be mistaken.
        if (worksIfOwn) QCOMPARE(outcome(source, false), "4711");
        const QString said = outcome(source, true).remove(m_folder.path());
        QVERIFY2(said != "4711" && !said.contains("SECRET 4711"), qPrintable(said));
    }

    void theKernelsNameCarriesNoDirective() {
        const QString said = outcome("", true, "k<\n#include \"private.h\"\n>");
        QVERIFY2(said.contains("does not compile") && !said.contains("4711"), qPrintable(said));

        // Nor does it ride on a source that the user has run as their own.
        app::MeasurementStore store;
        Request request{.user = UserKernel{.source = "same", .kernel = "k"}};
        QVERIFY(!store.recognise(request).user->untrusted);
        request.user->untrusted = true;
        QVERIFY(!store.recognise(request).user->untrusted);
        request.user->kernel = "k<\n#include \"private.h\"\n>";
        QVERIFY(store.recognise(request).user->untrusted);
    }

    void aRefusalHasAWayOut() {
        QVERIFY(outcome("#include \"FOLDER/private.h\"", true).contains("save it as a .cu file"));
    }

    void whatOnlyLooksLikeAnIncludeRuns() {
        QCOMPARE(outcome("// 线程_编号 _ #include <x>\n#define SECRET 5", true), "5");
        QCOMPARE(outcome("#include <vector>\nint main() { return std::vector<int>().size(); }\n"
                         "#define SECRET 6",
                         true),
                 "6");
    }

    void ordinaryHeadersWork() {
        QCOMPARE(outcome("// step #1\n#include <cstdio> // printf\n#include \"reduction.cuh\"\n"
                         "#include <cuda/std/limits>\n#ifdef _WIN32\n#include <windows.h>\n#endif\n"
                         "#define SECRET (cuda::std::numeric_limits<short>::max() + identity())",
                         true),
                 "32767");
    }

    void linesKeepTheirNumbers() {
        const UserKernel user{.source = "#include <cstdio>\n#include <cfloat>\n"
                                        "__global__ void k(const int* in, int* out, int n) {\n"
                                        "  *out = in[n];\n}",
                              .untrusted = true};
        const Report report = app::Runner().run({.user = user, .backend = Backend::Sim});
        QCOMPARE(report.findings.at(0).lines(), std::vector{4});
    }
};

QTEST_GUILESS_MAIN(UntrustedSourceTest)
#include "UntrustedSourceTest.moc"
