// Which thread stores which element.

#include "cuda/support/Limits.h"
#include "cuda/topics/ThreadTopics.h"

#include <algorithm>

namespace ww::topics {
namespace {

struct MappingExample {
    const char* kernel;
    Dim3 size;
    Dim3 block;
};

/// Their sizes leave threads over, and the first two a partial warp.
const MappingExample& exampleOf(MappingKernel kernel) {
    static constexpr std::array<MappingExample, 4> examples{{{"vector_add", {120}, {48}},
                                                             {"matrix_add", {14, 10}, {8, 6}},
                                                             {"volume_add", {7, 6, 3}, {4, 4, 2}},
                                                             {"grid_stride", {150}, {32}}}};
    return examples.at(static_cast<std::size_t>(kernel));
}

Dim3 mappedSize(const MappingQuestion& question) {
    const Dim3 size = question.size.value_or(exampleOf(question.kernel).size);
    const int dimensions = dimensionsOf(question.kernel);
    if (dimensions == 1 && (size.y != 1 || size.z != 1))
        throw Error(Engine::tr("A vector has one side. Give a size such as 120."), Field::Elements);
    if (dimensions == 2 && size.z != 1)
        throw Error(Engine::tr("A matrix has two sides. Give a size such as 14x10."),
                    Field::Elements);
    // In this order, so that the product cannot wrap.
    if (std::max({size.x, size.y, size.z}) > maxMapped || size.count() > maxMapped ||
        size.count() == 0)
        throw Error(Engine::tr("This picture takes 1 to %1 elements.").arg(maxMapped),
                    Field::Elements);
    return size;
}

TopicArray digitsFor(std::string name, std::uint64_t length, int factor) {
    TopicArray array{std::move(name), std::vector<std::int32_t>(length)};
    for (int i = 0; std::int32_t& value : array.values) value = ++i * factor % 10;
    return array;
}

class StoreWatcher : public sim::Observer {
public:
    explicit StoreWatcher(Mapping& mapping) : m_mapping(mapping) {}

    void accessed(const sim::Site& site, const sim::Access& access) override {
        if (site.instruction.opcode != ptx::Opcode::Store) return;
        for (const std::uint32_t lane : Lanes{access.global}) {
            const std::uint32_t thread =
                site.block.rank * m_mapping.launch.threads() + site.warp.thread(lane);
            const std::uint32_t element = access.offsetOf(lane) / sizeof(std::int32_t);
            m_mapping.roundOf[element] = m_mapping.elementsOf[thread].size();
            m_mapping.elementsOf[thread].push_back(element);
            m_mapping.threadsOf[element].push_back(thread);
        }
    }

private:
    Mapping& m_mapping;
};

void tallyMapping(Mapping& mapping) {
    for (const std::vector<std::uint32_t>& threads : mapping.threadsOf) {
        mapping.missedElements += threads.empty() ? 1 : 0;
        mapping.repeatedElements += threads.size() > 1 ? 1 : 0;
    }
    LaneMask stopped = 0;
    for (std::uint32_t thread = 0; thread < mapping.threads(); ++thread) {
        const std::uint32_t rank = mapping.rankOf(thread);
        const std::uint32_t lane = rank % lanesPerWarp;
        const LaneMask whole = mapping.launch.lanesOf(rank / lanesPerWarp);
        mapping.rounds = std::max<std::uint32_t>(mapping.rounds, mapping.elementsOf[thread].size());
        if (mapping.elementsOf[thread].empty()) stopped |= laneBit(lane);
        if (lane + 1 < laneCount(whole)) continue;
        mapping.stoppedThreads += laneCount(stopped);
        mapping.divergentWarps += stopped != 0 && stopped != whole ? 1 : 0;
        stopped = 0;
    }
}

} // namespace

ThreadsCall callFor(const MappingQuestion& question) {
    const MappingExample& example = exampleOf(question.kernel);
    const Dim3 size = mappedSize(question);
    const Dim3 block = question.block.value_or(example.block);
    validateBlock(block);
    const auto cover = [](std::uint32_t side, std::uint32_t part) {
        return static_cast<std::uint32_t>(divideUp(side, part));
    };
    const Dim3 grid = question.grid.value_or(
        question.kernel == MappingKernel::GridStride
            ? Dim3{2}
            : Dim3{cover(size.x, block.x), cover(size.y, block.y), cover(size.z, block.z)});
    validateGrid(grid);
    const std::uint64_t threads = grid.count() * block.count();
    if (threads > maxMapped)
        throw Error(Engine::tr("This picture takes at most %1 threads, not %2.")
                        .arg(maxMapped)
                        .arg(threads),
                    Field::Grid);
    // Blocks that differ only in y or z repeat the same loop, so stores can far outnumber both.
    const std::uint64_t copies = threads / grid.x / block.x;
    if (question.kernel == MappingKernel::GridStride && copies * size.x > 4 * maxMapped)
        throw Error(Engine::tr("This kernel uses only x, so %1 threads would each repeat the same "
                               "loop. Make y and z smaller.")
                        .arg(copies),
                    Field::Grid);

    ThreadsCall call{example.kernel,
                     {.grid = grid, .block = block, .n = size.count()},
                     {digitsFor("a", size.count(), 3), digitsFor("b", size.count(), 4),
                      digitsFor("c", size.count(), 0)}};
    const std::array sides{size.x, size.y, size.z};
    call.arguments.insert(call.arguments.end(), sides.begin(),
                          sides.begin() + dimensionsOf(question.kernel));
    return call;
}

Mapping observe(Compiler& compiler, const MappingQuestion& question, const Progress& progress) {
    const ThreadsCall call = callFor(question);
    Mapping mapping{.kernel = question.kernel,
                    .file = call.file(),
                    .size = mappedSize(question),
                    .launch = call.launch};
    mapping.elementsOf.resize(call.launch.grid.count() * call.launch.threads());
    mapping.threadsOf.resize(call.launch.n);
    mapping.roundOf.resize(call.launch.n);
    StoreWatcher watcher(mapping);
    TopicRun run = call.interpret(compiler, {.progress = progress}, {&watcher});
    mapping.a = std::move(run.arrays.at("a"));
    mapping.b = std::move(run.arrays.at("b"));
    mapping.c = std::move(run.arrays.at("c"));
    tallyMapping(mapping);
    return mapping;
}

} // namespace ww::topics
