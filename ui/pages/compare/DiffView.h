#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/views/source/CodeView.h"

namespace ww::ui {

/// Two sources in one text. A line that only one has is tinted and points to its side.
class DiffView : public CodeView {
    Q_OBJECT

public:
    DiffView();

    void showDifference(std::vector<DiffLine> difference);
    /// Marks the line that each side is on; 0 for none.
    void showLines(PerSide<int> numbers);
    [[nodiscard]] QString summary() const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void colourMarks();
    void scrollToRunningLines();

    std::vector<DiffLine> m_difference;
};

} // namespace ww::ui
