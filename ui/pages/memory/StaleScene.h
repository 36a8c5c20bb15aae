#pragma once

#include "ui/pages/memory/MemoryScene.h"

namespace ww::ui {

class HostDeviceView;
class SpanChart;

/// What the host really reads when it does not wait for an asynchronous copy.
class StaleScene : public MemoryScene {
    Q_OBJECT

public:
    struct Question {
        HostMemory memory = HostMemory::Pinned;
        int elements = shownCells;
    };
    struct Answer {
        QString origin;
        Question asked;
        EarlyReads reads;
    };

    StaleScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    enum Step : std::uint8_t { Queue, Read, Watch, Wait };

    [[nodiscard]] double timeAt(const Frame& frame) const;
    /// The latest by then. Before the first, h is as the host left it.
    [[nodiscard]] EarlyReads::Look lookAt(const Frame& frame) const;
    /// When the host first saw no stale value.
    [[nodiscard]] double freshAt() const;
    void showMemories(const Frame& frame);
    void showTimes(const Frame& frame);

    HostDeviceView* m_memories;
    SpanChart* m_times;
    Answer m_answer;
};

} // namespace ww::ui
