#pragma once

#include "ui/pages/memory/MemoryScene.h"

namespace ww::ui {

class Chart;
class SpanChart;

/// Pageable, pinned and unified memory on their way to the GPU, size by size.
class CopiesScene : public MemoryScene {
    Q_OBJECT

public:
    using Question = bool; ///< whether the copy is asynchronous
    struct Answer {
        QString origin;
        bool asynchronous = false;
        std::array<std::vector<TimedCopy>, 3> transfers; ///< by HostMemory
    };

    CopiesScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    [[nodiscard]] const TimedCopy& transfer(HostMemory memory, int step) const;
    static QString nameOf(HostMemory memory);

    Chart* m_chart;
    SpanChart* m_race;
    Panel* m_racePanel = nullptr;
    Answer m_answer;
};

} // namespace ww::ui
