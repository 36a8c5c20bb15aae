#include "app/gui/Appearance.h"

#include "app/gui/MainWindow.h"
#include "app/gui/Presenter.h"

#include <QSettings>
#include <QShortcut>

#include <algorithm>

namespace ww::app {
namespace {

constexpr int appearanceFormat = 1;
constexpr int leastZoom = 80;
constexpr int maxZoom = 200;
constexpr int maxPresentedZoom = 130;
constexpr int zoomNotch = 10;

bool hasNewerAppearance(const QSettings& settings) {
    return settings.value("appearance/format").toInt() > appearanceFormat;
}

} // namespace

Appearance::Choice Appearance::Choice::from(const QSettings& settings) {
    Choice choice;
    if (hasNewerAppearance(settings)) return choice;
    if (settings.value("appearance/theme").toString() == "dark")
        choice.mode = ui::Theme::Mode::Dark;
    const int zoom = settings.value("appearance/zoom").toInt();
    if (zoom >= leastZoom && zoom <= maxZoom) choice.zoom = zoom;
    return choice;
}

void Appearance::Choice::writeTo(QSettings& settings) const {
    if (hasNewerAppearance(settings)) return;
    settings.setValue("appearance/format", appearanceFormat);
    settings.setValue("appearance/theme", mode == ui::Theme::Mode::Dark ? "dark" : "light");
    settings.setValue("appearance/zoom", zoom);
}

Appearance::Appearance(QWidget& window) : QObject(&window), m_window(window) {
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal})
        new QShortcut(Qt::CTRL | key, &window, this, [this] { stepZoom(1); });
    new QShortcut(Qt::CTRL | Qt::Key_Minus, &window, this, [this] { stepZoom(-1); });
    new QShortcut(Qt::CTRL | Qt::Key_0, &window, this, [this] { stepZoom(0); });
    new QShortcut(Qt::Key_F4, &window, this, &Appearance::switchTheme);
}

void Appearance::setZoom(int percent) {
    m_zoom = std::clamp(percent, leastZoom, maxZoom);
    fit(ui::theme().presenting, m_window.size());
}

/// No notches is back to the usual size.
void Appearance::stepZoom(int notches) {
    const auto stepped = [notches](int zoom) {
        return notches == 0 ? 100 : zoom + notches * zoomNotch;
    };
    if (ui::theme().presenting) {
        m_presentedZoom = std::clamp(stepped(m_presentedZoom), 100, maxPresentedZoom);
        fit(true, m_window.size());
        return;
    }
    setZoom(stepped(m_zoom));
    emit chosen({ui::theme().mode, m_zoom});
}

void Appearance::switchTheme() {
    using enum ui::Theme::Mode;
    ui::applyTheme(ui::theme().mode == Dark ? Light : Dark, ui::theme().scale);
    emit chosen({ui::theme().mode, m_zoom});
}

void Appearance::fit(bool presenting, QSize size) {
    const double scale = presenting ? Presenter::scaleFor(size, m_presentedZoom / 100.0)
                                    : MainWindow::scaleFor(size) * (m_zoom / 100.0);
    if (scale != ui::theme().scale || presenting != ui::theme().presenting)
        ui::applyTheme(ui::theme().mode, scale, presenting);
}

} // namespace ww::app
