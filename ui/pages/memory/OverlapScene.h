#pragma once

#include "ui/pages/memory/MemoryScene.h"

#include <map>

namespace ww::ui {

class Chart;
class SpanChart;

/// The same work in one piece, and in chunks whose copies overlap the kernels.
class OverlapScene : public MemoryScene {
    Q_OBJECT

public:
    struct Question {
        HostMemory memory = HostMemory::Pinned;
        int chunks = 1;
    };
    struct Answer {
        QString origin;
        Question asked;
        std::map<int, ChunkPipeline> pipelines; ///< by their number of chunks
    };

    OverlapScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    enum Step : std::uint8_t { Fill, Stream, Drain, Compare };

    [[nodiscard]] const ChunkPipeline& whole() const { return m_answer.pipelines.at(1); }
    [[nodiscard]] const ChunkPipeline& cut() const {
        return m_answer.pipelines.at(m_answer.asked.chunks);
    }
    void showPipeline(SpanChart& view, const ChunkPipeline& pipeline, double now) const;

    SpanChart* m_whole;
    SpanChart* m_cut;
    Chart* m_totals;
    Panel* m_totalsPanel;
    Panel* m_cutPanel = nullptr;
    Answer m_answer;
};

} // namespace ww::ui
