#include "cuda/findings/FindingText.h"
#include "cuda/support/Subscripts.h"

namespace ww {
namespace {

using namespace evidence;

std::string coordinates(const Dim3& index, int axes) {
    if (axes == 1) return std::to_string(index.x);
    return "(" + std::to_string(index.x) + "," + std::to_string(index.y) +
           (axes == 3 ? "," + std::to_string(index.z) : "") + ")";
}
std::string threadOf(const Actor& actor) { return coordinates(actor.thread, actor.threadAxes); }
std::string blockOf(const Actor& actor) { return coordinates(actor.block, actor.blockAxes); }

std::string nameOf(const Element& element) {
    return element.allocation + subscriptsOf(element.index, element.extents);
}

/// Words each sort of evidence.
class Wording {
public:
    explicit Wording(std::string file) : m_file(std::move(file)) {}

    FindingText operator()(const Race& race) const {
        const auto deed = [&](const Actor& actor) {
            return about(actor.writes ? Engine::tr("thread %1 of block %2 writes it on line %3")
                                      : Engine::tr("thread %1 of block %2 reads it on line %3"),
                         actor);
        };
        return {Engine::tr("There is a race on %1: %2, %3, and nothing decides which comes first.")
                    .arg(nameOf(race.element))
                    .arg(deed(race.earlier))
                    .arg(deed(race.later)),
                cureFor(race)};
    }

    FindingText operator()(const SplitBarrier& split) const {
        return {Engine::tr("Threads %1 and %2 of block %3 part at the condition on line %4, so "
                           "only some of the block reaches the barrier on line %5.")
                    .arg(threadOf(split.one))
                    .arg(threadOf(split.other))
                    .arg(blockOf(split.one))
                    .arg(line(split.one.place))
                    .arg(line(split.barrier)),
                Engine::tr("Move __syncthreads() out of the condition, or make the condition the "
                           "same for the whole block.")};
    }

    FindingText operator()(const Overrun& overrun) const {
        if (overrun.element.allocation.empty())
            return {about(Engine::tr("Thread %1 of block %2 uses element %4 of a local array on "
                                     "line %3, which has room for %5."),
                          overrun.actor)
                        .arg(overrun.element.index)
                        .arg(overrun.length),
                    Engine::tr("Check the index against the array's length before using it.")};
        const Message pattern =
            overrun.actor.writes
                ? Engine::tr("Thread %1 of block %2 writes %4 on line %3, but %5 has %6 elements.")
                : Engine::tr("Thread %1 of block %2 reads %4 on line %3, but %5 has %6 elements.");
        return {about(pattern, overrun.actor)
                    .arg(nameOf(overrun.element))
                    .arg(overrun.element.allocation)
                    .arg(overrun.length),
                overrun.sizedByLaunch
                    ? Engine::tr("Check the index, and the launch's shared memory size, which is "
                                 "in bytes, not elements.")
                    : Engine::tr("Check the index against the array's length before using it.")};
    }

    FindingText operator()(const Misalignment& access) const {
        if (access.ofArray)
            return {about(Engine::tr("Thread %1 of block %2 accesses %4 bytes of %5 at once on "
                                     "line %3, but that array need not start at a multiple of %4."),
                          access.actor)
                        .arg(access.width)
                        .arg(access.allocation),
                    Engine::tr("Declare it with __align__(%1).").arg(access.width)};
        return {about(Engine::tr("Thread %1 of block %2 accesses %4 bytes at once on line %3, at "
                                 "byte %5 of %6, which is no multiple of %4."),
                      access.actor)
                    .arg(access.width)
                    .arg(access.offset)
                    .arg(access.allocation),
                Engine::tr("Start wide accesses at a multiple of their size, and take the odd "
                           "elements one by one.")};
    }

    FindingText operator()(const StrayAddress& stray) const {
        const auto text = [&](const Message& message, const Message& fix) {
            return FindingText{about(message, stray.actor).arg(stray.allocation), fix};
        };
        switch (stray.target) {
        case StrayAddress::Target::Null:
            return text(Engine::tr("Thread %1 of block %2 uses a null pointer on line %3."),
                        Engine::tr("Check that the pointer is set, and that its allocation "
                                   "succeeded."));
        case StrayAddress::Target::Host:
            return text(
                Engine::tr("Thread %1 of block %2 uses a pointer to host memory on line %3."),
                Engine::tr("Give the kernel memory from cudaMalloc or cudaMallocManaged. That "
                           "goes for pointers inside structs too."));
        case StrayAddress::Target::Freed:
            return text(Engine::tr("Thread %1 of block %2 uses %4 on line %3, after it was freed."),
                        Engine::tr("Free it after the last launch that uses it."));
        case StrayAddress::Target::NoFunction:
            return {Engine::tr("Line %1 calls through a pointer that is no function.")
                        .arg(line(stray.actor.place)),
                    Engine::tr("Set the pointer in device code before calling through it.")};
        case StrayAddress::Target::NoTexture:
            return text(
                Engine::tr("Thread %1 of block %2 uses a texture or surface on line %3 that was "
                           "never created, or has been destroyed."),
                Engine::tr("Check what each call returns, and cudaGetLastError() after a launch."));
        case StrayAddress::Target::Nothing: break;
        }
        return text(
            Engine::tr("Thread %1 of block %2 uses an address on line %3 that lies in no array."),
            Engine::tr("Check the pointer and the index. A negative index in an unsigned variable "
                       "becomes huge."));
    }

    FindingText operator()(const UndefinedValue& value) const {
        const auto text = [&](const Message& message, const Message& what, const Message& fix) {
            return FindingText{message.arg(line(value.origin))
                                   .arg(what)
                                   .arg(useOf(value))
                                   .arg(line(value.user.place))
                                   .arg(threadOf(value.user))
                                   .arg(blockOf(value.user)),
                               fix};
        };
        if (value.fromLane)
            return text(
                Engine::tr("The shuffle on line %1 reads lane %2, which takes no part in it. The "
                           "undefined value reaches %3 on line %4, in thread %5 of block %6."),
                Message::verbatim(std::to_string(*value.fromLane)),
                Engine::tr("Let all 32 lanes shuffle, with the identity in those that have no "
                           "value, or ignore what comes from lanes outside the mask."));
        return text(
            Engine::tr("Line %1 reads %2 before anything has written it. The undefined "
                       "value reaches %3 on line %4, in thread %5 of block %6."),
            value.element.allocation.empty() ? Engine::tr("a local variable")
                                             : Message::verbatim(nameOf(value.element)),
            value.inGlobalMemory
                ? Engine::tr("cudaMalloc does not clear memory. Fill it with cudaMemcpy or "
                             "cudaMemset first, and give their sizes in bytes.")
                : Engine::tr(
                      "Check that some thread writes it first, with a barrier in between. Where "
                      "there is no input for it, write a neutral value, such as 0 for a sum."));
    }

    FindingText operator()(const BadMask& call) const {
        if (call.cause == BadMask::Cause::Differs)
            return {about(Engine::tr("On line %3, the mask of thread %1 of block %2 names a lane "
                                     "that passes another mask."),
                          call.actor),
                    Engine::tr("All the lanes that a mask names must pass that same mask.")};
        if (call.cause == BadMask::Cause::OddWidth)
            return {about(Engine::tr("Thread %1 of block %2 shuffles on line %3 with a width that "
                                     "is no power of two up to 32."),
                          call.actor),
                    Engine::tr("Use a width of 2, 4, 8, 16 or 32.")};
        return {about(Engine::tr("Thread %1 of block %2 makes the warp-wide call on line %3 with a "
                                 "mask that leaves out its own lane."),
                      call.actor),
                Engine::tr("The mask must name every lane that makes the call.")};
    }

    FindingText operator()(const Hang& hang) const {
        using enum Hang::Cause;
        const auto text = [&](const Message& message, const Message& fix) {
            return FindingText{about(message, hang.actor).arg(hang.count), fix};
        };
        const Message mendMask = Engine::tr(
            "Let every lane in the mask make the call, or take the others out of the mask.");
        switch (hang.cause) {
        case MaskNamesAbsentLanes:
            return text(Engine::tr("Thread %1 of block %2 names lanes in its mask on line %3 that "
                                   "never make the call."),
                        mendMask);
        case WaitsForLanes:
            return text(Engine::tr("Thread %1 of block %2 waits for ever on line %3 for other "
                                   "lanes of its warp."),
                        mendMask);
        case WaitsAtBarrier:
            return text(
                Engine::tr("Thread %1 of block %2 waits for ever at the barrier on line %3."),
                Engine::tr("Make every thread that a barrier counts on reach that same barrier."));
        case QueuedBlocks:
            return text(Engine::tr("Thread %1 of block %2 spins on line %3, as does every resident "
                                   "block, so the %4 blocks still queued can never start."),
                        Engine::tr("An ordinary launch has no grid-wide barrier. Use a second "
                                   "launch, let the last block finish, or launch cooperatively."));
        case HoistedLoad:
            return text(
                Engine::tr("Thread %1 of block %2 stays for ever on line %3: the compiler tests "
                           "this loop's condition once, before the loop."),
                Engine::tr("Change the condition inside the loop. If it is a flag that another "
                           "thread sets, declare it volatile, or read it with an atomic."));
        case LongLoop:
            return text(Engine::tr("The kernel was stopped: thread %1 of block %2 was still in the "
                                   "loop on line %3, and no block had finished for a very long "
                                   "time."),
                        Engine::tr("Check that the loop's condition can become false. An unsigned "
                                   "value is never below zero."));
        case DeepCalls:
            return {Engine::tr("The kernel was stopped: the calls on line %1 nest more than %2 "
                               "deep.")
                        .arg(line(hang.actor.place))
                        .arg(hang.count),
                    Engine::tr("Check that the recursion has a case that ends it.")};
        case Spins:
        case SpinsInLockstep: break;
        }
        return text(Engine::tr("Thread %1 of block %2 spins on line %3 for a value that no thread "
                               "will ever write."),
                    hang.cause == SpinsInLockstep
                        ? Engine::tr("In lockstep, spinning lanes hold up the rest of their warp. "
                                     "Do the guarded work inside the loop, or let one lane a warp "
                                     "wait.")
                        : Engine::tr("Check that some thread writes the value, and that it is not "
                                     "itself waiting."));
    }

    FindingText operator()(const FailedAssertion& failure) const {
        const Message pattern =
            failure.condition
                ? Engine::tr("The assertion '%4' on line %3 fails in thread %1 of block %2.")
                : Engine::tr("Thread %1 of block %2 stops the kernel with a trap on line %3.");
        return {about(pattern, failure.actor).arg(failure.condition.value_or("")),
                Engine::tr("Check the launch and the arguments against what that line expects.")};
    }

    FindingText operator()(const MiscountedInputs& inputs) const {
        std::string list;
        for (const auto& [first, last] : inputs.runs)
            list += (list.empty() ? "" : ", ") + inputs.allocation + "[" + std::to_string(first) +
                    (last > first ? "…" + std::to_string(last) : "") + "]";
        FindingText text = patternsFor(inputs.cause);
        text.message = text.message.arg(inputs.count)
                           .arg(inputs.total)
                           .arg(inputs.moreRuns ? Engine::tr("%1 and more").arg(list)
                                                : Message::verbatim(list));
        if (inputs.launch > 0)
            text.message = Engine::tr("In launch %1: %2").arg(inputs.launch + 1).arg(text.message);
        return text;
    }

    FindingText operator()(const WrongResult& wrong) const {
        FindingText text{Engine::tr("The result is %1, but the CPU gets %2.")
                             .arg(wrong.result)
                             .arg(wrong.expected)};
        if (!wrong.otherInput.empty())
            text.message =
                (wrong.result.empty()
                     ? Engine::tr(
                           "This input hides a fault. On the input %1 the kernel faults or hangs.")
                     : Engine::tr("This input hides a fault. On the input %1 the result is %2, but "
                                  "the CPU gets %3."))
                    .arg(wrong.otherInput)
                    .arg(wrong.result)
                    .arg(wrong.expected);
        if (wrong.suspect == WrongResult::Suspect::StartOfSelection)
            text.fix = Engine::tr(
                "Check the starting value: it must lose against every input, and 0 does not.");
        if (wrong.suspect == WrongResult::Suspect::StartOrType)
            text.fix = Engine::tr("Check the starting value, the operation, and that no type on "
                                  "the way is too narrow.");
        return text;
    }

    FindingText operator()(const NoProgress& stall) const {
        return {Engine::tr("The run stops: launch %1 turns %2 values into %3, so repeating it "
                           "would never leave one.")
                    .arg(stall.launch)
                    .arg(stall.taken)
                    .arg(stall.left),
                Engine::tr("A block must take at least two elements. Use more threads a block.")};
    }

    FindingText operator()(const HostTouchesDevice& touch) const {
        if (touch.freed)
            return {Engine::tr("Host code uses %1 after it was freed.").arg(touch.allocation),
                    Engine::tr("Free it after its last use.")};
        return {Engine::tr("Host code uses the memory of %1, which is on the device.")
                    .arg(touch.allocation),
                Engine::tr("Copy it with cudaMemcpy, or allocate it with cudaMallocManaged.")};
    }

    FindingText operator()(const FailedCall& call) const {
        return {
            (call.error == "cudaSuccess" ? Engine::tr("%1 uses memory that it may not. %3")
                                         : Engine::tr("%1 failed with %2. %3"))
                .arg(call.function)
                .arg(call.error)
                .arg(call.reason),
            call.fix.empty() && call.error != "cudaSuccess"
                ? Engine::tr("Check what each call returns, and cudaGetLastError() after a launch.")
                : call.fix};
    }

    FindingText operator()(const Unordered& pair) const {
        const auto deed = [&](const Work& work) {
            return (work.writes ? Engine::tr("%1 on line %2 writes it")
                                : Engine::tr("%1 on line %2 reads it"))
                .arg(work.name.empty() ? Engine::tr("host code") : Message::verbatim(work.name))
                .arg(line(work.place));
        };
        if (pair.element.allocation.empty())
            return {Engine::tr("Line %1 asks for an event's time, but %2 on line %3 may not have "
                               "ended. A GPU then answers cudaErrorNotReady.")
                        .arg(line(pair.later.place))
                        .arg(pair.earlier.name)
                        .arg(line(pair.earlier.place)),
                    Engine::tr("Call cudaEventSynchronize() on the later event first.")};
        return {
            Engine::tr("Nothing orders two uses of %1: %2, and %3 with no wait for that to end.")
                .arg(nameOf(pair.element))
                .arg(deed(pair.earlier))
                .arg(deed(pair.later)),
            pair.later.name.empty()
                ? Engine::tr("Launches and asynchronous copies return at once. Call "
                             "cudaDeviceSynchronize(), or "
                             "cudaStreamSynchronize() on that stream, before the host goes on.")
                : Engine::tr("They are in different streams. Put them in one, or join the two with "
                             "cudaEventRecord() and cudaStreamWaitEvent().")};
    }

    FindingText operator()(const UnwrittenOutput& output) const {
        const std::string range =
            output.allocation + "[" + std::to_string(output.first) +
            (output.last > output.first ? "…" + std::to_string(output.last) : "") + "]";
        return {(output.inBytes ? Engine::tr("Nothing wrote %1 of the %2 bytes that line %3 copies "
                                             "back, and line %4 reads them: %5.")
                                : Engine::tr("Nothing wrote %1 of the %2 elements that line %3 "
                                             "copies back, and line %4 reads them: %5."))
                    .arg(output.count)
                    .arg(output.total)
                    .arg(line(output.copy))
                    .arg(line(output.read))
                    .arg(output.runs > 1 ? Engine::tr("%1 and more").arg(range)
                                         : Message::verbatim(range)),
                causeOf(output)};
    }

private:
    /// A line's number, with its file where that is not the finding's own.
    [[nodiscard]] Message line(const Place& place) const {
        if (place.file == m_file || place.line == 0)
            return Message::verbatim(std::to_string(place.line));
        return Engine::tr("%1 of %2").arg(place.line).arg(place.file);
    }

    /// Fills in the thread, the block and the line.
    [[nodiscard]] Message about(const Message& pattern, const Actor& actor) const {
        return pattern.arg(threadOf(actor)).arg(blockOf(actor)).arg(line(actor.place));
    }

    [[nodiscard]] Message causeOf(const UnwrittenOutput& output) const {
        const auto& [kernel, place, launch] = output.writer;
        if (kernel.empty())
            return Engine::tr(
                "No kernel has written to it. Check that this is the array which the kernel fills, "
                "and that the launch succeeded.");
        const std::uint64_t threads = launch.grid.count() * launch.threads();
        const std::uint64_t across = std::uint64_t{launch.grid.x} * launch.block.x;
        const std::uint64_t down = std::uint64_t{launch.grid.y} * launch.block.y;
        Message cause = Engine::tr(
            "Check the index and the guard in %1, which line %2 launches with %3 threads.");
        if (!output.inBytes && threads < output.total)
            cause = Engine::tr(
                "Line %2 launches %1 with only %3 threads. Was the grid's size rounded down? "
                "Round it up: (n + block - 1) / block.");
        else if (down > 1 && across != down)
            cause = Engine::tr(
                "Line %2 launches %1 with %4 threads along x and %5 along y. Are x and y swapped, "
                "there or in the kernel?");
        return cause.arg(kernel).arg(line(place)).arg(threads).arg(across).arg(down);
    }

    static Message useOf(const UndefinedValue& value) {
        switch (value.use) {
        case UndefinedValue::Use::Address: return Engine::tr("an address");
        case UndefinedValue::Use::Branch: return Engine::tr("a branch");
        case UndefinedValue::Use::Print: return Message::verbatim("printf");
        case UndefinedValue::Use::Store: break;
        }
        return Message::verbatim(value.destination);
    }

    static Message cureFor(const Race& race) {
        if (race.cause == Race::Cause::Update)
            return Engine::tr("Each thread reads the old value and writes a new one, so updates "
                              "get lost, and no barrier "
                              "can help. Use atomicAdd(), or another atomic such as atomicMax().");
        if (race.cause == Race::Cause::BlockScope && race.between == Race::Between::Blocks)
            return Engine::tr("An atomic that ends in _block is atomic only within its block. Use "
                              "the plain one.");
        switch (race.between) {
        case Race::Between::Blocks:
            return Engine::tr("Blocks run in any order. Use an atomic, a second launch, or "
                              "__threadfence() and a ticket.");
        case Race::Between::Lanes:
            return Engine::tr("Put __syncthreads() between the two, or __syncwarp() if only one "
                              "warp is involved. Lanes need not keep in step, even with volatile.");
        case Race::Between::ToyWarps:
            return Engine::tr("On a real GPU these two threads share a warp; on the toy machine "
                              "they do not. A kernel that counts on warps of 32 cannot run here. "
                              "Put __syncthreads() between the two.");
        case Race::Between::Warps: break;
        }
        return Engine::tr(
            "Put __syncthreads() between the two, or use an atomic if threads share one cell.");
    }

    static FindingText patternsFor(MiscountedInputs::Cause cause) {
        using enum MiscountedInputs::Cause;
        if (cause == Unread)
            return {Engine::tr("No thread reads %1 of the %2 inputs: %3."),
                    Engine::tr("Launch enough blocks to cover the input, or loop over it, and "
                               "check the index and the leftover elements.")};
        if (cause == Repeated)
            return {Engine::tr("%1 of the %2 inputs are counted more than once: %3."),
                    Engine::tr("Check that no two threads take the same element, and that each "
                               "partial result is added once.")};
        return {Engine::tr("%1 of the %2 inputs are read but never reach the result: %3."),
                cause == Lost
                    ? Engine::tr("Follow their value step by step to where nobody picks it up, or "
                                 "something overwrites it.")
                    : Engine::tr("Halving an odd count leaves one value out. Use a block size that "
                                 "is a power of two, or round the half up.")};
    }

    std::string m_file;
};

} // namespace

std::string subjectOf(const Finding& finding) {
    return std::visit(
        [](const auto& each) -> std::string {
            if constexpr (requires { each.element; })
                return each.element.allocation;
            else if constexpr (requires { each.allocation; })
                return each.allocation;
            else if constexpr (requires { each.error; })
                return each.function;
            else
                return {};
        },
        finding.evidence);
}

FindingText describe(const Finding& finding) {
    return std::visit(Wording(finding.file()), finding.evidence);
}

} // namespace ww
