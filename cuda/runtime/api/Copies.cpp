// Copying and filling memory, by pointer or by symbol.

#include "cuda/runtime/Runtime.h"

#include <cstring>

using namespace ww;
using namespace ww::runtime;

namespace {

/// Rows of bytes, in slices.
struct Box {
    std::uint64_t width;
    std::uint64_t height = 1;
    std::uint64_t depth = 1;

    [[nodiscard]] bool empty() const { return width == 0 || height == 0 || depth == 0; }
};
/// Where a box lies.
struct Pitched {
    const void* first;
    std::uint64_t pitch = 0;
    std::uint64_t rowsPerSlice = 0;

    [[nodiscard]] std::uint64_t offsetOf(std::uint64_t row, std::uint64_t slice) const {
        return (slice * rowsPerSlice + row) * pitch;
    }
};
/// One end of a copy, resolved.
struct End {
    sim::Allocation* allocation; ///< null for the host's pageable memory
    std::byte* bytes;

    [[nodiscard]] checks::DefinedMemory::Span span(std::uint64_t offset) const {
        return {allocation,
                allocation ? static_cast<std::uint64_t>(bytes - allocation->data) + offset : 0};
    }
};

[[noreturn]] void refuseCopy(const Message& reason, cudaError_t error = cudaErrorInvalidValue) {
    throw Failure{error, reason, FindingKind::InvalidCopy};
}

End resolveEnd(Runtime& runtime, const Pitched& at, const Box& box, bool mustBeKnown,
               const Message& role) {
    const auto address = reinterpret_cast<std::uintptr_t>(at.first);
    if (address == 0) refuseCopy(Engine::tr("The %1 is a null pointer.").arg(role));
    if (box.height * box.depth > 1 && box.width > at.pitch)
        refuseCopy(Engine::tr("A row is wider than the pitch of the %1.").arg(role),
                   cudaErrorInvalidPitchValue);
    const std::uint64_t extent = at.offsetOf(box.height - 1, box.depth - 1) + box.width;
    if (sim::Allocation* allocation = runtime.device.near(address)) {
        const auto offset = static_cast<std::int64_t>(address - allocation->address);
        if (!allocation->holds(address, extent))
            refuseCopy(Engine::tr("It takes %1 bytes from byte %2 of %3, which has %4.")
                           .arg(extent)
                           .arg(offset)
                           .arg(allocation->name)
                           .arg(allocation->bytes));
        return {allocation, allocation->data + offset};
    }
    if (mustBeKnown || sim::Device::isDeviceAddress(address)) {
        if (const std::optional<std::string> freed = runtime.device.freedAt(address))
            throw Failure{cudaErrorInvalidValue, Engine::tr("%1 was freed before.").arg(*freed),
                          FindingKind::UseAfterFree};
        refuseCopy(Engine::tr("The %1 is not device memory.").arg(role));
    }
    return {nullptr, static_cast<std::byte*>(const_cast<void*>(at.first))};
}

void forEachRow(const Box& box, const auto& use) {
    for (std::uint64_t slice = 0; slice < box.depth; ++slice)
        for (std::uint64_t row = 0; row < box.height; ++row) use(row, slice);
}

// A GPU asks only that what is called device memory is known to it. The other end may be anything.
void copyBox(Runtime& runtime, const Pitched& to, const Pitched& from, const Box& box,
             cudaMemcpyKind kind, cudaStream_t stream = nullptr) {
    runtime.streamOf(stream);
    if (static_cast<unsigned>(kind) > cudaMemcpyDefault)
        refuseCopy(Engine::tr("There is no such direction."), cudaErrorInvalidMemcpyDirection);
    if (box.empty()) return;
    const bool within = kind == cudaMemcpyDeviceToDevice;
    const End target = resolveEnd(runtime, to, box, within || kind == cudaMemcpyHostToDevice,
                                  Engine::tr("destination"));
    const End source = resolveEnd(runtime, from, box, within || kind == cudaMemcpyDeviceToHost,
                                  Engine::tr("source"));
    if (runtime.fault != cudaSuccess) return;
    forEachRow(box, [&](std::uint64_t row, std::uint64_t slice) {
        const std::uint64_t there = to.offsetOf(row, slice);
        const std::uint64_t here = from.offsetOf(row, slice);
        std::memmove(target.bytes + there, source.bytes + here, box.width);
        runtime.defined.copied(target.span(there), source.span(here), box.width, runtime.log);
    });
}

void fillBox(Runtime& runtime, const Pitched& to, int value, const Box& box,
             cudaStream_t stream = nullptr) {
    runtime.streamOf(stream);
    if (box.empty()) return;
    const End target = resolveEnd(runtime, to, box, true, Engine::tr("destination"));
    forEachRow(box, [&](std::uint64_t row, std::uint64_t slice) {
        const std::uint64_t there = to.offsetOf(row, slice);
        std::memset(target.bytes + there, value, box.width);
        runtime.defined.copied(target.span(there), {}, box.width, runtime.log);
    });
}

Pitched cornerOf(const cudaPitchedPtr& whole, const cudaPos& at = {}) {
    const std::uint64_t offset = Pitched{nullptr, whole.pitch, whole.ysize}.offsetOf(at.y, at.z);
    return {static_cast<const char*>(whole.ptr) + offset + at.x, whole.pitch, whole.ysize};
}
Box boxOf(const cudaExtent& extent) { return {extent.width, extent.height, extent.depth}; }

const sim::Allocation& variableOf(Runtime& runtime, const void* symbol) {
    const auto found = runtime.registry.variables.find(symbol);
    if (found != runtime.registry.variables.end()) {
        const std::shared_ptr<const ptx::Module>& module =
            runtime.registry.moduleOf(*found->second.unit);
        if (const auto number = module->findVariable(found->second.symbol))
            return *runtime.device.variablesOf(module)[*number];
    }
    refuseCopy(Engine::tr("The symbol is no __device__ or __constant__ variable. Give its name, "
                          "with no & and no quotes."),
               cudaErrorInvalidSymbol);
}

/// `outward` is the direction that the call does not allow.
Pitched symbolEnd(Runtime& runtime, const void* symbol, std::size_t offset, cudaMemcpyKind kind,
                  cudaMemcpyKind outward) {
    const std::uint64_t address = variableOf(runtime, symbol).address;
    if (kind == outward || kind == cudaMemcpyHostToHost)
        refuseCopy(Engine::tr("The symbol's end of the copy is on the device."),
                   cudaErrorInvalidMemcpyDirection);
    return {reinterpret_cast<const void*>(address + offset)};
}

} // namespace

extern "C" {

cudaError_t cudaMemcpy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion,
               [&](Runtime& runtime) { copyBox(runtime, {to}, {from}, {bytes}, kind); });
}
cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { copyBox(runtime, {to}, {from}, {bytes}, kind, stream); });
}

cudaError_t cudaMemcpy2D(void* to, std::size_t toPitch, const void* from, std::size_t fromPitch,
                         std::size_t width, std::size_t height, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {to, toPitch}, {from, fromPitch}, {width, height}, kind);
    });
}
cudaError_t cudaMemcpy2DAsync(void* to, std::size_t toPitch, const void* from,
                              std::size_t fromPitch, std::size_t width, std::size_t height,
                              cudaMemcpyKind kind, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {to, toPitch}, {from, fromPitch}, {width, height}, kind, stream);
    });
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, cornerOf(copy->dstPtr, copy->dstPos), cornerOf(copy->srcPtr, copy->srcPos),
                boxOf(copy->extent), copy->kind);
    });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, std::size_t bytes,
                               std::size_t offset, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, symbolEnd(runtime, symbol, offset, kind, cudaMemcpyDeviceToHost), {from},
                {bytes}, kind);
    });
}
cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, std::size_t bytes,
                                    std::size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, symbolEnd(runtime, symbol, offset, kind, cudaMemcpyDeviceToHost), {from},
                {bytes}, kind, stream);
    });
}
cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, std::size_t bytes,
                                 std::size_t offset, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {to}, symbolEnd(runtime, symbol, offset, kind, cudaMemcpyHostToDevice),
                {bytes}, kind);
    });
}
cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, std::size_t bytes,
                                      std::size_t offset, cudaMemcpyKind kind,
                                      cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {to}, symbolEnd(runtime, symbol, offset, kind, cudaMemcpyHostToDevice),
                {bytes}, kind, stream);
    });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        give(pointer, reinterpret_cast<void*>(variableOf(runtime, symbol).address));
    });
}
cudaError_t cudaGetSymbolSize(std::size_t* bytes, const void* symbol) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { give(bytes, variableOf(runtime, symbol).bytes); });
}

cudaError_t cudaMemset(void* to, int value, std::size_t bytes) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { fillBox(runtime, {to}, value, {bytes}); });
}
cudaError_t cudaMemsetAsync(void* to, int value, std::size_t bytes, cudaStream_t stream) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { fillBox(runtime, {to}, value, {bytes}, stream); });
}
cudaError_t cudaMemset2D(void* to, std::size_t pitch, int value, std::size_t width,
                         std::size_t height) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { fillBox(runtime, {to, pitch}, value, {width, height}); });
}
cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { fillBox(runtime, cornerOf(to), value, boxOf(extent)); });
}

} // extern "C"
