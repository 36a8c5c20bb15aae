#pragma once

#include "app/gui/files/Exporter.h"
#include "app/lessons/Lesson.h"
#include "app/program/ProgramText.h"
#include "app/session/SavedWork.h"
#include "cuda/support/Settings.h"
#include "cuda/timing/Recording.h"
#include "cuda/timing/Sweep.h"
#include "ui/theme/Theme.h"

#include <QCommandLineParser>
#include <QSize>

class QScreen;

namespace ww::app {

/// What the window's command line asks for.
struct WindowOptions {
    Request request;
    SweepSettings sweep;
    std::optional<Recording> recording;
    QString page;
    Settings settings; ///< of that page
    std::optional<ProgramText> program;
    std::optional<std::uint64_t> launch; ///< of that program, which is then run
    std::optional<int> step;
    std::optional<Lesson> lesson;
    int stop = 0; ///< of the lesson, counted from 0
    std::optional<ui::Theme::Mode> theme;
    std::optional<QSize> size;
    bool present = false;
    QScreen* screen = nullptr; ///< to present on
    QString screenshot;
    QString workFile;
    std::optional<SavedWork> work; ///< what that holds; the members above start from it
    std::optional<ExportOrder> figure;
    QString panel; ///< to export in place of the picture

    /// It writes a file and exits, and leaves the last state and the recent files alone.
    [[nodiscard]] bool batch() const { return figure || !screenshot.isEmpty(); }

    static void addTo(QCommandLineParser& parser);
    /// Throws Error.
    static WindowOptions from(const QCommandLineParser& parser);
};

} // namespace ww::app
