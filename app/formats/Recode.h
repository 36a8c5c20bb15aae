#pragma once

#include <QByteArray>

#include <optional>

namespace ww::app {

/// Text in another encoding, each named as iconv names it. None unless every character comes
/// through.
std::optional<QByteArray> converted(QByteArray bytes, const char* from, const char* to);

} // namespace ww::app
