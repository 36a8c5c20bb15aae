// Copying and filling memory, by pointer or by symbol.

#include "cuda/runtime/HostWatch.h"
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

[[noreturn]] void refuseCopy(const Message& reason, cudaError_t error = cudaErrorInvalidValue,
                             const Message& fix = {}) {
    throw Failure{error, reason, FindingKind::InvalidCopy, fix};
}

Message checkSizes() {
    return Engine::tr(
        "Check the size here and where it is allocated. Both are in bytes: n * sizeof(element).");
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
                           .arg(allocation->bytes),
                       cudaErrorInvalidValue, checkSizes());
        return {allocation, allocation->data + offset};
    }
    if (mustBeKnown || sim::Device::isDeviceAddress(address)) {
        if (const std::optional<std::string> freed = runtime.device.freedAt(address))
            throw Failure{cudaErrorInvalidValue, Engine::tr("%1 was freed before.").arg(*freed),
                          FindingKind::UseAfterFree};
        refuseCopy(
            Engine::tr("The %1 is not device memory.").arg(role), cudaErrorInvalidValue,
            Engine::tr(
                "The destination comes first, and the direction must agree with the pointers. "
                "Give a pointer itself, with no &."));
    }
    // A GPU's driver would pass the end without a word.
    if (const std::optional<HeapBlock> block = heapBlockAt(address);
        block && address + extent > block->first + block->bytes)
        refuseCopy(Engine::tr("It takes %1 bytes of the %2, which has only %3.")
                       .arg(extent)
                       .arg(role)
                       .arg(block->first + block->bytes - address),
                   cudaSuccess, checkSizes());
    return {nullptr, static_cast<std::byte*>(const_cast<void*>(at.first))};
}

void forEachRow(const Box& box, const auto& use) {
    for (std::uint64_t slice = 0; slice < box.depth; ++slice)
        for (std::uint64_t row = 0; row < box.height; ++row) use(row, slice);
}

/// Which call it is, and for which stream.
struct Call {
    const char* name;
    std::optional<cudaStream_t> stream = {}; ///< none for a call that is not Async
};

void note(checks::ByteSet& used, const End& end, std::uint64_t offset, std::uint64_t bytes) {
    if (end.allocation) used.add(end.allocation->address + end.span(offset).first, bytes);
}

void copyNow(Runtime& runtime, const Call& call, const Stream& stream, const Pitched& to,
             const Pitched& from, const Box& box, cudaMemcpyKind kind) {
    // A GPU asks only that what is called device memory is known to it. The other end may be
    // anything.
    const bool within = kind == cudaMemcpyDeviceToDevice;
    const End target = resolveEnd(runtime, to, box, within || kind == cudaMemcpyHostToDevice,
                                  Engine::tr("destination"));
    const End source = resolveEnd(runtime, from, box, within || kind == cudaMemcpyDeviceToHost,
                                  Engine::tr("source"));
    const bool toHost = !target.allocation || target.allocation->isOnHost();
    checks::MemoryUse use;
    std::vector<checks::CopiedBack::Row> rows;
    forEachRow(box, [&](std::uint64_t row, std::uint64_t slice) {
        const std::uint64_t there = to.offsetOf(row, slice);
        const std::uint64_t here = from.offsetOf(row, slice);
        const bool changes = std::memcmp(target.bytes + there, source.bytes + here, box.width) != 0;
        if (changes) std::memmove(target.bytes + there, source.bytes + here, box.width);
        if (!runtime.settings.checks) return;
        runtime.defined.copied(target.span(there), source.span(here), box.width);
        note(use.read, source, here, box.width);
        note(use.written, target, there, box.width);
        if (changes) note(use.changed, target, there, box.width);
        if (!toHost) return;
        runtime.copiedBack.hostWrites(reinterpret_cast<std::uintptr_t>(target.bytes + there),
                                      box.width);
        rows.push_back({target.bytes + there, source.span(here).first});
    });
    if (const auto* shadow = toHost ? runtime.defined.shadowOf(source.allocation) : nullptr) {
        runtime.copiedBack.copied(
            *source.allocation, *shadow, rows, box.width,
            {source.allocation->name, runtime.writers[source.allocation], runtime.place()});
        runtime.watchCopies();
        // Host code reads a plain variable unseen, and nobody copies so little in vain.
        constexpr std::uint64_t largestVariable = 16;
        if (rows.size() == 1 && box.width <= largestVariable && !target.allocation)
            runtime.hostUses(reinterpret_cast<std::uintptr_t>(target.bytes), box.width,
                             HostAccess::Read);
    }
    const bool fromHost = !source.allocation || source.allocation->isOnHost();
    if (const sim::Allocation* named =
            toHost && source.allocation ? source.allocation : target.allocation)
        runtime.details.array = named->name;
    runtime.details.bytes = box.width * box.height * box.depth;
    runtime.details.direction =
        std::string(fromHost ? "host" : "device") + (toHost ? "-to-host" : "-to-device");
    if (toHost != fromHost) runtime.copiedBytes += runtime.details.bytes;
    runtime.issue(stream, call.name, std::move(use));
    // Even an Async copy into pageable memory waits, and even a plain one on the device does not.
    const bool onDevice = !toHost && !fromHost;
    if (call.stream ? !target.allocation : !onDevice) runtime.await(stream);
}

void copyBox(Runtime& runtime, const Call& call, const Pitched& to, const Pitched& from,
             const Box& box, cudaMemcpyKind kind) {
    if (static_cast<unsigned>(kind) > cudaMemcpyDefault)
        refuseCopy(Engine::tr("There is no such direction."), cudaErrorInvalidMemcpyDirection);
    runtime.submit(call.stream.value_or(nullptr), [=, &runtime](const Stream& stream) {
        if (!box.empty()) copyNow(runtime, call, stream, to, from, box, kind);
    });
}

void fillBox(Runtime& runtime, const Call& call, const Pitched& to, int value, const Box& box) {
    runtime.submit(call.stream.value_or(nullptr), [=, &runtime](const Stream& stream) {
        if (box.empty()) return;
        const End target = resolveEnd(runtime, to, box, true, Engine::tr("destination"));
        checks::MemoryUse use;
        forEachRow(box, [&](std::uint64_t row, std::uint64_t slice) {
            const std::uint64_t there = to.offsetOf(row, slice);
            const std::span bytes(target.bytes + there, box.width);
            const bool changes = std::ranges::any_of(
                bytes, [&](std::byte old) { return old != static_cast<std::byte>(value); });
            if (changes) std::ranges::fill(bytes, static_cast<std::byte>(value));
            if (!runtime.settings.checks) return;
            runtime.defined.copied(target.span(there), {}, box.width);
            note(use.written, target, there, box.width);
            if (changes) note(use.changed, target, there, box.width);
        });
        runtime.details.array = target.allocation->name;
        runtime.details.bytes = box.width * box.height * box.depth;
        runtime.issue(stream, call.name, std::move(use));
        if (!call.stream && target.allocation->isOnHost()) runtime.await(stream);
    });
}

Pitched cornerOf(const cudaPitchedPtr& whole, const cudaPos& at = {}) {
    const std::uint64_t offset = Pitched{nullptr, whole.pitch, whole.ysize}.offsetOf(at.y, at.z);
    return {static_cast<const char*>(whole.ptr) + offset + at.x, whole.pitch, whole.ysize};
}
Box boxOf(const cudaExtent& extent) { return {extent.width, extent.height, extent.depth}; }

/// `x` is in bytes.
Pitched arrayEnd(Runtime& runtime, cudaArray_const_t handle, const cudaPos& at) {
    const sim::Texture& array = runtime.arrayOf(handle);
    return cornerOf({reinterpret_cast<void*>(array.address), array.pitch, 0, array.size.y}, at);
}

/// `stream` as in Call.
cudaError_t copyIn3D(const char* name, const cudaMemcpy3DParms& copy,
                     std::optional<cudaStream_t> stream) {
    return api(name, stream ? Needs::Context : Needs::Completion, [&](Runtime& runtime) {
        Box box = boxOf(copy.extent);
        const auto endOf = [&](cudaArray_t array, const cudaPitchedPtr& plain, cudaPos at) {
            if (array == nullptr) return cornerOf(plain, at);
            const std::uint32_t texel = runtime.arrayOf(array).texelBytes();
            box.width = copy.extent.width * texel;
            return arrayEnd(runtime, array, {at.x * texel, at.y, at.z});
        };
        const Pitched to = endOf(copy.dstArray, copy.dstPtr, copy.dstPos);
        const Pitched from = endOf(copy.srcArray, copy.srcPtr, copy.srcPos);
        copyBox(runtime, {name, stream}, to, from, box, copy.kind);
    });
}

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
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpy"}, {to}, {from}, {bytes}, kind);
    });
}
cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyAsync", stream}, {to}, {from}, {bytes}, kind);
    });
}

cudaError_t cudaMemcpy2D(void* to, std::size_t toPitch, const void* from, std::size_t fromPitch,
                         std::size_t width, std::size_t height, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpy2D"}, {to, toPitch}, {from, fromPitch}, {width, height}, kind);
    });
}
cudaError_t cudaMemcpy2DAsync(void* to, std::size_t toPitch, const void* from,
                              std::size_t fromPitch, std::size_t width, std::size_t height,
                              cudaMemcpyKind kind, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpy2DAsync", stream}, {to, toPitch}, {from, fromPitch},
                {width, height}, kind);
    });
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) { return copyIn3D(__func__, *copy, {}); }
cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy, cudaStream_t stream) {
    return copyIn3D(__func__, *copy, stream);
}

cudaError_t cudaMemcpyToArray(cudaArray_t to, std::size_t x, std::size_t y, const void* from,
                              std::size_t bytes, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyToArray"}, arrayEnd(runtime, to, {x, y, 0}), {from}, {bytes},
                kind);
    });
}
cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, std::size_t x, std::size_t y,
                                std::size_t bytes, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyFromArray"}, {to}, arrayEnd(runtime, from, {x, y, 0}), {bytes},
                kind);
    });
}
cudaError_t cudaMemcpy2DToArray(cudaArray_t to, std::size_t x, std::size_t y, const void* from,
                                std::size_t pitch, std::size_t width, std::size_t height,
                                cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpy2DToArray"}, arrayEnd(runtime, to, {x, y, 0}), {from, pitch},
                {width, height}, kind);
    });
}
cudaError_t cudaMemcpy2DFromArray(void* to, std::size_t pitch, cudaArray_const_t from,
                                  std::size_t x, std::size_t y, std::size_t width,
                                  std::size_t height, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpy2DFromArray"}, {to, pitch}, arrayEnd(runtime, from, {x, y, 0}),
                {width, height}, kind);
    });
}

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, std::size_t bytes,
                               std::size_t offset, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyToSymbol"},
                symbolEnd(runtime, symbol, offset, kind, cudaMemcpyDeviceToHost), {from}, {bytes},
                kind);
    });
}
cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, std::size_t bytes,
                                    std::size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyToSymbolAsync", stream},
                symbolEnd(runtime, symbol, offset, kind, cudaMemcpyDeviceToHost), {from}, {bytes},
                kind);
    });
}
cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, std::size_t bytes,
                                 std::size_t offset, cudaMemcpyKind kind) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyFromSymbol"}, {to},
                symbolEnd(runtime, symbol, offset, kind, cudaMemcpyHostToDevice), {bytes}, kind);
    });
}
cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, std::size_t bytes,
                                      std::size_t offset, cudaMemcpyKind kind,
                                      cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        copyBox(runtime, {"cudaMemcpyFromSymbolAsync", stream}, {to},
                symbolEnd(runtime, symbol, offset, kind, cudaMemcpyHostToDevice), {bytes}, kind);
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
               [&](Runtime& runtime) { fillBox(runtime, {"cudaMemset"}, {to}, value, {bytes}); });
}
cudaError_t cudaMemsetAsync(void* to, int value, std::size_t bytes, cudaStream_t stream) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        fillBox(runtime, {"cudaMemsetAsync", stream}, {to}, value, {bytes});
    });
}
cudaError_t cudaMemset2D(void* to, std::size_t pitch, int value, std::size_t width,
                         std::size_t height) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        fillBox(runtime, {"cudaMemset2D"}, {to, pitch}, value, {width, height});
    });
}
cudaError_t cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        fillBox(runtime, {"cudaMemset3D"}, cornerOf(to), value, boxOf(extent));
    });
}

} // extern "C"
