#include "cuda/findings/FindingText.h"
#include "cuda/launch/CheckedLaunch.h"
#include "tests/cuda/launch/ReferenceChecker.h"
#include "tests/sanitizers/RacyMemory.h"

#include <QTest>
#include <hwy/targets.h>

#include <cstring>
#include <random>

using namespace ww;
using launch::Care;

namespace {

constexpr std::uint32_t threads = 64;
constexpr std::uint32_t blocks = 6;
constexpr std::uint64_t arrayBytes = 4 * threads * blocks * 8;

/// A few loads, stores, atomics and barriers over a shared array and two global ones. No two stores
/// write the same value, and one of the arrays takes float atomics, whose order shows.
std::string randomKernel(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const QStringList& choices) {
        return choices[static_cast<qsizetype>(random() % choices.size())];
    };
    const auto index = [&] {
        return pick({"mov.u32 %i, %t;", "mov.u32 %i, %t;", "xor.b32 %i, %t, 1;",
                     "xor.b32 %i, %t, 32;", "sub.u32 %i, 63, %t;", "shl.b32 %i, %t, 1;",
                     "shl.b32 %i, %t, 3;", "shr.u32 %i, %t, 2;", "add.u32 %i, %t, 67;",
                     "mov.u32 %i, 5;", "mul.lo.u32 %i, %t, 37; and.b32 %i, %i, 63;",
                     "mad.lo.u32 %i, %t, %t, %b; rem.u32 %i, %i, 101;"});
    };
    QString code =
        ".version 8.0\n.target sm_75\n.address_size 64\n.entry k(.param .u64 a, .param .u64 b) {\n"
        ".reg .b32 %t, %b, %i, %v, %x; .reg .b64 %a, %o; .reg .pred %p; .shared .align 4 .b32 "
        "s[512];\n"
        "mov.u32 %t, %tid.x; mov.u32 %b, %ctaid.x; mov.u32 %v, 0;\n"
        "mov.u32 %x, s; mad.lo.u32 %x, %t, 32, %x;\n";
    for (int k = 0; k < 8; ++k) code += QString("st.shared.u32 [%x+%1], 0;\n").arg(4 * k);
    // Helpers join only a launch that takes a while.
    code += "bar.sync 0; mov.u32 %i, 0;\nwait: add.u32 %i, %i, 1; setp.lt.u32 %p, %i, " +
            QString(seed % 8 == 0 ? "14000" : "1") + "; @%p bra wait;\n";
    const QString usual = index();
    for (int step = 1, steps = 2 + static_cast<int>(random() % 6); step <= steps; ++step) {
        code += pick({"", "", "", "bar.sync 0;", "bar.sync 0;", "bar.warp.sync -1;"}) +
                (random() % 3 == 0 ? index() : usual);
        code += "setp.lt.u32 %p, %t, " + pick({"64", "64", "64", "40", "7", "1"}) + ";";
        const QString array = pick({"s", "s", "a", "a", "b"});
        if (array == "s")
            code += "mov.u32 %x, s; mad.lo.u32 %x, %i, 4, %x; cvt.u64.u32 %a, %x;";
        else
            code += "mad.lo.u32 %i, %b, " + pick({"512", "512", "512", "512", "64", "0"}) +
                    ", %i; ld.param.u64 %a, [" + array +
                    "]; mul.wide.u32 %o, %i, 4; add.u64 %a, %a, %o;";
        code += QString("mad.lo.u32 %x, %b, 64, %t; mad.lo.u32 %x, %x, 8, %1; shl.b32 %x, %x, 12; "
                        "and.b32 %i, %v, 4095;"
                        "add.u32 %x, %x, %i; or.b32 %x, %x, 0x3e000000;")
                    .arg(step);
        const QString atomic = "red.SPACE.add.f32 [%a], %x;";
        const QString load = "ld.SPACE.u32 %x, [%a]; shr.u32 %x, %x, 13; add.u32 %v, %v, %x;";
        code +=
            "@%p " +
            (array == "b"
                 ? pick({atomic, atomic, atomic, load})
                 : pick({load, load, "st.SPACE.u32 [%a], %x;", "st.SPACE.u32 [%a], %x;", atomic}))
                .replace("SPACE", array == "s" ? "shared" : "global") +
            '\n';
    }
    return (code + "}").toStdString();
}

struct Bench {
    Bench() {
        for (const sim::Allocation* each : {&a, &b}) test::expectRacesIn({each->data, arrayBytes});
    }
    [[nodiscard]] QByteArray memory() const {
        return QByteArray(reinterpret_cast<const char*>(a.data), arrayBytes)
            .append(reinterpret_cast<const char*>(b.data), arrayBytes);
    }
    [[nodiscard]] std::span<const std::byte> arguments() const {
        return std::as_bytes(std::span(addresses));
    }

    sim::Device device;
    sim::Allocation& a = device.allocate({"a", arrayBytes});
    sim::Allocation& b = device.allocate({"b", arrayBytes});
    std::array<std::uint64_t, 2> addresses{a.address, b.address};
    checks::DefinedMemory defined;
    FindingLog log;
};

QStringList messagesOf(const FindingLog& log) {
    QStringList all;
    for (const Finding& each : log.findings())
        all << QString::fromStdString(describe(each).message.render());
    return all;
}

} // namespace

class RandomKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfRunningAgreesWithTheReference() {
        constexpr std::array<std::int64_t, 3> disabledVectors{0, HWY_AVX3, HWY_AVX3 | HWY_AVX2};
        const Launch shape{{blocks}, {threads}};
        const std::uint32_t seeds = std::max(500, qEnvironmentVariableIntValue("WARPWALK_KERNELS"));
        std::map<Care, int> taken;
        for (std::uint32_t seed = 0; seed < seeds; ++seed) {
            hwy::DisableTargets(disabledVectors.at(seed % disabledVectors.size()));
            const ptx::Kernel kernel = ptx::decode(randomKernel(seed), "k");
            const char* const text = kernel.text().c_str();
            Bench plain;
            test::ReferenceChecker reference;
            const std::array<sim::Observer*, 1> observers{&reference};
            QVERIFY(
                plain.device.launch({kernel, shape, plain.log}, plain.arguments(), {}, observers)
                    .finished);

            std::optional<QStringList> said;
            for (const auto& [cores, checked] : {std::pair(1U, true), {4U, true}, {3U, false}}) {
                Bench bench;
                Care care = Care::Screened;
                const launch::Result result = launch::run({bench.device,
                                                           kernel,
                                                           shape,
                                                           bench.arguments(),
                                                           {},
                                                           checked ? &bench.defined : nullptr,
                                                           cores},
                                                          care, bench.log);
                QVERIFY2(bench.memory() == plain.memory(), text);
                for (const auto& [name, count] : memoryCounters)
                    QVERIFY2(result.counters.*count == reference.counters.*count, text);
                if (!checked) continue;
                std::set<FindingKind> found;
                for (const Finding& each : bench.log.findings()) found.insert(each.kind);
                QVERIFY2(found == reference.found, text);
                QCOMPARE(messagesOf(bench.log), said.value_or(messagesOf(bench.log)));
                said = messagesOf(bench.log);
                ++taken[care];
            }
        }
        QVERIFY(taken[Care::Screened] > 100 && taken[Care::ExactInShared] > 0 &&
                taken[Care::Exact] > 100);
    }
};

QTEST_APPLESS_MAIN(RandomKernelsTest)
#include "RandomKernelsTest.moc"
