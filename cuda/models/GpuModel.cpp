#include "cuda/models/GpuModel.h"

#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"

#include <algorithm>

namespace ww {

std::uint32_t GpuModel::residentBlocks(std::uint32_t threads, std::uint32_t shared) const {
    const std::uint64_t byThreads = threadsPerSm / roundUp(threads, lanes);
    const std::uint64_t byShared =
        sharedPerSm / roundUp(std::max(1U, shared + reservedShared), capability < 80 ? 256 : 128);
    return sms * std::min<std::uint64_t>({blocksPerSm, byThreads, byShared});
}

std::span<const GpuModel> knownGpus() {
    constexpr std::uint32_t kib = 1024;
    static const std::array<GpuModel, 5> devices{{
        {"t4", "NVIDIA T4", 75, 40, 1024, 16, 64 * kib, 64 * kib, 0, 320},
        {"a100", "NVIDIA A100", 80, 108, 2048, 32, 164 * kib, 163 * kib, kib, 1555},
        {"rtx4090", "NVIDIA GeForce RTX 4090", 89, 128, 1536, 24, 100 * kib, 99 * kib, kib, 1008},
        {"h100", "NVIDIA H100", 90, 132, 2048, 32, 228 * kib, 227 * kib, kib, 3352},
        {"h200", "NVIDIA H200", 90, 132, 2048, 32, 228 * kib, 227 * kib, kib, 4814},
    }};
    return devices;
}

const GpuModel& toyMachine() {
    static const GpuModel device{
        std::string(toy::id), "toy machine", 75, 2, 128, 8, 64 << 10, 48 << 10, 0, 0, 4, 4};
    return device;
}

const GpuModel& findGpuModel(std::string_view id) {
    if (id == toy::id) return toyMachine();
    std::string known;
    for (const GpuModel& device : knownGpus()) {
        if (device.id == id) return device;
        known += device.id + ", ";
    }
    known += toy::id;
    throw Error(
        Engine::tr("There is no device '%1'. Choose from %2.").arg(std::string(id)).arg(known));
}

} // namespace ww
