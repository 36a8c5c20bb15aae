#pragma once

#include "cuda/chapters/RungRun.h"
#include "ui/pages/chapters/LadderTable.h"
#include "ui/pages/topic/Scene.h"

class QLabel;

namespace ww::ui {

class ArrayBoard;
class DiffView;

/// One chapter: a rung or two, followed through their arrays, their sources, or the whole ladder.
class ChapterScene : public Scene {
    Q_OBJECT

public:
    struct Question {
        const chapters::Chapter* chapter = nullptr;
        std::vector<std::size_t> rungs; ///< two to compare
        std::uint64_t block = 0;
        std::uint32_t thread = 0;
    };
    struct Answer {
        std::vector<std::size_t> rungs;
        std::vector<std::vector<chapters::Waypoint>> ways; ///< of each of those
        std::vector<const chapters::RungRun*> runs;        ///< of all the chapter's
        std::optional<Readings> readings = {};
    };

    explicit ChapterScene(const chapters::Chapter& chapter);

    [[nodiscard]] Question question() const;
    void showAnswer(Answer answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    struct Board {
        Panel* panel = nullptr;
        ArrayBoard* arrays = nullptr;
        const replay::ThreadSteps* shown = nullptr;
    };
    struct Ladder {
        Panel* panel = nullptr;
        LadderTable* table = nullptr;
        QLabel* sizes = nullptr;
    };

    Ladder makeLadder();
    void showLadders();
    [[nodiscard]] const chapters::Chapter::Rung& rungOn(std::size_t side) const;
    /// A way that is over stays at its end.
    [[nodiscard]] const chapters::Waypoint& waypointOn(std::size_t side, int step) const;
    /// 0 once the block has ended.
    [[nodiscard]] int lineOn(std::size_t side, int step) const;
    [[nodiscard]] QString costsOn(std::size_t side, int step) const;

    const chapters::Chapter& m_chapter;
    Answer m_answer;
    std::string m_view; ///< that the answer was shown in
    std::vector<double> m_microseconds;
    std::array<Board, 2> m_boards;
    std::array<Ladder, 2> m_ladders; ///< on the stage, and beside it
    DiffView* m_difference;
    Panel* m_differencePanel;
};

} // namespace ww::ui
