#include "cuda/sim/Device.h"
#include "cuda/trace/MemoryCost.h"
#include "tests/support/Basics.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <cstring>

using namespace ww;

namespace {

/// Adds a variable to `*to`, and then doubles the variable.
constexpr const char* addStep = R"(.version 8.0
.target sm_75
.address_size 64
.global .align 4 .u32 step = 3;
.visible .entry add(.param .u64 to) {
    .reg .b32 %r<4>;
    .reg .b64 %rd<2>;
    ld.param.u64 %rd1, [to];
    ld.global.u32 %r1, [step];
    ld.global.u32 %r2, [%rd1];
    add.s32 %r2, %r2, %r1;
    st.global.u32 [%rd1], %r2;
    add.s32 %r3, %r1, %r1;
    st.global.u32 [step], %r3;
    ret;
})";

struct Bench {
    sim::Outcome add(std::uint64_t address) {
        return device.launch({kernel, {{1}, {1}}, log}, std::as_bytes(std::span(&address, 1)),
                             {.ofProgram = true});
    }
    std::int32_t firstOf(sim::Allocation& allocation) {
        std::int32_t value = 0;
        std::memcpy(&value, device.contents(allocation, 0, sizeof value).data(), sizeof value);
        return value;
    }

    const ptx::Kernel kernel = ptx::decode(addStep, "add");
    sim::Device device;
    FindingLog log;
};

} // namespace

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void memoryAndVariablesOutliveLaunchesButNotAReset() {
        Bench bench;
        sim::Allocation& total = bench.device.allocate({.name = "total", .bytes = 4});
        for (int k = 0; k < 3; ++k) QVERIFY(bench.add(total.address).finished);
        QCOMPARE(bench.firstOf(total), 3 + 6 + 12);
        bench.device.reset();
        QCOMPARE(bench.firstOf(*bench.device.variablesOf(bench.kernel.module)[0]), 3);
    }

    void aKernelReachesOnlyWhatIsAllocated() {
        Bench bench;
        std::int32_t onHost = 5;
        QCOMPARE(bench.add(reinterpret_cast<std::uintptr_t>(&onHost)).fault,
                 sim::Fault::IllegalAddress);
        QCOMPARE(onHost, 5);
        QCOMPARE(bench.log.findings().at(0).kind, FindingKind::HostPointerOnDevice);

        const sim::Allocation& gone = bench.device.allocate({.name = "gone", .bytes = 4});
        const std::uint64_t address = gone.address;
        bench.device.free(gone);
        bench.add(address);
        QCOMPARE(bench.log.findings().back().kind, FindingKind::UseAfterFree);
    }

    void wideAccessesTakeTheWavefrontsOfAGpu() {
        int rows = 0;
        for (const QString& row :
             QString(test::contentsOf("tests/data/reference/wide_accesses.txt")).split('\n')) {
            const QStringList numbers = row.split(' ', Qt::SkipEmptyParts);
            if (numbers.isEmpty() || row.startsWith('#')) continue;
            for (int form = 0; form < 4; ++form) {
                const std::uint8_t elements = form < 2 ? 1 : 2;
                const ptx::Instruction instruction{
                    .opcode = form % 2 == 0 ? ptx::Opcode::Load : ptx::Opcode::Store,
                    .type = ptx::Type::B64,
                    .resultCount = elements,
                    .sourceCount = static_cast<std::uint8_t>(elements + 1)};
                sim::Access access;
                for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
                    if (numbers[4 + lane] != "-1") access.shared |= laneBit(lane);
                    access.offsets[lane] =
                        numbers[4 + lane].toULongLong() * instruction.accessBytes();
                }
                sim::PerLane<std::uint8_t> served;
                QVERIFY2(trace::wavefrontsOf({}, access, instruction, served).actual ==
                             numbers[form].toUInt(),
                         qPrintable(row));
            }
            ++rows;
        }
        QCOMPARE(rows, 60);
    }

    void eachFolderOfTheEngineUsesOnlyThoseAboveIt() {
        const QStringList order{"support",  "findings", "models", "ptx",      "debuginfo",
                                "compiler", "sim",      "checks", "trace",    "launch",
                                "replay",   "runtime",  "topics", "chapters", "reduction",
                                "gpu",      "timing"};
        QCOMPARE(QDir("cuda").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), order.size());
        const QRegularExpression included(R"(#include (?:"cuda/(\w+)/|"(app|ui)/|<(Q)))");
        for (QDirIterator file("cuda", QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            const QStringList allowed = order.first(order.indexOf(path.section('/', 1, 1)) + 1);
            for (const QRegularExpressionMatch& use : included.globalMatch(test::contentsOf(path)))
                QVERIFY2(allowed.contains(use.captured(1)), qPrintable(path + use.captured()));
        }
    }
};

QTEST_GUILESS_MAIN(DeviceTest)
#include "DeviceTest.moc"
