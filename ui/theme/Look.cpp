#include "ui/theme/Look.h"

#include "ui/theme/Theme.h"

#include <QLabel>

namespace ww::ui {
namespace {

constexpr const char* lookProperty = "look";

/// What is not set in it is inherited.
QFont fontFor(Look look) {
    const Theme& t = theme();
    QFont font;
    switch (look) {
    case Look::Plain:
    case Look::Primary: break;
    case Look::Sheet: font = t.font(Theme::Type::Body); break;
    case Look::Caption:
    case Look::Link: font = t.font(Theme::Type::Caption); break;
    case Look::Code: font = t.font(Theme::Type::Code); break;
    case Look::Banner: font.setPixelSize(t.px(t.presenting ? 16 : 14)); break;
    case Look::Badge:
        font = t.font(Theme::Type::Caption);
        font.setBold(true);
        break;
    case Look::Heading:
    case Look::Title:
    case Look::Good:
    case Look::Bad: font.setBold(true); break;
    }
    return font;
}

/// Invalid where the usual colour serves.
QColor inkFor(Look look) {
    switch (look) {
    case Look::Caption: return theme().muted;
    case Look::Badge: return theme().conflict;
    case Look::Good: return theme().good;
    case Look::Bad: return theme().bad;
    case Look::Link: return theme().accent;
    case Look::Primary: return theme().onAccent;
    default: return {};
    }
}

} // namespace

void setLook(QWidget* widget, Look look) {
    if (lookOf(widget) == look) return;
    widget->setProperty(lookProperty, static_cast<int>(look));
    dress(*widget);
    widget->update();
}

Look lookOf(const QWidget* widget) {
    return widget == nullptr ? Look::Plain
                             : static_cast<Look>(widget->property(lookProperty).toInt());
}

void dress(QWidget& widget) {
    Look look = lookOf(&widget);
    if (look == Look::Bad && qobject_cast<QLabel*>(&widget) == nullptr) look = Look::Plain;
    widget.setFont(fontFor(look));
    QPalette palette;
    if (const QColor ink = inkFor(look); ink.isValid())
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
                palette.setColor(group, role, ink);
    widget.setPalette(palette);
    if (look == Look::Banner) widget.setContentsMargins(15, 3, 12, 3);
}

void dressAll(QWidget& root) {
    if (lookOf(&root) != Look::Plain) dress(root);
    for (QWidget* child : root.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->isHidden() || lookOf(child) != Look::Sheet) dressAll(*child);
}

} // namespace ww::ui
