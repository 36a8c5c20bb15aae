#pragma once

#include "cuda/gpu/Buffer.h"
#include "cuda/reduction/Prepared.h"

namespace ww::gpu {

/// The buffers of a run's launches. They, and the input in them, are kept for the next run.
class Workspace {
public:
    /// Every buffer gets `slackBytes` more than it needs.
    explicit Workspace(std::uint64_t slackBytes = 0) : m_slackBytes(slackBytes) {}

    /// Makes room for a run and fills its input. `prepared` must outlive the calls that follow.
    /// Throws an Error if the GPU has too little memory.
    void bind(const Prepared& prepared);

    /// Puts a launch's buffers, other than its input, into their starting state.
    void reset(std::size_t launch);
    void clearOutput(std::size_t launch);
    /// Writes the input again, after a kernel that may have worked in place.
    void refillInput();

    [[nodiscard]] const Buffer& buffer(std::size_t launch, Role role) const;
    [[nodiscard]] std::vector<std::byte> parameters(std::size_t launch) const;
    /// Waits for the GPU, and returns the bytes of the last launch's `out`.
    [[nodiscard]] std::vector<std::byte> output() const;

private:
    using Slot = std::pair<std::size_t, Role>;
    struct Contents {
        Input input;
        ElementType type = ElementType::I32;
        std::uint64_t n = 0;
    };

    void allocate(const std::map<Slot, std::uint64_t>& needs);
    void fill(Role role);

    std::uint64_t m_slackBytes;
    const Prepared* m_prepared = nullptr;
    std::map<Slot, Buffer> m_buffers;
    std::vector<Role> m_inputs;
    std::map<Role, Contents> m_contents;
};

} // namespace ww::gpu
