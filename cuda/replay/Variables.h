#pragma once

#include "cuda/replay/BlockTrace.h"

namespace ww::replay {

/// Follows where one warp's variables are, and which are set, lane by lane.
///
/// The compiler gives a location for each range of the text, which is wrong once a branch has
/// jumped into the range. So a variable takes a location when its lane passes the range's start.
class Variables {
public:
    struct InSight {
        std::string_view function;
        std::uint32_t inlinedDepth = 0;
        std::vector<std::shared_ptr<const LaneValues>> values;
    };

    Variables(const sim::Context& context, const debuginfo::DeviceCode& code, sim::Device& device,
              std::span<const std::byte> arguments);

    /// Before each instruction, and then again once the variables have been looked at.
    void arrive(const sim::Site& site, const sim::Path& path);
    void execute(const sim::Site& site);
    /// For every store of the block; `own` if it is this warp's.
    void stored(const sim::Site& site, const sim::Access& access, bool own);

    InSight look(const sim::Site& site, const sim::Path& path);
    [[nodiscard]] std::uint32_t inlinedDepthAt(std::uint32_t pc) const {
        return m_inlinedDepths[pc];
    }
    /// That the values given so far take.
    [[nodiscard]] std::uint64_t bytesKept() const { return m_bytesKept; }

private:
    struct Storage {
        const debuginfo::Location* location;
        std::optional<ptx::Symbol> symbol;
    };
    struct Tracked {
        const debuginfo::Variable* variable;
        std::vector<Storage> storages; ///< the first is the one that it begins with
        std::shared_ptr<const LaneValues> last = {};
    };
    struct Range {
        const debuginfo::Scope* scope;
        std::uint32_t first;
        std::uint32_t end;
        std::vector<std::uint32_t> variables = {};
    };
    struct Move {
        std::uint32_t variable;
        std::uint16_t storage; ///< 0 where its scope begins
    };

    void track(const debuginfo::Scope& scope, const ptx::Function& function);
    void unset(const Tracked& tracked, const sim::Path& path);
    std::shared_ptr<const LaneValues> valuesOf(std::uint32_t variable, const sim::Site& site,
                                               const sim::Path& path);
    /// These fill the bytes and say which are set.
    void readStorage(const Storage& storage, const sim::Site& site, const sim::Path& path,
                     std::uint32_t lane, std::span<std::byte> bytes, std::span<std::uint8_t> known);
    void readMemory(std::uint64_t pointer, const sim::Site& site, std::uint32_t lane,
                    std::span<std::byte> bytes, std::span<std::uint8_t> known);

    const sim::Context& m_context;
    sim::Device& m_device;
    std::span<const std::byte> m_arguments;
    std::vector<Tracked> m_variables;
    std::vector<Range> m_ranges;            ///< each before those inside it
    std::vector<std::vector<Move>> m_moves; ///< by instruction, like the next
    std::vector<std::uint32_t> m_inlinedDepths;
    /// By a frame's first register and a variable.
    std::map<std::pair<std::uint32_t, std::uint32_t>, sim::PerLane<std::uint16_t>> m_storages;
    std::vector<LaneMask> m_registersSet;
    std::vector<std::uint8_t> m_stackSet;
    std::vector<std::uint8_t> m_sharedSet;
    LaneValues m_scratch;
    std::uint64_t m_bytesKept = 0;
};

} // namespace ww::replay
