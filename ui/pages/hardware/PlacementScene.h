#pragma once

#include "cuda/models/BlockSchedule.h"
#include "cuda/topics/HardwareExperiments.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

class FirstBlocksView;
class ScheduleView;

/// Where and when a GPU ran each block, beside the model's schedule for the same launch.
class PlacementScene : public Scene {
    Q_OBJECT

public:
    using Question = PlacementTrial;
    struct Answer {
        Readings readings;
        BlockSchedule gpu;
        BlockSchedule model; ///< of as many blocks
    };

    PlacementScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    /// Step k is the model's block time k, and the same share of the GPU's span. One more sums up.
    [[nodiscard]] double gpuTime(double modelTime) const;
    [[nodiscard]] int blocksAsModelled() const;

    FirstBlocksView* m_firstBlocks;
    ScheduleView* m_modelView;
    ScheduleView* m_gpuView;
    Panel* m_firstPanel;
    Panel* m_realPanel;
    Answer m_answer;
};

} // namespace ww::ui
