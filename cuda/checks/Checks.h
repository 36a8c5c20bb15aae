#pragma once

#include "cuda/checks/BarrierCheck.h"
#include "cuda/checks/Definedness.h"
#include "cuda/checks/RaceDetector.h"
#include "cuda/sim/Device.h"

namespace ww::checks {

/// Every check of one launch. They report to the context's log.
class Checks {
public:
    Checks(const sim::Context& context, sim::Device& device, std::span<const std::byte> arguments,
           Schedule schedule, DefinedMemory& memory)
        : m_definedness(context, memory),
          m_races(context, schedule, device.writableBy(context.kernel, arguments)),
          m_barriers(context) {}

    void joinIn(std::vector<sim::Observer*>& observers) {
        observers.insert(observers.end(), {&m_definedness, &m_races, &m_barriers});
    }

private:
    Definedness m_definedness;
    RaceDetector m_races;
    BarrierCheck m_barriers;
};

} // namespace ww::checks
