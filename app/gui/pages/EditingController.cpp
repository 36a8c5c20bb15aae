#include "app/gui/pages/EditingController.h"
#include "app/formats/SourceFile.h"
#include "app/formats/StrayCharacters.h"

#include "app/formats/RequestOptions.h"
#include "app/formats/WriteFile.h"
#include "app/gui/Warning.h"
#include "app/gui/pages/ReductionController.h"
#include "cuda/reduction/ProgramExport.h"
#include "cuda/reduction/UserKernel.h"
#include "ui/pages/reduction/ReductionPage.h"
#include "ui/views/source/KernelDialog.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Text.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace ww::app {
namespace {

using ui::SourcePanel;
using ui::toText;

/// The most typing that a crash can cost.
constexpr std::chrono::milliseconds draftDelay{400};

QString pathOf(const UserKernel& kernel) {
    return QDir(toText(kernel.includeFolder)).filePath(toText(kernel.fileName));
}

/// The last state may bring back a text that its file no longer has.
bool isAsOnDisk(const UserKernel& kernel) try {
    return readKernelFile(pathOf(kernel)).source == kernel.source;
} catch (const Error&) {
    return false;
}

const KernelSignature* signatureIn(const std::vector<KernelSignature>& kernels,
                                   const UserKernel& kernel) {
    return kernels.empty() ? nullptr : chooseKernel(kernels, kernel.kernel);
}

/// After a kernel is renamed, its name is guessed afresh, and so are its roles once its parameters
/// have changed. Returns whether another kernel has taken its place, as by a paste.
bool forgetOutgrownChoices(UserKernel& kernel, const UserKernel& before) {
    const std::vector<KernelSignature> kernels = findKernels(kernel.source);
    if (kernels.empty()) return false;
    const std::string qualified = kernel.kernel.substr(0, kernel.kernel.find('<'));
    const std::string bare = qualified.substr(qualified.find_last_of(':') + 1);
    const QRegularExpression word("\\b" + QRegularExpression::escape(toText(bare)) + "\\b");
    if (!toText(kernel.source).contains(word)) kernel.kernel.clear();

    const KernelSignature* now = signatureIn(kernels, kernel);
    if (!now) return false;
    if (kernel.arguments && kernel.arguments->size() != now->parameters.size())
        kernel.arguments.reset();
    const std::vector<KernelSignature> earlier = findKernels(before.source);
    const KernelSignature* then = signatureIn(earlier, before);
    using Parameter = KernelSignature::Parameter;
    if (kernel.source == before.source || !then || then->name == now->name ||
        std::ranges::equal(then->parameters, now->parameters, {}, &Parameter::name,
                           &Parameter::name))
        return false;
    kernel.arguments.reset();
    kernel.sharedBytes.reset();
    kernel.outputLength.reset();
    return true;
}

} // namespace

EditingController::EditingController(Session& session, ReductionController& reduction,
                                     QObject* parent)
    : QObject(parent), m_session(session), m_panel(reduction.page().source()),
      m_drafts(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
               "/warpwalk/drafts") {
    connect(&session, &Session::requestChanged, this, [this] {
        if (m_session.request().user != m_published) load(m_session.request().user);
    });
    connect(&reduction, &ReductionController::failed, this, &EditingController::showError);

    m_draftDue.setSingleShot(true);
    m_draftDue.setInterval(draftDelay);
    connect(&m_draftDue, &QTimer::timeout, this, &EditingController::startWritingDraft);
    connect(&m_panel, &SourcePanel::edited, this, [this] {
        m_unsaved = m_panel.isModified() ? m_panel.userKernel() : std::nullopt;
        if (!m_draftDue.isActive()) m_draftDue.start();
    });
    connect(&m_panel, &SourcePanel::userKernelChanged, this, [this] { publish(); });

    connect(&m_panel, &SourcePanel::copyRequested, this, &EditingController::editCopy);
    connect(&m_panel, &SourcePanel::newRequested, this, &EditingController::startNew);
    connect(&m_panel, &SourcePanel::openRequested, this, [this] {
        ui::askForFile(m_panel, {tr("Open a kernel"), sourceFilter()},
                       [this](const QString& path) { attempt(m_panel, [&] { open(path); }); });
    });
    connect(&m_panel, &SourcePanel::saveRequested, this, &EditingController::save);
    connect(&m_panel, &SourcePanel::saveAsRequested, this, &EditingController::saveAs);
    connect(&m_panel, &SourcePanel::saveProgramRequested, this, &EditingController::saveProgram);
    connect(&m_panel, &SourcePanel::builtInRequested, this, [this] {
        load(std::nullopt);
        publish();
    });
    connect(&m_panel, &SourcePanel::restoreDraftRequested, this, &EditingController::restoreDraft);
    connect(&m_panel, &SourcePanel::mendRequested, this, [this] {
        const QString source = toText(m_panel.userKernel()->source);
        m_panel.rewrite(mended(source, strayCharactersIn(source)));
    });
    connect(&m_panel, &SourcePanel::discardDraftRequested, this, &EditingController::discardDraft);
    offerDraft();
}

EditingController::~EditingController() {
    m_draftWriter.cancel();
    try {
        const std::scoped_lock lock(m_draftsInUse);
        m_drafts.keep(m_unsaved);
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void EditingController::load(const std::optional<UserKernel>& kernel) {
    writeDraft();
    m_drafts.release();
    m_unsaved.reset();
    m_published = kernel;
    m_lastWhole = kernel.value_or(UserKernel());
    m_panel.edit(kernel);

    m_fileTime = kernel && !kernel->includeFolder.empty() && isAsOnDisk(*kernel)
                     ? QFileInfo(pathOf(*kernel)).lastModified()
                     : QDateTime();
    offerDraft();
}

void EditingController::publish(bool isEdit) {
    m_published = m_panel.userKernel();
    if (m_published && forgetOutgrownChoices(*m_published, m_lastWhole)) {
        m_panel.forgetChoices();
        isEdit = false;
    }
    if (m_published && !findKernels(m_published->source).empty()) m_lastWhole = *m_published;
    m_session.setUserKernel(m_published, isEdit);
}

void EditingController::showError(const Error& error) {
    if (!m_published) return;
    const auto* located = dynamic_cast<const SourceError*>(&error);
    // While more has been typed, its line numbers are already out of date.
    if (m_panel.userKernel()->source == m_published->source)
        m_panel.showDiagnostics(located ? located->diagnostics()
                                        : std::vector<SourceError::Diagnostic>());
    m_panel.offerMending(located ? strayCharactersIn(toText(m_published->source)).size() : 0);
    m_panel.showKernels(findKernels(m_published->source));
}

void EditingController::editCopy() {
    if (!m_session.report()) return;
    const Report& report = *m_session.report();
    const Listing& listing = report.listing;
    // What is guessed rightly stays guessed, so that it follows the block size and later edits.
    UserKernel copy{.fileName = "my_" + listing.fileName, .source = listing.source};
    const KernelSignature* signature = ui::signatureOf(listing.kernels, listing.kernel);
    if (!signature || guessArguments(*signature, report.request.op) != listing.arguments)
        copy.arguments = listing.arguments;
    load(copy);
    publish(); // it is still judged as that operation, whatever the edits do to it
}

void EditingController::startNew() {
    startWith({.fileName = "kernel.cu",
               .source = readSourceFile(":/templates/new_kernel.cu").toStdString()});
}

void EditingController::startWith(const UserKernel& kernel) {
    Request request = Session::openingRequest();
    request.backend = m_session.request().backend;
    request.detectsOp = true;
    request.user = kernel;
    load(request.user);
    m_session.setRequest(std::move(request));
}

void EditingController::open(const QString& path) {
    load(readKernelFile(path));
    publish(/*isEdit=*/false);
}

void EditingController::save() {
    if (!m_published) return;
    const QString path = pathOf(*m_panel.userKernel());
    // A file that something else has changed meanwhile is not overwritten unasked either.
    if (m_fileTime.isValid() && m_fileTime == QFileInfo(path).lastModified())
        attempt(m_panel, [&] { saveTo(path); });
    else
        saveAs();
}

void EditingController::saveAs() {
    if (!m_published) return;
    askWhereToSave(tr("Save the kernel"), pathOf(*m_panel.userKernel()),
                   [this](const QString& path) { saveTo(path); });
}

void EditingController::saveTo(const QString& path) {
    if (!m_published) return; // the editor was left while the dialog was open
    writeSourceFile(path, toText(m_panel.userKernel()->source));
    const QFileInfo file(path);
    m_fileTime = file.lastModified();
    m_panel.markSaved(file.fileName().toStdString(), file.absolutePath().toStdString());
    m_unsaved.reset();
    writeDraft();
    if (m_panel.userKernel() != m_published) publish();
}

void EditingController::saveProgram() {
    const Report* shown = m_session.report().get();
    const std::optional<UserKernel> kernel = m_panel.userKernel();
    if (!shown || shown->request.user != m_published ||
        (kernel && kernel->source != shown->listing.source)) {
        warn(m_panel, tr("A kernel has to compile and run before it can be saved as a program."));
        return;
    }
    const QString name = QFileInfo(toText(shown->listing.fileName)).completeBaseName();
    const QDir folder(kernel ? toText(kernel->includeFolder) : QString());
    askWhereToSave(tr("Save as a complete program"), folder.filePath(name + "_program.cu"),
                   [this, report = std::make_shared<const Report>(*shown)](const QString& path) {
                       m_exporter.start(
                           [report, path](const Worker::Job&) {
                               requireNoInput(path);
                               writeFile(path, QByteArray::fromStdString(exportProgram(*report)));
                           },
                           [this](const Error& error) { warn(m_panel, error); });
                   });
}

void EditingController::restoreDraft() {
    if (!m_offered) return;
    const Drafts::Left draft = *m_offered;
    writeDraft();
    if (m_drafts.adopt(draft.path)) {
        m_unsaved = m_lastWhole = draft.kernel;
        m_fileTime = {};
        m_panel.edit(draft.kernel, /*modified=*/true);
        publish(/*isEdit=*/false);
    }
    offerDraft();
}

void EditingController::discardDraft() {
    if (m_offered) Drafts::discard(m_offered->path);
    offerDraft();
}

void EditingController::startWritingDraft() {
    m_draftWriter.start(
        [this, unsaved = m_unsaved](const Worker::Job& job) {
            const std::scoped_lock lock(m_draftsInUse);
            job.progress.check(); // writeDraft() may have overtaken it
            m_drafts.keep(unsaved);
            job.deliver([this] { m_draftFailed = false; });
        },
        [this](const Error& error) { warnOfNoDraft(error); });
}

void EditingController::writeDraft() {
    m_draftDue.stop();
    m_draftWriter.cancel();
    try {
        const std::scoped_lock lock(m_draftsInUse);
        m_drafts.keep(m_unsaved);
        m_draftFailed = false;
    } catch (const Error& error) {
        warnOfNoDraft(error);
    }
}

void EditingController::warnOfNoDraft(const Error& error) {
    if (!std::exchange(m_draftFailed, true))
        warn(m_panel, tr("Your edits have no backup, so save them yourself.") + u'\n' +
                          toText(error.message()));
}

void EditingController::offerDraft() {
    const std::scoped_lock lock(m_draftsInUse);
    m_offered = m_drafts.latestLeft();
    m_panel.offerDraft(m_offered ? toText(m_offered->kernel.fileName) : QString());
}

QString EditingController::sourceFilter() { return tr("CUDA sources (*.cu *.cuh);;All files (*)"); }

void EditingController::askWhereToSave(const QString& title, const QString& suggestion,
                                       const std::function<void(const QString&)>& use) {
    ui::askForFile(m_panel, {title, sourceFilter(), QDir::cleanPath(suggestion)},
                   [this, use](const QString& path) { attempt(m_panel, [&] { use(path); }); });
}

} // namespace ww::app
