#pragma once

#include "cuda/replay/BlockTrace.h"

namespace ww::replay {

/// A thread's use of one element.
struct CellUse {
    std::uint64_t launch = 0;
    std::uint64_t block = 0;
    std::uint32_t thread = 0;
    Place place;
    Touch::Kind kind = Touch::Kind::Load;
};

/// What a launch did to one element of global memory, and where its value came from before that.
struct CellHistory {
    std::vector<CellUse> uses; ///< the first few of each kind
    std::uint64_t reads = 0;
    std::uint64_t writes = 0;
    std::optional<CellUse> lastWrite;

    std::optional<Entry::Writer> earlierWriter; ///< none if nothing had written it
    std::uint64_t earlierCall = 0;
    std::optional<CellUse> earlierWrite; ///< where that was a launch
};

/// Runs parts of a program's launches again. No host code runs. Any thread may call it, and each
/// call throws an Error or Cancelled.
class Replayer {
public:
    /// `debugPtx` has each source's, from nvcc -G.
    Replayer(std::shared_ptr<const Journal> journal, std::vector<std::string> debugPtx,
             ptx::syntax::UserFiles userFiles);

    [[nodiscard]] bool keeps(std::uint64_t launch) const {
        return m_journal->findLaunch(launch).has_value();
    }
    [[nodiscard]] Launch shapeOf(std::uint64_t launch) const {
        return m_journal->entries()[entryOf(launch)].begins[0].launch;
    }
    BlockTrace trace(std::uint64_t launch, std::uint64_t block, std::uint32_t warp,
                     const Progress& progress = {});
    CellHistory historyOf(std::uint64_t launch, std::uint64_t address, std::uint64_t bytes,
                          const Progress& progress = {});
    /// The optimised kernel, whose counts are reported.
    std::shared_ptr<const ptx::Kernel> kernelOf(std::uint64_t launch);

private:
    struct DebugKernel {
        std::shared_ptr<const ptx::Kernel> kernel;
        std::shared_ptr<const debuginfo::DeviceCode> code;
    };

    [[nodiscard]] std::size_t entryOf(std::uint64_t launch) const;
    DebugKernel debugKernelFor(const ptx::Kernel& optimised);
    std::shared_ptr<const Snapshot> snapshotAfter(std::size_t entries);
    void watchCell(std::uint64_t launch, std::uint64_t address, std::uint64_t bytes,
                   CellHistory& history, const Progress& progress);

    std::shared_ptr<const Journal> m_journal;
    std::vector<std::string> m_debugPtx; ///< until it is parsed
    ptx::syntax::UserFiles m_userFiles;
    std::mutex m_mutex;
    std::vector<std::shared_ptr<const ptx::Module>> m_debugModules;
    std::map<std::uint64_t, std::shared_ptr<const ptx::Module>>
        m_modules; ///< by their place in the journal
    std::map<std::pair<std::uint64_t, std::string>, std::shared_ptr<const ptx::Kernel>> m_kernels;
    std::map<const ptx::Kernel*, DebugKernel> m_debugKernels;
    std::map<std::size_t, std::weak_ptr<const Snapshot>> m_snapshots;
};

} // namespace ww::replay
