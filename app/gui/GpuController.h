#pragma once

#include "app/gui/Worker.h"

namespace ww::ui {
class GpuLabel;
}

namespace ww::app {

/// Says in the header which GPU there is, and lets the user name one on another machine.
class GpuController : public QObject {
    Q_OBJECT

public:
    GpuController(ui::GpuLabel& label, QObject* parent);

    /// Takes up the command that the user chose in an earlier session.
    static void restoreCommand();
    /// Looks for the GPU, the first time that it is called.
    void lookOnce();

signals:
    void statusChanged(const QString& status);
    /// The user has chosen another command, and it has been tried.
    void gpuChanged();

private:
    void openDialog();
    void choose(const QString& command);
    void look(bool chosen);
    void show(const QString& status, const QString& brief = {});

    QString m_status;
    ui::GpuLabel& m_label;
    Worker m_worker{this};
};

} // namespace ww::app
