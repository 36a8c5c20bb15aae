#pragma once

#include "cuda/reduction/Catalogue.h"

namespace ww {

inline constexpr std::uint32_t defaultBlockThreads = 256;

/// The launches that take a built-in variant down to one value.
struct Plan {
    std::vector<Launch> launches;
    bool stalls = false; ///< the last launch leaves as many values as it was given
};

/// A request's first launch on a machine, as yet without its grid and shared memory.
Launch firstLaunch(const Request& request, const GpuModel& device);

Plan planLaunches(const Variant& variant, const Request& request, const GpuModel& device);

} // namespace ww
