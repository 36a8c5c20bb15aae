#pragma once

#include "cuda/models/Readings.h"
#include "cuda/support/Names.h"

namespace ww {

/// One thing that the host does.
struct StreamCall {
    enum class Kind : std::uint8_t {
        Small, ///< a kernel of one block
        Half,  ///< a kernel that fills half the GPU
        Full,
        CopyIn,
        CopyOut,
        Record,
        Wait,
        Sync,    ///< the host waits for one stream
        SyncAll, ///< and for the device
        Cpu,     ///< work of the host's own
    };

    Kind kind = Kind::Small;
    std::uint32_t stream = 0; ///< 0 is the default stream
    char event = 0;           ///< a capital letter, for Record and Wait

    [[nodiscard]] bool isKernel() const { return kind <= Kind::Full; }
    [[nodiscard]] bool isCopy() const { return kind == Kind::CopyIn || kind == Kind::CopyOut; }
    [[nodiscard]] bool isMarker() const { return kind == Kind::Record || kind == Kind::Wait; }
    [[nodiscard]] bool holdsHost() const { return kind >= Kind::Sync; }
    [[nodiscard]] bool hasStream() const { return kind <= Kind::Sync; }
    /// A kernel's blocks, on a GPU that holds so many at once.
    [[nodiscard]] std::uint32_t blocks(std::uint32_t room) const;
    bool operator==(const StreamCall&) const = default;
};

inline constexpr Names<StreamCall::Kind, 10> streamCallNames{
    {"kernel", "half", "full", "in", "out", "record", "wait", "sync", "syncall", "cpu"}};

struct StreamLimits {
    std::uint32_t streams = 64; ///< besides the default one
    std::uint32_t calls = 1024;
};

/// Calls in the order in which the host makes them. Each waits only for earlier ones, so every
/// program ends.
struct StreamProgram {
    static constexpr char lastEvent = 'H';
    static constexpr std::uint32_t usualConnections = 8;
    static constexpr std::uint32_t maxConnections = 32;
    static constexpr std::uint32_t kernelMicroseconds = 1000; ///< on a GPU

    std::vector<StreamCall> calls;
    bool nonBlocking = false; ///< its streams are made with cudaStreamNonBlocking
    std::uint32_t connections = usualConnections; ///< hardware queues; no part of the text

    /// Reads "kernel 1, record 1 A, wait 2 A, out 2, syncall". Throws an Error.
    static StreamProgram parse(std::string_view text, std::uint32_t connections,
                               StreamLimits limits = {});
    /// So many small kernels into each stream, stream by stream. Throws an Error.
    static StreamProgram ofKernels(std::uint32_t streams, std::uint32_t kernels,
                                   std::uint32_t connections);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::uint32_t lastStream() const;
    [[nodiscard]] Experiment experiment() const { return {"streams", text(), connections}; }
    bool operator==(const StreamProgram&) const = default;
};

/// "record 1 A"
std::string formatStreamCall(const StreamCall& call);

} // namespace ww
