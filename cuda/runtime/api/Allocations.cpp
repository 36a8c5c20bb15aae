// Getting memory, giving it back, and asking about it.

#include "cuda/runtime/GpuProperties.h"
#include "cuda/runtime/Runtime.h"

using namespace ww;
using namespace ww::runtime;

namespace {

using MemoryKind = sim::Allocation::Kind;

std::uint64_t addressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

void allocateInto(Runtime& runtime, void** pointer, std::uint64_t bytes, MemoryKind kind) {
    give(pointer, nullptr);
    if (bytes > 0) *pointer = reinterpret_cast<void*>(runtime.allocate(bytes, kind).address);
}

cudaError_t allocation(const char* name, void** pointer, std::uint64_t bytes, MemoryKind kind) {
    return api(name, Needs::Context,
               [&](Runtime& runtime) { allocateInto(runtime, pointer, bytes, kind); });
}

void release(Runtime& runtime, void* pointer, bool pinned, bool waits = true) {
    if (pointer == nullptr) return;
    const sim::Allocation* found = runtime.device.find(addressOf(pointer));
    if (const auto freed = found ? std::nullopt : runtime.device.freedAt(addressOf(pointer)))
        throw Failure{cudaErrorInvalidValue, Engine::tr("%1 was freed before.").arg(*freed),
                      FindingKind::ApiError,
                      Engine::tr("Free it once, and then set the pointer to null.")};
    require(found && found->address == addressOf(pointer) && !found->isVariable &&
                found->kind != MemoryKind::Registered,
            cudaErrorInvalidValue, Engine::tr("The pointer is not the start of an allocation."));
    require((found->kind == MemoryKind::Pinned) == pinned, cudaErrorInvalidValue,
            Engine::tr("cudaFreeHost is for pinned memory, and cudaFree for the rest."));
    if (waits) runtime.awaitDevice();
    runtime.free(*found);
}

/// Where the pages of managed memory lie changes no result.
cudaError_t advice(const char* name, const void* pointer, std::size_t bytes) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        const sim::Allocation* found = runtime.device.find(addressOf(pointer));
        require(found && found->kind == MemoryKind::Managed &&
                    found->holds(addressOf(pointer), bytes),
                cudaErrorInvalidValue, Engine::tr("The range is not managed memory."));
    });
}

} // namespace

extern "C" {

cudaError_t cudaMalloc(void** pointer, std::size_t bytes) {
    return allocation(__func__, pointer, bytes, MemoryKind::Device);
}
cudaError_t cudaMallocAsync(void** pointer, std::size_t bytes, cudaStream_t) {
    return allocation(__func__, pointer, bytes, MemoryKind::Device);
}
cudaError_t cudaMallocManaged(void** pointer, std::size_t bytes, unsigned) {
    return allocation(__func__, pointer, bytes, MemoryKind::Managed);
}
cudaError_t cudaMallocHost(void** pointer, std::size_t bytes) {
    return allocation(__func__, pointer, bytes, MemoryKind::Pinned);
}
cudaError_t cudaHostAlloc(void** pointer, std::size_t bytes, unsigned) {
    return allocation(__func__, pointer, bytes, MemoryKind::Pinned);
}

cudaError_t cudaMallocPitch(void** pointer, std::size_t* pitch, std::size_t width,
                            std::size_t height) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        give(pitch, roundUp(width, pitchAlignment));
        allocateInto(runtime, pointer, *pitch * height, MemoryKind::Device);
    });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* pitched, cudaExtent extent) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        give(pitched,
             {nullptr, roundUp(extent.width, pitchAlignment), extent.width, extent.height});
        allocateInto(runtime, &pitched->ptr, pitched->pitch * extent.height * extent.depth,
                     MemoryKind::Device);
    });
}

cudaError_t cudaFree(void* pointer) {
    return api(__func__, pointer != nullptr ? Needs::Completion : Needs::Context,
               [&](Runtime& runtime) { release(runtime, pointer, /*pinned=*/false); });
}
cudaError_t cudaFreeAsync(void* pointer, cudaStream_t) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { release(runtime, pointer, false, /*waits=*/false); });
}
cudaError_t cudaFreeHost(void* pointer) {
    return api(__func__, Needs::Completion,
               [&](Runtime& runtime) { release(runtime, pointer, true); });
}

/// There is one pool, which keeps nothing back.
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        give(pool, reinterpret_cast<cudaMemPool_t>(&runtime.device));
    });
}
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
    return hint(__func__);
}

cudaError_t cudaHostRegister(void* pointer, std::size_t bytes, unsigned) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        require(pointer != nullptr && bytes > 0, cudaErrorInvalidValue);
        require(!runtime.device.find(addressOf(pointer)), cudaErrorHostMemoryAlreadyRegistered);
        runtime.device.adopt(
            {runtime.sources.allocatedPointer().name, bytes, 0, MemoryKind::Registered},
            static_cast<std::byte*>(pointer));
    });
}

cudaError_t cudaHostUnregister(void* pointer) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        const sim::Allocation* found = runtime.device.find(addressOf(pointer));
        require(found && found->kind == MemoryKind::Registered, cudaErrorHostMemoryNotRegistered);
        runtime.awaitDevice();
        runtime.device.free(*found);
    });
}

cudaError_t cudaHostGetDevicePointer(void** onDevice, void* onHost, unsigned) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        const sim::Allocation* found = runtime.device.find(addressOf(onHost));
        require(found && found->isOnHost(), cudaErrorInvalidValue,
                Engine::tr("The memory is not pinned."));
        give(onDevice, onHost);
    });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        const sim::Allocation* found = runtime.device.find(addressOf(pointer));
        void* const same = const_cast<void*>(pointer);
        if (!found)
            return give(attributes,
                        {cudaMemoryTypeUnregistered, cudaInvalidDeviceId, nullptr, same});
        if (!found->isOnHost()) return give(attributes, {cudaMemoryTypeDevice, 0, same, nullptr});
        const bool managed = found->kind == MemoryKind::Managed;
        give(attributes, {managed ? cudaMemoryTypeManaged : cudaMemoryTypeHost, 0, same, same});
    });
}

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        const std::uint64_t all = memoryBytesOf(runtime.settings.gpu);
        if (free != nullptr) *free = all - runtime.deviceBytesUsed;
        if (total != nullptr) *total = all;
    });
}

#if CUDART_VERSION < 13000
using Destination = int;
cudaError_t cudaMemPrefetchAsync(const void* pointer, std::size_t bytes, Destination,
                                 cudaStream_t) {
#else
using Destination = cudaMemLocation;
cudaError_t cudaMemPrefetchAsync(const void* pointer, std::size_t bytes, Destination, unsigned,
                                 cudaStream_t) {
#endif
    return advice(__func__, pointer, bytes);
}
cudaError_t cudaMemAdvise(const void* pointer, std::size_t bytes, cudaMemoryAdvise, Destination) {
    return advice(__func__, pointer, bytes);
}
cudaError_t cudaStreamAttachMemAsync(cudaStream_t, void* pointer, std::size_t bytes, unsigned) {
    return advice(__func__, pointer, bytes);
}

} // extern "C"
