#include "app/formats/Recode.h"

#include <QScopeGuard>

#include <iconv.h>

namespace ww::app {

std::optional<QByteArray> converted(QByteArray bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const auto close = qScopeGuard([&] { iconv_close(converter); });
    QByteArray result(4 * bytes.size(), Qt::Uninitialized);
    char* in = bytes.data();
    char* out = result.data();
    std::size_t unread = bytes.size();
    std::size_t room = result.size();
    if (iconv(converter, &in, &unread, &out, &room) != 0) return std::nullopt;
    return result.first(out - result.data());
}

} // namespace ww::app
