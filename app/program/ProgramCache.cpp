#include "app/program/ProgramCache.h"

#include "app/formats/Json.h"
#include "app/formats/WriteFile.h"
#include "cuda/support/FolderLimit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace ww::app {
namespace {

constexpr std::uint64_t maxCacheBytes = 256 << 20;

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

/// An executable is named after this, so one that is running is never replaced by another.
QString digestOfFiles(const QStringList& paths) {
    QByteArray all;
    for (const QString& path : paths) all += (path + digestOf(contentsOf(path))).toUtf8();
    return digestOf(all);
}

} // namespace

QString ProgramCache::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           "/warpwalk/programs/";
}

ProgramCache::ProgramCache(const QStringList& recipe)
    : m_folder(folder()), m_key(digestOf(recipe.join(QChar(0)).toUtf8())) {}

std::optional<QStringList> ProgramCache::find() {
    const QString list = m_folder + m_key + ".json";
    QStringList files = parseJson(contentsOf(list)).object["files"].toVariant().toStringList();
    m_executable = m_folder + m_key + '-' + digestOfFiles(files);
    if (!QFileInfo(m_executable).isExecutable()) return std::nullopt;
    for (const QString& used : {list, m_executable}) markUsed(used.toStdU16String());
    return files;
}

void ProgramCache::keep(const QString& built, const QStringList& files, const QDateTime& started) {
    const bool changed = std::ranges::any_of(files, [&](const QString& path) {
        const QDateTime modified = QFileInfo(path).lastModified();
        return modified > started && modified <= QDateTime::currentDateTime();
    });
    QDir().mkpath(m_folder);
    limitFolder(m_folder.toStdU16String(), maxCacheBytes);
    const QByteArray program = contentsOf(built);
    m_executable = m_folder + m_key + '-' + (changed ? digestOf(program) : digestOfFiles(files));
    writeFile(m_executable, program);
    QFile::setPermissions(m_executable, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    writeFile(m_folder + m_key + ".json",
              QJsonDocument(QJsonObject{{"files", arrayOf(files)}}).toJson());
}

} // namespace ww::app
