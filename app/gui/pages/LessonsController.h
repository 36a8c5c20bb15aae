#pragma once

#include "app/gui/LessonPlayer.h"
#include "ui/pages/lessons/LessonsPage.h"

namespace ww::app {

/// Fills the Lessons page, and hands what is chosen there to the player.
class LessonsController : public PageController {
    Q_OBJECT

public:
    LessonsController(Session& session, LessonPlayer& player);

    [[nodiscard]] ui::LessonsPage& page() const override { return *m_page; }
    /// The built-in lesson under way, and its stop.
    [[nodiscard]] Settings settings() const override;
    /// Takes that lesson up again, and leaves the other pages as they are.
    void open(const Settings& settings) override;

private:
    LessonPlayer& m_player;
    ui::LessonsPage* m_page; ///< the window takes it over
    Worker m_reader{this};
};

} // namespace ww::app
