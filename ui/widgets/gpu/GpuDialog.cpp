#include "ui/widgets/gpu/GpuDialog.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace ww::ui {

GpuDialog::GpuDialog(const QString& command, QWidget* parent)
    : QDialog(parent), m_command(new QLineEdit(command)), m_status(plainLabel()) {
    setWindowTitle(tr("Where kernels are timed"));
    QLabel* prompt = plainLabel(tr("&Command that starts warpwalk-cli where the GPU is"));
    prompt->setBuddy(m_command);
    m_command->setObjectName("gpuCommand");
    m_command->setPlaceholderText(tr("For example: %1").arg("ssh lab warpwalk-cli"));
    m_command->setClearButtonEnabled(true);
    m_command->setMinimumWidth(theme().px(480));
    QLabel* help = plainLabel(
        tr("Leave it empty to use this machine. The other one needs the same release of Warpwalk, "
           "and a login that asks for no password, such as an ssh key."),
        Look::Caption);
    help->setWordWrap(true);
    m_status->setObjectName("gpuAnswer");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* buttons = new QDialogButtonBox;
    QPushButton* use = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    use->setDefault(true);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(use, &QPushButton::clicked, this, [this] { emit commandChosen(m_command->text()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(theme().px(10));
    for (QWidget* each :
         std::initializer_list<QWidget*>{prompt, m_command, help, m_status, buttons})
        column->addWidget(each);
}

void GpuDialog::showStatus(const QString& status) {
    m_status->setText(status);
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

} // namespace ww::ui
