#pragma once

class QWidget;

namespace ww::app {

class MainWindow;

/// For the header, which takes it over.
QWidget* makeHelpButton(MainWindow& window);

} // namespace ww::app
