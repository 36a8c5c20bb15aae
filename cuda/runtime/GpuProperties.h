#pragma once

#include "cuda/models/GpuModel.h"

#include <cuda_runtime_api.h>

namespace ww::runtime {

inline constexpr std::uint64_t pitchAlignment = 512;
/// PTX has no register count. Where an answer needs one, a thread is taken to have this many.
inline constexpr std::uint32_t assumedRegisters = 32;

/// What an allocation takes of the GPU's memory.
constexpr std::uint64_t footprintOf(std::uint64_t bytes) { return roundUp(bytes, pitchAlignment); }

std::uint64_t memoryBytesOf(const GpuModel& gpu);
cudaDeviceProp propertiesOf(const GpuModel& gpu);
/// None for one that the model has no answer to.
std::optional<int> attributeOf(const GpuModel& gpu, cudaDeviceAttr attribute);

} // namespace ww::runtime
