#include "ui/views/source/SourcePanel.h"
#include "ui/export/Figure.h"

#include "ui/views/source/AbridgedPtx.h"
#include "ui/views/source/CodeView.h"
#include "ui/views/source/FindBar.h"
#include "ui/views/source/KernelDialog.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace ww::ui {
namespace {

constexpr std::chrono::milliseconds typingPause{500};

/// "sum(data = in, result = out, n)"
QString callText(const Listing& listing) {
    const KernelSignature* signature = signatureOf(listing.kernels, listing.kernel);
    QStringList parts;
    for (std::size_t i = 0; i < listing.arguments.size(); ++i) {
        const std::string role = formatArguments({listing.arguments[i]});
        const std::string name =
            signature && i < signature->parameters.size() ? signature->parameters[i].name : "";
        parts.append(toText(name.empty() || name == role ? role : name + " = " + role));
    }
    return toText(listing.kernel) + u'(' + parts.join(", ") + u')';
}

} // namespace

SourcePanel::SourcePanel()
    : Panel(tr("Source")), m_source(new CodeView(CodeView::Language::Cuda)),
      m_ptx(new CodeView(CodeView::Language::Ptx)), m_find(new FindBar),
      m_copy(linkButton("editCopy", tr("Edit a copy"))),
      m_ptxToggle(linkButton("showPtx", tr("PTX"))), m_call(new ElidedLabel(Look::Caption)),
      m_draft(new ElidedLabel(Look::Caption)), m_strays(new ElidedLabel(Look::Caption)) {
    m_source->setObjectName("source");
    m_source->setAccessibleName(tr("CUDA source"));
    m_ptx->setObjectName("ptx");
    m_ptx->setAccessibleName(tr("PTX"));
    m_ptx->hide();
    for (CodeView* view : {m_source, m_ptx}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        // Code that cannot be edited leaves the keys to the window.
        view->setFocusPolicy(Qt::ClickFocus);
        body()->addWidget(view, 1);
    }
    body()->addWidget(m_find);

    QToolButton* change = linkButton("parameters", tr("Parameters…"));
    m_call->setObjectName("call");
    m_callRow = addRow(m_call, {change});
    QToolButton* restore = linkButton("restoreDraft", tr("Restore"));
    QToolButton* discard = linkButton("discardDraft", tr("Discard"));
    m_draftRow = addRow(m_draft, {restore, discard});
    QToolButton* mend = linkButton("mend", tr("Mend"), tr("Put plain characters in their place"));
    m_straysRow = addRow(m_strays, {mend});
    connect(mend, &QToolButton::clicked, this, &SourcePanel::mendRequested);

    m_ptxToggle->setCheckable(true);
    m_ptxToggle->setToolTip(tr("Show the instructions that the compiler made of it"));
    QToolButton* file = linkButton("file", tr(".cu file"));
    file->setMenu(makeMenu());
    file->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* tool : {m_copy, file, m_ptxToggle}) addTool(tool);

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &SourcePanel::userKernelChanged);
    connect(m_source, &CodeView::textChanged, this, &SourcePanel::onTextChanged);
    connect(m_source, &CodeView::modificationChanged, this, [this] {
        updateHeading();
        if (m_kernel) emit edited();
    });
    connect(m_source, &CodeView::badgeDisplaced, this, &Panel::setNote);
    connect(m_copy, &QToolButton::clicked, this, &SourcePanel::copyRequested);
    connect(m_ptxToggle, &QToolButton::toggled, this, &SourcePanel::showPtx);
    connect(change, &QToolButton::clicked, this, &SourcePanel::chooseParameters);
    connect(restore, &QToolButton::clicked, this, &SourcePanel::restoreDraftRequested);
    connect(discard, &QToolButton::clicked, this, &SourcePanel::discardDraftRequested);
    updateHeading();
}

// A hint, since a view with a minimum of its own would be drawn over the rows below it.
QSize SourcePanel::minimumSizeHint() const {
    return Panel::minimumSizeHint() + QSize(0, theme().px(170));
}

QWidget* SourcePanel::addRow(QLabel* label, std::initializer_list<QToolButton*> buttons) {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(label, 1);
    for (QToolButton* button : buttons) row->addWidget(button);
    body()->addWidget(widget);
    widget->hide();
    return widget;
}

QMenu* SourcePanel::makeMenu() {
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         auto slot) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, slot);
        addAction(action);
        return action;
    };
    add(tr("New kernel"), "newKernel", {}, &SourcePanel::newRequested);
    add(tr("Open a .cu file…"), "open", QKeySequence::Open, &SourcePanel::openRequested);
    m_editingActions << add(tr("Save"), "save", QKeySequence::Save, &SourcePanel::saveRequested)
                     << add(tr("Save as…"), "saveAs", QKeySequence::SaveAs,
                            &SourcePanel::saveAsRequested);
    add(tr("Save as a complete program…"), "saveProgram", {}, &SourcePanel::saveProgramRequested);
    menu->addSeparator();
    add(tr("Find"), "findText", QKeySequence::Find,
        [this] { m_find->open(m_ptxToggle->isChecked() ? m_ptx : m_source); });
    menu->addSeparator();
    m_editingActions << add(tr("Back to the built-in kernels"), "builtIn", {},
                            &SourcePanel::builtInRequested);
    return menu;
}

void SourcePanel::showListing(const Listing& listing) {
    m_ptxLoaded = m_ptxLoaded && listing.ptx == m_listing.ptx;
    if (listing.source != m_listing.source) m_source->mark(CodeView::Culprit, {});
    m_listing = listing;
    if (!m_kernel && !showsListing()) m_source->load(toText(listing.source));
    if (showsListing()) m_source->showDiagnostics({});
    offerMending(0);
    showPtx(m_ptxToggle->isChecked());
    updateHeading();
}

void SourcePanel::showStep(const Step* step) {
    m_line = step ? step->line : 0;
    m_ptxLines = step ? step->ptxLines : std::vector<int>();
    if (step) {
        const auto counted = step->threadsOnLine.find(step->line);
        m_threadsOnLine =
            counted == step->threadsOnLine.end() ? step->activeThreads : counted->second;
    }
    markStep();
}

void SourcePanel::setBlockThreads(std::uint32_t threads) {
    m_blockThreads = threads;
    markStep();
}

void SourcePanel::markStep() {
    const bool marked = m_line > 0 && showsListing();
    m_source->mark(CodeView::Current, marked ? std::vector{m_line} : std::vector<int>());
    m_source->setBadge(
        QStringLiteral("%1/%2").arg(m_threadsOnLine).arg(m_blockThreads),
        tr("%1 of %2 threads run this line").arg(m_threadsOnLine).arg(m_blockThreads));
    // Text must not move away under someone who is typing.
    if (marked && !(m_kernel && m_source->hasFocus())) m_source->reveal(m_line);

    if (!m_ptxLoaded) return;
    m_ptx->mark(CodeView::Current, m_ptxLines);
    if (!m_ptxLines.empty()) m_ptx->reveal(m_ptxLines.front());
}

void SourcePanel::showFindings(const std::vector<Finding>& findings) {
    std::vector<int> lines;
    if (showsListing())
        for (const Finding& finding : findings)
            std::ranges::copy(finding.lines(), std::back_inserter(lines));
    m_source->mark(CodeView::Faulty, lines);
    std::vector<int> culprits = m_source->marked(CodeView::Culprit);
    std::erase_if(culprits, [&](int line) { return std::ranges::count(lines, line) == 0; });
    m_source->mark(CodeView::Culprit, culprits);
}

void SourcePanel::showCulprits(const std::vector<int>& lines) {
    if (lines.empty() || !showsListing()) return;
    m_ptxToggle->setChecked(false);
    m_source->mark(CodeView::Culprit, lines);
    m_source->reveal(lines.front());
}

void SourcePanel::showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics) {
    m_source->showDiagnostics(diagnostics);
    std::vector<int> lines;
    for (const SourceError::Diagnostic& each : diagnostics)
        if (each.line > 0) lines.push_back(each.line);
    m_source->mark(CodeView::Faulty, lines);
    if (lines.empty()) return;
    m_ptxToggle->setChecked(false);
    if (!m_source->hasFocus() || !m_source->isUndoAvailable()) m_source->reveal(lines.front());
}

void SourcePanel::showKernels(std::vector<KernelSignature> kernels) {
    m_listing.kernels = std::move(kernels);
    if (!signatureOf(m_listing.kernels, m_listing.kernel)) m_call->clear(); // it was of another
}

void SourcePanel::edit(const std::optional<UserKernel>& kernel, bool modified) {
    m_kernel.reset();
    offerMending(0);
    m_pause.stop();
    const int top = m_source->firstVisibleLine();
    const bool sameText = kernel && m_source->text() == toText(kernel->source);
    m_source->load(kernel ? toText(kernel->source) : QString());
    m_source->setModified(false);
    m_source->setReadOnly(!kernel);
    m_source->setFocusPolicy(kernel ? Qt::StrongFocus : Qt::ClickFocus);
    m_kernel = kernel;
    m_restored = modified;
    if (sameText) {
        m_source->setCursorPosition(std::max(0, m_line - 1), 0);
        m_source->setFirstVisibleLine(top);
    } else {
        m_listing = {};
        m_ptxLoaded = false;
    }
    m_ptxToggle->setChecked(false);
    markStep();
    updateHeading();
    if (sameText) m_source->setFocus();
}

std::optional<UserKernel> SourcePanel::userKernel() const {
    std::optional<UserKernel> kernel = m_kernel;
    if (kernel) kernel->source = m_source->text().toStdString();
    return kernel;
}

void SourcePanel::forgetChoices() {
    m_kernel->kernel.clear();
    m_kernel->arguments.reset();
    m_kernel->sharedBytes.reset();
    m_kernel->outputLength.reset();
}

bool SourcePanel::isModified() const { return m_kernel && (m_restored || m_source->isModified()); }

void SourcePanel::markSaved(const std::string& fileName, const std::string& folder) {
    m_kernel->fileName = fileName;
    m_kernel->includeFolder = folder;
    m_restored = false;
    m_source->setModified(false);
    updateHeading();
}

void SourcePanel::offerDraft(const QString& fileName) {
    m_draft->setText(tr("Unsaved: %1").arg(fileName));
    setScreenHint(*m_draftRow, m_draft->text());
    m_hasDraft = !fileName.isEmpty();
    m_draftRow->setVisible(m_hasDraft && m_offersDrafts && !m_presenting);
}

void SourcePanel::setPresenting(bool presenting) {
    m_presenting = presenting;
    showTools(!presenting);
    updateHeading();
    m_draftRow->setVisible(m_hasDraft && m_offersDrafts && !m_presenting);
}

void SourcePanel::withholdOffers() {
    m_offersDrafts = false;
    offerDraft({});
}

void SourcePanel::offerMending(std::size_t characters) {
    m_strays->setText(tr("Stray characters: %1").arg(characters));
    m_straysRow->setVisible(characters > 0 && m_kernel);
}

void SourcePanel::rewrite(const QString& source) {
    const int top = m_source->firstVisibleLine();
    m_source->selectAll();
    m_source->replaceSelectedText(source);
    m_source->setCursorPosition(top, 0);
    m_source->setFirstVisibleLine(top);
    offerMending(0);
}

void SourcePanel::onTextChanged() {
    if (!m_kernel) return;
    m_pause.start();
    // Scintilla must not be changed from inside its own notification.
    QTimer::singleShot(0, this, &SourcePanel::markStep);
    emit edited();
}

void SourcePanel::chooseParameters() {
    if (!m_kernel) return;
    auto* dialog = new KernelDialog(*userKernel(), m_listing, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, asked = m_kernel] {
        if (m_kernel != asked) return; // the choices were for another kernel
        m_kernel = dialog->kernel();
        emit edited();
        emit userKernelChanged();
    });
    dialog->open();
}

void SourcePanel::showPtx(bool shown) {
    if (m_ptx->isHidden() == shown) m_find->hide();
    m_source->setVisible(!shown);
    m_ptx->setVisible(shown);
    if (shown && !m_ptxLoaded) {
        body()->activate();
        const AbridgedPtx ptx(toText(m_listing.ptx));
        m_ptx->load(ptx.text, ptx.omitted);
        m_ptxLoaded = true;
    }
    markStep();
}

void SourcePanel::updateHeading() {
    const QString name = toText(m_kernel ? m_kernel->fileName : m_listing.fileName);
    if (!name.isEmpty()) setTitle(isModified() ? tr("%1 (edited)").arg(name) : name);
    m_copy->setVisible(!m_kernel);
    m_copy->setEnabled(!m_listing.source.empty());
    m_ptxToggle->setEnabled(!m_listing.ptx.empty());
    m_callRow->setVisible(m_kernel && !m_presenting);
    m_call->setText(m_listing.kernel.empty() ? QString() : callText(m_listing));
    for (QAction* action : std::as_const(m_editingActions))
        action->setEnabled(m_kernel.has_value());
}

bool SourcePanel::showsListing() const { return m_source->text() == toText(m_listing.source); }

} // namespace ww::ui
