#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>

namespace ww::ui {

/// The colours and the type scale of every view.
struct Theme {
    enum class Mode : std::uint8_t { Light, Dark };
    enum class Type : std::uint8_t { Caption, Body, Title, Lead, Code };

    Mode mode = Mode::Light;
    double scale = 1; ///< of all type and spacing
    bool presenting = false;

    QColor window; ///< behind the panels
    QColor panel;
    QColor border;
    QColor text;
    QColor muted; ///< secondary text
    QColor faint; ///< the quietest text: stale values, steps to come
    QColor rule;  ///< quiet lines and shapes; too pale for text
    QColor accent;
    QColor accentSoft; ///< earlier steps, other bars
    QColor accentFill; ///< live cells, the narration
    QColor accentWash; ///< behind the current step
    QColor onAccent;
    QColor waiting; ///< idle lanes of a working warp
    QColor onWaiting;
    QColor idle;
    QColor conflict;
    QColor atomic;
    QColor good;
    QColor bad;
    QColor badFill;
    QColor highlight; ///< the current source line
    std::array<QColor, 8> series;

    [[nodiscard]] QFont font(Type type) const;
    /// A length given for scale 1, in pixels.
    [[nodiscard]] int px(double length) const { return qRound(length * scale); }
    /// A size of type in pixels, raised to the caption's while presenting.
    [[nodiscard]] int legible(int pixels) const;
};

const Theme& theme();

/// Restyles the whole application. Every widget gets a QEvent::StyleChange, at once or when it is
/// next shown, which is where one that keeps colours or fonts of its own reads them again.
void applyTheme(Theme::Mode mode, double scale = 1, bool presenting = theme().presenting);

/// `from` at 0, `to` at 1.
QColor mix(const QColor& from, const QColor& to, double share);
/// WCAG's ratio, from 1 to 21. Text needs 4.5.
double contrast(const QColor& one, const QColor& other);
/// Black or white, whichever reads better on a fill that was worked out from data.
QColor inkOn(const QColor& fill);

} // namespace ww::ui
