#pragma once

#include <QString>

#include <vector>

namespace ww::ui {

/// PTX for reading: without the declarations of C++ variables that nothing uses. One header, such
/// as cooperative_groups.h, brings a thousand, and their long names take Scintilla long to wrap.
struct AbridgedPtx {
    explicit AbridgedPtx(const QString& ptx);

    QString text;             ///< omitted lines are empty, so the others keep their numbers
    std::vector<int> omitted; ///< counted from 1
};

} // namespace ww::ui
