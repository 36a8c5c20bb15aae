// Streams and events. Work is done in the order of the calls, which every stream's rules allow.

#include "cuda/runtime/Runtime.h"

#include <algorithm>

using namespace ww;
using namespace ww::runtime;

namespace {

constexpr int highestPriority = -5;

template <typename Handle, typename Value>
cudaError_t create(const char* name, Handle* handle, std::map<Handle, Value> Runtime::* all,
                   const Value& value) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        give(handle, reinterpret_cast<Handle>(runtime.lastHandle += alignof(std::max_align_t)));
        (runtime.*all)[*handle] = value;
    });
}

Event& eventOf(Runtime& runtime, cudaEvent_t handle) {
    require(runtime.events.contains(handle), cudaErrorInvalidResourceHandle,
            Engine::tr("The event was never created, or has been destroyed."));
    return runtime.events.at(handle);
}

cudaError_t record(const char* name, cudaEvent_t event, cudaStream_t stream) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        runtime.streamOf(stream);
        eventOf(runtime, event).recorded = std::chrono::steady_clock::now();
    });
}

cudaError_t awaitStream(const char* name, cudaStream_t stream) {
    return api(name, Needs::Completion, [&](Runtime& runtime) { runtime.streamOf(stream); });
}
cudaError_t awaitEvent(const char* name, cudaEvent_t event) {
    return api(name, Needs::Completion, [&](Runtime& runtime) { eventOf(runtime, event); });
}

} // namespace

extern "C" {

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
    return create(__func__, stream, &Runtime::streams, {});
}
cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return create(__func__, stream, &Runtime::streams, {flags});
}
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
    return create(__func__, stream, &Runtime::streams,
                  {flags, std::clamp(priority, highestPriority, 0)});
}
cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        require(runtime.streams.erase(stream) > 0, cudaErrorInvalidResourceHandle,
                Engine::tr("The stream was never created, or has been destroyed."));
    });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
    return api(__func__, Needs::Context, [&](Runtime&) {
        if (least != nullptr) *least = 0;
        if (greatest != nullptr) *greatest = highestPriority;
    });
}
cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { give(priority, runtime.streamOf(stream).priority); });
}
cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { give(flags, runtime.streamOf(stream).flags); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) { return awaitStream(__func__, stream); }
cudaError_t cudaStreamQuery(cudaStream_t stream) { return awaitStream(__func__, stream); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        runtime.streamOf(stream);
        eventOf(runtime, event);
    });
}

// These two call back without the lock, so that the function may wait for another thread.
cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned) {
    const cudaError_t error = awaitStream(__func__, stream);
    if (error == cudaSuccess) callback(stream, error, data);
    return error;
}
cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
    const cudaError_t error = awaitStream(__func__, stream);
    if (error == cudaSuccess) function(data);
    return error;
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
    return create(__func__, event, &Runtime::events, {});
}
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return create(__func__, event, &Runtime::events, {flags});
}
cudaError_t cudaEventDestroy(cudaEvent_t event) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        eventOf(runtime, event);
        runtime.events.erase(event);
    });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    return record(__func__, event, stream);
}
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned) {
    return record(__func__, event, stream);
}
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return awaitEvent(__func__, event); }
cudaError_t cudaEventQuery(cudaEvent_t event) { return awaitEvent(__func__, event); }

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        const auto timeOf = [&](cudaEvent_t handle) {
            const Event& event = eventOf(runtime, handle);
            require(event.recorded && (event.flags & cudaEventDisableTiming) == 0,
                    cudaErrorInvalidResourceHandle,
                    Engine::tr("Both events must have been recorded, with timing on."));
            return *event.recorded;
        };
        give(milliseconds,
             std::chrono::duration<float, std::milli>(timeOf(end) - timeOf(start)).count());
        runtime.reporter.note(
            Engine::tr("The times that this program measures are the interpreter's, "
                       "on the CPU. They say nothing about a GPU's speed."),
            runtime.place());
    });
}

} // extern "C"
