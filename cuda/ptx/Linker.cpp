#include "cuda/ptx/Linker.h"

#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"

#include <algorithm>

namespace ww::ptx {
namespace {

constexpr std::uint64_t largestAllotment = 512 << 10;

} // namespace

std::uint32_t allot(const syntax::Declaration& declaration, std::uint32_t& end) {
    const std::uint32_t alignment = std::max(declaration.alignment, sizeOf(typeOf(declaration)));
    const std::uint64_t offset = roundUp(end, alignment);
    const std::uint64_t after = offset + bytesOf(declaration, largestAllotment);
    if (after > largestAllotment)
        throw Error(Engine::tr("The kernel's arrays are larger than the limit of %1 bytes.")
                        .arg(largestAllotment));
    end = static_cast<std::uint32_t>(after);
    return static_cast<std::uint32_t>(offset);
}

Linker::Linker(Kernel& kernel) : m_kernel(kernel) {
    constant(0);
    kernel.functionNumbers.assign(kernel.module->tree().functions.size(), nowhere);
}

Operand Linker::constant(std::uint64_t bits) {
    const auto [entry, added] = m_constants.try_emplace(bits, m_kernel.constants.size());
    if (added) m_kernel.constants.push_back(bits);
    return {entry->second, true};
}

Operand Linker::addressOfVariable(std::uint32_t variable, std::uint64_t offset) {
    const auto [entry, added] =
        m_relocated.try_emplace({variable, offset}, m_kernel.constants.size());
    if (added) {
        m_kernel.constants.push_back(offset);
        m_kernel.relocations.push_back({entry->second, variable});
    }
    return {entry->second, true};
}

std::uint64_t Linker::place(const syntax::Declaration& array) {
    if (const auto known = m_placed.find(&array); known != m_placed.end()) return known->second;
    std::vector<SharedArray>& arrays = m_kernel.sharedArrays;
    if (arrays.size() == address::maxSharedArrays)
        throw Error(Engine::tr("The kernel has more than %1 variables.").arg(arrays.size()));
    SharedArray placed{.name = sourceNameOf(array.name), .dynamic = array.count == 0};
    if (!placed.dynamic) {
        placed.offset = allot(array, m_kernel.staticSharedBytes);
        placed.bytes = m_kernel.staticSharedBytes - placed.offset;
    }
    arrays.push_back(std::move(placed));
    return m_placed[&array] = address::ofShared(arrays.size() - 1, arrays.back().offset);
}

std::optional<std::uint64_t> Linker::addressOf(std::string_view name) {
    const Module& module = *m_kernel.module;
    const auto& declared = module.tree().variables;
    const auto array = std::ranges::find(declared, name, &syntax::Declaration::name);
    if (array != declared.end() && array->space == ".shared") return place(*array);
    const std::optional<std::uint32_t> function = module.findFunction(name);
    if (!function) return std::nullopt;
    if (!module.tree().functions[*function].isKernel) include(*function);
    return *function + 1;
}

void Linker::include(std::uint32_t function) {
    if (m_kernel.functionNumbers[function] != nowhere) return;
    m_kernel.functionNumbers[function] = static_cast<std::uint32_t>(m_queue.size());
    m_queue.push_back(function);
}

} // namespace ww::ptx
