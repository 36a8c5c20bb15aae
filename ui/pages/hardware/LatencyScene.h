#pragma once

#include "cuda/models/Readings.h"
#include "cuda/models/WarpIssue.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

class Chart;
class IssueView;

/// Why occupancy matters: an SM's schedulers switch warps to hide a load, beside a GPU's
/// bandwidth against resident warps.
class LatencyScene : public Scene {
    Q_OBJECT

public:
    struct Question {
        std::uint32_t warps = 0;
        std::uint32_t loads = 0;
    };
    struct Answer {
        WarpIssue issue{0, 1};
        std::optional<Readings> readings;
        /// GB/s by loads in flight, then by warps an SM.
        std::map<std::uint32_t, std::map<std::uint32_t, double>> bandwidth;
    };

    LatencyScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    static constexpr int cyclesPerStep = 8;
    static constexpr int cycleSteps = WarpIssue::shownCycles / cyclesPerStep;

    struct GpuFigures {
        std::uint32_t warps = 0; ///< the measured number nearest to the chosen one
        double rate = 0;
        double best = 0;
        std::optional<std::uint32_t> enoughWarps; ///< the fewest that reach 90% of the best
    };

    [[nodiscard]] std::optional<GpuFigures> gpuFigures() const;
    /// The cycles of a step in which scheduler 0 issues this kind of instruction.
    [[nodiscard]] int issued(int step, WarpIssue::State kind) const;
    [[nodiscard]] QString gpuCaption() const;

    IssueView* m_view;
    Chart* m_chart;
    Panel* m_smPanel;
    Panel* m_chartPanel;
    Answer m_answer;
};

} // namespace ww::ui
