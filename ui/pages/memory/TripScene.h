#pragma once

#include "ui/pages/memory/MemoryScene.h"

namespace ww::ui {

class Chart;
class SpanChart;

/// A sum on the CPU against the whole trip to the GPU and back, size by size.
class TripScene : public MemoryScene {
    Q_OBJECT

public:
    using Question = TripData;
    struct Answer {
        QString origin;
        TripData data = TripData::Pageable;
        std::vector<RoundTrip> trips;
    };

    TripScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    /// Every second size has a step. The last step, the verdict, is at the break-even size.
    [[nodiscard]] int verdictStep() const;
    [[nodiscard]] const RoundTrip& tripOf(int step) const;
    [[nodiscard]] QString verdict() const;
    static QString nameOf(TripData data);

    Chart* m_chart;
    SpanChart* m_race;
    Panel* m_racePanel = nullptr;
    Answer m_answer;
};

} // namespace ww::ui
