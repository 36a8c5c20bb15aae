#pragma once

#include "cuda/topics/Mapping.h"
#include "ui/widgets/playback/Playhead.h"

#include <algorithm>
#include <memory>

namespace ww::ui {

/// What the views of a mapping all show at one instant.
struct MappingShot {
    /// The rounds of a loop follow from Add on.
    enum Stage : std::uint8_t { Blocks, Warps, Index, Check, Add };
    /// The last of these steps stands for all later rounds too.
    static constexpr int maxRoundSteps = 6;

    std::shared_ptr<const Mapping> mapping;
    Frame frame;
    std::uint32_t thread = 0;
    /// Set while an element is pointed at. It may have no thread.
    std::optional<std::uint32_t> pointedElement;

    [[nodiscard]] int steps() const { return Add + std::min<int>(mapping->rounds, maxRoundSteps); }
    [[nodiscard]] int stepOf(std::uint32_t element) const {
        return Add + std::min<int>(mapping->roundOf[element], maxRoundSteps - 1);
    }
    [[nodiscard]] std::uint32_t round() const { return std::max(0, frame.step - Add); }
    [[nodiscard]] bool pointsAtOrphan() const {
        return pointedElement && mapping->threadsOf[*pointedElement].empty();
    }
    /// A thread's element in this round, unless the bounds check stops it.
    [[nodiscard]] std::optional<std::uint32_t> elementOf(std::uint32_t of) const {
        const std::vector<std::uint32_t>& own = mapping->elementsOf[of];
        return round() < own.size() ? std::optional(own[round()]) : std::nullopt;
    }
    [[nodiscard]] std::optional<std::uint32_t> element() const {
        return pointedElement ? pointedElement : elementOf(thread);
    }
};

} // namespace ww::ui
