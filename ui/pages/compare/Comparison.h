#pragma once

#include "cuda/reduction/Report.h"

#include <QColor>
#include <QCoreApplication>

#include <memory>

namespace ww::ui {

enum Side : std::uint8_t { Left, Right };
inline constexpr std::array bothSides{Left, Right};
template <typename T> using PerSide = std::array<T, 2>;

/// Null where a side could not run.
using ReportPair = PerSide<std::shared_ptr<const Report>>;

/// How the two sides are told apart.
class Sides {
    Q_DECLARE_TR_FUNCTIONS(Sides)

public:
    /// What their settings and facts begin with: "left."
    static std::string prefix(Side side) { return side == Left ? "left." : "right."; }
    static QString name(Side side) { return side == Left ? tr("Left") : tr("Right"); }
    static QColor colour(Side side);
};

/// A line of two sources laid over each other.
struct DiffLine {
    QString text;
    PerSide<int> numbers{}; ///< from 1; 0 on the side that lacks it

    bool operator==(const DiffLine&) const = default;
};

/// Keeps a longest common run of lines, whatever their indentation. Where the parts that differ
/// are thousands of lines each, it gives them whole.
std::vector<DiffLine> differenceOf(const QString& left, const QString& right);

} // namespace ww::ui
