#pragma once

#include "cuda/reduction/Request.h"

#include <QDir>
#include <QLockFile>

namespace ww::app {

/// Throws an Error for a file that is damaged or of a later format.
UserKernel readDraft(const QString& path);

/// Unsaved edits on disk, one file a kernel. The draft being edited is locked, so that another
/// window leaves it alone; the lock of a window that crashed counts for nothing.
class Drafts {
public:
    struct Left {
        QString path;
        UserKernel kernel;
    };

    explicit Drafts(const QString& folder);

    /// Writes the current draft atomically, or with nothing unsaved deletes it. Throws Error.
    void keep(const std::optional<UserKernel>& unsaved);
    /// Leaves the current draft on disk for later.
    void release();
    /// The latest draft that nobody is editing.
    [[nodiscard]] std::optional<Left> latestLeft() const;
    /// Makes that draft the current one; false if another window was quicker.
    [[nodiscard]] bool adopt(const QString& path);
    /// Deletes a draft, unless another window has taken it up.
    static void discard(const QString& path);

private:
    QDir m_folder;
    QString m_path;
    std::optional<UserKernel> m_written;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace ww::app
