#include "ui/pages/streams/StreamStory.h"

#include "cuda/models/StreamExamples.h"
#include "cuda/reduction/Timing.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <algorithm>
#include <cmath>

namespace ww::ui {

StreamStory::StreamStory(StreamProgram program, std::optional<Readings> readings, Prefer prefer)
    : m_program(std::move(program)), m_model(modelStreams(m_program)),
      m_readings(std::move(readings)) {
    if (m_readings) {
        m_gpu = measuredStreams(m_program, m_readings->table);
        m_onGpu = prefer == Prefer::Gpu ||
                  (prefer == Prefer::Measured && m_readings->origin == Origin::Measured);
        const std::vector<double> called = m_readings->table.column("called_microseconds");
        const std::vector<double> returned = m_readings->table.column("returned_microseconds");
        std::vector<double> launches;
        for (std::size_t i = 0; i < called.size(); ++i) {
            if (m_program.calls[i].isKernel()) launches.push_back(returned[i] - called[i]);
            // A GPU gives no reasons. The rule's hold where it got the start right.
            if (std::abs(m_gpu->calls[i].start - m_model.calls[i].start) < 0.5)
                m_gpu->calls[i].delays = m_model.calls[i].delays;
        }
        if (!launches.empty()) m_launchMicroseconds = Duration::of(std::move(launches)).median;
    }
    constexpr int maxSteps = 128;
    m_timeSteps = std::clamp(qRound(shown().span()), 0, maxSteps);
}

const StreamSchedule* StreamStory::beside() const {
    return m_onGpu ? &m_model : m_gpu ? &*m_gpu : nullptr;
}

QString StreamStory::origin(bool gpu) const {
    return gpu && m_readings ? originText(*m_readings) : tr("modelled");
}

double StreamStory::timeAt(double position) const {
    return std::clamp((position - 1) / std::max(1, m_timeSteps), 0.0, 1.0) * shown().span();
}

std::size_t StreamStory::openingCalls() const {
    return std::ranges::count(m_model.calls, 0.0, &StreamSchedule::Timing::issued);
}

std::vector<std::size_t> StreamStory::callsAtWork(int step) const {
    std::vector<std::size_t> found;
    const double time = timeAt(step + 0.5);
    for (std::size_t i = 0; i < m_program.calls.size(); ++i) {
        const StreamSchedule::Timing& call = shown().calls[i];
        if (step == 0 ? i < openingCalls() : call.start <= time && time < call.end)
            found.push_back(i);
    }
    return found;
}

QString StreamStory::caption(int step) const {
    if (m_program.calls.empty())
        return tr("The program is empty. Add a call, or choose an example.");
    return step == 0 ? opening() : step <= m_timeSteps ? during(step) : summary();
}

QString StreamStory::opening() const {
    const auto queued = std::ranges::count_if(
        callsAtWork(0), [&](std::size_t i) { return !m_program.calls[i].holdsHost(); });
    if (queued == 0) return tr("The host begins by itself: nothing has been sent to the GPU yet.");
    QString said = tr("A call only puts work into a stream, and returns at once. Calls queued "
                      "before any work is done: %1.")
                       .arg(queued);
    if (!m_launchMicroseconds) return said;
    return said + ' ' +
           tr("A launch took %1 and its kernel %2, %3.")
               .arg(durationText(*m_launchMicroseconds),
                    durationText(StreamProgram::kernelMicroseconds), origin(true));
}

QString StreamStory::during(int step) const {
    QStringList running;
    QString host = tr("The host is free.");
    for (const std::size_t i : callsAtWork(step)) {
        const StreamCall& call = m_program.calls[i];
        if (!call.holdsHost())
            running << name(i);
        else
            host = call.kind == StreamCall::Kind::Cpu ? tr("The host does its own work.")
                                                      : tr("The host waits.");
    }
    constexpr int maxNames = 4;
    QStringList said{
        running.isEmpty()            ? tr("The GPU is idle.")
        : running.size() == 1        ? tr("%1 runs.").arg(running.front())
        : running.size() == 2        ? tr("%1 and %2 run together.").arg(running[0], running[1])
        : running.size() <= maxNames ? tr("%1 run together.").arg(running.join(tr(", ")))
                                     : tr("%1 operations run together.").arg(running.size())};

    // Waiting one's turn in a stream is the dullest reason, so any other comes first.
    const StreamSchedule::Delay* chosen = nullptr;
    std::size_t waiter = 0;
    for (std::size_t i = 0; i < m_program.calls.size(); ++i) {
        const StreamSchedule::Delay* delay = shown().delayAt(i, timeAt(step + 0.5));
        if (!delay || m_program.calls[i].holdsHost() || m_program.calls[i].isMarker()) continue;
        using enum StreamSchedule::Cause;
        if (chosen && (chosen->cause != Order || delay->cause == Order)) continue;
        chosen = delay;
        waiter = i;
    }
    const std::vector<std::size_t> atWork = callsAtWork(step);
    const auto late = std::ranges::find_if(atWork, [&](std::size_t i) { return takesTwoWaves(i); });
    if (late != atWork.end() && !chosen) said << twoWaves(*late);
    if (chosen) said << reason(waiter, *chosen);
    return (said << host).join(' ');
}

QString StreamStory::summary() const {
    QStringList said;
    const auto examples = streamExamples();
    const auto example = std::ranges::find(examples, m_program, &StreamExample::program);
    if (example != examples.end())
        said << toText(example->lesson);
    else
        said << tr("With no overlap at all, it would be %1.")
                    .arg(facts(0).at("serial_kernel_times"));
    const QString span = m_gpu ? tr("Kernel times in all: %1 modelled, %2 %3.")
                                     .arg(QString::number(m_model.span()),
                                          QString::number(m_gpu->span(), 'f', 2), origin(true))
                               : tr("Kernel times in all: %1, modelled.").arg(m_model.span());
    said.insert(example != examples.end() ? 1 : 0, span);
    return said.join(' ');
}

Facts StreamStory::facts(int step) const {
    double serial = 0;
    double falselyHeld = 0;
    double running = 0;
    double waiting = 0;
    const double time = step - 0.5;
    for (std::size_t i = 0; i < m_program.calls.size(); ++i) {
        const StreamCall& call = m_program.calls[i];
        const StreamSchedule::Timing& timing = m_model.calls[i];
        if (call.kind == StreamCall::Kind::Cpu) ++serial;
        if (!call.isKernel() && !call.isCopy()) continue;
        ++serial;
        falselyHeld += std::ranges::any_of(timing.delays, [](const StreamSchedule::Delay& delay) {
            return delay.cause == StreamSchedule::Cause::Queue;
        });
        running += timing.start <= time && time < timing.end;
        waiting += m_model.delayAt(i, time) != nullptr;
    }
    std::ptrdiff_t most = 0;
    for (const StreamSchedule::Wave& wave : m_model.waves)
        most = std::max(
            most, std::ranges::count(m_model.waves, wave.start, &StreamSchedule::Wave::start));
    Facts all{{"span_kernel_times", m_model.span()},
              {"serial_kernel_times", serial},
              {"most_kernels_at_once", static_cast<double>(most)},
              {"false_dependencies", falselyHeld},
              {"running", running},
              {"waiting", waiting}};
    if (m_gpu) all["card_span_kernel_times"] = m_gpu->span();
    if (m_launchMicroseconds) all["launch_microseconds"] = *m_launchMicroseconds;
    return all;
}

QString StreamStory::reason(std::size_t call, const StreamSchedule::Delay& delay) const {
    const StreamCall& blocker = m_program.calls[delay.blocker];
    const auto both = [&](const QString& text) {
        return text.arg(name(call), name(delay.blocker));
    };
    switch (delay.cause) {
        using enum StreamSchedule::Cause;
    case Order: return both(tr("%1 waits for %2, because one stream runs in order."));
    case DefaultStream:
        return both(blocker.stream == 0
                        ? tr("%1 waits for %2, which went into the default stream before it.")
                        : tr("%1 is in the default stream, so it waits for all earlier work, such "
                             "as %2."));
    case Event:
        return tr("%1 waits until %2 reaches event %3.")
            .arg(name(call), streamInSentence(blocker.stream), QString(blocker.event));
    case Queue:
        return both(tr("%1 is ready, but stuck behind %2 in a shared hardware queue: a false "
                       "dependency."));
    case Room: return tr("%1 is ready, but the SMs have no room for its blocks.").arg(name(call));
    case Engine: return both(tr("%1 is ready, but %2 has the copy engine."));
    case Device: return tr("The host waits for %1.").arg(name(delay.blocker));
    }
    return {};
}

bool StreamStory::takesTwoWaves(std::size_t call) const {
    const auto isLong = [call](const StreamSchedule& schedule) {
        return schedule.calls[call].end - schedule.calls[call].start > 1.5;
    };
    return m_program.calls[call].isKernel() && isLong(m_model) && isLong(shown());
}

QString StreamStory::twoWaves(std::size_t call) const {
    return tr("Not all blocks of %1 find room at once, so the rest run in a second wave.")
        .arg(name(call));
}

QString StreamStory::brief(const StreamSchedule::Delay& delay) const {
    switch (delay.cause) {
        using enum StreamSchedule::Cause;
    case Event: return tr("waits for event %1").arg(m_program.calls[delay.blocker].event);
    case Queue: return tr("behind %1").arg(name(delay.blocker));
    case Room: return tr("no room");
    case Engine: return tr("engine busy");
    default: return tr("waits for %1").arg(name(delay.blocker));
    }
}

QString StreamStory::describe(std::size_t call) const {
    const StreamCall& it = m_program.calls[call];
    QStringList said{tr("%1: %2").arg(name(call), whatItIs(it))};
    if (it.kind == StreamCall::Kind::Wait && !recordAwaited(m_program, call))
        said << tr("No record of this event comes before it, so it waits for nothing.");
    const StreamSchedule::Timing& model = m_model.calls[call];
    if (!model.delays.empty()) said << reason(call, model.delays.back());
    if (takesTwoWaves(call)) said << twoWaves(call);
    said << tr("From %1 to %2, %3.").arg(model.start).arg(model.end).arg(origin(false));
    if (m_gpu && !it.isMarker())
        said << tr("From %1 to %2, %3.")
                    .arg(m_gpu->calls[call].start, 0, 'f', 2)
                    .arg(m_gpu->calls[call].end, 0, 'f', 2)
                    .arg(origin(true));
    return said.join('\n');
}

QString StreamStory::nameIn(const StreamProgram& program, std::size_t call) {
    const StreamCall& it = program.calls[call];
    const auto number = std::ranges::count_if(
        std::span(program.calls).first(call + 1), [&](const StreamCall& each) {
            return it.isKernel() ? each.isKernel() : each.kind == it.kind;
        });
    switch (it.kind) {
        using enum StreamCall::Kind;
    case CopyIn: return tr("In%1").arg(number);
    case CopyOut: return tr("Out%1").arg(number);
    case Record: return tr("record %1").arg(it.event);
    case Wait: return tr("wait %1").arg(it.event);
    case Sync: return tr("sync");
    case SyncAll: return tr("sync all");
    case Cpu: return tr("CPU");
    default: return QString("K%1").arg(number);
    }
}

QString StreamStory::whatItIs(const StreamCall& call) {
    const QString stream = streamInSentence(call.stream);
    switch (call.kind) {
        using enum StreamCall::Kind;
    case Small: return tr("A kernel of one block, in %1.").arg(stream);
    case Half: return tr("A kernel that fills half the GPU, in %1.").arg(stream);
    case Full: return tr("A kernel that fills the GPU, in %1.").arg(stream);
    case CopyIn: return tr("A copy from pinned memory to the GPU, in %1.").arg(stream);
    case CopyOut: return tr("A copy from the GPU to pinned memory, in %1.").arg(stream);
    case Record: return tr("Event %1 marks this point of %2.").arg(call.event).arg(stream);
    case Wait: return tr("Later work in %1 waits for event %2.").arg(stream).arg(call.event);
    case Sync: return tr("The host waits until %1 has done its work.").arg(stream);
    case SyncAll: return tr("The host waits for all work.");
    case Cpu: return tr("The host does work of its own for one kernel time.");
    }
    return {};
}

QString StreamStory::streamName(std::uint32_t stream) {
    return stream == 0 ? tr("default stream") : tr("stream %1").arg(stream);
}

QString StreamStory::streamInSentence(std::uint32_t stream) {
    return stream == 0 ? tr("the default stream") : streamName(stream);
}

QColor StreamStory::colourOf(const StreamCall& call) {
    const Theme& t = theme();
    return call.stream == 0 ? t.text : t.series.at((call.stream - 1) % t.series.size());
}

} // namespace ww::ui
