#pragma once

// The programs in resources/kernels/memory, and the instruments that they name. That page is about
// host calls, so nvcc builds its files whole. This header must stay C++17.

#include "cuda/gpu/Handles.h"

#include <array>
#include <chrono>
#include <memory>
#include <vector>

namespace ww::gpu::memory {

/// The host's clock, from its making on.
class HostClock {
public:
    [[nodiscard]] double microseconds() const {
        return std::chrono::duration<double, std::micro>(Clock::now() - m_start).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

/// When each of a few calls returned.
struct Laps {
    std::array<double, 6> microseconds{};
    std::size_t count = 0;
    HostClock clock;

    void operator()(cudaError_t status) {
        check(status);
        microseconds.at(count++) = clock.microseconds();
    }
};

/// Events in streams. They are made beforehand, so that the host keeps ahead of the GPU.
class Marks {
public:
    explicit Marks(std::size_t count);
    cudaEvent_t operator()(cudaStream_t stream);
    /// Each since the first, once the GPU has passed them all.
    [[nodiscard]] std::vector<double> microseconds() const;

private:
    std::vector<Event> m_events;
    std::size_t m_used = 0;
};

/// What the host saw in an array that a copy may be writing.
struct Looks {
    struct Look {
        double microseconds = 0;
        std::array<int, 16> values{};
    };

    int n = 0;
    /// The first, each that differs from the one before, and the latest.
    std::vector<Look> seen;
    HostClock clock;

    void operator()(const volatile int* array);
};

struct Streams {
    cudaStream_t in, run, out;
};

struct Junk {
    const int* zeros;
    std::size_t count;
};

enum Space : unsigned char { Registers, Local, Shared, Constant, Global };

// NOLINTBEGIN(readability-identifier-naming): spelled as the kernels on screen spell them
inline constexpr int HOPS = 64;
inline constexpr int TABLE = 8192;
inline constexpr int ROUNDS = 1024;
inline constexpr unsigned FACTOR = 1664525;
// NOLINTEND(readability-identifier-naming)

/// Puts `table`, of TABLE indices, into constant memory and `inGlobal`, then launches the chase.
void launchChase(Space space, const unsigned* table, unsigned* inGlobal, Junk junk, long long* out);

void life(int* h, int n, Laps& lap);
void blocking(int* d, int* h, size_t size, Laps& lap);
void asynchronous(int* d, int* h, size_t size, cudaStream_t s, Laps& lap);
void unified(int* u, size_t size, Laps& lap);
void pipeline(unsigned* h, unsigned* d, int n, int chunks, Streams s, Marks& mark);
void hasty(int* h, int* d, int n, cudaStream_t s, Looks& look);
int sumOnCpu(const int* h, int n);
int sumOnGpu(const int* h, int* d, int n, int* out, int blocks);

} // namespace ww::gpu::memory
