#pragma once

#include "cuda/trace/Provenance.h"
#include "cuda/trace/Trace.h"

namespace ww::trace {

/// Writes one block's trace. It must listen after `flow`.
class Recorder : public sim::Observer {
public:
    /// Plain bits as wide as a `registerType` are read as one.
    Recorder(const sim::Context& context, Provenance& flow, std::uint64_t block,
             ElementType registerType);

    unsigned blockStarted(const sim::Block& block) override;
    void after(const sim::Site& site) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void exchanged(const sim::Exchange& exchange) override;
    void fenced(const sim::Site& site) override { after(site); }
    void branched(const sim::Site& site, LaneMask) override { after(site); }
    void arrivedAtBarrier(const sim::Site& site) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;
    void exited(const sim::Site& site) override;

    [[nodiscard]] const Trace& trace() const { return m_trace; }

private:
    using Event = Trace::Event;

    struct RegisterFacts {
        std::uint32_t tick = 0; ///< when its value was computed; copies keep it
        bool isData = false;    ///< comes from memory or another lane, not from indices alone
        std::optional<ptx::Operand> whole; ///< the 64-bit register that it is a half of
        bool upper = false;
    };
    /// A warp's work since its last store, exchange or barrier. No step can begin inside it, so
    /// only its first loads and its last values are worth keeping.
    struct Stretch {
        std::size_t loads = 0;
        std::size_t requests = 0;
        std::uint32_t held = Event::none;
    };

    Event& log(const sim::Site& site, Event::Kind kind);
    Trace::Movement& logMovement(const sim::Site& site, Event::Kind kind);
    RegisterFacts& factsOf(const sim::Site& site, ptx::Operand operand);
    /// For the latest event.
    Trace::Held& hold(const sim::Site& site);
    void holdResult(const sim::Site& site, ptx::Operand result);
    [[nodiscard]] bool hasRoom() const;
    void addTransfer(Trace::Movement& movement, const Transfer& transfer, FlowId id);
    void recordLanes(const sim::Site& site, const sim::Access& access, LaneMask lanes,
                     LaneMask conflicting, Trace::Movement& movement);
    LaneMask recordRequest(const sim::Site& site, const sim::Access& access, LaneMask lanes,
                           Trace::Movement& movement);
    std::uint16_t arrayOf(const sim::Site& site, const sim::Access& access, std::uint32_t lane);
    [[nodiscard]] double valueOf(std::uint64_t bits, ptx::Type type) const;

    const sim::Context& m_context;
    Provenance& m_flow;
    Trace m_trace;
    std::vector<std::vector<RegisterFacts>> m_registers; ///< by warp
    std::vector<Stretch> m_stretches;
    std::map<const sim::Allocation*, std::uint16_t> m_arrayNumbers;
    std::vector<ptx::Type> m_arrayTypes;
};

} // namespace ww::trace
