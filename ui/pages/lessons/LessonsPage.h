#pragma once

#include "ui/widgets/Page.h"

class QLabel;

namespace ww::ui {

class LessonPanel;

/// The lessons and the exercises to choose from.
class LessonsPage : public Page {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        QString title;
        QString summary;
        int stops = 0;
        bool exercise = false;
    };

    explicit LessonsPage(const std::vector<Entry>& entries);

    void markFinished(const QString& name);
    /// Empty for none.
    void setProblem(const QString& problem);

    [[nodiscard]] QWidget& picture() override { return *m_shelves; }
    void setPresenting(bool presenting) override;

signals:
    /// A built-in lesson's name, or a file's path.
    void lessonChosen(const QString& nameOrPath);

private:
    void addShelf(const QString& title, const QString& note, const std::vector<Entry>& entries,
                  int columns);
    void askForLesson();

    QWidget* m_shelves;
    QWidget* m_footer;
    QLabel* m_problem;
    std::vector<LessonPanel*> m_panels;
};

} // namespace ww::ui
