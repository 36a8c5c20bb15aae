#pragma once

#include "app/gui/Presenter.h"
#include "tests/support/WindowDriver.h"

namespace ww::test {

/// The window, for tests that go through all its pages.
class Hall : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// Waits for every page's work, and then for the layouts, which settle one level a pass.
    [[nodiscard]] bool rest() const {
        const bool done = QTest::qWaitFor([&] { return !window->busy(); }, 120'000);
        for (int pass = 0; pass < 8; ++pass) QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return done;
    }
    void present() const { window->presenter().start(app::Presenter::Room::Window); }
    [[nodiscard]] bool open(const Settings& settings) const {
        window->openPage("reduction", settings);
        return rest();
    }
};

} // namespace ww::test
