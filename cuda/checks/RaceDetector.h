#pragma once

#include "cuda/checks/HappensBefore.h"

namespace ww::checks {

/// Reports two accesses to the same memory, one of them a write, that nothing puts in order.
class RaceDetector : public sim::Observer {
public:
    /// Reads of what is not `writable` need no record. None stands for all of memory.
    RaceDetector(const sim::Context& context, Schedule schedule,
                 std::optional<std::vector<const sim::Allocation*>> writable,
                 bool sharedOnly = false);

    unsigned blockStarted(const sim::Block& block) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void exchanged(const sim::Exchange& exchange) override;
    void fenced(const sim::Site& site) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;

private:
    /// How an instruction accesses memory.
    struct AccessKind {
        enum class Strength : std::uint8_t { Plain, Volatile, Atomic };
        Strength strength = Strength::Plain;
        bool writes = false;
        bool blockScope = false;
    };
    /// A cell's last store, its last load or atomic, and an earlier one of those by someone else.
    enum Slot : std::uint8_t { LastStore, LastOther, EarlierOther, SlotCount };
    using Cell = std::array<AccessRecord, SlotCount>;

    /// Accesses of some lanes that a cell had no room for.
    struct Displaced {
        AccessRecord record;
        LaneMask lanes = 0;
    };
    /// By cell: the loads, and the atomics.
    using Overflow = std::unordered_map<std::uint64_t, std::array<std::vector<Displaced>, 2>>;

    struct History {
        const sim::Allocation* allocation = nullptr;
        int grainShift = 0;
        /// Kept apart, since most cells need just one. Each is made when it is first written.
        std::array<ZeroedArray<AccessRecord>, SlotCount> slots;
        Overflow overflow;
    };
    struct DeferredLoad {
        AccessRecord record;
        LaneMask lanes;
        sim::PerLane<std::uint32_t> offsets;
    };
    struct SharedHistory {
        std::vector<Cell> cells; ///< records of an earlier block in the same slot count as none
        /// Loads can race only if something stores before the next barrier. Until then they wait
        /// here, and most are never looked at.
        std::vector<DeferredLoad> deferred;
        Overflow overflow;
        bool written = false; ///< since the whole block last met
    };
    /// One lane's access. A deferred load has no site, as it can meet no store.
    struct Visit {
        const sim::Block& block;
        AccessRecord record;
        const sim::Site* site = nullptr;
        const sim::Access* access = nullptr;
    };

    History* historyOf(const sim::Allocation& allocation, bool writes);
    void visitGlobal(const Visit& visit, History& history, std::uint64_t offset);
    void visitShared(const Visit& visit, std::uint64_t offset);
    void recordDeferred(const sim::Block& block);
    /// Whether every record is surely over before this one begins, as is usual.
    [[nodiscard]] bool isSettled(const Cell& cell, const Visit& visit) const;
    void update(Cell& cell, Overflow& overflow, std::uint64_t index, const Visit& visit);
    void judge(Cell& cell, Overflow& overflow, std::uint64_t index, const Visit& visit);
    void judgeDisplaced(Overflow& overflow, std::uint64_t index, const Visit& visit);
    /// Whether both are meant for talking to each other.
    [[nodiscard]] bool agreed(const AccessRecord& one, const AccessRecord& other) const;
    void report(const Visit& visit, const AccessRecord& earlier);

    const sim::Context& m_context;
    HappensBefore m_order;
    std::optional<std::vector<const sim::Allocation*>> m_writable;
    bool m_sharedOnly;
    std::size_t m_effort = SIZE_MAX; ///< for HappensBefore::ordered()
    std::vector<AccessKind> m_kinds; ///< by instruction
    /// Where only barriers of the whole block give order, a cell's three records stand for all.
    bool m_ordersSomeWarps = false;
    bool m_ordersSomeLanes = false;
    int m_sharedGrainShift;
    std::uint32_t m_globalGrain;
    std::vector<SharedHistory> m_shared; ///< by block slot
    std::unordered_map<const sim::Allocation*, History> m_global;
};

} // namespace ww::checks
