#include "cuda/runtime/Registry.h"

#include "cuda/support/Message.h"

#include <cstring>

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

const std::shared_ptr<const ptx::Module>& Registry::moduleOf(Unit& unit) const {
    if (!unit.module)
        unit.module = std::make_shared<const ptx::Module>(ptxIn(unit.fatBinary), m_userFiles);
    return unit.module;
}

const ptx::Kernel& Registry::kernelOf(Function& function) const {
    if (!function.kernel) function.kernel = ptx::decode(moduleOf(*function.unit), function.symbol);
    return *function.kernel;
}

} // namespace ww::runtime
