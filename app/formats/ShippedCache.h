#pragma once

#include "cuda/compiler/Compiler.h"

#include <QByteArray>
#include <QList>
#include <QMap>

namespace ww::app {

/// The compiler's answers for all that is built in, in one file that is installed with the
/// programs. They are packed in groups, so that similar ones compress well and one is quick to get
/// at.
class ShippedCache {
public:
    ShippedCache() = default;
    /// A file that is missing, damaged or of another format gives an empty cache.
    explicit ShippedCache(const QString& path);

    [[nodiscard]] std::optional<std::string> find(const std::string& key) const;
    void add(const Compiler::Answers& group);
    [[nodiscard]] QByteArray toBytes() const;

private:
    QMap<QByteArray, qint32> m_groupOfKey;
    QList<QByteArray> m_groups;
};

/// Looks in the file that belongs to this program, installed or in its build folder.
std::optional<std::string> findShipped(const std::string& key);

} // namespace ww::app
