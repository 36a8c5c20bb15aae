#pragma once

#include "app/session/MeasurementStore.h"

#include <QByteArray>
#include <QDateTime>
#include <QString>

namespace ww::app {

/// What a .warpwalk file holds. docs/reference.md has the format.
struct SavedWork {
    static constexpr int format = 1;
    static constexpr qint64 maxBytes = 64 << 20;

    std::string page = "reduction";
    int step = 0;
    std::map<std::string, Settings> pages;
    Measurements measurements;
    /// As in the MeasurementStore. Only the last state has any, and only there are they believed.
    std::map<std::string, std::string> ownKernels;
    std::map<std::string, OwnHeaders> headers = {}; ///< likewise by a source's digest

    QDateTime fileTime = {}; ///< of the file that it was read from, just before

    /// For another machine: reads the headers of its own kernels in, and forgets their folders.
    void packHeaders();
};

QByteArray encodeWork(const SavedWork& work);
/// Depends on the bytes alone. Throws an Error that calls them `name`.
SavedWork decodeWork(const QByteArray& bytes, const std::string& name);

/// Throws Error.
SavedWork readWork(const QString& path);
/// Replaces the file whole or not at all, and never with what could not be read. Throws Error.
void writeWork(const SavedWork& work, const QString& path);

} // namespace ww::app
