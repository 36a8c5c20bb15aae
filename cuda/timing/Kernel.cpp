#include "cuda/timing/Kernel.h"

namespace ww::gpu {

Kernel::Kernel(const ptx::Kernel& program, const std::string& text)
    : m_module(text), m_function(m_module.function(program.entry)),
      m_parameters(program.parameters), m_cooperative(program.cooperative) {

    for (const ptx::Variable& declared : program.module->variables()) {
        if (declared.space != ptx::Space::Global) continue;
        const std::span<std::byte> live = variable(declared.symbol);
        if (live.empty()) continue;
        m_variables.push_back({live.data(), Buffer(live.size())});
        copy(m_variables.back().initial.data(), live.data(), live.size());
    }
}

std::uint32_t Kernel::attribute(CUfunction_attribute which) const {
    int value = 0;
    check(driver().getAttribute(&value, which, m_function));
    return value;
}

Message Kernel::refusal(const Launch& launch) const {
    if (const std::uint32_t most = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
        launch.threads() > most)
        return Engine::tr("With %1 registers a thread, this GPU runs at most %2 threads a block.")
            .arg(registers())
            .arg(most);

    const std::uint32_t shared =
        attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES) + launch.sharedBytes;
    if (const std::uint32_t most = gpuAttribute(cudaDevAttrMaxSharedMemoryPerBlockOptin);
        shared > most)
        return Engine::tr("The block needs %1 bytes of shared memory, and this GPU allows %2.")
            .arg(shared)
            .arg(most);
    // Past 48 KiB a kernel has to opt in.
    if (launch.sharedBytes > attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES))
        check(driver().setAttribute(m_function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                    static_cast<int>(launch.sharedBytes)));

    if (!m_cooperative) return {};
    int perSm = 0;
    check(driver().blocksPerSm(&perSm, m_function, static_cast<int>(launch.threads()),
                               launch.sharedBytes));
    const std::uint64_t resident = perSm * gpuAttribute(cudaDevAttrMultiProcessorCount);
    if (launch.grid.count() <= resident) return {};
    return Engine::tr("A cooperative launch needs all %1 blocks resident at once, and this GPU "
                      "holds %2 of them.")
        .arg(launch.grid.count())
        .arg(resident);
}

void Kernel::launch(const Launch& launch, std::span<std::byte> parameters) const {
    std::vector<void*> each;
    each.reserve(m_parameters.size());
    for (const ptx::Parameter& parameter : m_parameters)
        each.push_back(&parameters[parameter.offset]);
    const Dim3& grid = launch.grid;
    const Dim3& block = launch.block;
    check(m_cooperative
              ? driver().launchCooperative(m_function, grid.x, grid.y, grid.z, block.x, block.y,
                                           block.z, launch.sharedBytes, nullptr, each.data())
              : driver().launch(m_function, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                                launch.sharedBytes, nullptr, each.data(), nullptr));
}

void Kernel::resetVariables() const {
    for (const SavedVariable& saved : m_variables)
        copy(saved.live, saved.initial.data(), saved.initial.bytes());
}

} // namespace ww::gpu
