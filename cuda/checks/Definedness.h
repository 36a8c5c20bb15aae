#pragma once

#include "cuda/checks/ByteSet.h"
#include "cuda/checks/DefinedMemory.h"
#include "cuda/sim/Observer.h"
#include <stop_token>

namespace ww::checks {

/// Keeps a bit for each lane of a register and each byte of memory, and reports an undefined value
/// that decides something or leaves the device. Arithmetic is followed only in blocks that have met
/// such a value.
///
/// A value counts as defined if any of its bytes is, so that a struct's padding is no fault.
class Definedness : public sim::Observer {
public:
    /// For a launch that may yet be undone, and so must leave the DefinedMemory as it is.
    struct Tentative {
        const ByteSet& written;  ///< by this core, and so defined
        std::stop_source doubts; ///< raised where an undefined value is stored
    };

    Definedness(const sim::Context& context, DefinedMemory& memory,
                std::optional<Tentative> tentative = {});

    unsigned blockStarted(const sim::Block& block) override;
    void before(const sim::Site& site) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void sampled(const sim::Site& site, std::uint32_t lane, const sim::Allocation& allocation,
                 std::uint64_t offset, std::uint32_t bytes) override;
    void exchanged(const sim::Exchange& exchange) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;
    void branched(const sim::Site& site, LaneMask taken) override;
    void called(const sim::Site& site, const sim::CallFrame& frame) override;
    void printed(const sim::Site& site, std::uint32_t lane, std::uint64_t stackIndex) override;
    void exited(const sim::Site& site) override;

private:
    using Use = evidence::UndefinedValue::Use;

    /// An instruction that meets undefined values, and where it finds them.
    struct Source {
        std::uint32_t pc = ptx::nowhere;             ///< nowhere for a register that is never set
        const sim::Allocation* allocation = nullptr; ///< null for the stack and for a shuffle
        std::optional<UndefinedUse> earlier;         ///< how an earlier store tainted it
    };
    /// Where an undefined value began. All zeros for none.
    struct Origin {
        std::uint64_t source : 24; ///< into m_sources
        std::uint64_t offset : 40; ///< or the lane that a shuffle read
    };
    struct Lanewise {
        LaneMask undefined = 0;
        sim::PerLane<Origin> origins;

        void set(std::uint32_t lane, Origin origin);
        /// Takes over those lanes of another that are undefined there and not yet here.
        void add(const Lanewise& other, LaneMask lanes);
    };
    /// Shared memory, or a warp's stack.
    struct BlockMemory {
        std::vector<std::uint64_t> definedWords;
        std::vector<Origin> origins; ///< by word; empty until an undefined value is stored
    };
    struct WarpShadow {
        std::vector<Lanewise> registers;
        BlockMemory stack;
        /// Lanes that took a branch on unwritten global memory, which taints what they store.
        Lanewise steered;
        LaneMask storedSince = 0;
        std::uint32_t steeredAt = 0;
    };
    struct BlockShadow {
        bool following = false; ///< or else every register is defined
        std::vector<WarpShadow> warps;
        BlockMemory shared;
        bool sharedIsFull = false; ///< every byte of the arrays is defined
    };

    void follow(const sim::Block& block);
    void unsetRegisters(const sim::Block& block, const sim::Warp& warp, LaneMask lanes,
                        const sim::CallFrame& frame);
    WarpShadow& shadowOf(const sim::Site& site);
    const Lanewise& shadowOf(const sim::Site& site, ptx::Operand operand);
    void assign(const sim::Site& site, ptx::Operand result, const Lanewise& value);
    void derive(const sim::Site& site, Lanewise& made);
    LaneMask settledByZero(const sim::Site& site);

    // DefinednessInMemory.cpp
    BlockMemory& blockMemoryOf(const sim::Site& site, bool shared);
    DefinedMemory::Shadow* shadowOf(const sim::Site& site, const sim::Allocation* allocation);
    [[nodiscard]] bool holdsValue(const DefinedMemory::Shadow* shadow,
                                  const sim::Allocation& allocation, std::uint64_t offset,
                                  std::uint32_t bytes) const;
    bool isAllDefined(const sim::Site& site, const sim::Access& access);
    void load(const sim::Site& site, const sim::Access& access, std::uint32_t element,
              Lanewise& into);
    void store(const sim::Site& site, const sim::Access& access, std::uint32_t element,
               const Lanewise& value, LaneMask padding);
    void storeDefined(const sim::Site& site, const sim::Access& access);
    void update(const sim::Site& site, const sim::Access& access);

    Origin originAt(std::uint32_t pc, const sim::Allocation* allocation, std::uint64_t offset,
                    const UndefinedUse* earlier = nullptr);
    [[nodiscard]] bool isFromGlobalMemory(Origin origin) const;
    [[nodiscard]] UndefinedUse describe(const sim::Site& site, std::uint32_t lane, Origin origin,
                                        Use use, const std::string& destination = {}) const;
    void report(const sim::Site& site, const Lanewise& value, LaneMask lanes, Use use);

    const sim::Context& m_context;
    DefinedMemory& m_memory;
    std::optional<Tentative> m_tentative;
    /// By instruction, for the allocation that it last used.
    std::vector<std::pair<const sim::Allocation*, DefinedMemory::Shadow*>> m_lastShadows;
    std::vector<BlockShadow> m_blocks; ///< by slot
    std::vector<Source> m_sources;
    std::map<std::tuple<std::uint32_t, const sim::Allocation*, bool>, std::uint32_t>
        m_sourceNumbers;
    Lanewise m_defined;
};

} // namespace ww::checks
