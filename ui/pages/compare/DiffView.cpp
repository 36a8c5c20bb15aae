#include "ui/pages/compare/DiffView.h"

#include "ui/theme/Theme.h"

#include <QEvent>

#include <algorithm>

namespace ww::ui {
namespace {

/// Scintilla's markers, above those of CodeView.
constexpr PerSide<int> onlyMarkers{8, 9};
constexpr int runningMarker = 10;
constexpr int arrowMargin = 0;
constexpr int barMargin = 1;

bool isOnlyOn(const DiffLine& line, Side side) { return line.numbers[1 - side] == 0; }

} // namespace

DiffView::DiffView() : CodeView(Language::Cuda) {
    setAccessibleName(tr("The difference between the two sources"));
    setFocusPolicy(Qt::TabFocus);
    setMarginType(arrowMargin, TextMarginRightJustified);
    for (const int marker : onlyMarkers) markerDefine(Background, marker);
    markerDefine(LeftRectangle, runningMarker);
    setMarginMarkerMask(barMargin, 1 << runningMarker);
    colourMarks();
}

void DiffView::colourMarks() {
    for (const Side side : bothSides)
        setMarkerBackgroundColor(mix(theme().panel, Sides::colour(side), 0.12), onlyMarkers[side]);
    setMarkerBackgroundColor(theme().text, runningMarker);
}

void DiffView::showDifference(std::vector<DiffLine> difference) {
    // Most runs change no source, and a long one is slow to load.
    if (difference == m_difference) return;
    m_difference = std::move(difference);
    QStringList all;
    for (const DiffLine& line : m_difference) all << line.text;
    load(all.join(u'\n'));
    clearMarginText();
    for (int row = 0; row < std::ssize(m_difference); ++row)
        for (const Side side : bothSides)
            if (isOnlyOn(m_difference[row], side)) {
                markerAdd(row, onlyMarkers[side]);
                setMarginText(row, side == Left ? "◀" : "▶", STYLE_LINENUMBER);
            }
}

void DiffView::showLines(PerSide<int> numbers) {
    markerDeleteAll(runningMarker);
    for (const Side side : bothSides) {
        const auto line =
            std::ranges::find(m_difference, numbers[side],
                              [side](const DiffLine& each) { return each.numbers[side]; });
        if (numbers[side] == 0 || line == m_difference.end()) continue;
        markerAdd(static_cast<int>(line - m_difference.begin()), runningMarker);
    }
    scrollToRunningLines();
}

/// Near the bottom, since what sets two kernels apart is mostly in the loop and the test above.
void DiffView::scrollToRunningLines() {
    const int row = markerFindPrevious(lines() - 1, 1U << runningMarker);
    if (row < 0) return;
    reveal(row + 1);
    const long top =
        SendScintilla(SCI_VISIBLEFROMDOCLINE, row) + 2 - SendScintilla(SCI_LINESONSCREEN);
    setFirstVisibleLine(static_cast<int>(std::max(0L, top)));
}

void DiffView::resizeEvent(QResizeEvent* event) {
    CodeView::resizeEvent(event);
    scrollToRunningLines();
}

QString DiffView::summary() const {
    const auto count = [this](Side side) {
        return std::ranges::count_if(m_difference,
                                     [side](const DiffLine& line) { return isOnlyOn(line, side); });
    };
    if (m_difference.empty()) return tr("shown once both sides run");
    if (count(Left) + count(Right) == 0) return tr("the same on both sides");
    return tr("◀ left only: %1   ▶ right only: %2").arg(count(Left)).arg(count(Right));
}

void DiffView::changeEvent(QEvent* event) {
    CodeView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) colourMarks();
}

} // namespace ww::ui
