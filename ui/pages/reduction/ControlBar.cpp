#include "ui/pages/reduction/ControlBar.h"

#include "cuda/findings/FindingText.h"
#include "cuda/reduction/Catalogue.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace ww::ui {
namespace {

constexpr int detectItem = static_cast<int>(Operation::None) + 1; // of the operations

constexpr int noteRow = 2;

std::optional<Dim3> shapeIn(const QLineEdit& edit, Field field) {
    const QString text = edit.text().trimmed();
    if (text.isEmpty() || text.compare("auto", Qt::CaseInsensitive) == 0) return std::nullopt;
    return parseDim3(text.toStdString(), field);
}

/// Adds or takes away an item that follows a combo box's `fixed` ones.
void setExtraItem(QComboBox& box, int fixed, const QString& text) {
    if (box.count() > fixed) box.removeItem(fixed);
    if (!text.isEmpty()) box.addItem(text);
}

} // namespace

ControlBar::ControlBar()
    : m_layout(new QGridLayout), m_variant(addChoice(tr("Variant"), "variant")),
      m_elements(addText(tr("Elements"), "elements", tr("n: for example 1000 or 2^20"))),
      m_block(addText(tr("Block"), "block", tr("Threads in a block: 256, 16x16 or 8x8x4"))),
      m_grid(addText(tr("Grid"), "grid", tr("Blocks in the grid: 4, 2x2, or empty for automatic"))),
      m_operation(
          addChoice(tr("Operation"), "operation", {tr("sum"), tr("min"), tr("max"), tr("dot")})),
      m_type(addChoice(tr("Type"), "type", {"int", "float", "double"})),
      m_input(addChoice(tr("Input"), "input",
                        {tr("digits"), tr("ones"), tr("1, 2, 3…"), tr("−1, −2…"), tr("random"),
                         tr("Type numbers, or open a file…")})),
      m_schedule(addChoice(tr("Schedule"), "schedule", {tr("Volta"), tr("lockstep")})),
      m_machine(addChoice(tr("Machine"), "machine")), m_launch(new ElidedLabel(Look::Code)),
      m_verdict(new ElidedLabel(Look::Good)), m_note(new ElidedLabel(Look::Caption)),
      m_progress(new ProgressRow) {
    for (const Variant& variant : variants()) {
        m_variant->addItem((variant.unsafe ? "⚠ " : "") + toText(variant.title),
                           toText(variant.name));
        m_variant->setItemData(m_variant->count() - 1, plainToolTip(toText(variant.fixes)),
                               Qt::ToolTipRole);
    }
    m_variant->setMaxVisibleItems(m_variant->count() + 1);
    m_input->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_variant->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_schedule->setToolTip(
        tr("Since Volta the lanes of a warp may part; before, they kept in step."));

    for (const GpuModel& gpu : knownGpus()) {
        m_machine->addItem(toText(gpu.name).section(' ', -1), toText(gpu.id));
        m_machine->setItemData(m_machine->count() - 1, toText(gpu.name), Qt::ToolTipRole);
    }
    m_machine->addItem(tr("toy"), toText(toy::id));
    m_machine->setToolTip(tr("The GPU whose limits the interpreter keeps to, or a toy machine for "
                             "the blackboard, with warps of 4 lanes and 4 banks."));

    m_verdict->setObjectName("verdict");
    m_launch->setObjectName("launch");
    m_note->setObjectName("note");
    // What they say must not move the picture below.
    for (QLabel* label : {m_verdict, m_launch, m_note})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_progress, &ProgressRow::cancelRequested, this, &ControlBar::cancelRequested);
    placeOutcome();
    m_layout->addWidget(m_note, noteRow, 0, 1, -1);
    m_layout->setColumnStretch(m_columns, 1);
    m_layout->setHorizontalSpacing(8);
    m_layout->setVerticalSpacing(2);
    body()->addLayout(m_layout);
    applyScale();
}

void ControlBar::addControl(const QString& title, const char* name, QWidget* control) {
    control->setObjectName(name);
    control->setAccessibleName(title);
    m_layout->addWidget(plainLabel(title, Look::Caption), 0, m_columns);
    m_layout->addWidget(control, 1, m_columns++);
}

QComboBox* ControlBar::addChoice(const QString& title, const char* name, const QStringList& items) {
    auto* box = new QComboBox;
    box->addItems(items);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the default one ignores the style sheet
    addControl(title, name, box);
    connect(box, &QComboBox::activated, this, [this, box](int item) {
        if (box == m_input)
            chooseInput(item);
        else
            emit changed();
    });
    return box;
}

/// The last item is no input: it offers the dialog for one's own numbers.
void ControlBar::chooseInput(int item) {
    if (item + 1 < m_input->count()) {
        m_inputItem = item;
        emit changed();
    } else {
        m_input->setCurrentIndex(m_inputItem);
        emit numbersRequested();
    }
}

QLineEdit* ControlBar::addText(const QString& title, const char* name, const QString& tip) {
    auto* edit = new QLineEdit;
    edit->setToolTip(tip);
    addControl(title, name, edit);
    connect(edit, &QLineEdit::textEdited, this, &ControlBar::changed);
    connect(edit, &QLineEdit::returnPressed, this, &ControlBar::finished);
    return edit;
}

/// Beside the controls, or under them in a narrow window.
void ControlBar::placeOutcome() {
    constexpr int launchColumns = 3;
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_launch, m_progress}) {
        m_layout->removeWidget(part);
        const bool verdict = part == m_verdict;
        if (m_narrow)
            m_layout->addWidget(part, noteRow + 1, verdict ? launchColumns : 0, 1,
                                verdict ? -1 : launchColumns);
        else
            m_layout->addWidget(part, verdict ? 0 : 1, m_columns);
    }
    m_launch->setAlignment((m_narrow ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

void ControlBar::resizeEvent(QResizeEvent*) { applyScale(); }

void ControlBar::applyScale() {
    const Theme& t = theme();
    const bool narrow = width() < t.px(1200);
    if (std::exchange(m_narrow, narrow) != narrow) placeOutcome();
    m_variant->setFixedWidth(t.px(224));
    m_elements->setFixedWidth(t.px(76));
    m_block->setFixedWidth(t.px(84));
    m_grid->setFixedWidth(t.px(96));
    m_input->setFixedWidth(t.px(88));
    m_input->view()->setMinimumWidth(m_input->view()->sizeHintForColumn(0) + t.px(16));
    for (const int row : {0, noteRow}) m_layout->setRowMinimumHeight(row, t.px(17));
    m_layout->setRowMinimumHeight(noteRow + 1, m_narrow ? t.px(17) : 0);
}

void ControlBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) applyScale();
    Panel::changeEvent(event);
}

void ControlBar::showRequest(const Request& request) {
    const auto builtIn = static_cast<int>(variants().size());
    setExtraItem(*m_variant, builtIn, request.user ? tr("Your kernel") : QString());
    m_variant->setCurrentIndex(request.user ? builtIn
                                            : m_variant->findData(toText(request.variant)));
    m_elements->setText(sizeText(request.n));
    m_block->setText(request.block ? dimText(*request.block) : QString());
    m_grid->setText(request.grid ? dimText(*request.grid) : QString());
    constexpr auto noneItem = static_cast<int>(Operation::None);
    if (!request.user) m_operation->removeItem(detectItem);
    if (m_operation->count() <= detectItem)
        setExtraItem(*m_operation, noneItem, request.user ? tr("none") : QString());
    if (request.user) setExtraItem(*m_operation, detectItem, tr("auto"));
    m_operation->setCurrentIndex(request.user && request.detectsOp ? detectItem
                                                                   : static_cast<int>(request.op));
    m_type->setCurrentIndex(static_cast<int>(request.type));
    if (request.input.listed) m_listed = request.input;
    constexpr auto ownItem = static_cast<int>(InputKind::Listed);
    if (m_listed.listed && m_input->count() == ownItem + 1) m_input->insertItem(ownItem, tr("own"));
    m_inputItem = request.input.listed ? ownItem : static_cast<int>(request.input.formula.kind);
    m_input->setCurrentIndex(m_inputItem);
    m_schedule->setCurrentIndex(static_cast<int>(request.schedule));
    m_machine->setCurrentIndex(m_machine->findData(toText(request.device)));
}

Request ControlBar::applyTo(Request base) const {
    if (m_variant->currentData().isValid()) {
        base.variant = m_variant->currentData().toString().toStdString();
        base.user.reset();
    }
    base.n = parseCount(m_elements->text().trimmed().toStdString(), Field::Elements);
    base.block = shapeIn(*m_block, Field::Block);
    base.grid = shapeIn(*m_grid, Field::Grid);
    const int operation = std::max(0, m_operation->currentIndex());
    base.detectsOp = base.user && operation == detectItem;
    base.op = operation == detectItem ? Operation::Sum : static_cast<Operation>(operation);
    if (!base.user && base.op == Operation::None) base.op = Operation::Sum;
    base.type = static_cast<ElementType>(m_type->currentIndex());
    const auto kind = static_cast<InputKind>(m_inputItem);
    if (kind == InputKind::Listed && !base.input.listed) base.n = m_listed.listed->size();
    base.input = kind == InputKind::Listed ? m_listed : Input{{kind, base.input.formula.seed}};
    base.schedule = static_cast<Schedule>(m_schedule->currentIndex());
    chooseDevice(base, m_machine->currentData().toString().toStdString());
    return base;
}

void ControlBar::chooseVariant(std::size_t index) {
    m_variant->setCurrentIndex(static_cast<int>(index));
    emit changed();
}

void ControlBar::stepVariant(int by) {
    const auto count = static_cast<int>(variants().size());
    chooseVariant((std::min(m_variant->currentIndex(), count - 1) + by + count) % count);
}

void ControlBar::chooseBlock(std::uint32_t threads) {
    m_block->setText(QString::number(threads));
    bool plain = false;
    const bool tooFew = m_elements->text().toULongLong(&plain) < threads && plain;
    if (tooFew && m_inputItem < static_cast<int>(InputKind::Listed))
        m_elements->setText(QString::number(threads));
    emit changed();
}

QString ControlBar::verdict() const { return m_verdict->text(); }

void ControlBar::showNote(const QString& text, Look look, int column) {
    m_note->setText(text);
    setLook(m_note, look);
    m_layout->removeWidget(m_note);
    m_layout->addWidget(m_note, noteRow, column, 1, -1);
}

void ControlBar::describeVariant() {
    if (m_machine->currentData() == toText(toy::id)) {
        showNote(tr("A toy machine: warps of %1 lanes and %2 banks, where every real GPU has 32 "
                    "of each. It has no timings.")
                     .arg(toyMachine().lanes)
                     .arg(toyMachine().banks),
                 Look::Caption);
        return;
    }
    if (!m_variant->currentData().isValid()) {
        showNote(tr("Your kernel runs again whenever you pause in typing."), Look::Caption);
        return;
    }
    const Variant& variant = variants()[m_variant->currentIndex()];
    showNote(tr("Gain: %1   Limit: %2").arg(toText(variant.fixes), toText(variant.limits)),
             Look::Caption);
}

void ControlBar::clearOutcome() {
    m_verdict->clear();
    m_launch->clear();
    for (QWidget* control : std::initializer_list<QWidget*>{m_elements, m_block, m_grid, m_input})
        setLook(control, Look::Plain);
    for (QLineEdit* shape : {m_block, m_grid}) shape->setPlaceholderText(tr("auto"));
    describeVariant();
}

QString ControlBar::launchText(const Report& report) {
    const auto spelled = [](const Dim3& dim) {
        const QString sides = dimText(dim).replace(" × ", ", ");
        return dim.count() == dim.x ? sides : "dim3(" + sides + ")";
    };
    const Launch& launch = report.launches[report.request.watch.launch].launch;
    QStringList shape{spelled(launch.grid), spelled(launch.block)};
    if (launch.sharedBytes > 0) shape << QString::number(launch.sharedBytes);
    return QString("%1<<<%2>>>").arg(toText(report.listing.kernel), shape.join(", "));
}

void ControlBar::showVerdict(const Report& report, bool concealed) {
    // A user's kernel may declare another type than the one chosen.
    m_type->setCurrentIndex(static_cast<int>(report.request.type));
    const auto text = [&](double value) { return valueText(report.request.type, value); };
    const std::optional<double> result = report.result();
    const std::optional<bool> correct = report.correct();
    const bool faulty =
        correct == false || !report.findings.empty() || report.gpuOutputMatches == false;
    QString verdict;
    if (report.matchesCpu() == true && correct != true)
        verdict = correct ? tr("✗ %1, but wrong on another input").arg(text(*result))
                          : tr("⚠ %1 has overflowed").arg(text(*result));
    else if (correct == false)
        verdict = result ? tr("✗ %1, but the CPU has %2").arg(text(*result), text(*report.expected))
                         : tr("✗ No result");
    else if (correct && faulty)
        verdict = tr("⚠ %1 is right, despite faults").arg(text(*result));
    else if (correct)
        verdict = (*result == *report.expected ? tr("✓ %1, as on the CPU")
                                               : tr("✓ %1, within %2 of the CPU"))
                      .replace("%2", QString::number(report.tolerance, 'g', 2))
                      .arg(text(*result));
    else if (report.gpuOutputMatches == false)
        verdict = tr("✗ The GPU's output differs");
    else if (faulty)
        verdict = tr("⚠ The kernel has faults");
    else if (report.watchedBlockOnly)
        verdict = tr("One block interpreted: no total");
    else if (!concealed) // an exercise gives its own verdict
        verdict = tr("Output not checked");
    m_verdict->setText(verdict);
    m_verdictLook = faulty || report.unfitting ? Look::Bad : correct ? Look::Good : Look::Title;
    setLook(m_verdict, m_verdictLook);
    if (correct != false || report.findings.empty() || concealed) return;
    // That the result is wrong is said already; a finding of any other kind says why.
    const auto cause = std::ranges::find_if(report.findings, [](const Finding& finding) {
        return finding.kind != FindingKind::WrongResult;
    });
    showNote(
        toText(describe(cause == report.findings.end() ? report.findings.front() : *cause).message),
        Look::Bad);
}

void ControlBar::showReport(const Report& report, bool concealed) {
    clearOutcome();
    if (const auto& own = report.request.input.listed; own && report.request.n < own->size())
        showNote(tr("Only the first %1 of your %2 numbers are used.")
                     .arg(countText(report.request.n), countText(own->size())),
                 Look::Title);
    showVerdict(report, concealed);
    const Launch& first = report.launches.front().launch;
    m_launch->setText(launchText(report));
    if (!report.request.block)
        m_block->setPlaceholderText(tr("auto: %1").arg(dimText(first.block)));
    if (!report.request.grid) m_grid->setPlaceholderText(tr("auto: %1").arg(dimText(first.grid)));
}

void ControlBar::showRefusal(const Error& error) {
    clearOutcome();
    QWidget* control = nullptr;
    switch (error.field()) {
    case Field::Elements: control = m_elements; break;
    case Field::Block: control = m_block; break;
    case Field::Grid: control = m_grid; break;
    case Field::Input: control = m_input; break;
    default: break;
    }
    const QString reason = toText(error.message()).section('\n', 0, 0);
    if (!control) {
        showNote(reason, Look::Bad);
        return;
    }
    int row = 0;
    int column = 0;
    int span = 0;
    m_layout->getItemPosition(m_layout->indexOf(control), &row, &column, &span, &span);
    setLook(control, Look::Bad);
    showNote("↑ " + reason, Look::Bad, column);
}

void ControlBar::showProgress(const QString& activity, double fraction) {
    m_launch->hide();
    m_progress->showProgress(activity, fraction);
}

void ControlBar::hideProgress() {
    m_progress->hide();
    m_launch->show();
}

} // namespace ww::ui
