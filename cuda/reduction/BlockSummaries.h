#pragma once

#include "cuda/reduction/Buffers.h"

namespace ww::reduction {

/// Notes what the first blocks, the last and the watched one take from the input and leave behind.
class BlockSummaries : public sim::Observer {
public:
    BlockSummaries(const PreparedLaunch& prepared, const Buffers& buffers,
                   std::optional<std::uint64_t> watched)
        : m_prepared(prepared), m_buffers(buffers), m_watched(watched) {}

    unsigned blockStarted(const sim::Block& block) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    [[nodiscard]] std::vector<BlockSummary> summaries() const;

private:
    struct Entry {
        BlockSummary summary;
        std::uint64_t outputs = 0;
    };

    const PreparedLaunch& m_prepared;
    const Buffers& m_buffers;
    std::optional<std::uint64_t> m_watched;
    std::map<std::uint64_t, Entry> m_blocks;
};

} // namespace ww::reduction
