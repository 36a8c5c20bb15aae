#pragma once

#include "cuda/models/Readings.h"
#include "cuda/topics/GridBarrier.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

class GridBarrierView;

/// Why an ordinary launch has no barrier for the whole grid, and two ways to get one.
class GridBarrierScene : public Scene {
    Q_OBJECT

public:
    using Question = GridBarrier;
    struct Answer {
        /// Where a GPU drew the line for the cooperative kernel.
        struct Limit {
            std::uint32_t accepted = 0;
            std::uint32_t refused = 0;
            Readings readings;
        };

        GridBarrierRun run;
        std::optional<Limit> limit;
    };

    GridBarrierScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    using Act = GridBarrierRun::Act;

    /// The blocks whose latest act in this step's launch is that one.
    [[nodiscard]] int blocksAfter(Act act, int step) const;
    [[nodiscard]] QString launchCaption(std::uint32_t launch) const;
    [[nodiscard]] QString retireCaption(int step) const;

    GridBarrierView* m_view;
    Panel* m_gpu;
    Answer m_answer;
};

} // namespace ww::ui
