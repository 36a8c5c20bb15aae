#pragma once

#include "cuda/checks/DefinedMemory.h"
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

struct Stream {
    unsigned flags = 0;
    int priority = 0;
};
struct Event {
    unsigned flags = 0;
    std::optional<std::chrono::steady_clock::time_point> recorded;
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
    [[nodiscard]] const char* nameOf(cudaError_t error) const { return m_errorName(error); }
    [[nodiscard]] const char* textOf(cudaError_t error) const { return m_errorText(error); }
    /// The program has asked about an error, so it does not ignore the calls that gave it.
    void notice(cudaError_t error);

    /// Throws a Failure unless it exists.
    Stream streamOf(cudaStream_t handle);
    sim::Allocation& allocate(std::uint64_t bytes, sim::Allocation::Kind kind);
    void free(const sim::Allocation& allocation);
    void flushPrinted();
    void reset();

    std::recursive_mutex mutex;
    const RunSettings settings = readSettings();
    Reporter reporter{settings};
    Sources sources{settings.files};
    Registry registry{[this](std::string_view path) { return sources.shownName(path); }};
    sim::Device device;
    checks::DefinedMemory defined;
    FindingLog log;

    std::map<const sim::Allocation*, Place> allocations; ///< the program's own, with where from
    std::uint64_t deviceBytesUsed = 0;
    std::map<cudaStream_t, Stream> streams;
    std::map<cudaEvent_t, Event> events;
    std::uintptr_t lastHandle = 0x1000;
    std::string printed; ///< by kernels, and not yet shown
    /// A kernel has faulted. No more work is done, and every call fails once one has waited.
    cudaError_t fault = cudaSuccess;

private:
    Runtime();
    void fail(const char* name, const Failure& failure);
    void finish();

    Place m_place;
    bool m_faultSeen = false;
    std::multimap<cudaError_t, std::size_t> m_unnoticed; ///< findings, by number
    decltype(&cudaGetErrorName) m_errorName = nullptr;
    decltype(&cudaGetErrorString) m_errorText = nullptr;
};

inline cudaError_t api(const char* name, Needs needs, const std::function<void(Runtime&)>& body) {
    return Runtime::instance().call(name, needs, body);
}

/// Makes a crash of the host code, or a request to stop, say where the program was.
void reportSignals();

} // namespace ww::runtime
