#pragma once

#include "ui/pages/threads/MappingShot.h"
#include "ui/pages/topic/Scene.h"

class QLineEdit;

namespace ww::ui {

class CellKey;
class MappingFormula;
class MappingView;
class MappingWarps;

/// Which thread takes which element.
class MappingScene : public Scene {
    Q_OBJECT

public:
    using Question = MappingQuestion;
    using Answer = Mapping;

    MappingScene();

    [[nodiscard]] Question question() const;
    void showAnswer(Answer answer);

    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    void followControl(const QString& name) override;
    [[nodiscard]] const Mapping& mapping() const { return *m_shot.mapping; }
    [[nodiscard]] std::uint32_t storesIn(int step) const;
    [[nodiscard]] QString warpsCaption() const;
    [[nodiscard]] QString checkCaption() const;
    [[nodiscard]] QString addCaption(int step) const;
    void pointAt(std::uint32_t thread, std::optional<std::uint32_t> element);
    void showShot();

    MappingShot m_shot;
    MappingView* m_view;
    MappingFormula* m_formula;
    MappingWarps* m_warp;
    MappingWarps* m_warps;
    CellKey* m_key;
    Panel* m_launchPanel;
    Panel* m_threadPanel;
    Panel* m_blockPanel;
    QLineEdit* m_size;
    QLineEdit* m_block;
    QLineEdit* m_grid;
};

} // namespace ww::ui
