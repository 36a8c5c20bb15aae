#pragma once

#include "ui/pages/memory/MemoryScene.h"

namespace ww::ui {

class SpacesMap;
class SpanChart;

/// The five memory spaces: who sees each, and how long a read takes.
class SpacesScene : public MemoryScene {
    Q_OBJECT

public:
    struct Question {
        CacheLevel level = CacheLevel::OnSm;
        int thread = 0;
    };
    struct Answer {
        QString origin;
        Question asked;
        std::vector<ReadLatency> latencies;
    };

    SpacesScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    /// The read that a step follows: at the level asked for, or the nearest above it.
    [[nodiscard]] const ReadLatency& readOf(int step) const;
    [[nodiscard]] QString nameOf(const ReadLatency& read) const;

    SpacesMap* m_map;
    SpanChart* m_bars;
    Panel* m_barsPanel;
    Answer m_answer;
};

} // namespace ww::ui
