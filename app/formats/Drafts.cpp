#include "app/formats/Drafts.h"

#include "app/formats/TextFile.h"
#include "app/formats/WriteFile.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace ww::app {
namespace {

constexpr int draftFormat = 1;
constexpr qint64 largestDraft = 64 << 20;

/// Null while a running window holds it.
std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QJsonObject draftOf(const UserKernel& kernel) {
    QJsonObject draft{{"format", draftFormat},
                      {"file", QString::fromStdString(kernel.fileName)},
                      {"folder", QString::fromStdString(kernel.includeFolder)},
                      {"source", QString::fromStdString(kernel.source)},
                      {"kernel", QString::fromStdString(kernel.kernel)}};
    if (kernel.arguments)
        draft["args"] = QString::fromStdString(formatArguments(*kernel.arguments));
    if (kernel.sharedBytes) draft["shared"] = qint64{*kernel.sharedBytes};
    if (kernel.outputLength) draft["output"] = static_cast<qint64>(*kernel.outputLength);
    if (kernel.untrusted) draft["foreign"] = true;
    QJsonObject headers;
    for (const auto& [name, text] : kernel.headers)
        headers[QString::fromStdString(name)] = QString::fromStdString(text);
    if (!headers.isEmpty()) draft["headers"] = headers;
    return draft;
}

} // namespace

UserKernel readDraft(const QString& path) {
    const QJsonObject draft =
        QJsonDocument::fromJson(readTextFile(path, largestDraft).toUtf8()).object();
    if (draft["format"] != draftFormat || !draft["source"].isString() ||
        draft["file"].toString().isEmpty())
        throw Error(
            Engine::tr("%1 is not a draft of format %2.").arg(path.toStdString()).arg(draftFormat));

    const auto text = [&](const char* key) { return draft[key].toString().toStdString(); };
    UserKernel kernel{text("file"), text("folder"), text("source"), text("kernel")};
    if (draft.contains("args")) kernel.arguments = parseArguments(text("args"));
    if (draft.contains("shared")) kernel.sharedBytes = draft["shared"].toInteger();
    if (draft.contains("output")) kernel.outputLength = draft["output"].toInteger();
    kernel.untrusted = draft["foreign"].toBool();
    for (const QString& name : draft["headers"].toObject().keys())
        kernel.headers[name.toStdString()] = draft["headers"][name].toString().toStdString();
    return kernel;
}

Drafts::Drafts(const QString& folder) : m_folder(folder) {}

void Drafts::keep(const std::optional<UserKernel>& unsaved) {
    if (!unsaved) {
        if (!m_path.isEmpty()) QFile::remove(m_path);
        release();
        return;
    }
    if (m_path.isEmpty()) {
        m_folder.mkpath(".");
        m_path = m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
        m_lock = lockOn(m_path);
    }
    if (unsaved == m_written && QFile::exists(m_path)) return;
    writeFile(m_path, QJsonDocument(draftOf(*unsaved)).toJson());
    m_written = unsaved;
}

void Drafts::release() {
    m_path.clear();
    m_lock.reset();
}

std::optional<Drafts::Left> Drafts::latestLeft() const {
    for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (file.filePath() == m_path || !lockOn(file.filePath())) continue;
        try {
            return Left{file.filePath(), readDraft(file.filePath())};
        } catch (const Error& error) {
            // It stays where it is: a later version may be able to read it.
            qWarning("%s", error.what());
        }
    }
    return std::nullopt;
}

bool Drafts::adopt(const QString& path) {
    std::unique_ptr<QLockFile> lock = lockOn(path);
    if (!lock) return false;
    m_lock = std::move(lock);
    m_path = path;
    m_written.reset();
    return true;
}

void Drafts::discard(const QString& path) {
    if (const auto lock = lockOn(path)) QFile::remove(path);
}

} // namespace ww::app
