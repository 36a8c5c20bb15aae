#include "ui/pages/program/GutterCode.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/Text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ww::ui {
namespace {

constexpr int breakpointMarker = 5;
constexpr int breakpointMargin = 2;
constexpr int gutterMargin = 3;

QString roughCount(std::uint64_t count) {
    auto size = static_cast<double>(count);
    for (const char* suffix : {"", "k", "M"}) {
        if (size < 999.5) return QString::number(size, 'g', 3) + suffix;
        size /= 1000;
    }
    return QString::number(size, 'g', 3) + 'G';
}

} // namespace

GutterCode::GutterCode() : CodeView(Language::Cuda) {
    setObjectName("code");
    setAccessibleName(tr("Source"));
    setTabWidth(4);
    markerDefine(Circle, breakpointMarker);
    setMarginMarkerMask(breakpointMargin, 1 << breakpointMarker);
    setMarginMarkerMask(gutterMargin, 0);
    for (int margin = 0; margin <= gutterMargin; ++margin) setMarginSensitivity(margin, true);
    connect(this, &QsciScintilla::marginClicked, this,
            [this](int, int line) { toggleBreakpoint(line + 1); });
    fitGutter();
}

void GutterCode::fitGutter() {
    setMarkerBackgroundColor(theme().bad, breakpointMarker);
    setMarkerForegroundColor(theme().bad, breakpointMarker);
    setMarginWidth(breakpointMargin, theme().px(12));
    setMarginWidth(gutterMargin, theme().px(m_costs                                  ? 150
                                            : m_lanes.empty() && !theme().presenting ? 0
                                                                                     : 70));
    viewport()->update();
}

void GutterCode::changeEvent(QEvent* event) {
    CodeView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) fitGutter();
}

void GutterCode::showLanes(std::map<int, LineLanes> lanes, std::uint32_t ownLane) {
    const bool first = m_lanes.empty();
    m_lanes = std::move(lanes);
    m_lanes[0] = {}; // once there is a gutter it stays, so that the text does not jump
    m_ownLane = ownLane;
    first ? fitGutter() : viewport()->update();
}

void GutterCode::showCosts(std::optional<std::map<int, RunSummary::Cost>> costs) {
    m_costs = std::move(costs);
    fitGutter();
}

void GutterCode::toggleBreakpoint(int line) {
    if ((markersAtLine(line - 1) & 1U << breakpointMarker) != 0)
        markerDelete(line - 1, breakpointMarker);
    else
        markerAdd(line - 1, breakpointMarker);
}

std::vector<int> GutterCode::breakpoints() const {
    std::vector<int> found;
    for (int line = 0; (line = markerFindNext(line, 1U << breakpointMarker) + 1) > 0;)
        found.push_back(line);
    return found;
}

QRectF GutterCode::gutterOf(int line) const {
    int left = 0;
    for (int margin = 0; margin < gutterMargin; ++margin) left += marginWidth(margin);
    const long top =
        SendScintilla(SCI_POINTYFROMPOSITION, 0UL, SendScintilla(SCI_POSITIONFROMLINE, line - 1));
    return QRect(left, static_cast<int>(top), marginWidth(gutterMargin) - theme().px(6),
                 textHeight(line - 1));
}

void GutterCode::paintLanes(QPainter& painter, const QRectF& box, const LineLanes& lanes) const {
    const double pitch = box.width() / lanesPerWarp;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
        const bool runs = hasLane(lanes.running, lane);
        const bool waits = hasLane(lanes.waiting, lane);
        const double share = runs ? (lane == m_ownLane ? 1 : 0.7) : waits ? 0.4 : 0.1;
        const QColor colour = runs    ? (lane == m_ownLane ? theme().text : theme().accent)
                              : waits ? theme().waiting
                                      : theme().idle;
        painter.fillRect(QRectF(box.left() + lane * pitch,
                                box.center().y() - share * box.height() / 2, pitch,
                                share * box.height()),
                         colour);
    }
}

void GutterCode::paintCost(QPainter& painter, const QRectF& box, const RunSummary::Cost& cost) {
    const Theme& t = theme();
    const auto column = [&](int place, const QString& text, bool wasteful) {
        painter.setFont(digitFont(t.px(11), wasteful));
        drawLabel(painter,
                  {box.left() + place * box.width() / 3, box.top(), box.width() / 3, box.height()},
                  text, wasteful ? t.conflict : t.muted, Qt::AlignRight);
    };
    if (cost.sectors > 0)
        column(0, roughCount(cost.sectors), cost.sectors >= 2 * cost.leastSectors);
    if (cost.conflicts > 0) column(1, roughCount(cost.conflicts), true);
    column(2, percentText(cost.laneShare), cost.laneShare < 0.5);
}

void GutterCode::paintEvent(QPaintEvent* event) {
    CodeView::paintEvent(event);
    QPainter painter(viewport());
    const auto first =
        static_cast<int>(SendScintilla(SCI_DOCLINEFROMVISIBLE, firstVisibleLine())) + 1;
    for (int line = first; line <= lines() && gutterOf(line).top() < viewport()->height(); ++line)
        if (m_costs && m_costs->contains(line))
            paintCost(painter, gutterOf(line), m_costs->at(line));
        else if (!m_costs && m_lanes.contains(line))
            paintLanes(painter, gutterOf(line), m_lanes.at(line));
    if (!m_costs) return;
    QRectF heading = gutterOf(first);
    heading.moveTop(0);
    painter.fillRect(heading, theme().panel);
    painter.setFont(digitFont(theme().px(10), false));
    heading.setWidth(heading.width() / 3);
    for (const QString& title : {tr("sectors"), tr("conflicts"), tr("lanes")}) {
        drawLabel(painter, heading, title, theme().text, Qt::AlignRight);
        heading.translate(heading.width(), 0);
    }
}

QString GutterCode::describeGutter(int line) const {
    if (m_costs && m_costs->contains(line)) {
        const RunSummary::Cost& cost = m_costs->at(line);
        return tr("In this launch, line %1 moves %2 sectors of global memory where %3 would do, "
                  "has %4 bank conflicts, and keeps %5 of its lanes busy.")
            .arg(QString::number(line), countText(cost.sectors), countText(cost.leastSectors),
                 countText(cost.conflicts), percentText(cost.laneShare));
    }
    if (m_costs || !m_lanes.contains(line)) return tr("Click to set a breakpoint, or to clear it.");
    return tr("The warp's 32 lanes: %1 run this line now, and %2 wait here.")
        .arg(laneCount(m_lanes.at(line).running))
        .arg(laneCount(m_lanes.at(line).waiting));
}

bool GutterCode::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return CodeView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const long position = SendScintilla(
        SCI_POSITIONFROMPOINT, static_cast<unsigned long>(help->x()), static_cast<long>(help->y()));
    const QString text =
        help->x() < gutterOf(1).right()
            ? describeGutter(static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, position)) + 1)
            : explain(wordAtPoint(help->pos()));
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

} // namespace ww::ui
