#include "ui/views/source/KernelDialog.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace ww::ui {
namespace {

/// Its lowest value, one below `least`, leaves the choice to the engine.
QSpinBox* optionalCount(std::optional<std::uint64_t> value, int least, int most,
                        const QString& automatic) {
    auto* box = new QSpinBox;
    box->setRange(least - 1, most);
    box->setSpecialValueText(automatic);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setValue(value ? static_cast<int>(std::min<std::uint64_t>(*value, most)) : box->minimum());
    return box;
}

std::optional<std::uint32_t> countIn(const QSpinBox& box) {
    if (box.value() == box.minimum() || box.cleanText().isEmpty()) return std::nullopt;
    return box.value();
}

} // namespace

const KernelSignature* signatureOf(const std::vector<KernelSignature>& kernels,
                                   std::string_view name) {
    const auto found =
        std::ranges::find(kernels, name.substr(0, name.find('<')), &KernelSignature::name);
    return found == kernels.end() ? nullptr : &*found;
}

KernelDialog::KernelDialog(UserKernel kernel, Listing listing, QWidget* parent)
    : QDialog(parent), m_kernel(std::move(kernel)), m_listing(std::move(listing)),
      m_name(new QComboBox), m_parameters(new QFormLayout),
      m_shared(optionalCount(m_kernel.sharedBytes, 0, 1 << 20, tr("automatic"))),
      m_outputLength(
          optionalCount(m_kernel.outputLength, 1, limits::outputElements, tr("automatic"))),
      m_problem(plainLabel({}, Look::Bad)) {
    setWindowTitle(tr("Kernel and parameters"));
    setMinimumWidth(theme().px(440));
    m_name->setObjectName("kernel");
    m_name->setEditable(true);
    m_name->setToolTip(tr("Template arguments go after the name: sum<float,256>"));
    for (const KernelSignature& each : m_listing.kernels) m_name->addItem(toText(each.name));
    m_name->setCurrentText(toText(m_listing.kernel.empty() ? m_kernel.kernel : m_listing.kernel));
    connect(m_name, &QComboBox::currentTextChanged, this, &KernelDialog::listParameters);
    m_shared->setObjectName("sharedBytes");
    m_outputLength->setObjectName("outputLength");
    m_problem->setWordWrap(true);
    m_problem->hide();

    QLabel* legend =
        plainLabel(tr("in and in2 are the input, out is the output, n is the number of elements. "
                      "Zeroed memory: scratch (4096 bytes), work (an element a thread), partials "
                      "(16 bytes a block). Or type a number."),
                   Look::Caption);
    legend->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &KernelDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &KernelDialog::reject);
    connect(buttons->addButton(tr("Guess everything"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                m_kernel.kernel.clear();
                m_kernel.arguments.reset();
                m_kernel.sharedBytes.reset();
                m_kernel.outputLength.reset();
                QDialog::accept();
            });

    auto* form = new QFormLayout(this);
    form->addRow(tr("Kernel"), m_name);
    form->addRow(m_parameters);
    form->addRow(legend);
    form->addRow(tr("Dynamic shared memory, bytes"), m_shared);
    form->addRow(tr("Output, elements"), m_outputLength);
    form->addRow(m_problem);
    form->addRow(buttons);
    listParameters();
}

void KernelDialog::listParameters() {
    while (m_parameters->rowCount() > 0) m_parameters->removeRow(0);
    m_roles.clear();
    const KernelSignature* signature =
        signatureOf(m_listing.kernels, m_name->currentText().trimmed().toStdString());
    std::vector<Argument> known;
    if (signature == signatureOf(m_listing.kernels, m_listing.kernel)) known = m_listing.arguments;

    // A kernel that a macro defines has no signature to read.
    const std::size_t count = signature ? signature->parameters.size() : known.size();
    for (std::size_t i = 0; i < count; ++i) {
        auto* role = new QComboBox;
        role->setObjectName(QStringLiteral("role%1").arg(i));
        role->setEditable(true);
        for (const std::string_view name : roleNames.spellings) role->addItem(toText(name));
        role->setCurrentText(i < known.size() ? toText(formatArguments({known[i]})) : QString());
        role->lineEdit()->setPlaceholderText(tr("guessed"));
        const QString label =
            signature ? toText(signature->parameters[i].type + " " + signature->parameters[i].name)
                      : tr("Parameter %1").arg(i + 1);
        m_parameters->addRow(plainLabel(label, Look::Code), role);
        m_roles.push_back(role);
    }
}

std::optional<std::vector<Argument>> KernelDialog::chosenArguments() const {
    QStringList words;
    for (const QComboBox* role : m_roles)
        if (const QString word = role->currentText().trimmed(); !word.isEmpty()) words.append(word);
    if (words.isEmpty()) return std::nullopt;
    std::vector<Argument> arguments = parseArguments(words.join(u',').toStdString());
    if (arguments.size() != m_roles.size())
        throw Error(Engine::tr("Give each parameter one role, or leave them all to be guessed."));
    return arguments;
}

void KernelDialog::accept() {
    try {
        const auto arguments = chosenArguments();
        const std::string name = m_name->currentText().trimmed().toStdString();
        if (m_kernel.arguments || arguments != m_listing.arguments || name != m_listing.kernel)
            m_kernel.arguments = arguments;
        if (!m_kernel.kernel.empty() || name != m_listing.kernel) m_kernel.kernel = name;
        m_kernel.sharedBytes = countIn(*m_shared);
        m_kernel.outputLength = countIn(*m_outputLength);
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(toText(error.message()));
        m_problem->show();
    }
}

} // namespace ww::ui
