#pragma once

// The one place where bytes become text, and text goes back.

#include <QString>

namespace ww::app {

struct TextFile {
    QString text;                  ///< with \n for every line ending
    QByteArray encoding = "UTF-8"; ///< as iconv names it
    bool hasByteOrderMark = false;
    bool hasWindowsLineEnds = false;

    /// Throws an Error that names the file, also for one that is longer than `maxBytes`.
    static TextFile read(const QString& path, qint64 maxBytes);
    [[nodiscard]] bool isUtf8() const { return encoding == "UTF-8"; }
    /// In its encoding, or in UTF-8 if that cannot hold every character.
    [[nodiscard]] QByteArray toBytes() const;
};

inline QString readTextFile(const QString& path, qint64 maxBytes) {
    return TextFile::read(path, maxBytes).text;
}

/// Throws that Error, for a file called `name`.
void requireWithinLimit(qint64 bytes, qint64 maxBytes, const std::string& name);

/// Throws an Error if the path leads to a file that this process has read as text, by whatever
/// name.
void requireNoInput(const QString& outputPath);

} // namespace ww::app
