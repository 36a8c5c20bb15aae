#pragma once

#include "ui/pages/memory/MemoryScene.h"

namespace ww::ui {

class HostDeviceView;
class SpanChart;

/// The six calls of a CUDA program, with host and device taking turns.
class LifeScene : public MemoryScene {
    Q_OBJECT

public:
    using Question = int; ///< elements
    struct Answer {
        QString origin;
        int elements = 0;
        LifeCalls calls;
        std::vector<int> squares; ///< the first shownCells, from the interpreter
    };

    LifeScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    void showMemories(const Frame& frame);
    void showTurns(const Frame& frame);
    [[nodiscard]] double copyShare() const;

    HostDeviceView* m_memories;
    SpanChart* m_turns;
    Answer m_answer;
};

} // namespace ww::ui
