#pragma once

#include "cuda/findings/Finding.h"

namespace ww {

/// Collects findings. Those of one kind in the same places count as repeats of the first, and so do
/// races that have a place in common.
class FindingLog {
public:
    void beginLaunch(std::uint32_t launch) { m_launch = launch; }

    /// Returns a finding for the caller to give its evidence, or null where it is a repeat.
    Finding* add(FindingKind kind, std::vector<Place> places);

    [[nodiscard]] std::uint32_t launch() const { return m_launch; }
    [[nodiscard]] const std::vector<Finding>& findings() const { return m_findings; }

private:
    std::uint32_t m_launch = 0;
    std::vector<Finding> m_findings;
};

} // namespace ww
