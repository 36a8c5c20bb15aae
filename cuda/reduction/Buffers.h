#pragma once

#include "cuda/reduction/Prepared.h"
#include "cuda/sim/Device.h"

namespace ww::reduction {

/// One launch's arrays on a device, each in its role.
class Buffers {
public:
    /// `input` stands behind `in` and `in2`, and must outlive the device.
    Buffers(sim::Device& device, const PreparedLaunch& prepared, const Input& input);

    /// Null if the launch has no such buffer.
    [[nodiscard]] sim::Allocation* operator[](Role role) const {
        return m_byRole[static_cast<std::size_t>(role)];
    }
    [[nodiscard]] bool is(const sim::Allocation& allocation, Role role) const {
        return (*this)[role] == &allocation;
    }

private:
    std::array<sim::Allocation*, roleNames.spellings.size()> m_byRole{};
};

} // namespace ww::reduction
