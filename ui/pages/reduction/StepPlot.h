#pragma once

#include "cuda/reduction/Report.h"
#include "ui/views/Plot.h"

#include <functional>

namespace ww::ui {

/// The cycles of each of the watched block's steps, NaN where a probe missed one. Empty unless they
/// were measured for those very steps.
QList<double> cyclesPerStep(const Report* report, StepCycles Measurement::* kind);
/// The warp instructions that the interpreter counted.
QList<double> instructionsPerStep(const Report* report);

/// What the bar charts of steps share: a slot for each step, which can be clicked and pointed at.
/// Include it from .cpp files only, since qcustomplot.h is slow to compile.
class StepPlot : public Plot {
public:
    /// `describe` gives a step's tooltip as plain text.
    StepPlot(const std::function<void(int)>& choose, const std::function<QString(int)>& describe);

    void setSteps(const QStringList& names);

private:
    [[nodiscard]] std::optional<int> stepAt(QPointF point) const;

    int m_steps = 0;
};

} // namespace ww::ui
