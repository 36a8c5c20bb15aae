#include "cuda/findings/FindingText.h"
#include "tests/support/Basics.h"
#include "tests/support/Engine.h"

using namespace ww;
using namespace ww::test;

namespace {

Request unspecified(std::uint64_t n = 1000) {
    Request request{.n = n};
    request.detectsOp = true;
    request.input = {{InputKind::Iota}};
    return request;
}

std::string overElements(const std::string& parameters, const std::string& statement) {
    return "__global__ void k(" + parameters +
           ", int n) {\n int i = blockIdx.x * blockDim.x + threadIdx.x;\n if (i < n) " + statement +
           "; }";
}

} // namespace

/// What is said of a user's kernel is what was checked.
class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void anUndefinedValueIsFoundAtAnySize() {
        const std::string product = R"(
            __global__ void product(const float* a, const float* b, float* c, int side) {
                __shared__ float left[16][16], right[16][16], bias[1];
                int x = threadIdx.x, y = threadIdx.y;
                int row = blockIdx.y * 16 + y, column = blockIdx.x * 16 + x;
                float sum = 0;
                for (int base = 0; base < side; base += 16) {
                    left[y][x] = a[row * side + base + x];
                    right[y][x] = b[(base + y) * side + column];
                    __syncthreads();
                    for (int k = 0; k < 16; ++k) sum += left[y][k] * right[k][x];
                    __syncthreads();
                }
                c[row * side + column] = sum + (row == side - 1 ? ((volatile float*)bias)[0] : 0);
            })";
        for (const std::uint32_t side : {32U, 256U}) {
            Request request{.n = std::uint64_t{side} * side,
                            .block = Dim3{16, 16},
                            .grid = Dim3{side / 16, side / 16},
                            .op = Operation::None};
            request.user = {.source = product,
                            .arguments = parseArguments("in,in2,out," + std::to_string(side))};
            QCOMPARE(kindsOf(interpret(request)), QStringList("uninitialised-read"));
        }
    }

    void aVectorAddIsNotJudgedAsASum() {
        const Report report = interpretSource(
            overElements("const float* a, const float* b, float* c", "c[i] = a[i] + b[i]"),
            unspecified());
        QCOMPARE(kindsOf(report), QStringList());
        QCOMPARE(report.correct(), std::nullopt);
        QCOMPARE(report.output.size(), 1000U);
        VERIFY_CONTAINS(report.notes.at(0).render().c_str(), "was not checked");
    }

    void theRunShowsWhichReductionItIs() {
        const auto run = [](const std::string& atomic) {
            return interpretSource(overElements("const int* in, int* out", atomic + "(out, in[i])"),
                                   unspecified());
        };
        const Report sum = run("atomicAdd");
        QCOMPARE(sum.result(), 500500.0);
        QCOMPARE(sum.correct(), true);
        const Report maximum = run("atomicMax");
        QCOMPARE(maximum.request.op, Operation::Max);
        QCOMPARE(maximum.result(), 1000.0);
        QCOMPARE(run("atomicXor").correct(), std::nullopt);
    }

    void anOverrunInTheLastOfManyBlocksIsFound() {
        constexpr std::uint64_t n = (1 << 24) + 1000;
        const std::string unguarded = R"(__global__ void k(const int* in, int* out, int n) {
            if (threadIdx.x == blockDim.x - 1) out[blockIdx.x] = in[(blockIdx.x + 1) * blockDim.x - 1]; })";
        QVERIFY(kindsOf(interpretSource(unguarded, {.n = n})).contains("out-of-bounds"));
        VERIFY_CONTAINS(refusalOf([&] { interpretSource(unguarded, {.n = 1 << 29}); }), "2^28");
    }

    void typesComeFromTheCompiler() {
        const std::string add = "atomicAdd(out, in[i])";
        Request request = unspecified();
        request.user = {.source = "template <class T> " + overElements("const T* in, T* out", add),
                        .kernel = "k<double>"};
        const Report instance = interpret(request);
        QCOMPARE(instance.request.type, ElementType::F64);
        QCOMPARE(instance.result(), 500500.0);

        const Report named = interpretSource("typedef float real; typedef real* Array;\n" +
                                                 overElements("Array in, Array out", add),
                                             unspecified());
        QCOMPARE(named.request.type, ElementType::F32);
        QCOMPARE(named.result(), 500500.0);

        VERIFY_CONTAINS(
            refusalOf([&] { interpretSource(overElements("unsigned char* in, int* out", add)); }),
            "'in' is declared unsigned char*");
    }

    void anOverflowGetsNoTick() {
        const Report report = interpret("--variant sequential --input iota --n 2^16");
        QCOMPARE(report.unfitting, 65536.0 * 65537 / 2);
        QCOMPARE(report.correct(), std::nullopt);
        VERIFY_CONTAINS(report.notes.at(0).render().c_str(), "2147516416, does not fit in int");
        QCOMPARE(interpret("--variant sequential --input iota --n 65535").correct(), true);
        for (const auto& [type, large] :
             {std::pair(ElementType::F32, 3e38), {ElementType::F64, 1e308}})
            QCOMPARE(
                interpret({.n = 2, .type = type, .input = Input::of({large, large})}).correct(),
                std::nullopt);
    }

    void otherInputsExposeWhatDigitsHide_data() {
        QTest::addColumn<QString>("macros");
        QTest::addColumn<Operation>("op");
        QTest::addColumn<QString>("input");
        const auto row = [](const char* macros, Operation op, const char* input) {
            QTest::newRow(macros) << macros << op << input;
        };
        row("T=int S=int PAD=0 F=min", Operation::Min, "iota");
        row("T=int S=int PAD=0 F=max", Operation::Max, "negiota");
        row("T=float S=int PAD=0 F=add", Operation::Sum, "random:1");
        row("T=float S=float PAD=0 F=add", Operation::Sum, "");
        row("T=unsigned S=unsigned PAD=0 F=max", Operation::Max, "");
    }
    void otherInputsExposeWhatDigitsHide() {
        QFETCH(QString, macros);
        QFETCH(Operation, op);
        QFETCH(QString, input);
        const QString source =
            "#define " + macros.replace(' ', "\n#define@").replace('=', ' ').replace('@', ' ') + R"(
            __device__ S add(S a, S b) { return a + b; }
            __global__ void k(const T* in, T* out, int n) {
                __shared__ S s[256];
                int t = threadIdx.x, i = blockIdx.x * 256 + t;
                s[t] = i < n ? in[i] : PAD;
                for (int half = 128; half > 0; half /= 2) {
                    __syncthreads();
                    if (t < half) s[t] = F(s[t], s[t + half]);
                }
                if (t == 0) out[blockIdx.x] = s[0];
            })";
        const Report report = interpretSource(source.toStdString(), {.n = 1000, .op = op});
        QCOMPARE(report.matchesCpu(), true);
        QCOMPARE(report.correct(), input.isEmpty());
        if (!input.isEmpty())
            VERIFY_CONTAINS(describe(report.findings.at(0)).message.render().c_str(),
                            "On the input " + input + ' ');
    }

    void aConstantThatNoHostFillsIsNamed() {
        const Report report =
            interpretSource("__constant__ int mask[4];\n" +
                                overElements("const int* in, int* out", "out[i] = mask[i % 4]"),
                            {.op = Operation::None});
        VERIFY_CONTAINS(report.notes.at(0).render().c_str(), "'mask' holds zeros");
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "VerdictsTest.moc"
