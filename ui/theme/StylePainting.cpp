#include "ui/theme/Look.h"
#include "ui/theme/Style.h"
#include "ui/theme/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace ww::ui {
namespace {

constexpr double controlRadius = 6;

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
                 const QColor& outline = {}, double outlineWidth = 1) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    const double inset = outline.isValid() ? outlineWidth / 2 : 0;
    painter.drawRoundedRect(box - QMarginsF(1, 1, 1, 1) * inset, radius, radius);
    painter.restore();
}

QRectF centredOn(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

bool is(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

bool pointedAt(const QStyleOption& option) {
    return is(option, QStyle::State_MouseOver) && is(option, QStyle::State_Enabled);
}

QColor outlineOf(const QStyleOption& option, Look look) {
    if (look == Look::Bad) return theme().bad;
    if (is(option, QStyle::State_HasFocus)) return theme().accent;
    return pointedAt(option) ? theme().rule : theme().border;
}

void paintField(QPainter& painter, const QStyleOption& option, Look look) {
    fillRounded(painter, option.rect, controlRadius, theme().panel, outlineOf(option, look));
}

void paintButton(QPainter& painter, const QStyleOption& option, Look look) {
    const Theme& t = theme();
    const bool focused = is(option, QStyle::State_HasFocus);
    const bool down = is(option, QStyle::State_On) || is(option, QStyle::State_Sunken);
    const auto fill = [&](const QColor& colour, const QColor& outline) {
        fillRounded(painter, option.rect, controlRadius, colour, outline);
    };
    if (look == Look::Link) {
        if (focused || down || pointedAt(option)) fill(t.accentFill, {});
    } else if (look == Look::Primary) {
        fill(is(option, QStyle::State_Enabled) ? t.accent : t.idle, focused ? t.text : QColor());
    } else if (down) {
        fill(t.accentFill, t.accent);
    } else {
        paintField(painter, option, look);
    }
}

void paintArrow(QPainter& painter, QPointF centre, Qt::ArrowType way) {
    const double tip = way == Qt::DownArrow ? 2.5 : -2.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().faint);
    painter.drawConvexPolygon(QPolygonF{{-4.5, -tip}, {4.5, -tip}, {0, tip}}.translated(centre));
    painter.restore();
}

void paintCheck(QPainter& painter, const QStyleOption& option) {
    const Theme& t = theme();
    const QRectF box = option.rect;
    if (!is(option, QStyle::State_On)) {
        fillRounded(painter, box, 3, t.panel, t.faint, 2);
        return;
    }
    fillRounded(painter, box, 4, t.accent);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    painter.setPen(QPen(t.onAccent, 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{0.25, 0.53}, {0.43, 0.71}, {0.75, 0.31}});
    painter.restore();
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab, Look look) {
    const Theme& t = theme();
    const bool heading = look == Look::Heading;
    const QRect box = tab.rect - (heading ? QMargins(7, 0, 7, 0) : QMargins(0, 0, 16, 0));
    const int underline = heading ? 3 : 2;
    const bool selected = is(tab, QStyle::State_Selected);
    if (selected && is(tab, QStyle::State_HasFocus)) painter.fillRect(box, t.accentFill);
    if (selected) painter.fillRect(box.adjusted(0, box.height() - underline, 0, 0), t.accent);
    painter.save();
    painter.setPen(selected ? t.accent : pointedAt(tab) ? t.text : t.muted);
    painter.drawText(box.adjusted(0, 0, 0, heading ? -underline : -2 * underline),
                     Qt::AlignCenter | Qt::TextShowMnemonic, tab.text);
    painter.restore();
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const QRectF track = centredOn(QRectF(bar.rect).center(), QSizeF(bar.rect.width(), 6));
    const double done =
        static_cast<double>(bar.progress - bar.minimum) / (bar.maximum - bar.minimum);
    fillRounded(painter, track, 3, theme().idle);
    if (done > 0)
        fillRounded(painter, {track.topLeft(), QSizeF(track.width() * done, track.height())}, 3,
                    theme().accent);
}

void paintSlider(QPainter& painter, const QStyleOption& slider, const QRectF& handle) {
    const QPointF middle = QRectF(slider.rect).center();
    fillRounded(painter, centredOn(middle, QSizeF(slider.rect.width(), 4)), 2, theme().idle);
    fillRounded(painter, centredOn({handle.center().x(), middle.y()}, {14, 14}), 7,
                is(slider, QStyle::State_HasFocus) ? theme().text : theme().accent);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand: paintButton(*painter, *option, lookOf(widget)); break;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) paintField(*painter, *option, lookOf(widget));
        break;
    case PE_IndicatorCheckBox: paintCheck(*painter, *option); break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        fillRounded(*painter, option->rect, 0, theme().panel, theme().rule);
        break;
    case PE_PanelScrollAreaCorner: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Look look = lookOf(widget);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButton) {
        paintButton(*painter, *option, look);
        QProxyStyle::drawControl(CE_PushButtonLabel, option, painter, widget);
    } else if (element == CE_TabBarTab && tab != nullptr) {
        paintTab(*painter, *tab, look);
    } else if (element == CE_ProgressBar && bar != nullptr && bar->maximum > bar->minimum) {
        paintProgress(*painter, *bar);
    } else if (element == CE_ShapedFrame && look == Look::Banner) {
        fillRounded(*painter, widget->rect(), 8, theme().accentFill);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const auto boxOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    switch (control) {
    case CC_ToolButton: {
        QStyleOption state = *option;
        // A button is not told that the pointer has left while its menu was open.
        if (pointedAt(state) && widget != nullptr &&
            !widget->rect().contains(widget->mapFromGlobal(QCursor::pos())))
            state.state.setFlag(State_MouseOver, false);
        paintButton(*painter, state, lookOf(widget));
        QProxyStyle::drawControl(CE_ToolButtonLabel, option, painter, widget);
        break;
    }
    case CC_ComboBox:
        paintField(*painter, *option, lookOf(widget));
        paintArrow(*painter, boxOf(SC_ComboBoxArrow).center() - QPointF(1, 0), Qt::DownArrow);
        break;
    case CC_SpinBox:
        paintField(*painter, *option, lookOf(widget));
        if (boxOf(SC_SpinBoxUp).isEmpty()) break;
        paintArrow(*painter, boxOf(SC_SpinBoxUp).center() + QPointF(-1, 1), Qt::UpArrow);
        paintArrow(*painter, boxOf(SC_SpinBoxDown).center() - QPointF(1, 1), Qt::DownArrow);
        break;
    case CC_ScrollBar: {
        const bool held = pointedAt(*option) && option->activeSubControls == SC_ScrollBarSlider;
        fillRounded(*painter, boxOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                    held ? theme().rule : theme().border);
        break;
    }
    case CC_Slider: paintSlider(*painter, *option, boxOf(SC_SliderHandle)); break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace ww::ui
