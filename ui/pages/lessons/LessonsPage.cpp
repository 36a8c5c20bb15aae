#include "ui/pages/lessons/LessonsPage.h"

#include "ui/views/Canvas.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Panel.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace ww::ui {

/// A lesson's number and title, and as much of its summary as there is room for.
class LessonPanel : public QAbstractButton {
public:
    LessonPanel(const LessonsPage::Entry& entry, int number, QString length)
        : m_number(number), m_summary(entry.summary), m_length(std::move(length)) {
        setObjectName(entry.name);
        setText(entry.title);
        setAccessibleName(entry.title);
        setAccessibleDescription(entry.summary);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void markFinished() {
        m_finished = true;
        setAccessibleName(text() + " ✓");
        update();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        const Theme& t = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool chosen = hasFocus() || underMouse();
        drawBox(painter, rect(), t.accentWash, chosen ? t.accent : t.border, hasFocus() ? 2 : 1);

        QRectF room = rect().marginsRemoved(QMargins(1, 1, 1, 1) * t.px(9));
        const QRectF badge(room.topLeft(), QSizeF(1, 1) * t.px(24));
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_finished ? t.good : t.accent);
        painter.drawEllipse(badge);
        painter.setFont(digitFont(t.px(12)));
        drawDigits(painter, badge, m_finished ? "✓" : QString::number(m_number), t.onAccent);

        room.setLeft(badge.right() + t.px(8));
        room.setTop(room.top() + t.px(3));
        const auto write = [&](const QString& words, Theme::Type type, const QColor& colour) {
            painter.setFont(t.font(type));
            const QRectF needed = painter.boundingRect(room, Qt::TextWordWrap, words);
            if (type != Theme::Type::Title && needed.height() > room.height()) return false;
            painter.setPen(colour);
            painter.drawText(room, Qt::TextWordWrap, words);
            room.setTop(needed.bottom() + t.px(4));
            return true;
        };
        write(text(), Theme::Type::Title, t.text);
        if (write(m_summary, Theme::Type::Body, t.muted))
            write(m_length, Theme::Type::Caption, t.accent);
    }

private:
    int m_number;
    QString m_summary;
    QString m_length;
    bool m_finished = false;
};

LessonsPage::LessonsPage(const std::vector<Entry>& entries)
    : m_shelves(new QWidget), m_footer(new QWidget), m_problem(plainLabel({}, Look::Bad)) {
    auto* shelves = new QVBoxLayout(m_shelves);
    shelves->setContentsMargins({});
    shelves->setSpacing(panelGap);
    std::vector<Entry> lessons;
    std::vector<Entry> exercises;
    for (const Entry& entry : entries) (entry.exercise ? exercises : lessons).push_back(entry);
    addShelf(tr("Lessons"), tr("Each sets up the live app, stop by stop. Page Down goes on."),
             lessons, 4);
    addShelf(tr("Find the bug"), tr("Mend the kernel in the editor, and the checker marks it."),
             exercises, 5);

    auto* open = new QPushButton(tr("Open a lesson file…"));
    open->setObjectName("openLesson");
    connect(open, &QPushButton::clicked, this, &LessonsPage::askForLesson);
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    auto* row = new QHBoxLayout(m_footer);
    row->setContentsMargins({});
    row->addWidget(m_problem, 1);
    row->addWidget(open);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(8, panelGap, 8, 8);
    page->setSpacing(panelGap);
    page->addWidget(m_shelves, 1);
    page->addWidget(m_footer);
    setFocusProxy(m_panels.front());
}

void LessonsPage::addShelf(const QString& title, const QString& note,
                           const std::vector<Entry>& entries, int columns) {
    auto* shelf = new Panel(title);
    shelf->setNote(note);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 2, 0, 6);
    grid->setSpacing(8);
    shelf->body()->addLayout(grid, 1);
    int place = 0;
    for (const Entry& entry : entries) {
        auto* panel = new LessonPanel(
            entry, place + 1, entry.stops > 1 ? tr("%1 stops").arg(entry.stops) : QString());
        connect(panel, &LessonPanel::clicked, this,
                [this, name = entry.name] { emit lessonChosen(name); });
        grid->addWidget(panel, place / columns, place % columns);
        m_panels.push_back(panel);
        ++place;
    }
    // The heading takes about a third of a row.
    static_cast<QVBoxLayout*>(m_shelves->layout())->addWidget(shelf, 3 * grid->rowCount() + 1);
}

void LessonsPage::askForLesson() {
    askForFile(*this, {tr("Open a lesson"), tr("Lessons (*.json)")},
               [this](const QString& path) { emit lessonChosen(path); });
}

void LessonsPage::markFinished(const QString& name) {
    for (LessonPanel* panel : m_panels)
        if (panel->objectName() == name) panel->markFinished();
}

void LessonsPage::setProblem(const QString& problem) { m_problem->setText(problem); }

void LessonsPage::setPresenting(bool presenting) { m_footer->setHidden(presenting); }

} // namespace ww::ui
