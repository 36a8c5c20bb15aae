#pragma once

#include "cuda/models/GpuModel.h"

namespace ww::gpu {

/// The first GPU. Throws an Error of kind NoGpu that says why there is none.
GpuModel findGpu();
/// The newest CUDA that the driver supports, as "CUDA 13.0".
std::string driverVersion();

} // namespace ww::gpu
