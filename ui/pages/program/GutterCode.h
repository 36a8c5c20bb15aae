#pragma once

#include "ui/pages/program/RunSummary.h"
#include "ui/views/source/CodeView.h"

namespace ww::ui {

/// An editor whose gutter has breakpoints, and either the lanes that are on each line or what each
/// line costs.
class GutterCode : public CodeView {
    Q_OBJECT

public:
    struct LineLanes {
        LaneMask running = 0;
        LaneMask waiting = 0;
    };

    GutterCode();

    void showLanes(std::map<int, LineLanes> lanes, std::uint32_t ownLane);
    /// With none, the gutter is the lanes'.
    void showCosts(std::optional<std::map<int, RunSummary::Cost>> costs);
    void toggleBreakpoint(int line);
    [[nodiscard]] std::vector<int> breakpoints() const;

    /// What to say about a name under the pointer.
    std::function<QString(const QString& name)> explain;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitGutter();
    [[nodiscard]] QRectF gutterOf(int line) const;
    [[nodiscard]] QString describeGutter(int line) const;
    void paintLanes(QPainter& painter, const QRectF& box, const LineLanes& lanes) const;
    static void paintCost(QPainter& painter, const QRectF& box, const RunSummary::Cost& cost);

    std::map<int, LineLanes> m_lanes;
    std::uint32_t m_ownLane = 0;
    std::optional<std::map<int, RunSummary::Cost>> m_costs;
};

} // namespace ww::ui
