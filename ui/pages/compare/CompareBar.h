#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/widgets/Panel.h"

namespace ww::ui {

class ProgressRow;
class SettingsRow;

/// The controls that both sides share, over those of each side.
class CompareBar : public Panel {
    Q_OBJECT

public:
    /// The variant, or the input, that stands for the user's own.
    static constexpr const char* own = "own";

    CompareBar();

    /// Sets the controls, and emits nothing. Those that are shared show the left side's values.
    void showRequests(const PerSide<Request>& requests);
    [[nodiscard]] Settings shared() const;
    /// Its variant, block and grid, under those names.
    [[nodiscard]] Settings settingsOn(Side side) const;
    [[nodiscard]] ProgressRow& progress() const { return *m_progress; }

signals:
    /// With the control's name: "n", "left.block".
    void changed(const QString& name);
    void swapRequested();
    /// The user is done with a control, so the keys can go back to the picture.
    void finished();

private:
    static SettingsRow* makeSharedRow();
    static SettingsRow* makeRowOf(Side side);

    SettingsRow* m_shared;
    PerSide<SettingsRow*> m_sides;
    ProgressRow* m_progress;
};

} // namespace ww::ui
