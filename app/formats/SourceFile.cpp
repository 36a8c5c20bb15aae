#include "app/formats/SourceFile.h"

#include "app/formats/StrayCharacters.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"
#include "cuda/support/Limits.h"

#include <QDir>
#include <QRegularExpression>

namespace ww::app {
namespace {

std::optional<TextFile> readIfPossible(const QString& path) try {
    if (!QFileInfo(path).isFile()) return std::nullopt;
    return TextFile::read(path, limits::sourceBytes);
} catch (const Error&) {
    return std::nullopt;
}

void addHeaders(const QString& source, const QString& folder, const QStringList& folders,
                std::map<QString, TextFile>& found) {
    constexpr std::size_t maxHeaders = 256;
    // Any directive, since a macro may hold the name.
    static const QRegularExpression named(
        R"(^\s*#[^"<\n]*["<]([^/">\n][^">\n]*\.(?:h|hh|hpp|hxx|cuh|cu|inc|inl))[">])",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : named.globalMatch(source))
        for (const QString& place : QStringList(folder) + folders) {
            const QString path = QDir::cleanPath(QDir(place).absoluteFilePath(match.captured(1)));
            if (found.contains(path) || found.size() == maxHeaders) break;
            if (const std::optional<TextFile> header = readIfPossible(path)) {
                found[path] = *header;
                addHeaders(header->text, QFileInfo(path).path(), folders, found);
                break;
            }
        }
}

} // namespace

QString readSourceFile(const QString& path) {
    const QString source = readTextFile(path, limits::sourceBytes);
    std::vector<StrayCharacter> spaces = strayCharactersIn(source);
    std::erase_if(spaces, [](const StrayCharacter& each) { return each.found != QChar::Nbsp; });
    return mended(source, spaces);
}

void writeSourceFile(const QString& path, const QString& source) {
    TextFile file = readIfPossible(path).value_or(TextFile());
    file.text = source;
    writeFile(path, file.toBytes());
}

std::map<QString, TextFile> headersNamedBy(const QString& source, const QString& folder,
                                           const QStringList& folders) {
    std::map<QString, TextFile> found;
    addHeaders(source, folder, folders, found);
    return found;
}

OwnHeaders ownHeadersOf(const std::string& source, const std::string& folder) {
    OwnHeaders headers;
    if (folder.empty()) return headers;
    for (const auto& [path, header] : headersNamedBy(text(source), text(folder), {text(folder)}))
        headers[QDir(text(folder)).relativeFilePath(path).toStdString()] =
            header.text.toStdString();
    return headers;
}

bool indexesTwice(const QString& code, const QString& array) {
    return code.contains(QRegularExpression("\\b" + QRegularExpression::escape(array) +
                                            R"(\s*(\[(?:[^][]|(?1))*\])\s*\[)"));
}

} // namespace ww::app
