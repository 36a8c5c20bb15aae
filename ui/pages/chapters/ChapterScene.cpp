#include "ui/pages/chapters/ChapterScene.h"

#include "cuda/support/Limits.h"
#include "ui/pages/compare/DiffView.h"
#include "ui/pages/program/ArrayBoard.h"
#include "ui/pages/program/IndexPicker.h"
#include "ui/pages/program/ProgramWords.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {
namespace {

double perRequest(std::uint64_t total, const trace::AccessCost& cost) {
    return std::round(10.0 * static_cast<double>(total) / static_cast<double>(cost.requests)) / 10;
}

QString sizesText(const chapters::Sizes& sizes) {
    QStringList parts;
    for (const auto& [name, size] : sizes)
        parts << toText(name) + "\u00a0=\u00a0" + countText(size);
    return parts.join(", ");
}

} // namespace

ChapterScene::ChapterScene(const chapters::Chapter& chapter)
    : Scene(chapter.name.c_str(), lessonText(toText(chapter.title))), m_chapter(chapter),
      m_ladders{makeLadder(), makeLadder()}, m_difference(new DiffView),
      m_differencePanel(panelOf(tr("Source"), m_difference)) {
    QList<SettingsRow::Choice> rungs;
    for (const chapters::Chapter::Rung& rung : chapter.rungs)
        rungs.append({toText(rung.name), lessonText(toText(rung.title))});
    controls().addChoice("rung", tr("Rung"), rungs);
    rungs.prepend({"none", tr("nothing")});
    controls().addChoice("against", tr("Compare with"), rungs);
    controls().addChoice(
        "view", tr("Show"),
        {{"arrays", tr("arrays")}, {"source", tr("source")}, {"ladder", tr("counts and times")}});
    const Launch first = chapter.rungs.front().calls.front().launch(chapter.shown);
    controls().addNumber("block", tr("Block"), 1, 0, static_cast<int>(first.grid.count()) - 1);
    controls().addNumber("thread", tr("Thread"), 0, 0, static_cast<int>(limits::blockThreads) - 1);

    for (Board& board : m_boards) {
        board.arrays = new ArrayBoard;
        board.panel = panelOf({}, board.arrays);
    }
    addPanelRow(
        {{m_boards[0].panel}, {m_boards[1].panel}, {m_differencePanel}, {m_ladders[0].panel}});
    sideColumn().addWidget(m_ladders[1].panel);
    for (Panel* panel : {m_boards[1].panel, m_differencePanel, m_ladders[0].panel}) panel->hide();
}

ChapterScene::Ladder ChapterScene::makeLadder() {
    Ladder ladder{nullptr, new LadderTable, plainLabel({}, Look::Caption)};
    ladder.panel = panelOf(tr("Counts and times"), ladder.table);
    ladder.sizes->setWordWrap(true);
    ladder.panel->body()->addWidget(ladder.sizes);
    connect(ladder.table, &LadderTable::rungChosen, this, [this](std::size_t rung) {
        controls().set("rung", m_chapter.rungs[rung].name);
        emit changed();
    });
    return ladder;
}

ChapterScene::Question ChapterScene::question() const {
    Question asked{&m_chapter, {}, controls().count("block"), controls().count("thread")};
    for (const char* control : {"rung", "against"})
        for (std::size_t k = 0; k < m_chapter.rungs.size(); ++k)
            if (m_chapter.rungs[k].name == controls().text(control)) asked.rungs.push_back(k);
    return asked;
}

const chapters::Chapter::Rung& ChapterScene::rungOn(std::size_t side) const {
    return m_chapter.rungs[m_answer.rungs[side]];
}

const chapters::Waypoint& ChapterScene::waypointOn(std::size_t side, int step) const {
    const std::vector<chapters::Waypoint>& way = m_answer.ways[side];
    return way[std::min<std::size_t>(step, way.size() - 1)];
}

int ChapterScene::lineOn(std::size_t side, int step) const {
    const auto& [steps, own] = waypointOn(side, step);
    return steps->stopAt(own) ? steps->stopAt(own)->line.number : 0;
}

void ChapterScene::showAnswer(Answer answer) {
    m_answer = std::move(answer);
    m_view = controls().text("view");
    const std::size_t last = m_answer.rungs.size() - 1;
    for (std::size_t side = 0; side < m_boards.size(); ++side) {
        m_boards[side].shown = nullptr;
        m_boards[side].panel->setVisible(m_view == "arrays" && side <= last);
        if (side <= last) m_boards[side].panel->setTitle(lessonText(toText(rungOn(side).title)));
    }
    m_differencePanel->setVisible(m_view == "source");
    m_differencePanel->setTitle(
        last == 0 ? m_boards[0].panel->title()
                  : tr("◀ %1    ▶ %2").arg(m_boards[0].panel->title(), m_boards[1].panel->title()));
    m_difference->showDifference(
        differenceOf(toText(rungOn(0).source), toText(rungOn(last).source)));
    showLadders();
}

void ChapterScene::showLadders() {
    m_microseconds =
        m_answer.readings ? m_answer.readings->table.column("microseconds") : std::vector<double>();
    const std::size_t rungs = m_chapter.rungs.size();
    // A saved file may hold any table.
    if (m_microseconds.size() < rungs ||
        m_microseconds.size() > rungs + (m_chapter.yardstick ? 1 : 0))
        m_microseconds.clear();
    LadderTable::Content content{&m_chapter, {}, m_microseconds, {}, m_answer.rungs};
    for (const chapters::RungRun* run : m_answer.runs) content.counts.push_back(run->counts);
    QString sizes = tr("Counts are for %1.").arg(sizesText(m_chapter.shown));
    if (!m_microseconds.empty()) {
        content.origin = originText(*m_answer.readings);
        sizes += ' ' + tr("Times are for %1, %2.").arg(sizesText(m_chapter.timed), content.origin);
    }
    for (const Ladder& ladder : m_ladders) {
        ladder.table->showContent(content);
        ladder.sizes->setText(sizes);
    }
    m_ladders[0].panel->setVisible(m_view == "ladder");
}

QStringList ChapterScene::stepNames() const {
    const std::size_t count = std::max(m_answer.ways.front().size(), m_answer.ways.back().size());
    return numbersUpTo(m_view == "ladder" ? 1 : static_cast<int>(count));
}

void ChapterScene::showFrame(const Frame& frame) {
    for (std::size_t side = 0; side < m_answer.ways.size(); ++side) {
        const auto& [steps, own] = waypointOn(side, frame.step);
        Board& board = m_boards.at(side);
        if (std::exchange(board.shown, steps.get()) != steps.get()) {
            const replay::BlockTrace& trace = steps->trace();
            board.arrays->setSteps(steps);
            board.panel->setNote(tr("block %1, warp %2")
                                     .arg(indexText(trace.launch.grid, trace.block))
                                     .arg(trace.warp));
        }
        board.arrays->showStep(own, steps->usesAt(own));
    }
    m_difference->showLines({lineOn(0, frame.step), lineOn(m_answer.ways.size() - 1, frame.step)});
}

QString ChapterScene::costsOn(std::size_t side, int step) const {
    const int line = lineOn(side, step);
    if (line == 0) return tr("The block has finished.");
    QStringList parts;
    for (const auto& [key, cost] : m_answer.runs[m_answer.rungs[side]]->costs.accesses) {
        if (key.place.line != line) continue;
        using enum trace::AccessCost::Kind;
        const double actual = perRequest(cost.actual, cost);
        const QString amount =
            key.kind == Atomic ? tr("%1 lanes on the busiest cell").arg(actual)
            : actual == 0      ? tr("constant memory")
            : key.shared       ? (actual == 1 ? tr("1 wavefront") : tr("%1 wavefronts").arg(actual))
                               : (actual == 1 ? tr("1 sector") : tr("%1 sectors").arg(actual));
        const QString pattern = key.kind == Load    ? tr("reads %1 (%2)")
                                : key.kind == Store ? tr("writes %1 (%2)")
                                                    : tr("adds to %1 (%2)");
        parts << pattern.arg(toText(key.array) + "[]", amount);
    }
    return parts.isEmpty() ? QString() : tr("On average a warp %1.").arg(parts.join(tr(", ")));
}

QString ChapterScene::caption(int step) const {
    if (m_view == "ladder") return {};
    if (m_answer.ways.size() > 1)
        return tr("%1: %2").arg(m_boards[0].panel->title(), costsOn(0, step)) + '\n' +
               tr("%1: %2").arg(m_boards[1].panel->title(), costsOn(1, step));
    const auto& [steps, own] = waypointOn(0, step);
    const int line = lineOn(0, step);
    if (line == 0) return ProgramWords::caption(*steps, own, {});
    return source().text.section('\n', line - 1, line - 1).trimmed() + '\n' + costsOn(0, step);
}

Scene::Source ChapterScene::source() const {
    return {toText(rungOn(0).name) + ".cu", toText(rungOn(0).source)};
}

std::vector<int> ChapterScene::lines(int step) const {
    return m_view == "ladder" || lineOn(0, step) == 0 ? std::vector<int>()
                                                      : std::vector{lineOn(0, step)};
}

Facts ChapterScene::facts(int step) const {
    const std::size_t rung = m_answer.rungs.front();
    Facts all = m_answer.runs[rung]->counts;
    for (const auto& [key, cost] : m_answer.runs[rung]->costs.accesses)
        if (key.place.line == lineOn(0, step) && key.kind != trace::AccessCost::Kind::Atomic) {
            double& worst = all[key.shared ? "line_wavefronts" : "line_sectors"];
            worst = std::max(worst, perRequest(cost.actual, cost));
        }
    if (m_microseconds.empty()) return all;
    const auto ratio = [](double one, double other) { return std::round(10 * one / other) / 10; };
    all["microseconds"] = m_microseconds[rung];
    all["speedup"] = ratio(m_microseconds[m_answer.rungs.size() > 1 ? m_answer.rungs.back() : 0],
                           m_microseconds[rung]);
    if (m_microseconds.size() > m_chapter.rungs.size())
        all["yardstick_speedup"] = ratio(m_microseconds[rung], m_microseconds.back());
    return all;
}

} // namespace ww::ui
