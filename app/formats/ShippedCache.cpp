#include "app/formats/ShippedCache.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>

namespace ww::app {
namespace {

constexpr quint32 shippedFormat = 0x57574301; // "WWC", then the version
constexpr QDataStream::Version shippedEncoding = QDataStream::Qt_6_0;

using ShippedGroup = QMap<QByteArray, QByteArray>;

QByteArray streamed(const auto&... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(shippedEncoding);
    (stream << ... << values);
    return bytes;
}

} // namespace

ShippedCache::ShippedCache(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return;
    QDataStream stream(&file);
    stream.setVersion(shippedEncoding);
    quint32 format = 0;
    stream >> format;
    if (format == shippedFormat) stream >> m_groupOfKey >> m_groups;
}

std::optional<std::string> ShippedCache::find(const std::string& key) const {
    const QByteArray name = QByteArray::fromStdString(key);
    const QByteArray packed = m_groups.value(m_groupOfKey.value(name, -1));
    if (packed.isEmpty()) return std::nullopt;
    QDataStream stream(qUncompress(packed));
    stream.setVersion(shippedEncoding);
    ShippedGroup group;
    stream >> group;
    if (!group.contains(name)) return std::nullopt;
    return group.value(name).toStdString();
}

void ShippedCache::add(const Compiler::Answers& group) {
    ShippedGroup answers;
    for (const auto& [key, text] : group) {
        const QByteArray name = QByteArray::fromStdString(key);
        answers[name] = QByteArray::fromStdString(text);
        m_groupOfKey[name] = static_cast<qint32>(m_groups.size());
    }
    m_groups << qCompress(streamed(answers), 9);
}

QByteArray ShippedCache::toBytes() const { return streamed(shippedFormat, m_groupOfKey, m_groups); }

std::optional<std::string> findShipped(const std::string& key) {
    static const ShippedCache cache(QCoreApplication::applicationDirPath() +
                                    "/../share/warpwalk/kernels.cache");
    return cache.find(key);
}

} // namespace ww::app
