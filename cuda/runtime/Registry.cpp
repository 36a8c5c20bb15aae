#include "cuda/runtime/Registry.h"
#include "cuda/ptx/Joining.h"

#include "cuda/support/Message.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ww::runtime {
namespace {

/// A fat binary starts with this, and so does each of its parts, whose first field is its kind.
struct Header {
    std::uint32_t magicOrKind;
    std::uint32_t second; ///< of a part, its header's size; of the whole, that is the upper half
    std::uint64_t payloadBytes;
};

std::string ptxIn(const void* fatBinary) {
    constexpr std::uint32_t magic = 0xba55ed50;
    constexpr std::uint16_t ptxKind = 1;
    const auto headerAt = [](const char* bytes) {
        Header header{};
        std::memcpy(&header, bytes, sizeof header);
        return header;
    };
    const char* at = static_cast<const char*>(fatBinary);
    const Header whole = headerAt(at);
    at += whole.second >> 16;
    for (const char* const end = at + whole.payloadBytes; whole.magicOrKind == magic && at < end;) {
        const Header part = headerAt(at);
        at += part.second;
        if (static_cast<std::uint16_t>(part.magicOrKind) == ptxKind)
            return {at, ::strnlen(at, part.payloadBytes)};
        at += part.payloadBytes;
    }
    throw Error(Engine::tr("The compiler left no PTX in this program."));
}

} // namespace

Registry::Unit& Registry::load(const void* image) {
    const std::string_view text(static_cast<const char*>(image));
    const bool isPtx = text.find(".version") != std::string_view::npos;
    return units.emplace_back(Unit{.module = std::make_shared<const ptx::Module>(
                                       isPtx ? std::string(text) : ptxIn(image), m_userFiles)});
}

const std::shared_ptr<const ptx::Module>& Registry::moduleOf(Unit& unit) {
    if (!unit.module && unit.relocatable) {
        std::vector<std::string> texts;
        for (const Unit& each : units)
            if (each.relocatable) texts.push_back(ptxIn(each.fatBinary));
        const auto whole =
            std::ranges::any_of(texts, ptx::needsOtherFiles)
                ? std::make_shared<const ptx::Module>(ptx::joined(texts), m_userFiles)
                : nullptr;
        for (Unit& each : units)
            if (std::exchange(each.relocatable, false)) each.module = whole;
    }
    if (!unit.module)
        unit.module = std::make_shared<const ptx::Module>(ptxIn(unit.fatBinary), m_userFiles);
    return unit.module;
}

const ptx::Kernel& Registry::kernelOf(Function& function) {
    if (!function.kernel) function.kernel = ptx::decode(moduleOf(*function.unit), function.symbol);
    return *function.kernel;
}

} // namespace ww::runtime
