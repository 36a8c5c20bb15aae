#pragma once

#include "ui/pages/hardware/MachineView.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

class LimitsView;
class ScheduleView;

/// Blocks queue, become resident as far as occupancy allows, and retire in waves.
class WavesScene : public Scene {
    Q_OBJECT

public:
    struct Question {
        GpuModel device;
        BlockNeeds needs;
        std::optional<std::uint64_t> blocks; ///< otherwise enough to show a tail
        bool uneven = false;
    };
    using Answer = ModelledLaunch;

    WavesScene();

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    MachineView* m_machine;
    ScheduleView* m_timeline;
    LimitsView* m_limits;
    Panel* m_machinePanel;
    Panel* m_limitsPanel;
    ModelledLaunch m_launch;
};

} // namespace ww::ui
