#include "cuda/models/StreamExamples.h"

namespace ww {

std::span<const StreamExample> streamExamples() {
    const auto read = [](std::string_view text, std::uint32_t connections = 8) {
        return StreamProgram::parse(text, connections);
    };
    static const std::vector<StreamExample> all{
        {"order", "meanwhile", Engine::tr("Host works meanwhile"),
         Engine::tr("A launch returns at once, so the host's own work costs no extra time."),
         read("kernel 1, kernel 1, kernel 1, cpu, cpu, syncall")},
        {"order", "wait-first", Engine::tr("Host waits first"),
         Engine::tr("The host waited before it worked, so host and GPU took turns."),
         read("kernel 1, kernel 1, kernel 1, syncall, cpu, cpu")},
        {"order", "round-trip", Engine::tr("Copy, compute, copy"),
         Engine::tr("One stream runs in order, even though three engines could work at once."),
         read("in 1, full 1, out 1, in 1, full 1, out 1, sync 1")},

        {"overlap", "half", Engine::tr("Half-GPU kernels"),
         Engine::tr("Streams allow overlap but add no hardware: only two of these fit at once."),
         read("half 1, half 2, half 3, half 4, syncall")},
        {"overlap", "small", Engine::tr("Small kernels"),
         Engine::tr("Small kernels leave room on the SMs, so different streams run together."),
         read("kernel 1, kernel 2, kernel 3, kernel 4, syncall")},
        {"overlap", "full", Engine::tr("Full-GPU kernels"),
         Engine::tr("Each kernel fills the GPU, so four streams are no faster than one."),
         read("full 1, full 2, full 3, full 4, syncall")},
        {"overlap", "copies", Engine::tr("Copies beside kernels"),
         Engine::tr("Copies have engines of their own, so they overlap even a full GPU."),
         read("in 1, full 1, out 1, in 2, full 2, out 2, in 3, full 3, out 3, syncall")},

        {"default", "barrier", Engine::tr("Default stream between"),
         Engine::tr("The default stream waits for all earlier work, and holds up all later work."),
         read("kernel 1, kernel 2, kernel 0, kernel 3, kernel 4, syncall")},
        {"default", "nonblocking", Engine::tr("Non-blocking streams"),
         Engine::tr("Streams made with cudaStreamNonBlocking ignore the default stream."),
         read("nonblocking, kernel 1, kernel 2, kernel 0, kernel 3, kernel 4, syncall")},

        {"events", "wait", Engine::tr("Wait for another stream"),
         Engine::tr("An event orders two streams at one point, and the host need not wait for it."),
         read("kernel 1, kernel 1, record 1 A, kernel 1, kernel 2, wait 2 A, kernel 2, kernel 2, "
              "syncall")},
        {"events", "join", Engine::tr("Fork and join"),
         Engine::tr("One event starts the branches, and one from each branch joins them again."),
         read("in 1, record 1 A, wait 2 A, wait 3 A, kernel 1, kernel 2, kernel 3, kernel 3, "
              "record 2 B, record 3 C, wait 1 B, wait 1 C, out 1, sync 1")},
        {"events", "too-early", Engine::tr("Wait before the record"),
         Engine::tr("A wait sees only records issued before it, so this one waits for nothing."),
         read("kernel 2, wait 2 A, kernel 2, kernel 1, kernel 1, kernel 1, record 1 A, syncall")},

        {"queues", "single", Engine::tr("One queue"),
         Engine::tr("In one queue, a kernel that must wait holds up the streams behind it."),
         StreamProgram::ofKernels(8, 2, 1)},
        {"queues", "hyperq", Engine::tr("Hyper-Q"),
         Engine::tr("Hyper-Q gives each stream a queue of its own, so no dependency is false."),
         StreamProgram::ofKernels(8, 2, 8)},
        {"queues", "rounds", Engine::tr("One queue, in rounds"),
         Engine::tr("Issued round by round, kernels overlap in one queue too, as before Hyper-Q."),
         read("kernel 1, kernel 2, kernel 3, kernel 4, kernel 5, kernel 6, kernel 7, kernel 8, "
              "kernel 1, kernel 2, kernel 3, kernel 4, kernel 5, kernel 6, kernel 7, kernel 8",
              1)},
        {"queues", "one-stream", Engine::tr("One stream"),
         Engine::tr("Within one stream the order is real, and more queues do not help."),
         StreamProgram::ofKernels(1, 16, 8)},
    };
    return all;
}

} // namespace ww
