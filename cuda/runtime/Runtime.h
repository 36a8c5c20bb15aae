#pragma once

#include "cuda/checks/CopiedBack.h"
#include "cuda/checks/DefinedMemory.h"
#include "cuda/checks/StreamOrder.h"
#include "cuda/replay/Journal.h"
#include "cuda/runtime/Registry.h"
#include "cuda/runtime/Reporter.h"
#include "cuda/runtime/Sources.h"
#include "cuda/sim/Device.h"

#include <cuda_runtime_api.h>

#include <mutex>

namespace ww::runtime {

/// Thrown out of a call's body, to return an error as NVIDIA's runtime would.
struct Failure {
    cudaError_t error;
    Message reason;
    FindingKind kind = FindingKind::ApiError;
    Message fix = {};
};

inline void require(bool condition, cudaError_t error, const Message& reason = {}) {
    if (!condition) throw Failure{error, reason};
}
/// Sets what a call returns through a pointer.
template <typename T> void give(T* result, std::type_identity_t<T> value) {
    require(result != nullptr, cudaErrorInvalidValue,
            Engine::tr("The pointer for its result is null."));
    *result = value;
}

/// How a call stands to the work on the device. That work is done at once, when it is asked for,
/// but the program learns of its faults and sees its printf only where it would on a GPU.
enum class Needs : std::uint8_t { Nothing, Context, Completion };

enum class HostAccess : std::uint8_t { Read, ReadMany, Write };

struct Stream;
/// What a call puts into a stream. It owns all that it needs, since a graph may keep it.
using Work = std::function<void(const Stream&)>;
struct CapturedWork {
    Work work;
    Place place;
};
using Graph = std::vector<CapturedWork>;

struct Stream {
    unsigned flags = 0;
    int priority = 0;
    checks::StreamOrder::StreamId id = 0;
    std::shared_ptr<Graph> capture = {}; ///< while there is one, its work goes there
};
struct Event {
    unsigned flags = 0;
    std::optional<std::chrono::steady_clock::time_point> recorded;
    checks::StreamOrder::Clock after = {};
    std::shared_ptr<Graph> capture = {}; ///< that a stream joins by waiting for it
};

/// All that the CUDA runtime keeps for a process. It is never destroyed, since programs make calls
/// from their own destructors.
class Runtime {
public:
    static Runtime& instance();

    /// Runs one call of the API, with the lock held, and reports it. An Error ends the program.
    /// `from` is the call's place, where that is not the caller's.
    cudaError_t call(const char* name, Needs needs, const std::function<void(Runtime&)>& body,
                     const std::optional<Place>& from = {});
    /// Of the call under way.
    [[nodiscard]] const Place& place() const { return m_place; }
    /// Ends the program: at a limit of the interpreter, or else for a fault of its own.
    [[noreturn]] void stop(const Message& reason, const Place& at, bool atLimit = true);

    /// This thread's.
    static cudaError_t& lastError();
    /// The name to report while this thread serves another API's call with the runtime's.
    static inline thread_local const char* calledAs = nullptr;
    [[nodiscard]] const char* nameOf(cudaError_t error) const { return m_errorName(error); }
    [[nodiscard]] const char* textOf(cudaError_t error) const { return m_errorText(error); }
    /// The program has asked about an error, so it does not ignore the calls that gave it.
    void notice(cudaError_t error);

    /// These two throw a Failure unless it exists.
    Stream& streamOf(cudaStream_t handle);
    const sim::Texture& arrayOf(cudaArray_const_t handle);
    /// Does the work now, unless the stream is being captured.
    void submit(cudaStream_t stream, const Work& work, const std::optional<Place>& from = {});
    /// In the order in which streams are first given work, after the default one.
    std::uint32_t numberOf(const Stream& stream);
    template <typename Handle> Handle newHandle() {
        return reinterpret_cast<Handle>(m_lastHandle += alignof(std::max_align_t));
    }
    sim::Allocation& allocate(std::uint64_t bytes, sim::Allocation::Kind kind);
    void free(const sim::Allocation& allocation);
    void flushPrinted();
    void reset();

    // Ordering.cpp
    /// Notes work that has been done for a stream, and reports what it was not ordered after.
    void issue(const Stream& stream, const std::string& name, checks::MemoryUse use);
    void await(const checks::StreamOrder::Clock& clock);
    void await(const Stream& stream) { await(order.mark(stream.id)); }
    void awaitDevice();
    /// After a change to `copiedBack`.
    void watchCopies();
    void hostUses(std::uint64_t address, std::uint64_t bytes, HostAccess kind);
    void hostCopies(std::uint64_t to, std::uint64_t from, std::uint64_t bytes);

    std::recursive_mutex mutex;
    const RunSettings settings = readSettings();
    Reporter reporter{settings};
    Sources sources{settings.files};
    Registry registry{[this](std::string_view path) { return sources.shownName(path); }};
    sim::Device device;
    checks::DefinedMemory defined;
    checks::CopiedBack copiedBack;
    checks::StreamOrder order;
    FindingLog log;
    std::optional<replay::JournalWriter> journal;
    CallDetails details; ///< of the call under way

    std::map<const sim::Allocation*, Place> allocations; ///< the program's own, with where from
    std::map<const sim::Allocation*, evidence::UnwrittenOutput::Writer> writers;
    trace::Costs costs;            ///< of all launches
    std::uint64_t copiedBytes = 0; ///< between host and device
    std::uint64_t deviceBytesUsed = 0;
    std::map<cudaStream_t, Stream> streams;
    std::map<cudaEvent_t, Event> events;
    std::map<cudaArray_const_t, sim::Texture> arrays;
    std::string printed; ///< by kernels, and not yet shown
    /// A kernel has faulted. No more work is done, and every call fails once one has waited.
    cudaError_t fault = cudaSuccess;

private:
    Runtime();
    void fail(const char* name, const Failure& failure);
    void finish();
    void noteCosts();
    void reportConflict(const checks::StreamOrder::Conflict& conflict, evidence::Work later);
    void checkHostOrder(std::uint64_t address, std::uint64_t bytes, bool writes);

    Place m_place;
    Stream m_defaultStream;
    std::map<checks::StreamOrder::StreamId, std::uint32_t> m_streamNumbers{{0, 0}};
    std::uintptr_t m_lastHandle = 0x1000;
    bool m_wasReset = false;
    bool m_faultSeen = false;
    std::multimap<cudaError_t, std::size_t> m_unnoticed; ///< findings, by number
    decltype(&cudaGetErrorName) m_errorName = nullptr;
    decltype(&cudaGetErrorString) m_errorText = nullptr;
};

inline cudaError_t api(const char* name, Needs needs, const std::function<void(Runtime&)>& body) {
    return Runtime::instance().call(name, needs, body);
}

/// For what tunes a GPU's speed alone.
inline cudaError_t hint(const char* name) {
    return api(name, Needs::Context, [](Runtime&) {});
}

/// Makes a crash of the host code, or a request to stop, say where the program was.
void reportSignals();

} // namespace ww::runtime
