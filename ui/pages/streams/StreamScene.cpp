#include "ui/pages/streams/StreamScene.h"

#include "cuda/models/StreamExamples.h"
#include "ui/export/Figure.h"
#include "ui/pages/streams/StreamEditor.h"
#include "ui/pages/streams/StreamTimeline.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace ww::ui {

StreamScene::StreamScene(const char* name, const QString& title)
    : Scene(name, title), m_timeline(new StreamTimeline),
      m_gpu(panelOf(tr("Timeline"), m_timeline)), m_editor(new StreamEditor),
      m_nonBlocking(new QCheckBox(tr("Non-blocking"))) {
    for (const StreamExample& example : streamExamples())
        if (example.scene == name) m_examples.push_back(&example);
    makeControls();
    stageColumn().addWidget(m_gpu);
    sideColumn().addWidget(m_editor);
    setSettings({});

    connect(m_nonBlocking, &QCheckBox::clicked, this, [this](bool on) {
        StreamProgram program = question().program;
        program.nonBlocking = on;
        takeEdit(program);
    });
    connect(m_editor, &StreamEditor::edited, this, &StreamScene::takeEdit);
    connect(m_editor, &StreamEditor::selectionChanged, this, &StreamScene::showSelection);
    connect(m_timeline, &StreamTimeline::chosen, m_editor, &StreamEditor::select);
    connect(m_timeline, &StreamTimeline::draggedTo, m_editor, &StreamEditor::moveToStream);
}

void StreamScene::makeControls() {
    QList<SettingsRow::Choice> examples;
    for (const StreamExample* example : m_examples)
        examples.append({toText(example->name), toText(example->title)});
    examples.append({"own", tr("Your own")});
    controls().addChoice("example", tr("Example"), examples);
    controls()
        .addNumber("connections", tr("Queues"), StreamProgram::usualConnections, 1,
                   StreamProgram::maxConnections)
        ->setToolTip(tr("Hardware queues, 1 to %1: CUDA_DEVICE_MAX_CONNECTIONS.")
                         .arg(StreamProgram::maxConnections));
    m_nonBlocking->setObjectName("nonblocking");
    m_nonBlocking->setFocusPolicy(Qt::TabFocus);
    m_nonBlocking->setToolTip(tr("Make the streams with cudaStreamNonBlocking."));

    controls()
        .addChoice("timeline", tr("Times"),
                   {{"auto", tr("Automatic")}, {"model", tr("Modelled")}, {"card", tr("A GPU's")}})
        ->setToolTip(tr("Automatic shows measured times where there is a GPU, else the model's."));
    controls()
        .addText("program", tr("As text"), {}, 34)
        ->setToolTip(
            tr("Calls with commas between them, such as: in 1, full 1, record 1 A, wait 2 A, "
               "kernel 2, out 2, cpu, sync 2, syncall"));
    controls().addWidget(m_nonBlocking);
}

StreamScene::Question StreamScene::question() const {
    constexpr Names<StreamStory::Prefer, 3> timelines{{"auto", "model", "card"}};
    return {StreamProgram::parse(controls().text("program"), controls().number("connections"),
                                 StreamEditor::limits),
            controls().choice("timeline", timelines)};
}

void StreamScene::setSettings(const Settings& settings) {
    controls().setSettings(settings);
    loadChosenExample();
    for (const char* name : {"program", "connections"})
        if (settings.contains(name)) controls().set(name, settings.at(name));
    followProgram();
}

void StreamScene::followControl(const QString& name) {
    if (name == "example") loadChosenExample();
    followProgram();
}

void StreamScene::load(const StreamProgram& program) {
    controls().set("program", program.text());
    controls().set("connections", std::to_string(program.connections));
    controls().findChild<QLineEdit*>("program")->setCursorPosition(0);
}

void StreamScene::loadChosenExample() {
    const auto found =
        std::ranges::find(m_examples, controls().text("example"), &StreamExample::name);
    load(found == m_examples.end() ? m_own : (*found)->program);
    m_editor->select(-1);
}

void StreamScene::followProgram() {
    std::optional<StreamProgram> program;
    try {
        program = question().program;
    } catch (const Error&) {
        controls().set("example", "own"); // the page says what is wrong once it asks the question
    }
    m_editor->setEnabled(program.has_value());
    m_nonBlocking->setEnabled(program.has_value());
    if (!program) return;
    const auto found = std::ranges::find(m_examples, *program, &StreamExample::program);
    if (found == m_examples.end()) m_own = *program;
    controls().set("example", found == m_examples.end() ? "own" : (*found)->name);
    m_nonBlocking->setChecked(program->nonBlocking);
    m_editor->showProgram(*program);
}

void StreamScene::takeEdit(const StreamProgram& program) {
    load(program);
    followProgram();
    emit changed();
}

void StreamScene::showAnswer(const Answer& answer) {
    m_story = answer;
    m_listing = StreamListing::of(answer.program());
    m_timeline->showStory(answer);
    m_gpu->setTitle(tr("Timeline, %1").arg(answer.shownOrigin()));
    showSelection();
}

void StreamScene::showSelection() {
    const int call = m_editor->selected();
    m_timeline->select(call);
    const QString hint = tr("point at a call, or drag it to another stream");
    setScreenHint(*m_gpu, hint);
    if (call >= 0 && std::cmp_less(call, m_story.program().calls.size()))
        m_gpu->setNote(m_story.describe(call).replace('\n', ' '));
    else if (m_presenting)
        m_gpu->setNote({});
    else
        m_gpu->setNote(m_story.beside() || m_story.program().calls.empty()
                           ? hint
                           : tr("no GPU has timed this program"));
    emit wordsChanged();
}

void StreamScene::setPresenting(bool presenting) {
    m_presenting = presenting;
    showSelection();
}

QStringList StreamScene::stepNames() const {
    return QStringList{tr("calls")} << numbersUpTo(m_story.steps() - 2) << tr("end");
}

void StreamScene::showFrame(const Frame& frame) { m_timeline->showFrame(frame); }

std::vector<int> StreamScene::lines(int step) const {
    const int chosen = m_editor->selected();
    if (chosen >= 0) return {m_listing.firstCallLine + chosen};
    std::vector<int> found;
    for (const std::size_t call : m_story.callsAtWork(step))
        found.push_back(m_listing.firstCallLine + static_cast<int>(call));
    return found;
}

} // namespace ww::ui
