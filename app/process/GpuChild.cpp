#include "app/process/GpuChild.h"

#include <cstring>

namespace ww::app {
namespace {

/// Values as their bytes: both ends are the same release, which the link checks. One description of
/// a type serves both directions.
class Wire {
public:
    Wire() = default;
    explicit Wire(QByteArray received) : m_bytes(std::move(received)), m_reading(true) {}

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    void operator()(auto&... values) { (pass(values), ...); }

private:
    void raw(void* data, std::size_t size) {
        if (!m_reading) {
            m_bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
            return;
        }
        require(size);
        std::memcpy(data, m_bytes.constData() + m_read, size);
        m_read += size;
    }
    void require(std::size_t size) const {
        if (m_reading && size > m_bytes.size() - m_read)
            throw Error(Error::Kind::GpuFault,
                        Engine::tr("A message to or from the GPU's process is cut short."));
    }
    void sequence(auto& items) {
        std::size_t size = items.size();
        pass(size);
        require(size);
        items.resize(size);
        for (auto& item : items) pass(item);
    }

    template <typename T>
        requires std::is_trivially_copyable_v<T>
    void pass(T& value) {
        raw(&value, sizeof value);
    }
    void pass(std::string& text) { sequence(text); }
    template <typename T> void pass(std::vector<T>& items) { sequence(items); }
    template <typename T>
        requires(!std::is_trivially_copyable_v<std::optional<T>>)
    void pass(std::optional<T>& value) {
        bool present = value.has_value();
        pass(present);
        if (present) pass(value ? *value : value.emplace());
    }

    void pass(Argument& argument) { (*this)(argument.role, argument.number); }
    void pass(UserKernel& user) { (*this)(user.fileName); }
    void pass(Input& input) {
        std::optional<std::vector<double>> listed;
        if (input.listed) listed = *input.listed;
        (*this)(input.formula, listed);
        if (m_reading && listed) input = Input::of(std::move(*listed));
    }
    void pass(PreparedLaunch& each) {
        std::string text = m_reading ? "" : each.program->text();
        std::string entry = m_reading ? "" : each.program->entry;
        (*this)(each.launch, each.arguments, each.type, each.op, each.outputLength, text, entry);
        if (m_reading)
            each.program = std::make_shared<ptx::Kernel>(ptx::decode(std::move(text), entry));
    }
    void pass(Prepared& prepared) {
        Request& request = prepared.request;
        (*this)(request.variant, request.user, request.n, request.type, request.op, request.input,
                prepared.listing.kernel, prepared.launches, prepared.stalls,
                prepared.needsClearOutput);
    }
    void pass(gpu::ProbePlan& plan) { (*this)(plan.launch, plan.block, plan.steps); }
    void pass(gpu::MeterOptions& options) {
        (*this)(options.cub, options.eachLaunch, options.probes, options.samples, options.budget);
    }
    void pass(GpuModel& gpu) {
        (*this)(gpu.id, gpu.name, gpu.capability, gpu.sms, gpu.threadsPerSm, gpu.blocksPerSm,
                gpu.sharedPerSm, gpu.sharedPerBlock, gpu.reservedShared,
                gpu.peakGigabytesPerSecond);
    }
    void pass(ChildOutcome& outcome) {
        Measurement& measured = outcome.measurement;
        Configuration& made = measured.configuration;
        (*this)(made.variant, made.type, made.op, made.n, made.block, made.grid, measured.total,
                measured.launchMicroseconds, measured.cubMicroseconds, measured.cyclesAlone,
                measured.cyclesInGrid, measured.stepLines, measured.registers, outcome.output,
                outcome.result, outcome.cubResult, outcome.repeats, outcome.gpu,
                outcome.emptyLaunchMicroseconds);
    }

    QByteArray m_bytes;
    std::size_t m_read = 0;
    bool m_reading = false;
};

QByteArray toWire(auto... values) {
    Wire wire;
    wire(values...);
    return wire.bytes();
}

template <typename T> T fromWire(const QByteArray& bytes) {
    T value;
    Wire wire(bytes);
    wire(value);
    return value;
}

} // namespace

GpuModel findGpuInChild(GpuLink& link, const Progress& progress) {
    return fromWire<GpuModel>(link.ask(GpuJob::Gpu, {}, std::chrono::seconds(20), progress));
}

ChildOutcome measureInChild(GpuLink& link, const Prepared& prepared,
                            const gpu::MeterOptions& options, std::chrono::milliseconds limit,
                            const Progress& progress) {
    progress.report(Engine::tr("Timing on the GPU"), 0);
    return fromWire<ChildOutcome>(
        link.ask(GpuJob::Measure, toWire(prepared, options), limit, progress));
}

QByteArray answerGpuJob(const GpuModel& gpu) { return toWire(gpu); }

QByteArray answerMeasureJob(
    const QByteArray& job,
    const std::function<ChildOutcome(const Prepared&, const gpu::MeterOptions&)>& measure) {
    Prepared prepared;
    gpu::MeterOptions options;
    Wire received(job);
    received(prepared, options);
    return toWire(measure(prepared, options));
}

} // namespace ww::app
