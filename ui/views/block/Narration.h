#pragma once

#include "ui/widgets/playback/Playhead.h"

#include <QCoreApplication>

namespace ww::ui {

/// The request of a step that wastes most: in shared memory if it has one, else in global memory.
const MemoryRequest* worstRequest(const Step& step);

/// Puts a trace into words.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// "load", "3" or "store"
    static QString shortName(const BlockSteps& trace, int step);
    /// "load", "step 3" or "store"
    static QString name(const BlockSteps& trace, int step);
    /// What happens at this instant.
    static QString sentence(const BlockSteps& trace, const Frame& frame);
    /// A thread's indices, and what it moves in a step.
    static QString thread(const BlockSteps& trace, const Step& step, std::uint32_t thread);
    /// Which input elements a value is made of.
    static QString inputs(const InputSummary& summary);
    /// "load", "1", "2" and so on; none for no trace.
    static QStringList shortNames(const BlockSteps* trace);
    /// "s[32]"
    static QString element(const BlockSteps& trace, std::uint16_t array, std::uint64_t index);

private:
    using Transfers = std::vector<const Transfer*>;

    /// The element if there is just one, otherwise the arrays.
    static QString target(const BlockSteps& trace, const Transfers& transfers);
    static QString shuffling(const Step& step, const Transfers& shuffles);
    static QString storing(const BlockSteps& trace, const Step& step, const Transfers& stores);
    static QString updating(const BlockSteps& trace, const Step& step, const Transfers& atomics);
    static QString who(const BlockSteps& trace, const Step& step);
    static QString action(const BlockSteps& trace, const Step& step);
    static QString waste(const BlockSteps& trace, const Step& step);
    static QString conflict(const BlockSteps& trace, const Step& step);
    static QString turn(const Step& step, const Frame& frame, std::uint32_t warp);
    static QString transfer(const BlockSteps& trace, const Transfer& moved);
};

} // namespace ww::ui
