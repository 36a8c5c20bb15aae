#pragma once

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace ww::app {

/// One built program in the user's cache folder, with the files that it was made from.
class ProgramCache {
public:
    /// With its closing slash.
    static QString folder();

    /// `recipe` is all that decides the build, apart from the contents of files.
    explicit ProgramCache(const QStringList& recipe);

    /// Those files, if the program is there and they are as they were.
    [[nodiscard]] std::optional<QStringList> find();
    /// Takes a copy, and drops the programs least lately used past the cache's limit. A program
    /// whose files changed after `started` is never found again. Throws an Error.
    void keep(const QString& built, const QStringList& files, const QDateTime& started);

    /// After either of those.
    [[nodiscard]] QString executable() const { return m_executable; }

private:
    QString m_folder;
    QString m_key;
    QString m_executable;
};

} // namespace ww::app
