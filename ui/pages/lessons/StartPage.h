#pragma once

#include "ui/pages/lessons/LessonTile.h"
#include "ui/widgets/Page.h"

class QGridLayout;
class QLabel;

namespace ww::ui {

/// What the window opens on: the lessons, and the ways to one's own work.
class StartPage : public Page {
    Q_OBJECT

public:
    /// Something to click. `name` is its button's objectName.
    struct Offer {
        QString name;
        QString text;
        std::function<void()> take;
        QString tip = {};
    };
    struct Offers {
        std::vector<Offer> beginnings; ///< the first leads
        std::vector<Offer> examples;
        std::vector<Offer> teaching;
    };

    StartPage(const std::vector<LessonTile::Entry>& lessons, const Offers& offers);

    void showRecent(const std::vector<Offer>& recent);
    void markFinished(const QString& name);
    /// Empty for none.
    void setProblem(const QString& problem);

    [[nodiscard]] QWidget& picture() override { return *m_shelves; }
    void setPresenting(bool presenting) override;

signals:
    void lessonChosen(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid;
        std::vector<LessonTile*> tiles;
    };

    QWidget* makeWelcome(const Offers& offers);
    void addShelf(const QString& title, const QString& note,
                  const std::vector<LessonTile::Entry>& entries);
    void arrangeTiles();

    QWidget* m_shelves;
    QWidget* m_recent;
    QLabel* m_problem;
    QWidget* m_welcome = nullptr;
    std::vector<Shelf> m_rows;
};

} // namespace ww::ui
