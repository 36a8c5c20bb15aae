#include "ui/pages/explore/SweepBar.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace ww::ui {

SweepBar::SweepBar()
    : m_source(new ElidedLabel), m_activity(new ElidedLabel(Look::Caption)),
      m_progress(new QProgressBar) {
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    body()->addLayout(row);
    m_variant = addChoice(row, "variant", tr("Variant"));
    m_elements = addChoice(row, "elements", tr("Elements"));
    m_block = addChoice(row, "block", tr("Block"));
    m_operation = addChoice(row, "operation", tr("Operation"));
    m_type = addChoice(row, "type", tr("Type"));

    for (const Variant& variant : variants())
        m_variant->addItem(toText(variant.title), toText(variant.name));
    for (const std::uint64_t n : sweepSizes)
        m_elements->addItem(SweepText::power(n), qulonglong{n});
    for (const std::uint32_t block : sweepBlocks) m_block->addItem(QString::number(block), block);
    for (const Operation op : {Operation::Sum, Operation::Min, Operation::Max, Operation::Dot})
        m_operation->addItem(toText(operationNames(op)));
    for (const std::string_view name : cudaTypeNames.spellings) m_type->addItem(toText(name));
    setSettings({});
    for (QComboBox* choice : {m_variant, m_elements, m_block, m_operation, m_type})
        connect(choice, &QComboBox::currentIndexChanged, this, &SweepBar::settingsChanged);

    m_source->setObjectName("source");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* work = new QHBoxLayout;
    work->addWidget(m_progress);
    work->addWidget(m_activity, 1);
    auto* status = new QVBoxLayout;
    status->setSpacing(1);
    status->addWidget(m_source);
    status->addLayout(work);
    row->addSpacing(10);
    row->addLayout(status, 1);

    const auto addButton = [&](const QString& name, const QString& text, auto action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    m_cancel = addButton("cancel", tr("Cancel"), &SweepBar::cancelRequested);
    m_resume = addButton("resume", tr("Resume"), &SweepBar::resumeRequested);
    m_measure = addButton("measure", {}, &SweepBar::measureRequested);
    m_own = addButton("ownKernel", {}, [this] {
        chooseOwnKernel(!m_ownChosen);
        emit settingsChanged();
    });
    m_own->hide();
    m_open = addButton("open", tr("Open recording…"), &SweepBar::askForRecording);
    m_measure->hide();
    setState(State::Done);
}

QComboBox* SweepBar::addChoice(QHBoxLayout* row, const QString& name, const QString& caption) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(caption);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMaxVisibleItems(static_cast<int>(variants().size()));
    auto* labelled = new QWidget;
    auto* column = new QVBoxLayout(labelled);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(plainLabel(caption, Look::Caption));
    column->addWidget(choice);
    row->addWidget(labelled);
    return choice;
}

SweepSettings SweepBar::settings() const {
    return {m_variant->currentData().toString().toStdString(),
            m_elements->currentData().toULongLong(), m_block->currentData().toUInt(),
            static_cast<ElementType>(m_type->currentIndex()),
            static_cast<Operation>(m_operation->currentIndex())};
}

void SweepBar::setSettings(const SweepSettings& settings) {
    const auto choose = [](QComboBox& choice, const QVariant& value, const QString& text) {
        if (choice.findData(value) < 0) choice.addItem(text, value);
        choice.setCurrentIndex(choice.findData(value));
    };
    chooseVariant(settings.variant);
    choose(*m_elements, qulonglong{settings.n}, SweepText::power(settings.n));
    choose(*m_block, settings.block, QString::number(settings.block));
    m_operation->setCurrentText(toText(operationNames(settings.op)));
    m_type->setCurrentText(toText(cudaTypeNames(settings.type)));
}

void SweepBar::chooseVariant(const std::string& variant) {
    m_variant->setCurrentIndex(m_variant->findData(toText(variant)));
}

void SweepBar::offerOwnKernel(const QString& fileName) {
    m_ownName = fileName;
    chooseOwnKernel(m_ownChosen);
}

void SweepBar::chooseOwnKernel(bool chosen) {
    m_ownChosen = chosen && !m_ownName.isEmpty();
    showChoices();
}

void SweepBar::showChoices() {
    m_own->setHidden(m_ownName.isEmpty());
    m_own->setText(m_ownChosen ? tr("Built-in kernels") : tr("Your kernel"));
    for (QComboBox* choice : {m_variant, m_elements, m_block, m_operation, m_type})
        choice->parentWidget()->setHidden(m_ownChosen);
    m_open->setHidden(m_ownChosen);
    if (!m_ownChosen) return;
    m_measure->hide();
    m_substituted = false;
}

void SweepBar::setSourceText(const QString& text) { m_source->setText(text); }

void SweepBar::setSource(const SweepSource& source, bool gpuPresent) {
    const bool measured = source.origin == Origin::Measured;
    const QString gpu = toText(source.device.name);
    m_source->setText(measured ? tr("Measured on this %1").arg(gpu)
                               : tr("Recorded on %1, %2").arg(gpu, toText(source.date)));
    m_measure->setText(measured ? tr("Measure again") : tr("Measure here"));
    m_measure->setVisible(gpuPresent);
}

void SweepBar::setProgress(const QString& activity, double fraction) {
    m_activity->setText(activity);
    m_progress->setValue(qRound(fraction * m_progress->maximum()));
}

void SweepBar::setState(State state) {
    m_progress->setVisible(state == State::Running);
    m_cancel->setVisible(state == State::Running);
    m_resume->setVisible(state == State::Stopped);
    const QString hint =
        m_ownChosen ? tr("Click a row to watch that launch.")
        : m_substituted
            ? tr("⚠ Not all of this was recorded: a panel marked “nearest” shows other settings.")
            : tr("Click a bar, a cell or a point to watch that launch.");
    setProgress(state == State::Done      ? hint
                : state == State::Stopped ? tr("Stopped before the end.")
                                          : QString(),
                0);
}

void SweepBar::askForRecording() {
    askForFile(*this, {tr("Open a recording"), tr("Recordings (*.json);;All files (*)")},
               [this](const QString& path) { emit recordingChosen(path); });
}

} // namespace ww::ui
