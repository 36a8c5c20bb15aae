#pragma once

#include "cuda/topics/WarpPaths.h"
#include "ui/pages/topic/Scene.h"
#include "ui/views/CellKey.h"

namespace ww::ui {

class PathsView;

/// The turns that a block's threads take, under one schedule or two side by side.
class PathsScene : public Scene {
    Q_OBJECT

public:
    using Question = PathQuestion;
    using Answer = WarpPaths;

    void showAnswer(const Answer& answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;

protected:
    PathsScene(const char* name, const QString& title, std::vector<Schedule> schedules,
               std::vector<CellKey::Entry> key);

    [[nodiscard]] const std::vector<Schedule>& schedules() const { return m_schedules; }
    [[nodiscard]] const std::vector<PathRun>& runs() const { return m_paths.runs; }
    /// How many threads run in a step.
    static std::uint32_t activeIn(const PathRun& run, int step);

private:
    [[nodiscard]] int steps() const;
    /// A whole caption, and a sentence short enough to share one.
    static QString explain(const PathRun& run, int step);
    static QString summarise(const PathRun& run, int step);

    std::vector<Schedule> m_schedules;
    WarpPaths m_paths;
    std::vector<PathsView*> m_views;
};

class BranchScene : public PathsScene {
    Q_OBJECT

public:
    BranchScene();
    [[nodiscard]] Question question() const;
    [[nodiscard]] Facts facts(int step) const override;
};

class SyncScene : public PathsScene {
    Q_OBJECT

public:
    SyncScene();
    [[nodiscard]] Question question() const;
    [[nodiscard]] Facts facts(int step) const override;
};

class LockScene : public PathsScene {
    Q_OBJECT

public:
    LockScene();
    [[nodiscard]] Question question() const;
    [[nodiscard]] Facts facts(int step) const override;
};

} // namespace ww::ui
