#include "app/gui/files/WebPage.h"

#include "app/formats/TextFile.h"
#include "app/gui/LessonPlayer.h"
#include "app/gui/MainWindow.h"
#include "ui/export/Figure.h"
#include "ui/views/source/CodeView.h"
#include "ui/widgets/Page.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ww::app {
namespace {

constexpr int maxWebSteps = 1000;

/// The one with a line at work, or else the one on show. Null where the picture has it already.
const ui::CodeView* sourceBeside(ui::Page& page) {
    QList<ui::CodeView*> views = page.findChildren<ui::CodeView*>();
    if (std::ranges::any_of(views, [&](const QWidget* view) {
            return page.picture().isAncestorOf(view) && view->isVisibleTo(&page);
        }))
        return nullptr;
    views.removeIf(
        [](const ui::CodeView* view) { return view->isHidden() || view->text().isEmpty(); });
    std::ranges::stable_partition(views, [](const ui::CodeView* view) {
        return !view->marked(ui::CodeView::Current).empty();
    });
    return views.value(0);
}

} // namespace

WebPage::WebPage(MainWindow& window)
    : m_window(window), m_wasPresenting(window.presenting()),
      m_usersPosition(window.current().page().playhead().position()) {
    if (window.lessons().lesson() != nullptr) {
        m_usersStop = window.lessons().stopNumber();
        window.setPresenting(true, window.size());
        window.lessons().arrive(0);
        return;
    }
    ui::Playhead& playhead = window.current().page().playhead();
    if (playhead.steps() > maxWebSteps)
        throw Error(Engine::tr("A web page holds at most %1 steps, and this run has %2.")
                        .arg(maxWebSteps)
                        .arg(playhead.steps()));
    playhead.showStep(0);
}

void WebPage::putWindowBack() const {
    if (!m_usersStop) {
        m_window.current().page().playhead().seek(m_usersPosition);
        return;
    }
    m_window.setPresenting(m_wasPresenting, m_window.size());
    if (m_window.lessons().lesson() != nullptr) m_window.lessons().arrive(*m_usersStop);
}

double WebPage::progress() const {
    const LessonPlayer& lessons = m_window.lessons();
    return m_usersStop ? lessons.stopNumber() / static_cast<double>(lessons.lesson()->stops.size())
                       : static_cast<double>(m_slides.size()) /
                             (m_window.current().page().playhead().steps() + 1);
}

std::optional<QByteArray> WebPage::advance() {
    if (m_window.busy()) return std::nullopt;
    ui::Playhead& playhead = m_window.current().page().playhead();
    playhead.showStep(playhead.destination());
    // Layouts settle from the inside out, one level a pass.
    for (int pass = 0; pass < 10; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_slides << slideOnShow();
    if (m_usersStop ? m_window.lessons().isAtItsEnd() : m_slides.size() >= playhead.steps())
        return html();
    if (m_usersStop)
        m_window.lessons().next();
    else
        playhead.showStep(static_cast<int>(m_slides.size()));
    return std::nullopt;
}

QJsonObject WebPage::slideOnShow() {
    ui::Page& page = m_window.current().page();
    ui::Figure figure(page);
    figure.requireCurrent();
    figure.omitCaption();
    constexpr qsizetype lengthField = 4; // that qCompress puts before its zlib stream
    QJsonObject slide{{"picture", QString(qCompress(figure.svg()).mid(lengthField).toBase64())},
                      {"caption", page.caption()}};
    if (const ui::CodeView* code = sourceBeside(page)) {
        if (!m_sources.contains(code->text())) m_sources << code->text();
        slide["source"] = m_sources.indexOf(code->text());
        QJsonArray lines;
        std::ranges::copy(code->marked(ui::CodeView::Current), std::back_inserter(lines));
        slide["lines"] = lines;
    }
    if (!m_usersStop) return slide;
    const ui::LessonBar::Words& words = m_window.lessons().words();
    const bool isExercise = m_window.lessons().lesson()->stops[words.stop].hint.has_value();
    slide["say"] = words.say;
    slide["prompt"] =
        isExercise ? tr("To edit this kernel and have it marked, open the lesson in Warpwalk.")
                   : words.prompt;
    slide["asks"] = words.asking;
    if (words.answer) slide["answer"] = *words.answer;
    return slide;
}

QByteArray WebPage::html() const {
    const ui::Theme& t = ui::theme();
    const QJsonObject all{
        {"title", m_usersStop ? m_window.lessons().words().title : m_window.windowTitle()},
        {"slides", m_slides},
        {"sources", QJsonArray::fromStringList(m_sources)},
        {"colours", QJsonObject{{"window", t.window.name()},
                                {"panel", t.panel.name()},
                                {"border", t.border.name()},
                                {"text", t.text.name()},
                                {"muted", t.muted.name()},
                                {"accent", t.accent.name()},
                                {"on-accent", t.onAccent.name()},
                                {"fill", t.accentFill.name()},
                                {"highlight", t.highlight.name()}}},
        {"words", QJsonObject{{"back", tr("Back")},
                              {"next", tr("Next")},
                              {"play", tr("Play")},
                              {"pause", tr("Pause")},
                              {"guess", tr("your guess")},
                              {"right", tr("✓ Yes.")},
                              {"wrong", tr("✗ You said %1.")}}}};
    // No text of a user's can then end the script element.
    const QByteArray data =
        QJsonDocument(all).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    constexpr qint64 templateBytes = 1 << 16;
    return readTextFile(":/templates/web_page.html", templateBytes)
        .toUtf8()
        .replace("@DATA@", data);
}

} // namespace ww::app
