#pragma once

#include "cuda/reduction/Report.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace ww::ui {

/// Chooses how a user's source is launched: which kernel, and what each parameter is given.
class KernelDialog : public QDialog {
    Q_OBJECT

public:
    /// `listing` says what the source defines and what was guessed for it.
    KernelDialog(UserKernel kernel, Listing listing, QWidget* parent = nullptr);

    /// Once accepted. What the user left alone is still guessed.
    [[nodiscard]] const UserKernel& kernel() const { return m_kernel; }

    void accept() override;

private:
    void listParameters();
    [[nodiscard]] std::optional<std::vector<Argument>> chosenArguments() const;

    UserKernel m_kernel;
    Listing m_listing;
    QComboBox* m_name;
    QFormLayout* m_parameters;
    std::vector<QComboBox*> m_roles;
    QSpinBox* m_shared;
    QSpinBox* m_outputLength;
    QLabel* m_problem;
};

/// The signature that a name such as ns::sum<float,256> refers to, or null.
const KernelSignature* signatureOf(const std::vector<KernelSignature>& kernels,
                                   std::string_view name);

} // namespace ww::ui
