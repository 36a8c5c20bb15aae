#include "app/formats/TextFile.h"

#include "app/formats/Recode.h"
#include "cuda/support/Message.h"

#include <QFileInfo>
#include <QStringConverter>

#include <uchardet.h>

#include <mutex>
#include <set>

namespace ww::app {
namespace {

std::mutex inputsInUse;
std::set<std::filesystem::path> inputs;

QByteArray encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (bytes.isValidUtf8()) return "UTF-8";
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    // It trusts no verdict from as little as a few comments, so it is shown them several times.
    const QByteArray sample = bytes.size() < 1 << 20 ? bytes.repeated(16) : bytes;
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    return name == "SHIFT_JIS" ? "CP932" : name; // the standard's has a yen sign for the backslash
}

} // namespace

void requireWithinLimit(qint64 bytes, qint64 maxBytes, const std::string& name) {
    if (bytes > maxBytes)
        throw Error(
            Engine::tr("%1 is longer than the limit of %2 MiB.").arg(name).arg(maxBytes >> 20));
}

TextFile TextFile::read(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Engine::tr("%1 cannot be read: %2")
                        .arg(path.toStdString())
                        .arg(file.errorString().toStdString()));
    requireWithinLimit(file.size(), maxBytes, path.toStdString());
    // A pipe has no size.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxBytes + 1);
    requireWithinLimit(bytes.size(), maxBytes, path.toStdString());
    if (const QFileInfo about(path); about.isFile()) {
        const std::scoped_lock lock(inputsInUse);
        inputs.insert(about.filesystemAbsoluteFilePath());
    }

    const QByteArray encoding = encodingOf(bytes);
    const std::optional<QByteArray> utf8 = converted(bytes, encoding, "UTF-8");
    if (!utf8)
        throw Error(Engine::tr("%1 is not plain text in any one encoding. Save it as UTF-8.")
                        .arg(path.toStdString()));
    const bool marked = utf8->startsWith("\xef\xbb\xbf");
    return {
        QString::fromUtf8(utf8->sliced(marked ? 3 : 0)).replace("\r\n", "\n").replace('\r', '\n'),
        encoding, marked, utf8->contains("\r\n")};
}

QByteArray TextFile::toBytes() const {
    const QByteArray utf8 = QString(text)
                                .replace("\r\n", "\n")
                                .replace('\n', hasWindowsLineEnds ? "\r\n" : "\n")
                                .toUtf8();
    // Without the mark, Windows would take UTF-8 for the old encoding.
    const QByteArray marked = "\xef\xbb\xbf" + utf8;
    const QByteArray& whole = hasByteOrderMark ? marked : utf8;
    const std::optional<QByteArray> bytes = converted(whole, "UTF-8", encoding);
    return bytes && converted(*bytes, encodingOf(*bytes), "UTF-8") == whole ? *bytes : marked;
}

void requireNoInput(const QString& outputPath) {
    const std::scoped_lock lock(inputsInUse);
    for (const std::filesystem::path& input : inputs)
        if (std::error_code missing; equivalent(input, outputPath.toStdU16String(), missing))
            throw Error(
                Engine::tr("%1 is one of the inputs, so it is not replaced. Choose another name.")
                    .arg(outputPath.toStdString()));
}

} // namespace ww::app
