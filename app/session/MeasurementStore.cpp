#include "app/session/MeasurementStore.h"

#include "cuda/reduction/Catalogue.h"

#include <QCryptographicHash>
#include <QDate>

#include <algorithm>

namespace ww::app {
namespace {

std::string dateOfToday() { return QDate::currentDate().toString(Qt::ISODate).toStdString(); }

/// What decides a run's time besides its Configuration. Saved files hold this, so it cannot change.
std::string fingerprintOfRun(const Report& report) {
    const Request& request = report.request;
    std::string all =
        request.user ? report.listing.source : findVariant(request.variant).fingerprint();
    for (const std::string& part :
         {formatArguments(report.listing.arguments), request.device,
          std::to_string(request.user ? request.user->sharedBytes.value_or(0) : 0),
          std::to_string(request.watch.launch), inputKindNames(request.input.formula.kind),
          std::to_string(request.input.formula.seed)})
        all.append("\n").append(part);
    if (const auto& listed = request.input.listed)
        all.append(reinterpret_cast<const char*>(listed->data()), listed->size() * sizeof(double));
    return digestOf(all);
}

auto identityOf(const Measurements::Run& run) {
    return std::tie(run.fingerprint, run.recording.arch,
                    run.recording.measurements.front().configuration);
}

const Experiment& identityOf(const Readings& readings) { return readings.experiment; }

template <typename Entry> void enter(std::vector<Entry>& entries, const Entry& entry) {
    std::erase_if(entries, [&](const Entry& old) { return identityOf(old) == identityOf(entry); });
    if (entries.size() >= MeasurementStore::maxEntries) entries.erase(entries.begin());
    entries.push_back(entry);
}

void enterSweep(Recording& recording, const Sweep& sweep) {
    for (const SweepPoint& point : sweep.points) {
        if (!point.timed()) continue;
        const std::string& variant = point.configuration.variant;
        if (!recording.fingerprints.contains(variant))
            recording.fingerprints[variant] = findVariant(variant).fingerprint();
        const Measurement measured{point.configuration, point.total, {}, point.cubMicroseconds};
        const auto known = std::ranges::find(recording.measurements, point.configuration,
                                             &Measurement::configuration);
        if (known == recording.measurements.end())
            recording.measurements.push_back(measured);
        else if (measured.cubMicroseconds || !known->cubMicroseconds)
            *known = measured;
    }
}

} // namespace

std::optional<Readings> findReadings(const std::vector<Readings>& all, const Experiment& experiment,
                                     const std::string& fingerprint) {
    for (const Readings& readings : all)
        if (readings.experiment == experiment && readings.fingerprint == fingerprint)
            return readings;
    return std::nullopt;
}

std::string digestOf(std::string_view source) {
    return QCryptographicHash::hash(QByteArrayView(source.data(), std::ssize(source)),
                                    QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

MeasurementStore::Contents MeasurementStore::contents() const {
    const std::scoped_lock lock(m_mutex);
    return m_contents;
}

void MeasurementStore::replace(Contents contents) {
    const std::scoped_lock lock(m_mutex);
    m_contents = std::move(contents);
    const std::optional<Recording>& sweeps = m_contents.opened.sweeps;
    m_openedSweeps = sweeps ? std::make_shared<const Recording>(*sweeps) : nullptr;
    m_heldBack.clear();
    m_allowed.clear();
}

Measurements MeasurementStore::gathered() const {
    const std::scoped_lock lock(m_mutex);
    Measurements all = m_contents.opened;
    const Measurements& fresh = m_contents.fresh;
    for (const Measurements::Run& run : fresh.runs) enter(all.runs, run);
    for (const Readings& readings : fresh.readings) enter(all.readings, readings);
    if (fresh.sweeps && !fresh.sweeps->measurements.empty()) all.sweeps = fresh.sweeps;
    return all;
}

void MeasurementStore::note(const Report& report, const GpuModel& gpu) {
    const Measurements::Run run{fingerprintOfRun(report),
                                {.device = gpu,
                                 .date = dateOfToday(),
                                 .arch = report.request.arch,
                                 .emptyLaunchMicroseconds = report.timing->emptyLaunchMicroseconds,
                                 .measurements = {report.timing->measurement}}};
    const std::scoped_lock lock(m_mutex);
    enter(m_contents.fresh.runs, run);
}

void MeasurementStore::note(const Readings& readings) {
    const std::scoped_lock lock(m_mutex);
    enter(m_contents.fresh.readings, readings);
}

void MeasurementStore::note(const Exploration& exploration) {
    const SweepSource& source = exploration.ladder.source;
    const std::string date = source.date.empty() ? dateOfToday() : source.date;
    const std::scoped_lock lock(m_mutex);
    std::optional<Recording>& sweeps = m_contents.fresh.sweeps;
    if (!sweeps || sweeps->device != source.device)
        sweeps = Recording{.device = source.device, .date = date};
    enterSweep(*sweeps, exploration.shapes);
    for (const Sweep& sweep : exploration.sizes) enterSweep(*sweeps, sweep);
    enterSweep(*sweeps, exploration.ladder);
}

std::optional<Timing> MeasurementStore::replay(const Report& report) const {
    const std::scoped_lock lock(m_mutex);
    if (m_contents.opened.runs.empty() || report.launches.empty()) return std::nullopt;
    const std::string fingerprint = fingerprintOfRun(report);
    const Configuration configuration = report.configuration();
    for (const Measurements::Run& run : m_contents.opened.runs) {
        if (identityOf(run) != std::tie(fingerprint, report.request.arch, configuration)) continue;
        const Recording& made = run.recording;
        Timing timing{Origin::Recorded, made.device.name, made.emptyLaunchMicroseconds,
                      made.measurements.front()};
        // Another block, or another schedule, may go through other steps.
        Measurement& measured = timing.measurement;
        const BlockSteps* trace = report.trace();
        if (!hasStepsOf(measured, trace)) {
            measured.cyclesAlone.clear();
            measured.cyclesInGrid.clear();
            measured.stepLines.clear();
        }
        return timing;
    }
    return std::nullopt;
}

std::optional<Readings> MeasurementStore::replay(const Experiment& experiment,
                                                 const std::string& fingerprint) const {
    const std::scoped_lock lock(m_mutex);
    return findReadings(m_contents.opened.readings, experiment, fingerprint);
}

std::optional<Readings> MeasurementStore::recall(const Experiment& experiment,
                                                 const std::string& fingerprint) const {
    const std::scoped_lock lock(m_mutex);
    return findReadings(m_contents.fresh.readings, experiment, fingerprint);
}

std::shared_ptr<const Recording> MeasurementStore::openedSweeps() const {
    const std::scoped_lock lock(m_mutex);
    return m_openedSweeps;
}

Request MeasurementStore::recognise(Request request) {
    if (!request.user) return request;
    UserKernel& kernel = *request.user;
    const std::string digest = digestOf(kernel.source);
    const std::scoped_lock lock(m_mutex);
    auto& own = m_contents.ownKernels;
    if (!kernel.untrusted) {
        own[digest] = kernel.includeFolder;
    } else if (const auto known = own.find(digest);
               // The kernel's name is compiled too, so it must not smuggle a directive in.
               known != own.end() &&
               kernel.kernel.find_first_of("#%?\"\\\n\r") == std::string::npos) {
        kernel.untrusted = false;
        kernel.includeFolder = known->second;
    } else if (!kernel.headers.empty()) {
        m_contents.headers[digest] = kernel.headers;
    } else if (m_contents.headers.contains(digest)) {
        kernel.headers = m_contents.headers[digest];
    }
    return request;
}

bool MeasurementStore::holdsBack(const Request& request) {
    if (!request.user || !request.user->untrusted || request.forceGpu) return false;
    const std::string digest = digestOf(request.user->source);
    const std::scoped_lock lock(m_mutex);
    if (m_allowed.contains(digest)) return false;
    m_heldBack.insert(digest);
    return true;
}

void MeasurementStore::measureAfresh() {
    const std::scoped_lock lock(m_mutex);
    m_contents.opened = {};
    m_openedSweeps.reset();
    m_allowed.merge(m_heldBack);
}

} // namespace ww::app
