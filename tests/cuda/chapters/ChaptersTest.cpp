#include "app/formats/RecordingFile.h"
#include "app/session/Runner.h"
#include "cuda/chapters/RungRun.h"
#include "cuda/timing/experiments/Procedure.h"

#include <QTest>

#include <numeric>

using namespace ww;
using chapters::Chapter;

namespace {

using Numbers = std::vector<double>;

Numbers valuesOf(const Chapter& chapter, const std::string& name) {
    const Chapter::Array& array = *std::ranges::find(chapter.arrays, name, &Chapter::Array::name);
    const std::vector<std::byte> bytes = array.contents(chapter.shown);
    Numbers values;
    for (std::size_t at = 0; at < bytes.size(); at += sizeOf(array.type))
        values.push_back(readElement(array.type, &bytes[at]));
    return values;
}

/// What the CPU gets. Empty for a chapter that has been added since.
Numbers expectedOf(const Chapter& chapter, const Chapter::Rung& rung) {
    const auto n = static_cast<int>(chapter.shown.at("n"));
    const Numbers in = valuesOf(chapter, chapter.arrays[0].name);
    Numbers out(in.size());
    if (chapter.name == "transpose") {
        for (int k = 0; k < n * n; ++k) out[k % n * n + k / n] = in[k];
    } else if (chapter.name == "product") {
        const Numbers b = valuesOf(chapter, "B");
        for (int k = 0; k < n * n; ++k)
            for (int j = 0; j < n; ++j) out[k] += in[k / n * n + j] * b[j * n + k % n];
    } else if (chapter.name == "scan") {
        const int part = rung.job.empty() ? n : static_cast<int>(chapter.shown.at("block"));
        for (int k = 0; k < n; k += part) std::partial_sum(&in[k], &in[k] + part, &out[k]);
    } else if (chapter.name == "histogram") {
        out.resize(chapter.shown.at("binCount"));
        for (const double value : in) ++out[static_cast<std::size_t>(value)];
    } else if (chapter.name == "convolution") {
        for (int k = 0; k < n * n; ++k)
            for (int j = 0; j < n * n; ++j)
                out[k] += in[j] * std::max(0, 3 - std::abs(k / n - j / n)) *
                          std::max(0, 3 - std::abs(k % n - j % n));
    } else {
        out.clear();
    }
    return out;
}

} // namespace

class ChaptersTest : public QObject {
    Q_OBJECT

    app::Runner m_runner;

    QList<double> countsOf(std::string_view name, const char* count) {
        const Chapter& chapter = *std::ranges::find(chapters::all(), name, &Chapter::name);
        QList<double> all;
        for (const Chapter::Rung& rung : chapter.rungs)
            all << interpret(chapter, rung, m_runner.compiler()).counts.at(count);
        return all;
    }

private slots:
    void everyRungIsCleanAndRight() {
        QVERIFY(chapters::all().size() >= 5);
        for (const Chapter& chapter : chapters::all()) {
            std::map<std::string, Numbers> byJob;
            for (const Chapter::Rung& rung : chapter.rungs) {
                const chapters::RungRun& run = interpret(chapter, rung, m_runner.compiler());
                const Numbers expected = expectedOf(chapter, rung);
                QVERIFY2(run.findings.empty(), rung.name.c_str());
                QVERIFY2(run.result ==
                             byJob.try_emplace(rung.job, expected.empty() ? run.result : expected)
                                 .first->second,
                         rung.name.c_str());
                QVERIFY(walk(rung, run, 1, 0).back().steps->trace().finished);
            }
        }
    }

    void aMatrixIsDrawnSquareByEveryRung() {
        for (const Chapter& chapter : chapters::all())
            for (const Chapter::Rung& rung : chapter.rungs) {
                const auto way = walk(rung, interpret(chapter, rung, m_runner.compiler()), 1, 0);
                const std::uint64_t n = chapter.shown.at("n");
                for (const replay::Array& array : way[0].steps->trace().arrays)
                    QVERIFY2(array.length() != n * n || array.rowLength == n, rung.name.c_str());
            }
    }

    void theCountsAreThoseOfArithmetic() {
        // 128 warps: 4 sectors for a row and 32 for a column, and 31 conflicts for a tile's column.
        QCOMPARE(countsOf("transpose", "sectors"), QList<double>({128 * 36, 128 * 8, 128 * 8}));
        QCOMPARE(countsOf("transpose", "bank_conflicts"), QList<double>({0, 128 * 31, 0}));
        // 128 warps make 64 products each; with tiles, 4 blocks read 4 tiles of 128 sectors.
        QCOMPARE(countsOf("product", "sectors"),
                 QList<double>({128 * (64 * 33 + 32), 128 * (64 * 5 + 4), 2048 + 512, 2048 + 512}));
        QCOMPARE(countsOf("histogram", "global_atomics"), QList<double>({512, 8 * 8, 2 * 8}));
        // Two blocks of 64 threads, and so six rounds.
        QCOMPARE(countsOf("scan", "barriers"), QList<double>({2 * 12, 2 * 13, 2 * 2, 2 * 2 + 3}));
    }

    void theShippedTimesAreOfTodaysKernels() {
        for (const Chapter& chapter : chapters::all()) {
            const auto readings =
                app::findReadings(app::shippedRecording().readings, chapter.experiment(),
                                  gpu::findProcedure(chapter.experiment().name).fingerprint());
            QVERIFY2(readings, "stale: run 'warpwalk-cli record --part chapters' on a GPU");
            QCOMPARE(readings->table.rows.size(),
                     chapter.rungs.size() + (chapter.yardstick ? 1 : 0));
        }
    }
};

QTEST_GUILESS_MAIN(ChaptersTest)
#include "ChaptersTest.moc"
