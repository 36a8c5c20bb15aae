#include "app/formats/TextFile.h"
#include "cuda/sim/Device.h"
#include "tests/cuda/sim/InstructionForms.h"

#include <QTest>

#include <cstring>
#include <hwy/targets.h>

using namespace ww;

namespace {

std::vector<std::uint64_t> interpretForm(const test::InstructionForm& form) {
    const std::vector<std::uint64_t> operands = form.operands();
    std::vector<std::uint64_t> results(operands.size() / 3);
    const ptx::Kernel program = ptx::decode(form.ptx(), "form");
    const Launch launch{{static_cast<std::uint32_t>(results.size() / lanesPerWarp)},
                        {lanesPerWarp}};
    sim::Device device;
    const sim::Allocation& in = device.allocate({.bytes = std::span(operands).size_bytes()});
    const sim::Allocation& out = device.allocate({.bytes = std::span(results).size_bytes()});
    std::memcpy(in.data, operands.data(), in.bytes);
    const std::array addresses{in.address, out.address};
    FindingLog log;
    device.launch({program, launch, log}, std::as_bytes(std::span(addresses)));
    std::memcpy(results.data(), out.data, out.bytes);
    return results;
}

std::string kernelAround(const std::string& body) {
    return ".version 7.8\n.target sm_75\n.address_size 64\n.visible .entry k() {\n.reg .b32 "
           "%r<9>;\n.reg .pred %p<9>;\n" +
           body + "\n}\n.file 1 \"kernel.cu\"\n.file 2 \"header.h\"\n";
}

} // namespace

class InstructionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheHardwaresAnswer_data() {
        QTest::addColumn<qint64>("disabled");
        QTest::newRow("widest vectors") << qint64{0};
        QTest::newRow("no AVX-512") << qint64{HWY_AVX3 | HWY_AVX3_DL};
        QTest::newRow("no AVX") << qint64{HWY_AVX3 | HWY_AVX3_DL | HWY_AVX2};
    }
    void everyFormGivesTheHardwaresAnswer() {
        QFETCH(const qint64, disabled);
        hwy::DisableTargets(disabled);
        QStringList lines = app::readTextFile("tests/data/hardware/answers.txt", 1 << 20)
                                .split('\n', Qt::SkipEmptyParts)
                                .mid(1);
        const std::vector<test::InstructionForm> forms = test::instructionForms();
        QCOMPARE(lines.size(), qsizetype(forms.size()));
        QStringList differences;
        for (const test::InstructionForm& form : forms) {
            const QStringList fields = lines.takeFirst().split('\t');
            QCOMPARE(fields[0].toStdString(), form.code);
            const QStringList answers = fields[1].split(' ', Qt::SkipEmptyParts);
            const std::vector<std::uint64_t> results = interpretForm(form);
            const std::vector<std::uint64_t> operands = form.operands();
            QCOMPARE(answers.size(), qsizetype(results.size()));
            for (std::size_t i = 0; i < results.size(); ++i) {
                if (form.sameResult(results[i], answers[qsizetype(i)].toULongLong(nullptr, 16)))
                    continue;
                differences << QString("%1 of %2, %3, %4 is %5, not %6")
                                   .arg(fields[0])
                                   .arg(operands[3 * i], 0, 16)
                                   .arg(operands[3 * i + 1], 0, 16)
                                   .arg(operands[3 * i + 2], 0, 16)
                                   .arg(answers[qsizetype(i)])
                                   .arg(results[i], 0, 16);
                break;
            }
        }
        for (const QString& difference : differences) qWarning().noquote() << difference;
        QCOMPARE(differences.size(), 0);
    }

    void anUnknownInstructionIsNamedWithTheUsersLine() {
        const std::string body =
            ".loc 1 12 3\n.loc 2 40 1, function_name f, inlined_at 1 12 3\n"
            ".loc 2 77 1, function_name g, inlined_at 2 40 1\nwgmma.fence.sync.aligned;\nret;";
        try {
            ptx::decode(kernelAround(body), "k");
            QFAIL("decoded");
        } catch (const SourceError& error) {
            QCOMPARE(error.diagnostics().at(0).line, 12);
            QVERIFY(QString(error.what()).contains("wgmma.fence.sync.aligned"));
        }
    }

    void anUnknownModifierIsNotIgnored() {
        QVERIFY_THROWS_EXCEPTION(
            SourceError, ptx::decode(kernelAround("prmt.b32.f4e %r1, %r2, %r3, %r4;"), "k"));
    }

    void lanesRejoinAtThePostDominatorWhereverItStands() {
        // The meeting point comes before both arms in the text.
        const ptx::Kernel program =
            ptx::decode(kernelAround("bra start;\nmeet: activemask.b32 %r2;\nret;\n"
                                     "start: @%p1 bra other;\nadd.s32 %r1, %r1, 1;\nbra meet;\n"
                                     "other: add.s32 %r1, %r1, 2;\nbra meet;"),
                        "k");
        QVERIFY(program.code[3].guarded);
        QCOMPARE(program.code[3].reconvergence, 1U);
    }

    void everyTruncationOfPtxIsRefusedOrRead() {
        const std::string text = test::instructionForms().front().ptx();
        std::size_t refused = 0;
        for (std::size_t length = 0; length < text.size(); ++length) {
            try {
                ptx::decode(text.substr(0, length), "form");
            } catch (const Error&) {
                ++refused;
            }
        }
        QCOMPARE(refused, text.rfind('}') + 1);
    }

    void mangledVariablesGetTheirSourceNames() {
        QCOMPARE(ptx::sourceNameOf("_ZZ6kernelPiE5total"), "total");
        QCOMPARE(ptx::sourceNameOf("_ZZ3sumIfLi256EEvPT_E2s1"), "s1");
        QCOMPARE(ptx::sourceNameOf("_ZN3lab5tableE"), "table");
        QCOMPARE(ptx::sourceNameOf("plain"), "plain");
    }
};

QTEST_GUILESS_MAIN(InstructionsTest)
#include "InstructionsTest.moc"
