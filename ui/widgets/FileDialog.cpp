#include "ui/widgets/FileDialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace ww::ui {
namespace {

void takeSuffixFrom(const QString& filter, QFileDialog& dialog) {
    static const QRegularExpression suffix(R"(\*\.(\w+))");
    const QRegularExpressionMatch first = suffix.match(filter);
    if (first.hasMatch() && dialog.acceptMode() == QFileDialog::AcceptSave)
        dialog.setDefaultSuffix(first.captured(1));
}

/// Dialogs are kept: deleting one writes Qt's settings and waits for the disk.
QFileDialog& dialogTitled(const QString& title, QWidget& parent) {
    if (auto* kept = parent.findChild<QFileDialog*>(title, Qt::FindDirectChildrenOnly))
        return *kept;
    auto* made = new QFileDialog(&parent, title);
    made->setObjectName(title);
    QObject::connect(made, &QFileDialog::filterSelected, made,
                     [made](const QString& filter) { takeSuffixFrom(filter, *made); });
    return *made;
}

} // namespace

void askForFile(QWidget& parent, const FileQuestion& question,
                const std::function<void(const QString&)>& use) {
    QFileDialog& dialog = dialogTitled(question.title, parent);
    dialog.setNameFilter(question.filters);
    if (!question.folder.isEmpty()) dialog.setDirectory(question.folder);
    if (question.suggestion.isEmpty()) {
        dialog.setFileMode(QFileDialog::ExistingFile);
        if (auto* lastName = dialog.findChild<QLineEdit*>()) lastName->clear();
    } else {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        takeSuffixFrom(question.filters, dialog);
        dialog.selectFile(question.suggestion);
    }
    QObject::disconnect(&dialog, &QFileDialog::fileSelected, &parent, nullptr);
    QObject::connect(&dialog, &QFileDialog::fileSelected, &parent, use);
    dialog.open();
}

} // namespace ww::ui
