// The words that one warp reads, and the sectors or wavefronts that they take.

#include "cuda/topics/ThreadTopics.h"
#include "cuda/trace/MemoryCost.h"

#include <numeric>
#include <set>
#include <utility>

namespace ww::topics {
namespace {

class LoadWatcher : public sim::Observer {
public:
    LoadWatcher(const AccessQuestion& question, const Launch& launch, WarpRead& read)
        : m_question(question), m_launch(launch), m_read(read) {}

    void accessed(const sim::Site& site, const sim::Access& access) override {
        const LaneMask lanes = m_question.shared ? access.shared : access.global;
        if (site.instruction.opcode != ptx::Opcode::Load || lanes == 0 ||
            std::cmp_not_equal(site.warp.index, m_question.warp))
            return;
        const std::uint32_t bytes = site.instruction.accessBytes();
        m_read.line = site.instruction.line;
        m_read.cost =
            m_question.shared
                ? trace::wavefrontsOf(m_launch, access, site.instruction, m_read.wavefront).actual
                : trace::sectorsOf(access, lanes, bytes).actual;
        for (const std::uint32_t lane : Lanes{lanes})
            m_read.word[lane] = access.offsetOf(lane) / bytes;
        m_read.distinctWords = std::set(m_read.word.begin(), m_read.word.end()).size();
    }

private:
    const AccessQuestion& m_question;
    Launch m_launch;
    WarpRead& m_read;
};

WarpRead warpReadOf(Compiler& compiler, const AccessQuestion& question, const Progress& progress) {
    progress.check();
    const ThreadsCall call = callFor(question);
    WarpRead read{.file = call.file()};
    LoadWatcher watcher(question, call.launch, read);
    call.interpret(compiler, {.progress = progress}, {&watcher});
    return read;
}

} // namespace

ThreadsCall callFor(const AccessQuestion& question) {
    constexpr int side = lanesPerWarp;
    constexpr int threads = side * side;
    std::vector<std::int32_t> in(threads * std::max(1, question.stride) + question.offset);
    std::iota(in.begin(), in.end(), 1);
    ThreadsCall call{
        (question.shared ? "shared_" : "global_") + accessPatternNames(question.pattern),
        {.block = {side, side}},
        {TopicArray{"in", std::move(in)}, TopicArray{"out", std::vector<std::int32_t>(threads)}}};
    if (question.shared) {
        call.launch.sharedBytes = bankBytes * side * (side + question.padding);
        call.arguments.emplace_back(question.padding);
    }
    if (question.pattern == AccessPattern::Strided) call.arguments.emplace_back(question.stride);
    if (question.pattern == AccessPattern::Offset) call.arguments.emplace_back(question.offset);
    return call;
}

WarpAccess observe(Compiler& compiler, const AccessQuestion& question, const Progress& progress) {
    WarpAccess access{.question = question};
    AccessQuestion other = question;
    for (std::size_t k = 0; k < access.reads.size(); ++k) {
        other.pattern = static_cast<AccessPattern>(k);
        access.reads[k] = warpReadOf(compiler, other, progress);
    }
    if (!question.shared) return access;
    other = question;
    other.padding = 0;
    access.wavefrontsUnpadded = warpReadOf(compiler, other, progress).cost;
    other.padding = 1;
    access.wavefrontsPadded = warpReadOf(compiler, other, progress).cost;
    return access;
}

} // namespace ww::topics
