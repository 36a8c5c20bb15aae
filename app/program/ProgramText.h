#pragma once

#include "app/program/ProgramBuild.h"
#include "cuda/support/Settings.h"

#include <QDateTime>

namespace ww::app {

/// A program as the window holds it: its files' texts, which may be ahead of those on disk.
struct ProgramText {
    struct File {
        QString text;
        bool edited = false;     ///< since it was read or saved
        QDateTime fileTime = {}; ///< of its file then; invalid if it has none
    };

    std::map<QString, File> files; ///< by their paths from the folder
    QString main;                  ///< the file that the program is named after
    QString folder;                ///< empty if it was never on this machine's disk
    QString arguments;
    QString input;

    /// Sources with the headers beside them, and all that folders have. Throws Error.
    static ProgramText open(const QStringList& given);
    /// The folder is not among them. Throws an Error for a name that is no plain path.
    static ProgramText from(const Settings& settings);
    [[nodiscard]] Settings settings() const;

    [[nodiscard]] bool edited() const;
    /// Takes up what another editor has saved, in the files that are not edited here.
    void reread();
    /// Writes the texts into another folder, and says how to build them there. Of several files
    /// with a main(), only `main` is built. Throws Error.
    [[nodiscard]] ProgramSources copyInto(const QString& work) const;
};

/// Of the names of sources and headers.
QStringList sourcePatterns();
bool definesMain(const QString& source);

} // namespace ww::app
