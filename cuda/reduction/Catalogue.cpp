#include "cuda/reduction/Catalogue.h"

#include "cuda/compiler/CodeFingerprint.h"
#include "cuda/compiler/KernelFiles.h"

#include <algorithm>

namespace ww {
namespace {

std::vector<Variant> ladder() {
    using enum Variant::Grid;
    return {
        {.name = "global",
         .title = Engine::tr("Tree in global memory"),
         .fixes = Engine::tr("A tree needs log n steps where a loop needs n - 1."),
         .limits = Engine::tr(
             "Every step goes through global memory, and most lanes idle behind a slow %."),
         .arguments = "in,out,n,work",
         .dynamicShared = false},
        {.name = "divergent",
         .title = Engine::tr("Interleaved, divergent"),
         .fixes = Engine::tr(
             "The tree moves to shared memory, which gains little where L1 already caches it."),
         .limits =
             Engine::tr("Every warp diverges, but what costs most today is the % in each step."),
         .g80Milliseconds = 8.054},
        {.name = "masked",
         .title = Engine::tr("Interleaved, bit mask"),
         .fixes = Engine::tr("A bit mask replaces the %, with just the same divergence."),
         .limits =
             Engine::tr("Every warp still runs the first five steps for a few working lanes.")},
        {.name = "strided",
         .title = Engine::tr("Interleaved, strided index"),
         .fixes = Engine::tr("Neighbouring threads do the work, so whole warps can skip it."),
         .limits = Engine::tr(
             "Their addresses collide in the banks, which costs more than the divergence did."),
         .g80Milliseconds = 3.456},
        {.name = "sequential",
         .title = Engine::tr("Sequential addressing"),
         .fixes =
             Engine::tr("Neighbouring threads read neighbouring words, so no bank is asked twice."),
         .limits = Engine::tr("Half the threads load one element and never add anything."),
         .g80Milliseconds = 1.722},
        {.name = "first-add",
         .title = Engine::tr("First add during the load"),
         .fixes =
             Engine::tr("Each thread combines two elements as it loads, which halves the blocks."),
         .limits = Engine::tr("The whole block still meets at a barrier after every step."),
         .elementsPerThread = 2,
         .g80Milliseconds = 0.965},
        {.name = "volatile-warp",
         .title = Engine::tr("Volatile last warp (unsafe)"),
         .fixes = Engine::tr("The last warp finishes with no barrier and no loop."),
         .limits = Engine::tr("It is a race since Volta: lanes need not keep in step, and volatile "
                              "does not make them."),
         .elementsPerThread = 2,
         .unsafe = true,
         .g80Milliseconds = 0.536},
        {.name = "syncwarp",
         .title = Engine::tr("Last warp with __syncwarp"),
         .fixes =
             Engine::tr("The last warp waits only for its own lanes, which is safe on every GPU."),
         .limits = Engine::tr("The loop's bounds and conditions are still worked out at run time."),
         .elementsPerThread = 2},
        {.name = "unrolled",
         .title = Engine::tr("Completely unrolled"),
         .fixes = Engine::tr("A block size known at compile time removes the loops and makes "
                             "shared memory static."),
         .limits = Engine::tr(
             "Each thread still loads only two elements for a whole tree's worth of waiting."),
         .elementsPerThread = 2,
         .dynamicShared = false,
         .templatedOnBlock = true,
         .g80Milliseconds = 0.381},
        {.name = "three-phase",
         .title = Engine::tr("Three phases, grid-stride"),
         .fixes = Engine::tr(
             "Each thread gathers many elements first, so the tree's cost hardly counts."),
         .limits = Engine::tr(
             "Few loads are in flight for each thread, and a second launch must finish."),
         .grid = FillsDevice,
         .g80Milliseconds = 0.268},
        {.name = "shuffle",
         .title = Engine::tr("Warp shuffles"),
         .fixes =
             Engine::tr("Lanes pass values from register to register, which leaves one barrier."),
         .limits =
             Engine::tr("The loads set the pace, as before, and a second launch must finish."),
         .grid = FillsDevice,
         .dynamicShared = false},
        {.name = "atomic",
         .title = Engine::tr("One atomic a block"),
         .fixes = Engine::tr(
             "Blocks combine their values in one cell of global memory, so one launch is enough."),
         .limits = Engine::tr(
             "That cell must be reset first, and float sums vary with the order of arrival."),
         .grid = FillsDevice,
         .dynamicShared = false,
         .singleLaunch = true,
         .needsClearOutput = true},
        {.name = "last-block",
         .title = Engine::tr("Last block finishes"),
         .fixes = Engine::tr("A fence and a ticket let the last block finish, in a fixed order and "
                             "with nothing to reset."),
         .limits = Engine::tr("Fence, ticket and final loads are three trips to memory in a row."),
         .arguments = "in,out,n,partials,scratch",
         .grid = FillsDevice,
         .dynamicShared = false,
         .singleLaunch = true},
        {.name = "grid-sync",
         .title = Engine::tr("Grid-wide barrier"),
         .fixes = Engine::tr(
             "A cooperative launch lets all blocks wait for each other inside one kernel."),
         .limits = Engine::tr(
             "Every block must be resident at once, and all of them wait for the slowest."),
         .arguments = "in,out,n,partials",
         .grid = FillsDevice,
         .dynamicShared = false,
         .singleLaunch = true},
        {.name = "vector-load",
         .title = Engine::tr("Vector loads"),
         .fixes = Engine::tr(
             "Each load fetches 16 bytes, so more data is on its way from memory at once."),
         .limits = Engine::tr(
             "Threads still have few loads in flight, and the last block waits behind two fences."),
         .arguments = "in,out,n,partials,scratch",
         .grid = FillsDevice,
         .elementsPerThread = 4,
         .dynamicShared = false,
         .singleLaunch = true},
        {.name = "tuned",
         .title = Engine::tr("Tuned"),
         .fixes = Engine::tr("Eight 16-byte loads are in flight for each thread, and blocks hand "
                             "over with no fence."),
         .limits = Engine::tr("What is left is the launch itself for small n, and the memory's "
                              "bandwidth for large n."),
         .arguments = "in,out,n,partials",
         .grid = Tuned,
         .dynamicShared = false,
         .singleLaunch = true},
    };
}

} // namespace

std::string Variant::entry() const {
    std::string identifier = name;
    std::ranges::replace(identifier, '-', '_');
    return identifier;
}

std::string_view Variant::source() const { return fileNamed(kernelFiles(), entry() + ".cu").text; }

std::string Variant::fingerprint() const { return fingerprintOfCode(withHeadersInlined(source())); }

std::span<const Variant> variants() {
    static const std::vector<Variant> all = ladder();
    return all;
}

const Variant& findVariant(std::string_view name) {
    std::string known;
    for (const Variant& variant : variants()) {
        if (variant.name == name) return variant;
        known += (known.empty() ? "" : ", ") + variant.name;
    }
    throw Error(
        Engine::tr("There is no variant '%1'. Choose from %2.").arg(std::string(name)).arg(known));
}

} // namespace ww
