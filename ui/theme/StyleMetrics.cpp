#include "ui/theme/Look.h"
#include "ui/theme/Style.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QListView>
#include <QStyleOption>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr QMargins fieldPadding{7, 4, 7, 4};

/// At the right of a combo box or a spin box.
int arrowRoom(const QStyleOption* option) {
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    return spin != nullptr && spin->buttonSymbols == QAbstractSpinBox::NoButtons ? 0 : 18;
}

/// The box inside a combo box or a spin box has none.
bool hasOwnFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

/// A bar is all groove: it has no arrows at its ends.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int shortestHandle = 24;
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64{bar.maximum} - bar.minimum + bar.pageStep);
    const int handle = std::min(
        length, std::max(shortestHandle, static_cast<int>(qint64{length} * bar.pageStep / whole)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar.rect.height())
                      : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return stretch(0, length);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarSlider: return stretch(start, start + handle);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, length);
    default: return {};
    }
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Or each change of font would measure every item of every combo box.
    auto* list = qobject_cast<QListView*>(widget);
    if (list != nullptr && qobject_cast<QComboBox*>(list->window()->parentWidget()) != nullptr)
        list->setUniformItemSizes(true);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return theme().font(Theme::Type::Caption).pixelSize() + 4;
    case PM_ScrollBarExtent: return 10;
    case PM_SliderLength: return 14;
    case PM_SliderThickness: return 18;
    case PM_ToolTipLabelFrameWidth: return 5;
    case PM_MenuButtonIndicator:
    case PM_TabBarTabHSpace:
    case PM_TabBarTabVSpace:
    case PM_TabBarTabOverlap: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const Look look = lookOf(widget);
    switch (type) {
    case CT_PushButton: return contents + (look == Look::Link ? QSize(10, 2) : QSize(26, 10));
    case CT_ToolButton: return contents + (look == Look::Link ? QSize(13, 5) : QSize(17, 11));
    case CT_LineEdit: return hasOwnFrame(option) ? contents.grownBy(fieldPadding) : contents;
    case CT_ComboBox:
    case CT_SpinBox: return contents.grownBy(fieldPadding) + QSize(arrowRoom(option) + 2, 0);
    case CT_TabBarTab: return contents + (look == Look::Heading ? QSize(14, 15) : QSize(20, 8));
    case CT_ProgressBar: return {contents.width(), 6};
    default: break;
    }
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const bool dropsDown = widget != nullptr && widget->window()->windowType() == Qt::Popup;
    return type == CT_ItemViewItem && dropsDown ? usual + QSize(8, 6) : usual;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    if (element == SE_LineEditContents && hasOwnFrame(option)) return option->rect - fieldPadding;
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const {
    const QRect whole = option->rect;
    const QRect text = whole - fieldPadding - QMargins(0, 0, arrowRoom(option), 0);
    const QRect arrow = whole - QMargins(whole.width() - arrowRoom(option), 0, 0, 0);
    const int half = whole.height() / 2;
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) return text;
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) return arrow;
    if (control == CC_SpinBox && part == SC_SpinBoxEditField) return text;
    if (control == CC_SpinBox && part == SC_SpinBoxUp) return arrow.adjusted(0, 0, 0, -half);
    if (control == CC_SpinBox && part == SC_SpinBoxDown) return arrow.adjusted(0, half, 0, 0);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar != nullptr && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace ww::ui
