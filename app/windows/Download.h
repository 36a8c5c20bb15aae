#pragma once

#include <QString>

#include <functional>

namespace ww::app {

/// Hands what is at a URL to `take`, piece by piece, through the user's proxy if there is one.
/// Throws an Error, or what `take` throws.
void download(const QString& url, const std::function<void(QByteArrayView)>& take);

} // namespace ww::app
