#include "ui/pages/compare/Comparison.h"

#include "ui/theme/Theme.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <span>

namespace ww::ui {
namespace {

QStringList sourceLines(QString source) {
    if (source.endsWith(u'\n')) source.chop(1);
    return source.isEmpty() ? QStringList() : source.split(u'\n');
}

/// The places at which the members of a longest common subsequence stand in each.
std::vector<PerSide<std::size_t>> commonPlaces(std::span<const int> a, std::span<const int> b) {
    constexpr std::size_t maxPairs = 1 << 22;
    if (a.size() * b.size() > maxPairs) return {};
    std::vector<std::uint16_t> lengths((a.size() + 1) * (b.size() + 1));
    const auto from = [&](std::size_t i, std::size_t j) -> std::uint16_t& {
        return lengths[i * (b.size() + 1) + j];
    };
    for (std::size_t i = a.size(); i-- > 0;)
        for (std::size_t j = b.size(); j-- > 0;)
            from(i, j) =
                a[i] == b[j] ? from(i + 1, j + 1) + 1 : std::max(from(i + 1, j), from(i, j + 1));
    std::vector<PerSide<std::size_t>> places;
    for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        if (a[i] == b[j])
            places.push_back({i++, j++});
        else
            ++(from(i + 1, j) >= from(i, j + 1) ? i : j);
    }
    return places;
}

} // namespace

QColor Sides::colour(Side side) { return theme().series.at(side == Left ? 0 : 2); }

std::vector<DiffLine> differenceOf(const QString& left, const QString& right) {
    const PerSide<QStringList> lines{sourceLines(left), sourceLines(right)};
    QHash<QString, int> idOfText;
    PerSide<std::vector<int>> ids;
    for (const Side side : bothSides)
        for (const QString& line : lines[side]) {
            int& id = idOfText[line.trimmed()];
            if (id == 0) id = static_cast<int>(idOfText.size());
            ids[side].push_back(id);
        }
    const auto& [a, b] = ids;
    const std::size_t head = std::ranges::mismatch(a, b).in1 - a.begin();
    std::size_t tail = 0;
    while (head + tail < std::min(a.size(), b.size()) &&
           a[a.size() - 1 - tail] == b[b.size() - 1 - tail])
        ++tail;

    std::vector<DiffLine> merged;
    PerSide<int> done{};
    const auto addUnmatched = [&](PerSide<std::size_t> upTo) {
        for (const Side side : bothSides)
            while (static_cast<std::size_t>(done[side]) < upTo[side]) {
                merged.push_back({lines[side][done[side]]});
                merged.back().numbers[side] = ++done[side];
            }
    };
    const auto addCommon = [&](std::size_t count) {
        for (; count > 0; --count)
            merged.push_back({lines[Right][done[Right]], {++done[Left], ++done[Right]}});
    };
    addCommon(head);
    for (const auto& [i, j] : commonPlaces(std::span(a).subspan(head, a.size() - head - tail),
                                           std::span(b).subspan(head, b.size() - head - tail))) {
        addUnmatched({head + i, head + j});
        addCommon(1);
    }
    addUnmatched({a.size() - tail, b.size() - tail});
    addCommon(tail);
    return merged;
}

} // namespace ww::ui
