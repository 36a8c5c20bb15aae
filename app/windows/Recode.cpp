// Windows has no iconv, and Qt knows only Unicode's encodings.

#include "app/formats/Recode.h"

#include <QMap>
#include <QStringConverter>

#include <windows.h>

namespace ww::app {
namespace {

std::optional<UINT> codePageOf(const QByteArray& name) {
    static const QMap<QByteArray, UINT> pages{
        {"GB18030", 936}, {"BIG5", 950},     {"CP932", 932},          {"UHC", 949},
        {"EUC-KR", 949},  {"EUC-JP", 20932}, {"KOI8-R", 20866},       {"IBM855", 855},
        {"IBM852", 852},  {"IBM866", 866},   {"MAC-CYRILLIC", 10007}, {"TIS-620", 874}};
    if (name.startsWith("WINDOWS-")) return name.sliced(8).toUInt();
    if (name.startsWith("ISO-8859-")) return 28590 + name.sliced(9).toUInt();
    return pages.contains(name) ? std::optional(pages[name]) : std::nullopt;
}

QString decoded(const QByteArray& bytes, const char* encoding) {
    if (QStringDecoder decoder(encoding, QStringConverter::Flag::ConvertInitialBom);
        decoder.isValid())
        return decoder(bytes);
    const std::optional<UINT> page = codePageOf(encoding);
    if (!page) return {};
    std::wstring text(bytes.size(), 0);
    const auto size = static_cast<int>(bytes.size());
    return QString::fromWCharArray(
        text.data(), ::MultiByteToWideChar(*page, 0, bytes.data(), size, text.data(), size));
}

QByteArray encoded(const QString& text, const char* encoding) {
    if (QStringEncoder encoder(encoding); encoder.isValid()) return encoder(text);
    const std::optional<UINT> page = codePageOf(encoding);
    if (!page) return {};
    const std::wstring wide = text.toStdWString();
    QByteArray bytes(4 * text.size(), Qt::Uninitialized);
    return bytes.first(::WideCharToMultiByte(*page, 0, wide.data(), static_cast<int>(wide.size()),
                                             bytes.data(), static_cast<int>(bytes.size()), nullptr,
                                             nullptr));
}

} // namespace

std::optional<QByteArray> converted(QByteArray bytes, const char* from, const char* to) {
    const QString text = decoded(bytes, from);
    const QByteArray result = encoded(text, to);
    // Both put a similar character for one that they lack, so only the way back shows a loss.
    if (encoded(text, from) != bytes || decoded(result, to) != text) return std::nullopt;
    return result;
}

} // namespace ww::app
