#pragma once

#include "cuda/reduction/Buffers.h"
#include "cuda/trace/Provenance.h"

#include <mutex>

namespace ww::reduction {

/// Reports inputs that never reached the result of a reduction, or reached it more than once.
void auditInputs(const sim::Context& context, const PreparedLaunch& prepared,
                 const Buffers& buffers, trace::Provenance& flow, const std::vector<bool>& reached);

/// The same question for a launch that ran in parts, answered with a plain yes or no.
class InputTally {
public:
    explicit InputTally(const PreparedLaunch& prepared);

    /// Safe to call from several threads.
    void add(trace::Provenance& flow, const std::vector<bool>& reached);
    [[nodiscard]] bool clean() const;

private:
    const PreparedLaunch& m_prepared;
    std::mutex m_mutex;
    std::vector<bool> m_reached;
    std::vector<std::uint8_t> m_weights;
    std::int32_t m_allowed;
};

} // namespace ww::reduction
