#pragma once

#include "cuda/support/Place.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

struct Dwfl;

namespace ww::debuginfo {

/// What the debug information of this very process says about its code.
class HostCode {
public:
    HostCode();

    /// An address inside each call that is under way on this thread, the innermost first.
    static std::vector<std::uintptr_t> callStack();

    [[nodiscard]] std::optional<Place> placeOf(std::uintptr_t code) const;
    /// The size of what a pointer variable that is in scope there points to, if it has one.
    [[nodiscard]] std::optional<std::uint32_t> pointeeBytes(std::uintptr_t code,
                                                            const std::string& variable) const;

private:
    std::unique_ptr<Dwfl, void (*)(Dwfl*)> m_session;
};

} // namespace ww::debuginfo
