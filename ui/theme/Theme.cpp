#include "ui/theme/Theme.h"

#include "ui/theme/Look.h"
#include "ui/theme/Style.h"
#include "ui/theme/Typeface.h"

#include <QApplication>
#include <QPointer>
#include <QToolTip>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace ww::ui {
namespace {

constexpr std::array typeSizes{11, 13, 13, 14, 12};

Theme lightTheme() {
    return {
        .mode = Theme::Mode::Light,
        .window = 0xf1f3f6,
        .panel = 0xffffff,
        .border = 0xdce1e8,
        .text = 0x18212f,
        .muted = 0x4d596b,
        .faint = 0x5d697b,
        .rule = 0x9aa4b2,
        .accent = 0x0a64b0,
        .accentSoft = 0x9fc3e2,
        .accentFill = 0xdaeaf8,
        .accentWash = 0xf1f7fd,
        .onAccent = 0xffffff,
        .waiting = 0xf4b04a,
        .onWaiting = 0x3a2500,
        .idle = 0xe6e9ee,
        .conflict = 0xb53a08,
        .atomic = 0x7a3fc0,
        .good = 0x066f46,
        .bad = 0xc0262d,
        .badFill = 0xfdeaea,
        .highlight = 0xfff0cc,
        .series = {0x0a64b0, 0xc55300, 0x038663, 0x69278a, 0xc99702, 0xcc609c, 0x39a6dd, 0x556275}};
}

Theme darkTheme() {
    return {
        .mode = Theme::Mode::Dark,
        .window = 0x10141b,
        .panel = 0x1a202a,
        .border = 0x303947,
        .text = 0xe7ecf3,
        .muted = 0xb0bbca,
        .faint = 0x9ba7b9,
        .rule = 0x667285,
        .accent = 0x62b4f7,
        .accentSoft = 0x3d6a96,
        .accentFill = 0x203a55,
        .accentWash = 0x1c2938,
        .onAccent = 0x08182a,
        .waiting = 0xdda040,
        .onWaiting = 0x2a1b00,
        .idle = 0x2a323f,
        .conflict = 0xff8a50,
        .atomic = 0xbf97f7,
        .good = 0x4fd39a,
        .bad = 0xff8589,
        .badFill = 0x44242a,
        .highlight = 0x463b1c,
        .series = {0x62b4f7, 0xff8a50, 0x4ed39a, 0x9877e2, 0xeec852, 0xfc9fd3, 0x90ddf6, 0x9a9fad}};
}

Theme& current() {
    static Theme inUse = lightTheme();
    return inUse;
}

QPalette paletteOf(const Theme& t) {
    QPalette palette(t.panel, t.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, t.text);
        palette.setColor(QPalette::Disabled, role, t.faint);
    }
    palette.setColor(QPalette::Base, t.panel);
    palette.setColor(QPalette::AlternateBase, t.accentWash);
    palette.setColor(QPalette::PlaceholderText, t.muted);
    palette.setColor(QPalette::Highlight, t.accent);
    palette.setColor(QPalette::HighlightedText, t.onAccent);
    palette.setColor(QPalette::ToolTipBase, t.panel);
    palette.setColor(QPalette::ToolTipText, t.text);
    palette.setColor(QPalette::Link, t.accent);
    return palette;
}

/// Most widgets are on other pages, and restyling them all would hold up the one on show.
class Restyler : public QObject {
public:
    void restyle(QWidget& widget) {
        if (!widget.isVisible()) {
            widget.installEventFilter(this);
            return;
        }
        widget.removeEventFilter(this);
        QEvent change(QEvent::StyleChange);
        QApplication::sendEvent(&widget, &change);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show) restyle(*static_cast<QWidget*>(watched));
        return false;
    }
};

} // namespace

QFont Theme::font(Type type) const {
    static const QFont plain = typeface(QFontDatabase::GeneralFont);
    static const QFont fixed = typeface(QFontDatabase::FixedFont);
    QFont chosen = type == Type::Code ? fixed : plain;
    chosen.setPixelSize(px(typeSizes.at(static_cast<std::size_t>(type))));
    chosen.setBold(type == Type::Title);
    return chosen;
}

int Theme::legible(int pixels) const {
    return presenting ? std::max(pixels, px(typeSizes.front())) : pixels;
}

const Theme& theme() { return current(); }

void applyTheme(Theme::Mode mode, double scale, bool presenting) {
    current() = mode == Theme::Mode::Dark ? darkTheme() : lightTheme();
    current().scale = scale;
    current().presenting = presenting;
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(theme().font(Theme::Type::Body));
    // Qt posts these, but a widget must have its new font before it measures itself again.
    for (const auto change : {QEvent::ApplicationPaletteChange, QEvent::ApplicationFontChange})
        QApplication::sendPostedEvents(nullptr, change);
    QToolTip::setPalette(paletteOf(theme()));
    QToolTip::setFont(theme().font(Theme::Type::Body));
    for (QWidget* window : QApplication::topLevelWidgets())
        if (window->parent() == nullptr) dressAll(*window);
    // A widget may delete others as it restyles itself.
    const QWidgetList all = QApplication::allWidgets();
    const QList<QPointer<QWidget>> widgets(all.begin(), all.end());
    static Restyler restyler;
    for (QWidget* widget : widgets)
        if (widget != nullptr) restyler.restyle(*widget);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

double contrast(const QColor& one, const QColor& other) {
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](const QColor& c) {
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) +
               0.0722 * linear(c.blueF()) + 0.05;
    };
    const double ratio = light(one) / light(other);
    return std::max(ratio, 1 / ratio);
}

QColor inkOn(const QColor& fill) {
    return contrast(fill, Qt::white) >= contrast(fill, Qt::black) ? Qt::white : Qt::black;
}

} // namespace ww::ui
