#include "app/gui/program/ProgramController.h"

#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/gui/program/Summarise.h"
#include "cuda/compiler/Toolkit.h"
#include "ui/pages/program/ArrayBoard.h"
#include "ui/pages/program/CallTimeline.h"
#include "ui/pages/program/CodePanel.h"
#include "ui/pages/program/ProgramBar.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

#include <QProcess>
#include <QRegularExpression>

namespace ww::app {
namespace {

using replay::ThreadSteps;
using ui::CodeView;

int firstStep(const ThreadSteps&) { return 0; }

/// nvcc writes "a.cu(12): error: ...", and the host's compiler "a.cu:12:5: error: ...".
std::vector<SourceError::Diagnostic> diagnosticsIn(const Error& error) {
    static const QRegularExpression line(
        R"(^(.+?)(?:\((\d+)\)|:(\d+)(?::\d+)?): (?:fatal )?error[^:]*: (.*)$)",
        QRegularExpression::MultilineOption);
    if (const auto* located = dynamic_cast<const SourceError*>(&error))
        return located->diagnostics();
    std::vector<SourceError::Diagnostic> all;
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(error.what())))
        all.push_back({(match.captured(2) + match.captured(3)).toInt(),
                       match.captured(4).toStdString(), match.captured(1).toStdString()});
    return all;
}

/// A folder is believed only of a text that was opened on this machine, as a kernel's is.
QString recogniseFolder(MeasurementStore& store, const ProgramText& program, bool untrusted) {
    const UserKernel kernel{.includeFolder = program.folder.toStdString(),
                            .source = program.files.at(program.main).text.toStdString(),
                            .untrusted = untrusted};
    Request request;
    request.user = kernel;
    return text(store.recognise(request).user->includeFolder);
}

} // namespace

ProgramController::ProgramController(Session& session)
    : PageController(session), m_program(session.program()), m_page(new ui::ProgramPage),
      m_files(m_program.text, *m_page, this) {
    ui::ProgressRow* progress = &m_page->bar().progress();
    connect(&m_progressDelay, &ProgressDelay::progressed, progress, &ui::ProgressRow::showProgress);
    connect(&m_progressDelay, &ProgressDelay::finished, progress, &QWidget::hide);
    connect(progress, &ui::ProgressRow::cancelRequested, this, [this] {
        m_worker.cancel();
        m_page->markOutOfDate(std::exchange(m_running, false)
                                  ? tr("Cancelled. Press Run to try again.")
                                  : tr("Cancelled. Pick a block to go on."));
    });
    connect(&m_page->bar(), &ui::ProgramBar::runRequested, this, [this] {
        if (runsHostCode) return start();
        m_files.reread();
        emit kernelChosen(m_files.asKernel(m_page->code().shownFile()));
    });
    connect(&m_files, &ProgramFiles::replaced, this, [this] {
        forgetRun();
        m_run.reset();
        m_program.launch.reset();
        m_savedStep.reset();
        m_page->showRun(nullptr);
    });
    connect(&m_files, &ProgramFiles::edited, this, [this] {
        m_savedStep.reset();
        if (!m_kept && !m_running) return;
        forgetRun();
        m_page->code().showLaunch(nullptr, nullptr);
        m_page->bar().showVerdict(tr("Edited since the last run"), ui::Look::Caption);
        m_page->markOutOfDate(tr("The code has changed. Press Run, or Ctrl+Enter."));
    });
    connect(m_page, &ui::ProgramPage::launchPicked, this,
            [this](std::uint64_t launch) { pick(launch, 0, 0, firstStep); });
    connect(m_page, &ui::ProgramPage::blockPicked, this, [this](std::uint64_t block) {
        pick(m_program.launch.value_or(0), block, m_program.thread, samePlace());
    });
    connect(m_page, &ui::ProgramPage::threadPicked, this, [this](std::uint32_t thread) {
        pick(m_program.launch.value_or(0), m_program.block, thread, samePlace());
    });
    connect(m_page, &ui::ProgramPage::stepShown, this, [this] {
        if (!m_page->playhead().playing()) tellOfCell();
    });
    connect(&m_page->timeline(), &ui::CallTimeline::callChosen, this, &ProgramController::showCall);
    connect(&m_page->arrays(), &ui::ArrayBoard::cellChosen, this, &ProgramController::chooseCell);
}

Settings ProgramController::settings() const {
    Settings all = m_program.text.settings();
    if (!m_program.text.folder.isEmpty())
        recogniseFolder(m_session.runner().measurements(), m_program.text, /*untrusted=*/false);
    for (const Place& place : m_page->code().breakpoints())
        all["breakpoints"] += place.file + ':' + std::to_string(place.line) + '\n';
    if (!m_program.launch) return all;
    all["launch"] = std::to_string(*m_program.launch);
    all["block"] = std::to_string(m_program.block);
    all["thread"] = std::to_string(m_program.thread);
    all["step"] = std::to_string(m_savedStep.value_or(m_page->playhead().frame().step));
    return all;
}

void ProgramController::open(const Settings& settings) {
    ProgramText program = ProgramText::from(settings);
    if (program.files.empty())
        program = ProgramFiles::example(settings.contains("example") ? text(settings.at("example"))
                                                                     : "vector_add");
    else
        program.folder =
            recogniseFolder(m_session.runner().measurements(), program, /*untrusted=*/true);
    program.reread();
    open(std::move(program), settings);
}

void ProgramController::open(ProgramText program, const Settings& settings) {
    const auto number = [&](const char* name) {
        return settings.contains(name) ? parseCount(settings.at(name), Field::None) : 0;
    };
    const std::array place{number("launch"), number("block"), number("thread"), number("step")};
    if (settings.contains("arguments")) program.arguments = text(settings.at("arguments"));
    m_files.replace(std::move(program));
    for (const QString& breakpoint :
         text(settings.contains("breakpoints") ? settings.at("breakpoints") : "").split('\n'))
        if (ui::GutterCode* editor = m_page->code().editorOf(breakpoint.section(':', 0, -2)))
            editor->toggleBreakpoint(breakpoint.section(':', -1).toInt());
    if (!settings.contains("launch")) return;
    m_program.launch = place[0];
    m_program.block = place[1];
    m_program.thread = static_cast<std::uint32_t>(place[2]);
    if (settings.contains("thread") || settings.contains("block"))
        m_savedStep = static_cast<int>(std::min<std::uint64_t>(place[3], INT_MAX - 1));
}

void ProgramController::forgetRun() {
    m_worker.cancel();
    m_cellWatcher.cancel();
    m_running = false;
    m_kept.reset();
    m_trace.reset();
    m_steps.reset();
    m_cell.reset();
}

void ProgramController::start(std::optional<std::uint64_t> launch) try {
    const bool wasDropped =
        m_kept && m_program.launch && !m_kept->replayer->keeps(*m_program.launch);
    m_insistsOnLaunch = launch || wasDropped;
    if (launch) m_program.launch = launch;
    forgetRun();
    m_files.reread();
    m_page->code().showDiagnostics({});
    m_page->bar().showVerdict({}, ui::Look::Plain);
    m_page->markOutOfDate(tr("Running the program…"));
    m_running = true;
    run([this, program = m_program.text, work = m_work,
         first = wasDropped ? *m_program.launch : 0](Runner&, const Worker::Job& job) {
        const ProgramSources sources = program.copyInto(work->filePath("sources"));
        const ProgramOptions options{
            .arguments = QProcess::splitCommand(program.arguments),
            .capturesOutput = true,
            .input = program.input.toUtf8(),
            .workingFolder = QFileInfo(program.folder).isDir() ? program.folder : sources.folder,
            .firstKeptLaunch = first};
        const auto kept =
            std::make_shared<const KeptRun>(runAndKeep(sources, options, job.progress));
        job.deliver([this, kept,
                     summary = std::make_shared<const ui::RunSummary>(summarise(kept->report))] {
            showRun(kept, summary);
        });
    });
} catch (const Error& error) {
    m_running = true;
    refuse(error);
}

void ProgramController::showRun(const std::shared_ptr<const KeptRun>& kept,
                                const std::shared_ptr<const ui::RunSummary>& summary) {
    m_running = false;
    m_kept = kept;
    const std::shared_ptr<const ui::RunSummary> before = std::exchange(m_run, summary);
    for (const auto& [path, name] : kept->program.files.asKeyValueRange())
        if (!m_page->code().editorOf(name) && QFileInfo(path).size() <= qint64{limits::sourceBytes})
            try {
                m_page->code().addForeignFile(name, readSourceFile(path));
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): its lines are then not shown
            }
    m_page->showRun(m_run);
    m_page->reports().showFindings(ui::ProgramWords::report(*m_run, before.get(), links()),
                                   m_run->findings.size());
    m_page->reports().turnTo(ui::ReportPanel::Findings);
    m_page->setFocus();
    const std::uint64_t launch = m_program.launch.value_or(0);
    if (m_insistsOnLaunch && launch >= m_run->launches.size())
        emit failed(Error(
            Engine::tr("There is no launch %1. Launches count from 0, and the program made %2.")
                .arg(launch)
                .arg(m_run->launches.size())));
    const std::optional<int> step = std::exchange(m_savedStep, {});
    const auto first =
        std::ranges::find_if(m_run->findings, [&](const ui::RunSummary::Fault& fault) {
            return !m_insistsOnLaunch || (fault.moment && fault.moment->watch.launch == launch);
        });
    if (!step && first != m_run->findings.end()) return showFinding(*first);
    if (m_run->launches.empty()) noteAnswer();
    pick(launch < m_run->launches.size() ? launch : 0, m_program.launch ? m_program.block : 0,
         m_program.launch ? m_program.thread : 0,
         [step](const ThreadSteps&) { return step.value_or(0); });
}

ProgramController::Seeker ProgramController::samePlace() const {
    if (!m_steps) return firstStep;
    const int step = m_page->playhead().frame().step;
    const replay::Stop* stop = m_steps->stopAt(step);
    if (!stop)
        return [past = step - m_steps->lines()](const ThreadSteps& steps) {
            return steps.lines() + past;
        };
    int rounds = 0;
    for (int k = 0; k <= step; ++k) rounds += m_steps->stopAt(k)->line == stop->line ? 1 : 0;
    return [line = stop->line, rounds, step](const ThreadSteps& steps) {
        std::optional<int> found;
        for (int k = 0, left = rounds; k < steps.lines() && left > 0; ++k)
            if (steps.stopAt(k)->line == line) std::tie(found, left) = std::pair(k, left - 1);
        return found.value_or(std::clamp(steps.lines() - 1, 0, step));
    };
}

void ProgramController::pick(std::uint64_t launch, std::uint64_t block, std::uint32_t thread,
                             const Seeker& seeker) {
    if (!m_kept || launch >= m_run->launches.size()) return;
    const Launch& shape = m_run->launches[launch].shape;
    m_program.launch = launch;
    m_program.block = block = std::min(block, shape.grid.count() - 1);
    m_program.thread = thread = std::min(thread, shape.threads() - 1);
    m_page->showPick(launch, block, thread);
    m_page->code().mark(CodeView::Culprit, {});
    const auto show = [this, launch, thread,
                       seeker](const std::shared_ptr<const replay::BlockTrace>& trace,
                               const std::shared_ptr<const ptx::Kernel>& kernel) {
        if (std::exchange(m_tracedLaunch, launch) != launch) {
            m_cell.reset();
            m_cellWatcher.cancel();
            m_page->reports().showCell({}, {});
        }
        m_trace = trace;
        m_steps = std::make_shared<const ThreadSteps>(trace, thread);
        m_page->code().showLaunch(&m_run->launches[launch], kernel);
        m_page->showSteps(m_steps, 0);
        m_page->playhead().showStep(seeker(*m_steps));
        if (m_cell) m_page->arrays().choose(m_cell->allocation, m_cell->element);
        noteAnswer();
        emit pictureShown();
    };
    const bool isTraced = m_trace && m_tracedLaunch == launch && m_trace->block == block &&
                          m_trace->warp == thread / lanesPerWarp;
    run([show, replayer = m_kept->replayer, known = isTraced ? m_trace : nullptr, launch, block,
         thread](Runner&, const Worker::Job& job) {
        const auto trace = known ? known
                                 : std::make_shared<const replay::BlockTrace>(replayer->trace(
                                       launch, block, thread / lanesPerWarp, job.progress));
        job.deliver([show, trace, kernel = replayer->kernelOf(launch)] { show(trace, kernel); });
    });
}

void ProgramController::showFinding(const ui::RunSummary::Fault& fault) {
    if (!m_kept) return m_page->code().mark(CodeView::Culprit, fault.places);
    if (const std::optional<Moment>& moment = fault.moment;
        moment && moment->watch.launch < m_run->launches.size())
        return pick(moment->watch.launch, moment->watch.block,
                    moment->threads.empty() ? 0 : moment->threads.front(),
                    [this, fault](const ThreadSteps& steps) {
                        m_page->code().mark(CodeView::Culprit, fault.places, /*reveal=*/false);
                        m_page->arrays().choose(fault.moment->array, fault.moment->element,
                                                /*faulty=*/true);
                        return steps.locate(fault.places, fault.moment->array,
                                            fault.moment->element);
                    });
    // A fault of the host's: its line, beside what the last launch before it had left.
    const auto showLine = [this, fault] {
        for (std::size_t call = std::min(fault.call + 1, m_run->calls.size()); call-- > 0;)
            if (std::ranges::count(fault.places, m_run->calls[call].place) > 0) {
                m_page->timeline().chooseCall(call);
                break;
            }
        m_page->code().mark(CodeView::Culprit, fault.places);
        m_page->arrays().choose(fault.array, fault.element, /*faulty=*/true);
    };
    auto later = std::ranges::lower_bound(m_run->launches, fault.call, {},
                                          &ui::RunSummary::KernelLaunch::call);
    if (later != m_run->launches.end() && later->call == fault.call &&
        std::ranges::count(fault.places, later->place) > 0)
        ++later;
    if (later == m_run->launches.begin()) {
        if (!m_steps)
            m_page->showSteps(
                nullptr, 0,
                m_run->launches.empty()
                    ? tr("No kernel ran. The fault is in the host code, on the marked line.")
                    : tr("The fault is in the host code, on the marked line, before any kernel "
                         "ran. Click a launch above to step through it."));
        noteAnswer();
        return showLine();
    }
    pick(later - m_run->launches.begin() - 1, ~std::uint64_t{0}, 0,
         [showLine](const ThreadSteps& steps) {
             showLine();
             return steps.count() - 1;
         });
}

void ProgramController::showCall(std::size_t call) {
    m_page->timeline().chooseCall(call);
    if (call < m_run->calls.size())
        m_page->code().mark(CodeView::Chosen, {m_run->calls[call].place});
}

void ProgramController::showNote(const Place& place) {
    const auto costliest = std::ranges::max_element(
        m_run->launches, {}, [&](const ui::RunSummary::KernelLaunch& launch) {
            const auto line = launch.lines.find(place);
            return line == launch.lines.end() ? 0
                                              : 1 + line->second.sectors + line->second.conflicts;
        });
    if (!m_kept || costliest == m_run->launches.end() || !costliest->lines.contains(place))
        return m_page->code().mark(CodeView::Chosen, {place});
    m_page->code().showCosts(true);
    pick(costliest - m_run->launches.begin(), 0, 0,
         [place](const ThreadSteps& steps) { return steps.locate({place}, {}, {}); });
}

ui::ProgramWords::Links ProgramController::links() {
    return {[this](const ui::RunSummary::Fault& fault) { showFinding(fault); },
            [this](const Place& place) { showNote(place); },
            [this](std::size_t call) { showCall(call); },
            [this](std::uint32_t thread, const replay::Touch& touch) {
                pick(m_tracedLaunch, m_trace ? m_trace->block : 0, thread,
                     [touch](const ThreadSteps& steps) { return steps.stepOf(touch); });
            },
            [this](const replay::CellUse& use, std::uint64_t address) {
                pick(use.launch, use.block, use.thread, [use, address](const ThreadSteps& steps) {
                    const std::optional<int> write = use.kind == replay::Touch::Kind::Load
                                                         ? std::nullopt
                                                         : steps.lastWriteTo(address);
                    for (const replay::Array& array : steps.trace().arrays)
                        if (!write && address - array.address < array.bytes)
                            return steps.locate({use.place}, array.allocation,
                                                (address - array.address) / array.element->bytes);
                    return write.value_or(0);
                });
            }};
}

void ProgramController::chooseCell(std::uint32_t array, std::uint64_t element) {
    if (!m_steps) return;
    const replay::Array& chosen = m_trace->arrays[array];
    m_cell = {chosen.allocation, element};
    m_page->arrays().choose(chosen.allocation, element);
    tellOfCell();
    m_page->reports().turnTo(ui::ReportPanel::Cell);
    if (chosen.space == ptx::Space::Shared) return m_cellWatcher.cancel();
    m_cellWatcher.start(
        [this, replayer = m_kept->replayer, launch = m_tracedLaunch, bytes = chosen.element->bytes,
         address = chosen.address + element * chosen.element->bytes](const Worker::Job& job) {
            job.deliver(
                [this, history = replayer->historyOf(launch, address, bytes, job.progress)] {
                    m_cell->history = history;
                    tellOfCell();
                });
        },
        [this](const Error& error) {
            m_page->reports().showCell({}, {{{}, ui::toText(error.message())}});
        });
}

void ProgramController::tellOfCell() {
    if (!m_cell || !m_steps) return;
    const auto array =
        std::ranges::find(m_trace->arrays, m_cell->allocation, &replay::Array::allocation);
    if (array == m_trace->arrays.end() || m_cell->element >= array->length())
        return m_page->reports().showCell({}, {});
    m_page->reports().showCell(
        text(array->nameOf(m_cell->element)),
        ui::ProgramWords::cell(*m_run, *m_trace, array - m_trace->arrays.begin(), m_cell->element,
                               m_steps->tickAt(m_page->playhead().frame().step),
                               m_cell->history ? &*m_cell->history : nullptr, links()));
}

void ProgramController::markOutOfDate(const QString&) {
    if (!m_running) m_page->markOutOfDate(tr("Replaying the block…"));
}

void ProgramController::showError(const Error& error) {
    const QString message = ui::toText(error.message());
    m_steps.reset();
    if (!std::exchange(m_running, false)) return m_page->showSteps(nullptr, 0, message);
    const std::vector<SourceError::Diagnostic> diagnostics = diagnosticsIn(error);
    std::vector<Place> places;
    places.reserve(diagnostics.size());
    for (const auto& [line, words, file] : diagnostics) places.push_back({file, line});
    m_page->showRun(nullptr);
    m_page->showSteps(nullptr, 0,
                      tr("The program could not be built. The reason is under the code."));
    m_page->code().showDiagnostics(diagnostics);
    m_page->code().mark(CodeView::Faulty, places);
    m_page->reports().showFindings({{{}, message}}, 0);
    m_page->reports().turnTo(ui::ReportPanel::Findings);
    m_page->bar().showVerdict(tr("Not built"), ui::Look::Bad);
}

} // namespace ww::app
