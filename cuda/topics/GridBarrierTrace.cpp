#include "cuda/topics/GridBarrierTrace.h"

#include "cuda/findings/FindingText.h"
#include "cuda/topics/TopicRun.h"

#include <map>
#include <set>

namespace ww::topics {
namespace {

/// Sorts what the blocks of one launch do into steps, wave by wave.
class BlockActs : public sim::Observer {
public:
    using Act = GridBarrierRun::Act;

    BlockActs(std::uint32_t launch, std::uint32_t resident, bool writesParts)
        : m_launch(launch), m_resident(resident), m_partsToWrite(writesParts) {}

    unsigned blockStarted(const sim::Block& block) override {
        note(block, Act::Start, 0);
        return Events;
    }
    void blockFinished(const sim::Block& block) override { note(block, Act::Retire, 0); }

    void accessed(const sim::Site& site, const sim::Access& /*access*/) override {
        const int line = site.instruction.line;
        if (site.instruction.opcode == ptx::Opcode::Atomic) note(site.block, Act::Arrive, line);
        if (site.instruction.opcode != ptx::Opcode::Store) return;
        // A block stores its part, then its total, and nothing else.
        const bool first = m_partsToWrite && m_written.insert(site.block.rank).second;
        note(site.block, first ? Act::Write : Act::Sum, line);
    }

    void appendTo(std::vector<GridBarrierRun::Step>& steps) const {
        for (const auto& each : m_steps) steps.push_back(each.second);
    }

private:
    void note(const sim::Block& block, Act act, int line) {
        GridBarrierRun::Step& step = m_steps[{block.rank / m_resident, act}];
        step.act = act;
        step.launch = m_launch;
        step.blocks.push_back(block.rank);
        if (line > 0) step.lines = {line};
    }

    std::uint32_t m_launch;
    std::uint32_t m_resident;
    bool m_partsToWrite;
    std::set<std::uint64_t> m_written;
    std::map<std::pair<std::uint64_t, Act>, GridBarrierRun::Step> m_steps;
};

std::vector<std::string> kernelsOf(GridBarrier::Method method) {
    switch (method) {
    case GridBarrier::Method::Spin: return {"spin"};
    case GridBarrier::Method::TwoLaunches: return {"first", "second"};
    default: return {"together"};
    }
}

} // namespace

GridBarrierRun traceGridBarrier(const GridBarrier& setup, Compiler& compiler,
                                const Progress& progress) {
    using Act = GridBarrierRun::Act;
    const std::vector<std::int32_t> zeros(setup.blocks);
    GridBarrierRun run{setup, {}, zeros, zeros};
    const Launch launch{.grid = {setup.blocks}, .block = {lanesPerWarp}};
    const sim::Options options{
        .residentBlocks = setup.resident(), .sms = setup.sms, .progress = progress};

    const std::vector<std::string> kernels = kernelsOf(setup.method);
    for (std::uint32_t k = 0; k < kernels.size(); ++k) {
        const ptx::Kernel program = decodeTopicKernel(compiler, setup.file(), kernels[k], progress);
        run.steps.push_back({Act::Launch, k, {}, {}});
        if (program.cooperative && setup.blocks > setup.resident()) {
            run.steps.push_back({Act::Refuse, k, {}, {}});
            break;
        }
        BlockActs acts(k, setup.resident(), k == 0);
        TopicRun ran = runTopicKernel(
            program, launch, {TopicArray{"part", run.part}, TopicArray{"total", run.total}},
            options, {&acts});
        acts.appendTo(run.steps);
        run.part = std::move(ran.arrays["part"]);
        run.total = std::move(ran.arrays["total"]);
        for (const Finding& finding : ran.findings) {
            if (finding.kind != FindingKind::Deadlock) throw Error(describe(finding).message);
            run.steps.push_back({Act::Deadlock, k, run.steps.back().blocks, finding.lines()});
        }
    }
    return run;
}

} // namespace ww::topics
