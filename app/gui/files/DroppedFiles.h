#pragma once

#include <QObject>

namespace ww::app {

class MainWindow;

/// Opens what is dropped anywhere on the window, on the page that suits it.
class DroppedFiles : public QObject {
public:
    DroppedFiles(MainWindow& window, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const QStringList& sources);

    MainWindow& m_window;
};

} // namespace ww::app
