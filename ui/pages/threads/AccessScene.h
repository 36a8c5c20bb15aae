#pragma once

#include "cuda/topics/WarpAccess.h"
#include "ui/pages/topic/Scene.h"

namespace ww::ui {

class AccessBars;
class AccessView;

/// One warp's load in one of four patterns.
class AccessScene : public Scene {
    Q_OBJECT

public:
    using Question = AccessQuestion;
    using Answer = WarpAccess;

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    void showFrame(const Frame& frame) override;
    [[nodiscard]] Source source() const override;
    [[nodiscard]] std::vector<int> lines(int step) const override;

protected:
    AccessScene(const char* name, const QString& title, bool shared);

    [[nodiscard]] const WarpAccess& access() const { return m_access; }
    [[nodiscard]] const WarpRead& read() const { return m_access.chosen(); }
    [[nodiscard]] QString patternCaption() const;
    /// Beside the panel's title, once the cost is on show.
    [[nodiscard]] virtual QString costNote() const = 0;

private:
    void followControl(const QString& name) override;

    bool m_shared;
    WarpAccess m_access;
    AccessView* m_view;
    AccessBars* m_bars;
    Panel* m_gpu;
};

class SectorsScene : public AccessScene {
    Q_OBJECT

public:
    SectorsScene();

    [[nodiscard]] QStringList stepNames() const override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    [[nodiscard]] QString costNote() const override;
    [[nodiscard]] std::uint32_t bytesUsed() const { return read().distinctWords * bankBytes; }
    [[nodiscard]] std::uint32_t bytesFetched() const { return read().cost * sectorBytes; }
};

class BanksScene : public AccessScene {
    Q_OBJECT

public:
    BanksScene();

    [[nodiscard]] QStringList stepNames() const override;
    [[nodiscard]] QString caption(int step) const override;
    [[nodiscard]] Facts facts(int step) const override;

private:
    [[nodiscard]] QString costNote() const override;
    [[nodiscard]] LaneMask lanesServedIn(int step) const;
    [[nodiscard]] QString verdict() const;
};

} // namespace ww::ui
