#include "app/formats/Utf8.h"
#include "app/process/ChildProcess.h"
#include "cuda/compiler/WithoutHostCode.h"
#include "cuda/findings/FindingText.h"
#include "cuda/reduction/UserKernel.h"
#include "tests/support/Basics.h"
#include "tests/support/Engine.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace ww;
using namespace ww::test;

namespace {

const QString patterns = "--source tests/data/kernels/patterns.cu --op none ";
const QString addAll = "__global__ void add(const int* in, int* out, int n) {\n"
                       "    // 每个线程加一个元素\n"
                       "    int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
                       "    if (i < n) atomicAdd(out, in[i]);\n"
                       "}\n";

std::vector<double> digits(std::size_t count) {
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = Input().at(ElementType::I32, i);
    return values;
}

app::ChildResult cli(const QString& arguments) {
    return app::runChild(app::cliPath(), arguments.split(' '), {}, std::chrono::minutes(2), {});
}

} // namespace

/// Kernels as users bring them, and the command line that scripts rely on.
class OwnKernelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QString& name, const QByteArray& bytes) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
                   ? file.fileName()
                   : QString();
    }

private slots:
    void anElementIsWrittenAsItsArrayIsDeclared() {
        const Report report = interpretSource(
            "__global__ void k(int* in, int* out) {\n"
            "constexpr int side = 32; __shared__ int tile[side][side + 1];\n"
            "tile[3][16] = threadIdx.x; __syncthreads(); *out = tile[3][blockDim.x / 4]; }",
            {.n = 64, .block = Dim3{64}, .op = Operation::None});
        VERIFY_CONTAINS(app::text(describe(report.findings.at(0)).message.render()),
                        "race on tile[3][16]");
    }

    void transpose() {
        const Report report = interpret(
            patterns +
            "--kernel transpose --args in,out,20 --n 400 --block 16,16 --grid 2,2 --input iota");
        QCOMPARE(kindsOf(report), QStringList());
        for (std::size_t i = 0; i < 400; ++i)
            QCOMPARE(report.output.at(i % 20 * 20 + i / 20), double(i + 1));
        QCOMPARE(report.trace()->steps.size(), 2U);
    }

    void scan() {
        std::vector<double> expected = digits(200);
        std::partial_sum(expected.begin(), expected.end(), expected.begin());
        const Report report = interpret(patterns + "--kernel scan --n 200");
        QCOMPARE(kindsOf(report), QStringList());
        QCOMPARE(report.output, expected);
    }

    void histogram() {
        std::vector<double> expected(10);
        for (const double digit : digits(5000)) ++expected.at(std::size_t(digit));
        const Report report =
            interpret(patterns + "--kernel histogram --n 5000 --grid 3 --out-length 10");
        QCOMPARE(kindsOf(report), QStringList());
        QCOMPARE(report.output, expected);
    }

    void matrixProduct() {
        constexpr std::size_t side = 24;
        const std::vector<double> matrix = digits(side * side);
        std::vector<double> expected(side * side);
        for (std::size_t i = 0; i < side * side; ++i)
            for (std::size_t k = 0; k < side; ++k)
                expected[i] += matrix[i / side * side + k] * matrix[k * side + i % side];
        const Report report = interpret(
            patterns + "--kernel product --args in,in2,out,24 --n 576 --block 8,8 --grid 3,3");
        QCOMPARE(kindsOf(report), QStringList());
        QCOMPARE(report.output, expected);
    }

    void printfFormatsAsC() {
        Request request;
        request.n = 2;
        request.block = Dim3{2};
        request.op = Operation::None;
        const Report report = interpretSource(R"(#include <stdio.h>
            __global__ void say(int* out) {
                printf("%d|%5.2f|%s|%llu|%c|%04x%%\n", -(int)threadIdx.x, 1.5f, "hi", 1ULL << 40, 'z', 255);
            })",
                                              request);
        QCOMPARE(report.printed,
                 "0| 1.50|hi|1099511627776|z|00ff%\n-1| 1.50|hi|1099511627776|z|00ff%\n");
    }

    /// The expected text is an H100's.
    void printfTakesWidthsFromArgumentsAndNarrows() {
        const Report report = interpretSource(R"(#include <stdio.h>
            __global__ void say(int* out) {
                printf("%*d|%*d|%hd|%d|%.*f", 4, 7, -3, 8, 65535, 9, 1, 2.5);
            })",
                                              {.n = 1, .block = Dim3{1}, .op = Operation::None});
        QCOMPARE(report.printed, "   7|8  |-1|9|%.*f");
    }

    void filesAsPeopleSaveThem() {
        const QString windows = QString(addAll).replace("\n", "\r\n");
        const QByteArray utf16 =
            QByteArray("\xff\xfe") +
            QByteArray(reinterpret_cast<const char*>(windows.utf16()), 2 * windows.size());
        QByteArray gbk = addAll.toUtf8();
        gbk.replace("每个线程加一个元素", "\xc3\xbf\xb8\xf6");
        for (const QByteArray& bytes :
             {"\xef\xbb\xbf" + windows.toUtf8(), utf16, gbk, addAll.toUtf8().replace('\n', '\r')}) {
            const Report report =
                interpret("--n 100 --input iota --source " + save("saved.cu", bytes));
            QCOMPARE(report.result(), 5050.0);
            QCOMPARE(report.trace()->steps.at(0).line, 4);
        }
    }

    void aHeaderBesideTheSourceIsReadAfresh_data() {
        QTest::addColumn<QByteArray>("directive");
        QTest::newRow("quotes") << QByteArray("#include \"scale.h\"\n");
        QTest::newRow("no space") << QByteArray("#include\"scale.h\"\n");
        QTest::newRow("brackets") << QByteArray("# include <scale.h>\n");
        QTest::newRow("macro") << QByteArray("#define OWN \"scale.h\"\n#include OWN\n");
    }
    void aHeaderBesideTheSourceIsReadAfresh() {
        QFETCH(QByteArray, directive);
        const QString source =
            save("own.cu", directive + QString(addAll).replace("in[i]", "SCALE * in[i]").toUtf8());
        for (const int scale : {1, 3}) {
            save("scale.h", "#define SCALE " + QByteArray::number(scale));
            QCOMPARE(interpret("--op sum --n 10 --input ones --source " + source).result(),
                     10.0 * scale);
        }
    }

    void aBig5CommentSwallowsNoLine() {
        const QByteArray success =
            "// \xa6\x50\xa8\x42\xa6\xa8\xa5\x5c\n"; // 同步成功, which ends in a backslash's byte
        save("one.h", success + "#define ONE 1\n");
        const QString source = save("big5.cu", success + "#include \"one.h\"\n" +
                                                   "__global__ void k(const int* in, int* out) { "
                                                   "atomicAdd(out, ONE * in[threadIdx.x]); }");
        QCOMPARE(interpret("--n 256 --input ones --source " + source).result(), 256.0);
    }

    void aSavedProgramReplacesNoInput() {
        const QString header = save("h.cu", "// mine");
        const QByteArray text = "#include \"h.cu\"\n" + addAll.toUtf8();
        const QString source = save("p.cu", text);
        for (const QString& output : {source, header, m_folder.path() + "/./p.cu"})
            QCOMPARE(
                cli("run --backend sim --source " + source + " --save-program " + output).exitCode,
                2);
        QCOMPARE(contentsOf(source), text);
        QCOMPARE(contentsOf(header), "// mine");
    }

    void hostCodeIsNeverRun() {
        const QString mark = m_folder.filePath("ran");
        const QString program =
            "#include <fstream>\n#include <limits>\nstatic std::ofstream early(\"" + mark +
            "\");\n" + addAll +
            "int main() { add<<<1, 1>>>(0, 0, std::numeric_limits<int>::max()); }\n";
        QCOMPARE(interpretSource(program.toStdString()).correct(), true);
        QVERIFY(!QFile::exists(mark));
    }

    void hostCodeIsBlankedWhereNothingCanCompileIt() {
        const QStringList kept{
            "#include <cstdio>",
            "#include <cub/cub.cuh>",
            "#define N 4",
            "const int side = N * (1 + 1);",
            "typedef struct { int x; } Cell;",
            "template <typename T> struct Pair { T a, b; };",
            "namespace mine {",
            "__constant__ int mask[2] = {1, 2};",
            "}",
            "extern \"C\" __global__ void k(int* out) { if (out) { *out = '}'; } }"};
        const QStringList blanked{"#include <iostream>",
                                  "#include <sys/time.h>",
                                  "using namespace std;",
                                  "static float host[N];",
                                  "void check(const char* what);",
                                  "const char* name(int k = 0) { return \"}\"; }",
                                  "template <class T> T twice(T x) { return x + x; }",
                                  "struct Cell make() { return {}; }",
                                  "const std::string title = \"x\";",
                                  "int main() { for (;;) { k<<<1, 1>>>(0); } }"};
        QString source;
        QString expected;
        for (qsizetype line = 0; line < kept.size(); ++line) {
            source += blanked[line] + '\n' + kept[line] + '\n';
            expected += QString(blanked[line].size(), ' ') + '\n' + kept[line] + '\n';
        }
        QCOMPARE(QString::fromStdString(withoutHostCode(source.toStdString())), expected);
    }

    void compileErrorsHaveTheirLines() {
        for (const QString head : {"\n", "#include <iostream>\n"}) {
            try {
                interpretSource(
                    (head + QString(addAll).replace("in[i]", "input[i]")).toStdString());
                QFAIL("compiled");
            } catch (const SourceError& error) {
                QCOMPARE(error.diagnostics().at(0).line, 5);
                QVERIFY(error.diagnostics().at(0).text.find("input") != std::string::npos);
            }
        }
    }

    void errorsWithNoLineOfTheirOwnGetOne() {
        const auto firstError = [](const QString& source) {
            try {
                interpretSource(source.toStdString());
            } catch (const SourceError& error) {
                return error.diagnostics().at(0);
            }
            return SourceError::Diagnostic();
        };
        for (const QString head : {"\n", "#include <iostream>\n"}) {
            const SourceError::Diagnostic unclosed = firstError(head + addAll.chopped(2));
            QCOMPARE(unclosed.line, 2);
            QCOMPARE(unclosed.text, "expected a \"}\"");
        }
        QCOMPARE(firstError("\ntemplate <int* p> __global__ void k(int* out) {}").line, 1);
    }

    void kernelsAndRolesAreFoundInTheSource() {
        const std::vector<KernelSignature> kernels = findKernels(R"(
            // __global__ void commented(int* a) {}
            __global__ void declared(int* a);
            namespace a::b { template <class T, int Size = 64>
            __global__ void __launch_bounds__(Size) sum(T* result, const T* __restrict__ x, float scale, size_t count) { if (1) {} } }
            extern "C" __global__ void dot(float a[], float* b, float* c, int N) {})");
        QCOMPARE(kernels.size(), 2U);
        QCOMPARE(kernels[0].name, "a::b::sum");
        QCOMPARE(kernels[0].templateParameters.size(), 2U);
        QCOMPARE(formatArguments(guessArguments(kernels[0], Operation::Sum)), "out,in,1,n");
        QCOMPARE(kernels[1].name, "dot");
        QCOMPARE(formatArguments(guessArguments(kernels[1], Operation::Dot)), "in,in2,out,n");
    }

    void aDigitSeparatorHidesNoBrace() {
        const std::vector<KernelSignature> kernels = findKernels(R"(namespace lab {
            __global__ void first(int* out, int n) { if (n > 1'000) {
                out[0] = 1; } }
            __global__ void second(int* out) {} })");
        QCOMPARE(kernels.size(), 2U);
        QCOMPARE(kernels[1].name, "lab::second");
    }

    void theReportKeepsItsPublicShape() {
        const app::ChildResult done =
            cli("run --variant sequential --n 1024 --block 256 --input iota --backend sim --json");
        QCOMPARE(done.exitCode, 0);
        const QJsonDocument json = QJsonDocument::fromJson(done.output);
        QCOMPARE(json["format"], 1);
        QCOMPARE(json["backend"], "sim");
        QCOMPARE(json["result"], 524800);
        QCOMPARE(json["expected"], 524800);
        QCOMPARE(json["correct"], true);
        QCOMPARE(json["findings"], QJsonArray());
        QCOMPARE(json["timing"]["origin"], "recorded");
        QCOMPARE(json["timing"]["step_cycles"].toArray().size(), 10);
        const QJsonValue launch = json["launches"][0];
        QCOMPARE(launch["grid"], (QJsonArray{4, 1, 1}));
        QCOMPARE(launch["shared"], 1024);
        QCOMPARE(launch["counters"]["global_load_sectors"], 128);
        QCOMPARE(launch["steps"][1]["active_threads"], 128);
    }

    void exitStatuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const QString source = " --source " + save("add.cu", addAll.toUtf8());
        QTest::newRow("list") << "variants" << 0 << "first-add";
        QTest::newRow("numbers") << "run --variant shuffle --input " +
                                        save("ok.txt", "4\r\n\r\n 5\r\n")
                                 << 0 << "result: 9";
        QTest::newRow("finding") << "run --variant sequential --block 100" << 1 << "dropped-input";
        QTest::newRow("command") << "walk" << 2 << "no command 'walk'";
        QTest::newRow("option") << "run --variant tuned --speed 3" << 2 << "speed";
        QTest::newRow("variant") << "run --variant best" << 2 << "sequential";
        QTest::newRow("count") << "run --variant tuned --n -5" << 2 << "--n";
        QTest::newRow("huge") << "run --variant tuned --n 2^40" << 2 << "2^33";
        QTest::newRow("file") << "run --source nowhere.cu" << 2 << "nowhere.cu";
        QTest::newRow("words") << "run --variant tuned --input " + save("bad.txt", "1\n2,5\n") << 2
                               << "Line 2";
        QTest::newRow("fraction") << "run --variant tuned --input " + save("half.txt", "1.5") << 2
                                  << "is no i32";
        QTest::newRow("kernel") << "run --kernel sub" + source << 2 << "It has: add";
        QTest::newRow("arguments") << "run --args in,out" + source << 2 << "takes 3 parameters";
        QTest::newRow("pointer") << "run --args in,out,in" + source << 2 << "no pointer";
        QTest::newRow("least int")
            << "run --op none --args in,out,-2147483648" + source << 0 << "output";
        QTest::newRow("below int")
            << "run --args in,out,-2147483649" + source << 2 << "cannot be -2147483649";
        QTest::newRow("type") << "run --type f32" + source << 2 << "declared int";
    }
    void exitStatuses() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        const app::ChildResult done = cli(arguments);
        QCOMPARE(done.exitCode, status);
        QVERIFY2((status == 2 ? done.errors : done.output).contains(says.toUtf8()),
                 done.errors + done.output);
    }

    void aLabThatCannotBeReachedIsNamed() {
        for (const QString command : {"run --variant tuned", "sweep --no-counts", "streams"}) {
            const app::ChildResult done = cli(command + " --gpu-command false");
            VERIFY_CONTAINS(done.output + done.errors, "GPU could not be reached");
            QCOMPARE(done.exitCode, 0);
        }
    }

    void noGpuIsStatusThree() {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        const app::ChildResult done = cli("run --variant tuned --backend gpu");
        QCOMPARE(done.exitCode, 3);
        QVERIFY(!done.errors.isEmpty());
    }
};

QTEST_GUILESS_MAIN(OwnKernelsTest)
#include "OwnKernelsTest.moc"
