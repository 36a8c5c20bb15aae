#include "app/gui/GpuController.h"

#include "app/process/GpuLink.h"
#include "app/process/GpuRunner.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/gpu/GpuDialog.h"
#include "ui/widgets/gpu/GpuLabel.h"

#include <QSettings>

namespace ww::app {
namespace {

constexpr const char* gpuCommandKey = "gpu/command";

QSettings gpuSettings() { return QSettings("warpwalk", "warpwalk"); }

} // namespace

GpuController::GpuController(ui::GpuLabel& label, QObject* parent)
    : QObject(parent), m_label(label) {
    connect(&label, &ui::GpuLabel::activated, this, &GpuController::openDialog);
}

void GpuController::restoreCommand() {
    setGpuCommand(gpuSettings().value(gpuCommandKey).toString());
}

void GpuController::lookOnce() {
    if (!m_worker.busy() && m_label.text().isEmpty()) look(false);
}

void GpuController::openDialog() {
    auto* dialog = new ui::GpuDialog(gpuCommand(), m_label.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ui::GpuDialog::commandChosen, this, &GpuController::choose);
    connect(this, &GpuController::statusChanged, dialog, &ui::GpuDialog::showStatus);
    dialog->open();
    dialog->showStatus(m_status);
}

void GpuController::choose(const QString& command) {
    setGpuCommand(command);
    gpuSettings().setValue(gpuCommandKey, gpuCommand());
    forgetRemoteGpu();
    look(true);
}

void GpuController::look(bool chosen) {
    const QString command = gpuCommand();
    if (!command.isEmpty()) show(tr("Connecting through %1…").arg(command));
    m_worker.start(
        [this, command, chosen](const Worker::Job& job) {
            job.deliver([this, command, chosen, status = gpuStatus(job.progress)] {
                if (!status.device)
                    show(tr("%1 Times are recorded ones.").arg(ui::toText(status.problem)),
                         command.isEmpty() ? tr("No GPU: times are recorded") : QString());
                else if (command.isEmpty())
                    show(tr("GPU: %1").arg(ui::toText(status.device->name)));
                else
                    show(tr("GPU: %1, through %2").arg(ui::toText(status.device->name), command));
                if (chosen) emit gpuChanged();
            });
        },
        [this](const Error& error) { show(ui::toText(error.message())); });
}

void GpuController::show(const QString& status, const QString& brief) {
    m_label.setText(brief.isEmpty() ? status : brief);
    m_label.setToolTip(ui::plainToolTip(m_status = status));
    emit statusChanged(status);
}

} // namespace ww::app
