#include "app/session/Runner.h"
#include "cuda/reduction/Catalogue.h"
#include "ui/widgets/playback/Playhead.h"

#include <QTest>
#include <rapidcheck.h>

#include <numeric>

using namespace ww;

namespace {

template <typename T> T within(T least, T most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(least, most + 1));
}

/// Worked out here, with none of the engine's arithmetic. Small whole numbers are exact in any
/// type.
double reduced(const std::vector<double>& values, Operation op) {
    if (op == Operation::Min) return std::ranges::min(values);
    if (op == Operation::Max) return std::ranges::max(values);
    if (op == Operation::Sum) return std::accumulate(values.begin(), values.end(), 0.0);
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1 max_success=60");
    }

    void aRunIsRightOrSaysWhyNot() {
        app::Runner runner;
        QVERIFY(rc::check([&] {
            const Variant& variant = variants()[within<std::size_t>(0, variants().size() - 1)];
            const auto values = *rc::gen::container<std::vector<double>>(
                within<std::size_t>(1, 3000), rc::gen::cast<double>(rc::gen::resize(
                                                  rc::kNominalSize, rc::gen::inRange(-50, 50))));
            Request request{
                .variant = variant.name,
                .n = values.size(),
                .type = *rc::gen::element(ElementType::I32, ElementType::F32, ElementType::F64),
                .op = *rc::gen::element(Operation::Sum, Operation::Min, Operation::Max,
                                        Operation::Dot),
                .input = Input::of(values),
                .backend = Backend::Sim};
            const bool usualBlock = within(0, 1) == 0;
            request.block = usualBlock ? Dim3{64U << within(0, 4)}
                                       : Dim3{within(1U, 128U), within(1U, 4U), within(1U, 2U)};
            if (within(0, 2) == 0) request.grid = Dim3{within(1U, 12U), within(1U, 2U)};
            if (within(0, 2) == 0) request.order = within<std::uint64_t>(0, 1000);
            RC_LOG() << variant.name << ", block " << request.block->count();

            const Report report = runner.run(request);
            const bool right = report.result() == reduced(values, request.op);
            RC_CLASSIFY(!right, "explained");
            // "The result is wrong" alone explains nothing, unless the launches never finish.
            const bool explained = std::ranges::any_of(report.findings, [&](const Finding& each) {
                return each.kind != FindingKind::WrongResult || !report.result();
            });
            RC_ASSERT(right || explained);
            if (usualBlock && !request.grid && !variant.unsafe)
                RC_ASSERT(right && report.findings.empty());
        }));
    }

    void steppingEqualsSeeking() {
        QVERIFY(rc::check([](const std::vector<bool>& forwards, bool byWarp) {
            const int steps = within(1, 40);
            const int warps = within(1, 32);
            const int stops = byWarp ? warps : 1;
            ui::Playhead stepped;
            ui::Playhead sought;
            for (ui::Playhead* each : {&stepped, &sought}) {
                each->setByWarp(byWarp);
                each->setLength(steps, warps);
            }
            int stop = within(1, steps * stops);
            stepped.seek(static_cast<double>(stop) / stops);
            for (const bool forward : forwards) {
                forward ? stepped.forward() : stepped.back();
                stop = std::clamp(stop + (forward ? 1 : -1), 1, steps * stops);
            }
            stepped.setSpeed(ui::Playhead::fastest);
            RC_ASSERT(QTest::qWaitFor([&] { return !stepped.moving(); }));
            sought.seek(static_cast<double>(stop) / stops);
            RC_ASSERT(stepped.frame().step == sought.frame().step);
            RC_ASSERT(std::abs(stepped.frame().phase - sought.frame().phase) < 1e-9);
        }));
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "PropertiesTest.moc"
