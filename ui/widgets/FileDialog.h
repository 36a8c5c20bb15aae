#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ww::ui {

struct FileQuestion {
    QString title;
    QString filters;    ///< such as "Lessons (*.json);;All files (*)"
    QString suggestion; ///< a file to write; if empty, one that exists is asked for
    QString folder;     ///< if empty, where this question was last answered
};

/// Returns at once, and calls `use` with the path if one is chosen.
void askForFile(QWidget& parent, const FileQuestion& question,
                const std::function<void(const QString&)>& use);

} // namespace ww::ui
