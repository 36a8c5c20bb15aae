#include "cuda/runtime/Registry.h"

#include "cuda/ptx/FatBinary.h"
#include "cuda/ptx/Joining.h"

#include <algorithm>
#include <utility>

namespace ww::runtime {
namespace {

std::string ptxAt(const void* fatBinary) { return ptx::ptxIn(ptx::fatBinaryAt(fatBinary)); }

} // namespace

Registry::Unit& Registry::load(const void* image) {
    const std::string_view text(static_cast<const char*>(image));
    const bool isPtx = text.find(".version") != std::string_view::npos;
    return units.emplace_back(Unit{.module = std::make_shared<const ptx::Module>(
                                       isPtx ? std::string(text) : ptxAt(image), m_userFiles)});
}

const std::shared_ptr<const ptx::Module>& Registry::moduleOf(Unit& unit) {
    if (!unit.module && unit.relocatable) {
        std::vector<std::string> texts;
        for (const Unit& each : units)
            if (each.relocatable) texts.push_back(ptxAt(each.fatBinary));
        const auto whole =
            std::ranges::any_of(texts, ptx::needsOtherFiles)
                ? std::make_shared<const ptx::Module>(ptx::joined(texts), m_userFiles)
                : nullptr;
        for (Unit& each : units)
            if (std::exchange(each.relocatable, false)) each.module = whole;
    }
    if (!unit.module)
        unit.module = std::make_shared<const ptx::Module>(ptxAt(unit.fatBinary), m_userFiles);
    return unit.module;
}

const ptx::Kernel& Registry::kernelOf(Function& function) {
    if (!function.kernel) function.kernel = ptx::decode(moduleOf(*function.unit), function.symbol);
    return *function.kernel;
}

} // namespace ww::runtime
