// Streams and events. Work is done in the order of the calls, which every stream's rules allow.

#include "cuda/runtime/Runtime.h"

#include <algorithm>

using namespace ww;
using namespace ww::runtime;

namespace {

constexpr int highestPriority = -5;

cudaError_t createStream(const char* name, cudaStream_t* handle, unsigned flags, int priority) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        give(handle, runtime.newHandle<cudaStream_t>());
        const auto id = reinterpret_cast<std::uintptr_t>(*handle);
        runtime.streams[*handle] = {flags, std::clamp(priority, highestPriority, 0), id};
        if (flags & cudaStreamNonBlocking) runtime.order.makeNonBlocking(id);
    });
}

cudaError_t createEvent(const char* name, cudaEvent_t* handle, unsigned flags) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        give(handle, runtime.newHandle<cudaEvent_t>());
        runtime.events[*handle] = {flags};
    });
}

Event& eventOf(Runtime& runtime, cudaEvent_t handle) {
    require(runtime.events.contains(handle), cudaErrorInvalidResourceHandle,
            Engine::tr("The event was never created, or has been destroyed."));
    return runtime.events.at(handle);
}

cudaError_t record(const char* name, cudaEvent_t event, cudaStream_t stream) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        const Stream& in = runtime.streamOf(stream);
        Event& recorded = eventOf(runtime, event);
        recorded = {recorded.flags, std::chrono::steady_clock::now(), runtime.order.mark(in.id),
                    in.capture};
    });
}

cudaError_t awaitStream(const char* name, cudaStream_t stream) {
    return api(name, Needs::Completion,
               [&](Runtime& runtime) { runtime.await(runtime.streamOf(stream)); });
}
cudaError_t awaitEvent(const char* name, cudaEvent_t event) {
    return api(name, Needs::Completion,
               [&](Runtime& runtime) { runtime.await(eventOf(runtime, event).after); });
}

/// The host learns what the function knows, since the function may tell it in ways that are not
/// seen.
cudaError_t callBack(const char* name, cudaStream_t stream, const std::function<void()>& function) {
    bool due = false;
    const cudaError_t error = api(name, Needs::Completion, [&](Runtime& runtime) {
        due = !runtime.streamOf(stream).capture;
        runtime.submit(stream, [&runtime, function, captured = !due](const Stream& in) {
            runtime.await(in);
            if (captured) function();
        });
    });
    if (error == cudaSuccess && due)
        function(); // without the lock, so that it may wait for a thread
    return error;
}

} // namespace

extern "C" {

cudaError_t cudaStreamCreate(cudaStream_t* stream) { return createStream(__func__, stream, 0, 0); }
cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return createStream(__func__, stream, flags, 0);
}
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
    return createStream(__func__, stream, flags, priority);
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

cudaError_t cudaStreamSetAttribute(cudaStream_t, cudaStreamAttrID, const cudaStreamAttrValue*) {
    return hint(__func__);
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) { return awaitStream(__func__, stream); }
cudaError_t cudaStreamQuery(cudaStream_t stream) { return awaitStream(__func__, stream); }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        Stream& waiting = runtime.streamOf(stream);
        const Event& awaited = eventOf(runtime, event);
        if (awaited.capture) waiting.capture = awaited.capture;
        runtime.order.streamWaits(waiting.id, awaited.after);
    });
}

cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned) {
    return callBack(__func__, stream, [=] { callback(stream, cudaSuccess, data); });
}
cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
    return callBack(__func__, stream, [=] { function(data); });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) { return createEvent(__func__, event, 0); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return createEvent(__func__, event, flags);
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
            if (const auto* work = runtime.order.pendingBefore(event.after))
                if (Finding* finding = runtime.log.add(FindingKind::MissingSync, {runtime.place()}))
                    finding->evidence = evidence::Unordered{work->what, {"", runtime.place()}};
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
