#include "ui/pages/program/CodePanel.h"

#include "ui/views/source/FindBar.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Stack.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QSplitter>

namespace ww::ui {

CodePanel::CodePanel()
    : m_names(new QComboBox),
      m_costs(linkButton("costs", tr("Costs"),
                         tr("Each line's sectors, bank conflicts and busy lanes in this launch"))),
      m_showPtx(linkButton("ptx", tr("PTX"), tr("The kernel's instructions, beside their lines"))),
      m_editors(new Stack), m_ptx(new CodeView(CodeView::Language::Ptx)), m_find(new FindBar) {
    m_names->setObjectName("files");
    m_names->setAccessibleName(tr("Files"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_names->setFocusPolicy(Qt::TabFocus);
    addTool(m_names);
    for (QToolButton* button : {m_costs, m_showPtx}) {
        button->setCheckable(true);
        addTool(button);
    }
    m_ptx->setObjectName("ptxCode");
    m_ptx->setAccessibleName(tr("PTX"));
    m_ptx->hide();
    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(m_editors);
    sides->addWidget(m_ptx);
    sides->setSizes({5500, 4500});
    body()->addWidget(sides, 1);
    body()->addWidget(m_find);

    connect(m_names, &QComboBox::activated, this, [this] {
        turnTo(m_names->currentText());
        emit turned(shownFile());
    });
    connect(m_costs, &QToolButton::toggled, this, &CodePanel::showGutters);
    connect(m_showPtx, &QToolButton::toggled, this, &CodePanel::listPtx);
    connect(m_ptx, &QsciScintilla::cursorPositionChanged, this, [this](int row) {
        if (m_ptx->hasFocus() && row < std::ssize(m_ptxPlaces))
            mark(CodeView::Chosen, {m_ptxPlaces[row]});
    });
}

GutterCode& CodePanel::addFile(const QString& name) {
    auto* editor = m_files[name] = new GutterCode;
    editor->explain = [this](const QString& word) { return explain(word); };
    m_editors->add(*editor);
    m_names->addItem(name);
    m_names->setHidden(m_names->count() < 2);
    connect(editor, &QsciScintilla::textChanged, this, [this, editor, name] {
        if (!m_loading) emit edited(name, editor->text());
    });
    connect(editor, &QsciScintilla::cursorPositionChanged, this,
            [this, name](int row) { linkPtxTo({name.toStdString(), row + 1}); });
    return *editor;
}

void CodePanel::showFiles(const std::map<QString, QString>& texts) {
    const QScopedValueRollback loading(m_loading, true);
    std::erase_if(m_files, [&](const auto& file) {
        if (texts.contains(file.first)) return false;
        m_names->removeItem(m_names->findText(file.first));
        delete file.second;
        return true;
    });
    for (const auto& [name, text] : texts) {
        GutterCode& editor = m_files.contains(name) ? *m_files[name] : addFile(name);
        if (editor.text() != text) editor.load(text);
        editor.setReadOnly(false);
    }
    m_names->setHidden(m_names->count() < 2);
    turnTo(m_names->currentText());
}

void CodePanel::addForeignFile(const QString& name, const QString& text) {
    const QScopedValueRollback loading(m_loading, true);
    addFile(name).load(text);
}

GutterCode* CodePanel::editorOf(const QString& name) const {
    return m_files.contains(name) ? m_files.at(name) : nullptr;
}

QString CodePanel::shownFile() const { return m_names->currentText(); }

void CodePanel::turnTo(const QString& name) {
    GutterCode* editor = editorOf(name);
    if (!editor) return;
    m_names->setCurrentText(name);
    if (m_editors->currentWidget() != editor || title() != name) m_editors->turnTo(*editor);
    setTitle(name);
    setNote(m_edited.contains(name) ? tr("not saved") : QString());
}

void CodePanel::markEdited(const QStringList& names) {
    m_edited = names;
    turnTo(shownFile());
}

void CodePanel::mark(CodeView::Mark kind, const std::vector<Place>& places, bool reveal) {
    for (const auto& [name, editor] : m_files) {
        std::vector<int> lines;
        for (const Place& place : places)
            if (toText(place.file) == name) lines.push_back(place.line);
        editor->mark(kind, lines);
        if (kind == CodeView::Culprit) editor->mark(CodeView::Chosen, {});
    }
    if (kind == CodeView::Current) linkPtxTo(m_current = places.empty() ? Place() : places.front());
    if (!reveal || places.empty() || !editorOf(toText(places.front().file))) return;
    turnTo(toText(places.front().file));
    editorOf(shownFile())->reveal(places.front().line);
}

void CodePanel::showLanes(const std::map<Place, GutterCode::LineLanes>& lanes,
                          std::uint32_t ownLane) {
    for (const auto& [name, editor] : m_files) {
        std::map<int, GutterCode::LineLanes> own;
        for (const auto& [place, there] : lanes)
            if (toText(place.file) == name) own[place.line] = there;
        editor->showLanes(own, ownLane);
    }
}

void CodePanel::showLaunch(const RunSummary::KernelLaunch* launch,
                           std::shared_ptr<const ptx::Kernel> kernel) {
    m_lineCosts = launch ? launch->lines : decltype(m_lineCosts)();
    if (kernel != m_kernel) m_listed = nullptr;
    m_kernel = std::move(kernel);
    m_costs->setVisible(launch != nullptr);
    m_showPtx->setVisible(m_kernel != nullptr);
    showGutters();
    listPtx();
}

void CodePanel::showCosts(bool shown) { m_costs->setChecked(shown); }

void CodePanel::showGutters() {
    for (const auto& [name, editor] : m_files) {
        std::map<int, RunSummary::Cost> own;
        for (const auto& [place, cost] : m_lineCosts)
            if (toText(place.file) == name) own[place.line] = cost;
        editor->showCosts(m_costs->isChecked() && !m_lineCosts.empty() ? std::optional(own)
                                                                       : std::nullopt);
    }
}

void CodePanel::listPtx() {
    constexpr std::size_t maxListed = 20'000;
    m_ptx->setVisible(m_kernel && m_showPtx->isChecked());
    if (m_ptx->isHidden() || std::exchange(m_listed, m_kernel.get()) == m_kernel.get()) return;
    std::map<int, Place> places;
    for (const ptx::Instruction& each : m_kernel->code)
        places[each.ptxLine] = m_kernel->placeOf(each);
    QStringList rows;
    m_ptxPlaces.clear();
    const QStringList all = toText(m_kernel->text()).split('\n');
    for (const ptx::Function& function : m_kernel->functions)
        for (int line = m_kernel->code[function.entry].ptxLine;
             line <= m_kernel->code[function.last].ptxLine && m_ptxPlaces.size() < maxListed;
             ++line) {
            const QString row = all.value(line - 1).simplified();
            if (row.isEmpty() || row.startsWith(".loc") || row.startsWith("//")) continue;
            rows << (row.endsWith(':') ? row : "  " + row);
            m_ptxPlaces.push_back(places[line]);
        }
    m_ptx->load(rows.join('\n'));
    linkPtxTo(m_current);
}

void CodePanel::linkPtxTo(const Place& place) {
    if (m_ptx->isHidden()) return;
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(m_ptxPlaces); ++row)
        if (place.line != 0 && m_ptxPlaces[row] == place) rows.push_back(row + 1);
    m_ptx->mark(CodeView::Current, rows);
    if (!rows.empty()) m_ptx->reveal(rows.front());
}

void CodePanel::showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics) {
    for (const auto& [name, editor] : m_files) {
        std::vector<SourceError::Diagnostic> own;
        std::ranges::copy_if(
            diagnostics, std::back_inserter(own),
            [file = name.toStdString()](const auto& each) { return each.file == file; });
        editor->showDiagnostics(own);
    }
}

std::vector<Place> CodePanel::breakpoints() const {
    std::vector<Place> all;
    for (const auto& [name, editor] : m_files)
        for (const int line : editor->breakpoints()) all.push_back({name.toStdString(), line});
    return all;
}

void CodePanel::toggleBreakpointAtCaret() {
    GutterCode* editor = editorOf(shownFile());
    if (!editor) return;
    int row = 0;
    int column = 0;
    editor->getCursorPosition(&row, &column);
    editor->toggleBreakpoint(editor->hasFocus() || m_current.line == 0 ? row + 1 : m_current.line);
}

void CodePanel::find() {
    if (GutterCode* editor = editorOf(shownFile())) m_find->open(editor);
}

} // namespace ww::ui
