// Graphs that are made by capturing streams. A launch of one does its work in the captured order.

#include "cuda/runtime/Runtime.h"

using namespace ww;
using namespace ww::runtime;

namespace {

/// Both graphs and their instances.
std::map<const void*, std::shared_ptr<Graph>>& graphs() {
    static auto& all = *new std::map<const void*, std::shared_ptr<Graph>>;
    return all;
}

const std::shared_ptr<Graph>& graphOf(const void* handle) {
    require(graphs().contains(handle), cudaErrorInvalidValue,
            Engine::tr("The graph was never created, or has been destroyed."));
    return graphs().at(handle);
}

template <typename Handle>
void publish(Runtime& runtime, Handle* handle, std::shared_ptr<Graph> graph) {
    give(handle, runtime.newHandle<Handle>());
    graphs()[*handle] = std::move(graph);
}

template <typename Handle> cudaError_t destroy(const char* name, Handle handle) {
    return api(name, Needs::Context, [&](Runtime&) {
        graphOf(handle);
        graphs().erase(handle);
    });
}

} // namespace

extern "C" {

cudaError_t cudaStreamBeginCapture(cudaStream_t handle, cudaStreamCaptureMode) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        Stream& stream = runtime.streamOf(handle);
        require(stream.id != 0, cudaErrorStreamCaptureUnsupported,
                Engine::tr("The default stream cannot be captured."));
        require(!stream.capture, cudaErrorIllegalState);
        stream.capture = std::make_shared<Graph>();
    });
}

cudaError_t cudaStreamEndCapture(cudaStream_t handle, cudaGraph_t* graph) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        const std::shared_ptr<Graph> captured = runtime.streamOf(handle).capture;
        require(captured != nullptr, cudaErrorIllegalState);
        for (auto& [each, stream] : runtime.streams)
            if (stream.capture == captured) stream.capture.reset();
        for (auto& [each, event] : runtime.events)
            if (event.capture == captured) event.capture.reset();
        publish(runtime, graph, captured);
    });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        give(status, runtime.streamOf(stream).capture ? cudaStreamCaptureStatusActive
                                                      : cudaStreamCaptureStatusNone);
    });
}

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { publish(runtime, graph, std::make_shared<Graph>()); });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, std::size_t* count) {
    return api(__func__, Needs::Context, [&](Runtime&) {
        Graph& all = *graphOf(graph);
        for (std::size_t k = 0;
             nodes != nullptr && count != nullptr && k < std::min(*count, all.size()); ++k)
            nodes[k] = reinterpret_cast<cudaGraphNode_t>(&all[k]);
        give(count, all.size());
    });
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t* instance, cudaGraph_t graph, unsigned long long) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { publish(runtime, instance, graphOf(graph)); });
}
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* instance, cudaGraph_t graph,
                                          unsigned long long flags) {
    return cudaGraphInstantiate(instance, graph, flags);
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t instance, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        for (const CapturedWork& each : *graphOf(instance))
            runtime.submit(stream, each.work, each.place);
    });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) { return destroy(__func__, graph); }
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t instance) { return destroy(__func__, instance); }

} // extern "C"
