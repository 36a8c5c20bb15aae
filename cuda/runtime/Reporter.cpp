#include "cuda/runtime/Reporter.h"

#include "cuda/findings/FindingText.h"
#include "cuda/runtime/Protocol.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace ww::runtime {
namespace {

using Json = nlohmann::json;

void send(std::ofstream& report, const char* key, Json value) {
    report << Json{{key, std::move(value)}}.dump(-1, ' ', false, Json::error_handler_t::replace) +
                  '\n'
           << std::flush;
}

Json at(const Place& place, Json object = Json::object()) {
    object["file"] = place.file;
    object["line"] = place.line;
    return object;
}

Json sentenceOf(const Message& message) {
    if (message.pattern().empty()) return message.render();
    Json parts = Json::array({message.pattern()});
    for (const Message& argument : message.arguments()) parts.push_back(sentenceOf(argument));
    return parts;
}

Json momentOf(const Finding& finding) {
    if (!finding.moment) return {};
    const Moment& moment = *finding.moment;
    return {{"block", moment.watch.block},
            {"threads", moment.threads},
            {"array", moment.array},
            {"element", moment.element ? Json(*moment.element) : Json()}};
}

/// The first that a fault of the host's concerns.
Json elementOf(const Finding& finding) {
    if (const auto* unordered = std::get_if<evidence::Unordered>(&finding.evidence))
        return unordered->element.allocation.empty() ? Json() : Json(unordered->element.index);
    const auto* unwritten = std::get_if<evidence::UnwrittenOutput>(&finding.evidence);
    return unwritten ? Json(unwritten->first) : Json();
}

Json memoryCounts(const Counters& counters) {
    Json all;
    for (const auto& [name, count] : memoryCounters) all[name] = counters.*count;
    return all;
}

} // namespace

Reporter::Reporter(const RunSettings& settings)
    : m_report(settings.report, std::ios::app | std::ios::binary) {
    if (!settings.terminal.empty()) m_terminal.open(settings.terminal);
}

bool Reporter::pulse() {
    constexpr std::chrono::milliseconds interval(200);
    if (Clock::now() - m_lastPulse < interval) return false;
    m_lastPulse = Clock::now();
    totals();
    return true;
}

void Reporter::totals() {
    send(m_report, "alive",
         {{"calls", m_calls}, {"launches", m_launches}, {"fraction", m_fraction}});
}

void Reporter::call(const std::string& name, const Place& place, const std::string& error,
                    const CallDetails& details) {
    if (m_calls++ >= maxListed) {
        pulse();
        return;
    }
    Json call = at(place, {{"name", name}, {"error", error}});
    if (details.stream) call["stream"] = *details.stream;
    if (!details.array.empty()) call["array"] = details.array;
    if (details.bytes != 0) call["bytes"] = details.bytes;
    if (!details.direction.empty()) call["direction"] = details.direction;
    send(m_report, "call", call);
}

void Reporter::launch(const LaunchRecord& record) {
    if (m_launches++ >= maxListed) return;
    const auto sides = [](const Dim3& size) { return Json{size.x, size.y, size.z}; };
    Json counters = memoryCounts(record.counters);
    counters["barriers"] = record.counters.barriers;
    counters["warp_instructions"] = record.counters.warpInstructions;
    counters["lane_utilisation"] = record.counters.laneUtilisation();
    Json lines = Json::array();
    for (const auto& [place, ofLine] : record.costs.lines) {
        if (place.line == 0) continue;
        Json counts = memoryCounts(ofLine);
        std::array<std::uint64_t, 2> sums{};
        for (const auto& [key, cost] : record.costs.accesses) {
            if (key.place != place) continue;
            if (key.kind == trace::AccessCost::Kind::Atomic)
                sums[1] += cost.actual - cost.least;
            else if (!key.shared)
                sums[0] += cost.least;
        }
        counts["least_sectors"] = sums[0];
        counts["atomic_collisions"] = sums[1];
        counts["warp_instructions"] = ofLine.warpInstructions;
        counts["lane_utilisation"] = ofLine.laneUtilisation();
        lines.push_back(at(place, counts));
    }
    const std::optional<Occupancy>& occupancy = record.occupancy;
    send(m_report, "launch",
         at(record.place,
            {{"kernel", record.kernel},
             {"grid", sides(record.launch.grid)},
             {"block", sides(record.launch.block)},
             {"shared", record.launch.sharedBytes},
             {"call", m_calls},
             {"stream", record.stream},
             {"counters", counters},
             {"registers", record.registers ? Json(*record.registers) : Json()},
             {"occupancy", occupancy ? Json(occupancy->fraction) : Json()},
             {"limited_by", occupancy ? Json(resourceNames(occupancy->limitedBy)) : Json()},
             {"lines", lines}}));
}

void Reporter::sendFinding(const Finding& finding, std::size_t number) {
    if (m_callsAtFinding.size() <= number) m_callsAtFinding.resize(number + 1, m_calls);
    const FindingText text = describe(finding);
    Json places = Json::array();
    for (const Place& place : finding.places) places.push_back(at(place));
    const std::string subject = subjectOf(finding);
    const bool inSharedMemory = finding.kind == FindingKind::SharedRace;
    send(
        m_report, "finding",
        {{"number", number},
         {"noticed", m_noticed.contains(number)},
         {"kind", findingNames(finding.kind)},
         {"file", finding.file()},
         {"lines", finding.lines()},
         {"places", places},
         {"subject", subject},
         {"element", elementOf(finding)},
         {"allocated",
          m_allocatedAt.contains(subject) && !inSharedMemory ? at(m_allocatedAt[subject]) : Json()},
         {"launch", finding.moment ? Json(finding.moment->watch.launch) : Json()},
         {"call", m_callsAtFinding[number]},
         {"moment", momentOf(finding)},
         {"message", sentenceOf(text.message)},
         {"fix", sentenceOf(text.fix)},
         {"occurrences", finding.occurrences}});
}

void Reporter::findings(const std::vector<Finding>& all) {
    m_occurrencesSent.resize(all.size());
    for (std::size_t k = 0; k < all.size(); ++k) {
        // A call that fails in an endless loop must not fill the disk.
        const bool due = m_calls < maxListed || m_occurrencesSent[k] <= all[k].occurrences / 2;
        if (m_occurrencesSent[k] == all[k].occurrences || !due) continue;
        m_occurrencesSent[k] = all[k].occurrences;
        sendFinding(all[k], k);
    }
}

void Reporter::noticed(const std::vector<Finding>& all, std::size_t number) {
    if (m_noticed.insert(number).second) sendFinding(all[number], number);
}

void Reporter::note(const Message& message, const Place& place) {
    if (m_notes.insert(message.render()).second)
        send(m_report, "note", at(place, {{"message", sentenceOf(message)}}));
}

void Reporter::crash(const Place& place) { send(m_report, "crash", at(place)); }

void Reporter::stop(const Message& message, const Place& place, bool atLimit) {
    send(m_report, "stop", at(place, {{"message", sentenceOf(message)}, {"at_limit", atLimit}}));
}

void Reporter::showProgress(const std::string& kernel, double fraction) {
    constexpr std::size_t longestName = 30;
    constexpr std::chrono::seconds delay(1);
    m_fraction = fraction;
    const bool due = pulse() || !m_progressShown;
    if (!due || !m_terminal.is_open() || Clock::now() - m_start < delay) return;
    // The cursor goes back to where the program left it.
    m_terminal << "\0337"
               << Engine::tr("[launch %1, %2: %3%]")
                      .arg(m_launches)
                      .arg(kernel.substr(0, longestName))
                      .arg(static_cast<int>(100 * fraction))
                      .render()
               << "\033[K\0338" << std::flush;
    m_progressShown = true;
}

void Reporter::hideProgress() {
    if (std::exchange(m_progressShown, false)) m_terminal << "\033[K" << std::flush;
}

} // namespace ww::runtime
