#include "cuda/runtime/Runtime.h"

#include "cuda/runtime/GpuProperties.h"
#include "cuda/support/SharedLibrary.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace ww::runtime {
namespace {

/// Also a program that makes no call gets its crashes reported.
[[maybe_unused]] const Runtime& started = Runtime::instance();

} // namespace

Runtime& Runtime::instance() {
    static auto* const only = new Runtime;
    return *only;
}

Runtime::Runtime() {
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ); // or a crash would lose what was printed
    const SharedLibrary cudart(settings.cudart);
    if (!cudart.loaded() || !cudart.find(m_errorName, "cudaGetErrorName") ||
        !cudart.find(m_errorText, "cudaGetErrorString"))
        stop(Engine::tr("%1 cannot be loaded.").arg(settings.cudart), {});
    if (!settings.journal.empty())
        journal.emplace(std::make_shared<std::ofstream>(settings.journal, std::ios::binary),
                        settings.firstKeptLaunch);
    reportSignals();
    std::atexit([] { instance().finish(); });
}

cudaError_t& Runtime::lastError() {
    thread_local cudaError_t error = cudaSuccess;
    return error;
}

cudaError_t Runtime::call(const char* name, Needs needs, const std::function<void(Runtime&)>& body,
                          const std::optional<Place>& from) {
    const std::scoped_lock lock(mutex);
    if (calledAs != nullptr) name = calledAs;
    m_place = from ? *from : sources.caller();
    if (needs == Needs::Completion) {
        flushPrinted();
        m_faultSeen = fault != cudaSuccess;
    }
    cudaError_t error = m_faultSeen && needs != Needs::Nothing ? fault : cudaSuccess;
    try {
        if (error == cudaSuccess) body(*this);
    } catch (const Failure& failure) {
        error = failure.error;
        fail(name, failure);
    } catch (const SourceError& unsupported) {
        const SourceError::Diagnostic& first = unsupported.diagnostics().front();
        stop(unsupported.message(), first.line != 0 ? Place{first.file, first.line} : m_place);
    } catch (const Error& limit) {
        stop(limit.message(), m_place);
    } catch (const std::bad_alloc&) {
        stop(Engine::tr("There is not enough memory to interpret this program."), m_place);
    }
    if (error != cudaSuccess) lastError() = error;
    reporter.findings(log.findings());
    reporter.call(name, m_place, nameOf(error), std::exchange(details, {}));
    return error;
}

void Runtime::fail(const char* name, const Failure& failure) {
    Finding* finding = log.add(failure.kind, {m_place});
    if (!finding) return;
    finding->evidence =
        evidence::FailedCall{name, nameOf(failure.error), failure.reason, failure.fix};
    const std::size_t number = log.findings().size() - 1;
    // Destructors that run after a reset fail, and do no harm.
    const std::string_view called = name;
    const bool tidiesUp =
        m_wasReset && (called.starts_with("cudaFree") || called.ends_with("Destroy"));
    if (failure.error == cudaSuccess) return; // there is nothing to notice
    if (tidiesUp || (failure.kind != FindingKind::InvalidLaunch && sources.usesResultOf(name)))
        reporter.noticed(log.findings(), number);
    else
        m_unnoticed.emplace(failure.error, number);
}

void Runtime::notice(cudaError_t error) {
    const std::scoped_lock lock(mutex);
    for (auto [each, end] = m_unnoticed.equal_range(error); each != end; ++each)
        reporter.noticed(log.findings(), each->second);
    m_unnoticed.erase(error);
}

void Runtime::stop(const Message& reason, const Place& at, bool atLimit) {
    reporter.hideProgress();
    reporter.findings(log.findings());
    reporter.totals();
    reporter.stop(reason, at, atLimit);
    std::fflush(nullptr);
    std::_Exit(2);
}

void Runtime::submit(cudaStream_t handle, const Work& work, const std::optional<Place>& from) {
    const Stream stream = streamOf(handle);
    if (stream.capture) return stream.capture->push_back({work, from.value_or(m_place)});
    details.stream = numberOf(stream);
    const Place caller = std::exchange(m_place, from.value_or(m_place));
    if (fault == cudaSuccess) work(stream);
    m_place = caller;
}

std::uint32_t Runtime::numberOf(const Stream& stream) {
    return m_streamNumbers.try_emplace(stream.id, m_streamNumbers.size()).first->second;
}

Stream& Runtime::streamOf(cudaStream_t handle) {
    if (handle == nullptr || handle == cudaStreamLegacy) return m_defaultStream;
    thread_local Stream own;
    if (own.id == 0) own.id = reinterpret_cast<std::uintptr_t>(newHandle<cudaStream_t>());
    if (handle == cudaStreamPerThread) return own;
    require(streams.contains(handle), cudaErrorInvalidResourceHandle,
            Engine::tr("The stream was never created, or has been destroyed."));
    return streams.at(handle);
}

const sim::Texture& Runtime::arrayOf(cudaArray_const_t handle) {
    require(arrays.contains(handle), cudaErrorInvalidResourceHandle,
            Engine::tr("The CUDA array was never allocated, or has been freed."));
    return arrays.at(handle);
}

sim::Allocation& Runtime::allocate(std::uint64_t bytes, sim::Allocation::Kind kind) {
    const bool onDevice = kind == sim::Allocation::Kind::Device;
    const std::uint64_t room = memoryBytesOf(settings.gpu) - (onDevice ? deviceBytesUsed : 0);
    require(bytes <= room, cudaErrorMemoryAllocation,
            Engine::tr("It asks for %1 bytes, and the %2 has %3 free.")
                .arg(bytes)
                .arg(settings.gpu.name)
                .arg(room));
    const Sources::Pointer pointer = sources.allocatedPointer();
    sim::Allocation& made = device.allocate({pointer.name, bytes, pointer.elementBytes, kind});
    allocations[&made] = m_place;
    reporter.allocated(made.name, m_place);
    details = {.array = made.name, .bytes = bytes};
    if (onDevice) deviceBytesUsed += footprintOf(bytes);
    deviceBytesUsed = std::min(deviceBytesUsed, memoryBytesOf(settings.gpu));
    if (onDevice && settings.checks) defined.allocated(made);
    return made;
}

void Runtime::free(const sim::Allocation& allocation) {
    if (allocation.kind == sim::Allocation::Kind::Device)
        deviceBytesUsed -= std::min(deviceBytesUsed, footprintOf(allocation.bytes));
    details.array = allocation.name;
    allocations.erase(&allocation);
    writers.erase(&allocation);
    if (allocation.isOnHost()) copiedBack.hostWrites(allocation.address, allocation.bytes);
    defined.freed(allocation);
    device.free(allocation);
}

void Runtime::flushPrinted() {
    std::fwrite(printed.data(), 1, printed.size(), stdout);
    printed.clear();
}

void Runtime::reset() {
    flushPrinted();
    awaitDevice();
    m_wasReset = true;
    while (!allocations.empty()) free(*allocations.begin()->first);
    details = {};
    device.reset();
    streams.clear();
    events.clear();
    arrays.clear();
    if (fault == cudaSuccess) return;
    fault = cudaErrorDevicesUnavailable; // only a new process gets the GPU back
    m_faultSeen = true;
}

void Runtime::finish() {
    const std::scoped_lock lock(mutex);
    if (log.findings().empty()) noteCosts(); // first it must be right
    if (!printed.empty())
        reporter.note(
            Engine::tr("What the kernels printed was never shown, as on a GPU: the program "
                       "ended without waiting for them. Call cudaDeviceSynchronize()."));
    if (!allocations.empty()) {
        const auto& [first, place] = *std::ranges::min_element(
            allocations, {}, [](const auto& entry) -> const Place& { return entry.second; });
        reporter.note((allocations.size() == 1
                           ? Engine::tr("%1 is never freed.")
                           : Engine::tr("%1 is never freed, nor are other allocations: %2 in all."))
                          .arg(first->name)
                          .arg(allocations.size()),
                      place);
    }
    reporter.totals();
}

} // namespace ww::runtime
