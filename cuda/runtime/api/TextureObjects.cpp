// CUDA arrays, which are plain rows here, and the texture and surface objects over memory.

#include "cuda/runtime/Runtime.h"

using namespace ww;
using namespace ww::runtime;
using sim::Texture;

namespace {

Texture layoutOf(const cudaChannelFormatDesc& format, const cudaExtent& extent) {
    const std::array bits{format.x, format.y, format.z, format.w};
    const auto channels = static_cast<std::uint32_t>(std::ranges::count(bits, format.x));
    require(format.f <= cudaChannelFormatKindFloat && channels != 3 &&
                channels + std::ranges::count(bits, 0) == std::ssize(bits) &&
                (format.x == 8 || format.x == 16 || format.x == 32),
            cudaErrorInvalidChannelDescriptor,
            Engine::tr("A texel has 1, 2 or 4 channels, each of 8, 16 or 32 bits."));
    const auto side = [](std::size_t length) {
        return static_cast<std::uint32_t>(std::max<std::size_t>(length, 1));
    };
    Texture layout{.size = {side(extent.width), side(extent.height), side(extent.depth)},
                   .format = static_cast<Texture::Format>(format.f),
                   .channels = channels,
                   .channelBytes = static_cast<std::uint32_t>(format.x / 8)};
    layout.pitch = std::uint64_t{layout.size.x} * layout.texelBytes();
    return layout;
}

cudaError_t allocateArray(const char* name, cudaArray_t* handle,
                          const cudaChannelFormatDesc* format, const cudaExtent& extent) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        require(format != nullptr && extent.width > 0, cudaErrorInvalidValue);
        Texture layout = layoutOf(*format, extent);
        sim::Allocation& storage = runtime.allocate(layout.size.count() * layout.texelBytes(),
                                                    sim::Allocation::Kind::Device);
        storage.elementBytes = layout.texelBytes();
        layout.address = storage.address;
        give(handle, runtime.newHandle<cudaArray_t>());
        runtime.arrays[*handle] = layout;
    });
}

Texture layoutOf(Runtime& runtime, const cudaResourceDesc* resource) {
    require(resource != nullptr, cudaErrorInvalidValue);
    if (resource->resType == cudaResourceTypeArray)
        return runtime.arrayOf(resource->res.array.array);
    const auto& [first, format, width, height, pitch] = resource->res.pitch2D;
    Texture layout = layoutOf(format, {}); // linear memory begins alike
    layout.address = reinterpret_cast<std::uintptr_t>(first);
    if (resource->resType == cudaResourceTypeLinear) {
        layout.size.x = resource->res.linear.sizeInBytes / layout.texelBytes();
    } else {
        constexpr std::size_t pitchUnit = 32;
        require(pitch % pitchUnit == 0, cudaErrorInvalidValue,
                Engine::tr("The pitch must be a multiple of 32 bytes: use cudaMallocPitch."));
        layout.size = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
        layout.pitch = pitch;
    }
    require(runtime.device.find(layout.address) && layout.size.count() > 0, cudaErrorInvalidValue,
            Engine::tr("The %1 is not device memory.").arg(Engine::tr("source")));
    return layout;
}

void publish(Runtime& runtime, unsigned long long* handle, const Texture& texture) {
    give(handle, runtime.newHandle<std::uintptr_t>());
    runtime.device.textures[*handle] = texture;
}

cudaError_t destroyObject(const char* name, std::uint64_t handle) {
    return api(name, Needs::Context,
               [&](Runtime& runtime) { runtime.device.textures.erase(handle); });
}

} // namespace

extern "C" {

cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f) {
    return {x, y, z, w, f};
}

cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                            std::size_t width, std::size_t height, unsigned) {
    return allocateArray(__func__, array, format, {width, height, 0});
}
cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                              cudaExtent extent, unsigned) {
    return allocateArray(__func__, array, format, extent);
}
cudaError_t cudaFreeArray(cudaArray_t array) {
    return api(__func__, Needs::Completion, [&](Runtime& runtime) {
        if (array == nullptr) return;
        runtime.awaitDevice();
        runtime.free(*runtime.device.find(runtime.arrayOf(array).address));
        runtime.arrays.erase(array);
    });
}

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* handle, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* rules,
                                    const cudaResourceViewDesc* view) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        require(rules != nullptr, cudaErrorInvalidValue);
        if (view != nullptr || rules->sRGB != 0)
            throw Error(Engine::tr("Warpwalk's textures have no resource views and no sRGB."));
        Texture texture = layoutOf(runtime, resource);
        const bool integers = texture.format != Texture::Format::Float;
        texture.normalisedValues = rules->readMode == cudaReadModeNormalizedFloat;
        require(!texture.normalisedValues || (integers && texture.channelBytes < 4),
                cudaErrorInvalidNormSetting,
                Engine::tr("Only integers of 8 or 16 bits can be read as normalised floats."));
        if (resource->resType != cudaResourceTypeLinear) {
            texture.normalisedCoordinates = rules->normalizedCoords != 0;
            texture.filters = rules->filterMode == cudaFilterModeLinear;
            texture.border = std::bit_cast<decltype(texture.border)>(rules->borderColor);
            // Only normalised coordinates repeat.
            std::ranges::transform(rules->addressMode, texture.edges.begin(), [&](auto mode) {
                return mode == cudaAddressModeBorder || texture.normalisedCoordinates
                           ? static_cast<Texture::Edge>(mode)
                           : Texture::Edge::Clamp;
            });
        }
        require(!texture.filters || !integers || texture.normalisedValues,
                cudaErrorInvalidFilterSetting,
                Engine::tr("Linear filtering needs texels that are read as floats."));
        publish(runtime, handle, texture);
    });
}
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* handle, const cudaResourceDesc* resource) {
    return api(__func__, Needs::Context,
               [&](Runtime& runtime) { publish(runtime, handle, layoutOf(runtime, resource)); });
}
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t handle) {
    return destroyObject(__func__, handle);
}
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t handle) {
    return destroyObject(__func__, handle);
}

} // extern "C"
