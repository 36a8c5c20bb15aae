#pragma once

#include "app/gui/LessonPlayer.h"
#include "ui/pages/lessons/StartPage.h"

namespace ww::app {

/// Fills the Start page, and carries out what is chosen there.
class StartController : public PageController {
    Q_OBJECT

public:
    explicit StartController(MainWindow& window);

    [[nodiscard]] ui::StartPage& page() const override { return *m_page; }
    /// The built-in lesson under way, and its stop.
    [[nodiscard]] Settings settings() const override;
    /// Takes that lesson up again, and leaves the other pages as they are.
    void open(const Settings& settings) override;

private:
    [[nodiscard]] ui::StartPage::Offers offers();
    void offerRecentWork();
    void startLesson(const QString& nameOrPath);

    MainWindow& m_window;
    LessonPlayer& m_player;
    ui::StartPage* m_page; ///< the window takes it over
    Worker m_reader{this};
};

} // namespace ww::app
