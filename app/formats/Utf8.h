#pragma once

#include <QString>

#include <string_view>

namespace ww::app {

inline QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

} // namespace ww::app
