#include "ui/pages/memory/TripScene.h"

#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/Chart.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <algorithm>

namespace ww::ui {
namespace {

constexpr std::array tripStarts{TripData::Pageable, TripData::Pinned, TripData::Resident};

} // namespace

TripScene::TripScene()
    : MemoryScene("trip", tr("Worth the trip?")), m_chart(new Chart),
      m_race(new SpanChart(tr("The CPU against the GPU at one size"))) {
    controls().addChoice("data", tr("The data starts"),
                         {{"pageable", tr("in pageable memory")},
                          {"pinned", tr("in pinned memory")},
                          {"resident", tr("on the GPU already")}});
    addMeasuredPanel(tr("A sum, until the host has the result"), m_chart, 1);
    m_racePanel = addMeasuredPanel({}, m_race, 0);
}

TripScene::Question TripScene::question() const { return controls().choice("data", tripDataNames); }

QString TripScene::nameOf(TripData data) {
    return std::array{tr("GPU, from pageable"), tr("GPU, from pinned"), tr("GPU, no copy in")}.at(
        static_cast<std::size_t>(data));
}

void TripScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    showOrigin(answer.origin);
    Chart::Content content{.x = {tr("elements"), true},
                           .y = {tr("time (µs)"), true},
                           .series = {{tr("CPU, one core")}},
                           .origin = answer.origin};
    for (int step = 0; step < verdictStep(); ++step)
        content.x.ticks[tripOf(step).elements] = powerText(tripOf(step).elements);
    for (const RoundTrip& trip : answer.trips)
        content.series[0].points.append({1.0 * trip.elements, trip.cpu});
    for (const TripData data : tripStarts) {
        Chart::Series& series = content.series.emplace_back(Chart::Series{nameOf(data)});
        for (const RoundTrip& trip : answer.trips)
            series.points.append({1.0 * trip.elements, trip.onGpu(data)});
    }
    m_chart->setContent(std::move(content));
}

int TripScene::verdictStep() const { return static_cast<int>(m_answer.trips.size() + 1) / 2; }

const RoundTrip& TripScene::tripOf(int step) const {
    if (step < verdictStep()) return m_answer.trips.at(2 * static_cast<std::size_t>(step));
    const int elements = breakEven(m_answer.trips, m_answer.data).value_or(maxTripElements);
    return *std::ranges::find(m_answer.trips, elements, &RoundTrip::elements);
}

QStringList TripScene::stepNames() const {
    QStringList names;
    for (int step = 0; step < verdictStep(); ++step) names << powerText(tripOf(step).elements);
    return names << tr("result");
}

void TripScene::showFrame(const Frame& frame) {
    const RoundTrip& trip = tripOf(frame.step);
    m_chart->setCursorAt(trip.elements);
    m_racePanel->setTitle(tr("The race at %1 elements").arg(countText(trip.elements)));
    SpanChart::Content content{.origin = m_answer.origin};
    const auto enter = [&](const QString& name, double time, bool compared) {
        const auto tone = compared ? SpanChart::Tone::Strong : SpanChart::Tone::Soft;
        content.rows.push_back({name, {{0, time, {}, tone, name}}, durationText(time), compared});
        content.now = std::max(content.now, frame.phase * time);
    };
    enter(tr("CPU, one core"), trip.cpu, true);
    for (const TripData data : tripStarts)
        enter(nameOf(data), trip.onGpu(data), data == m_answer.data);
    m_race->setContent(std::move(content));
}

QString TripScene::verdict() const {
    const RoundTrip& largest = m_answer.trips.back();
    const double gpu = largest.onGpu(m_answer.data);
    const std::optional<int> from = breakEven(m_answer.trips, m_answer.data);
    if (!from && m_answer.data == TripData::Resident)
        return tr("Up to %1 elements the GPU never stays ahead of one CPU core, even with the data "
                  "on the GPU already.")
            .arg(powerText(largest.elements));
    if (!from)
        return tr("Up to %1 elements the trip is not worth it: one CPU core adds the numbers "
                  "faster than they can be sent. It needs a faster copy, or more work to do.")
            .arg(powerText(largest.elements));
    return (m_answer.data == TripData::Resident
                ? tr("With the data on the GPU already, the GPU beats one CPU core from %1 "
                     "elements on, and %2 times over at %3. So keep data there between kernels.")
                : tr("The trip beats one CPU core from %1 elements on, and %2 times over at %3. "
                     "The copy sets that limit, not the kernel; more cores would narrow the gap."))
        .arg(powerText(*from), ratioText(largest.cpu / gpu), powerText(largest.elements));
}

QString TripScene::caption(int step) const {
    if (step == verdictStep()) return verdict();
    const RoundTrip& trip = tripOf(step);
    const double gpu = trip.onGpu(m_answer.data);
    const QString count = countText(trip.elements);
    if (gpu < trip.cpu)
        return tr("At %1 elements the GPU wins: %2 from start to result, against %3 on one CPU "
                  "core. It is %4 times as fast.")
            .arg(count, durationText(gpu), durationText(trip.cpu), ratioText(trip.cpu / gpu));
    const double withoutCopy = trip.onGpu(TripData::Resident);
    if (gpu > 2 * withoutCopy)
        return tr("At %1 elements one CPU core wins: %2 against %3. The GPU's trip is mostly the "
                  "copy in; without it, it would take %4.")
            .arg(count, durationText(trip.cpu), durationText(gpu), durationText(withoutCopy));
    return tr("At %1 elements one CPU core wins: %2 against %3. Launching a kernel and fetching "
              "its result cost time however little there is to add.")
        .arg(count, durationText(trip.cpu), durationText(gpu));
}

std::vector<int> TripScene::lines(int step) const {
    const RoundTrip& trip = tripOf(step);
    if (trip.onGpu(m_answer.data) >= trip.cpu) return linesFrom("total += h[i]");
    return m_answer.data == TripData::Resident ? linesFrom("cudaMemsetAsync", 5)
                                               : linesFrom("if (h)", 7);
}

Facts TripScene::facts(int step) const {
    const RoundTrip& trip = tripOf(step);
    const int from = breakEven(m_answer.trips, m_answer.data).value_or(0);
    return {{"elements", trip.elements},
            {"cpu_microseconds", trip.cpu},
            {"gpu_microseconds", trip.onGpu(m_answer.data)},
            {"speedup", trip.cpu / trip.onGpu(m_answer.data)},
            {"break_even_elements", from}};
}

} // namespace ww::ui
