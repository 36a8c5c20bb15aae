#pragma once

#include <QString>

#include <functional>

namespace ww::app {

/// Writes those files of an archive that are `wanted` into a folder. Their names are taken on
/// trust, so the archive must be a known one. Throws an Error, or what `wanted` throws.
void unzip(const QString& archive, const QString& folder,
           const std::function<bool(const QString& name)>& wanted);

} // namespace ww::app
