#pragma once

#include "ui/theme/Theme.h"

#include <QObject>
#include <QSize>

class QSettings;

namespace ww::app {

/// The theme and the size of type: what the user has chosen, and what suits the window.
class Appearance : public QObject {
    Q_OBJECT

public:
    struct Choice {
        ui::Theme::Mode mode = ui::Theme::Mode::Light;
        int zoom = 100; ///< per cent

        /// What cannot be read, or is of a newer format, gives the defaults.
        static Choice from(const QSettings& settings);
        /// Leaves settings of a newer format alone.
        void writeTo(QSettings& settings) const;
        bool operator==(const Choice&) const = default;
    };

    /// Takes the keys for zoom and theme.
    explicit Appearance(QWidget& window);

    void setZoom(int percent);
    void switchTheme();
    /// Restyles the application for a window of this size, if that changes anything.
    void fit(bool presenting, QSize size);

signals:
    /// By the user.
    void chosen(const ww::app::Appearance::Choice& choice);

private:
    void stepZoom(int notches);

    QWidget& m_window;
    int m_zoom = 100;
    int m_presentedZoom = 100; ///< never under 100, and not remembered
};

} // namespace ww::app
