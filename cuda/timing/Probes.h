#pragma once

#include "cuda/ptx/Kernel.h"
#include "cuda/reduction/Timing.h"
#include "cuda/trace/BlockSteps.h"

namespace ww::gpu {

/// What clock probes need of a trace.
struct ProbePlan {
    struct Span {
        int line = 0;
        bool seen = false;
        ProbePoint begin;
        ProbePoint end;
    };

    std::uint32_t launch = 0;
    std::uint64_t block = 0;
    std::vector<Span> steps;

    static ProbePlan of(const BlockSteps& trace, std::uint32_t launch = 0);
    [[nodiscard]] std::vector<int> lines() const;
};

/// One arrival of the timed thread at a probe, as the probe writes it.
struct ProbeEntry {
    std::uint32_t instruction = 0;
    std::uint32_t awaited = 0;
    std::uint32_t written = 0; ///< 1, where the log starts as zeros
    std::uint32_t clock = 0;
};
inline constexpr std::uint32_t probeLogEntries = 4096;

/// The constant that a probed kernel reads; the host writes it before a launch.
struct ProbeSetup {
    static constexpr const char* symbol = "ww_setup";

    std::uint64_t log = 0; ///< the address of probeLogEntries entries
    Dim3 thread;           ///< the timed thread's %tid
    Dim3 block;            ///< its true %ctaid
    Dim3 blockOffset;      ///< added to the %ctaid that the kernel reads
    Dim3 grid;             ///< what the kernel reads as %nctaid
};

/// A change to a copy of a program's text.
struct TextEdit {
    std::size_t offset = 0;
    std::string inserted;
    std::size_t removed = 0;
};
std::string edited(std::string_view text, std::vector<TextEdit> edits);
/// Where declarations can go in the module, and where the kernel's body begins.
std::size_t moduleStart(const ptx::Kernel& program);
std::size_t bodyStart(const ptx::Kernel& program);
/// The text of an instruction, from its guard to its semicolon.
std::string_view statementOf(const ptx::Kernel& program, const ptx::Instruction& instruction);
/// "@%p1 " or "@!%p1 " of a statement, or nothing.
std::string guardOf(std::string_view statement);

/// The program's PTX with a clock probe at each boundary of the plan that lies in the kernel's own
/// body. Those inside a function that was not inlined are left out.
std::string withProbes(const ptx::Kernel& program, const ProbePlan& plan);

/// Each step's median over several runs' logs; none where fewer than half of the runs saw it.
StepCycles medianCycles(const ProbePlan& plan, std::span<const std::vector<ProbeEntry>> logs);

/// Whether a block might wait for another, and so never end if it were launched alone.
bool mayWaitForOtherBlocks(const ptx::Kernel& program);

} // namespace ww::gpu
