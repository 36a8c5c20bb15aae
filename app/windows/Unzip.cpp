#include "app/windows/Unzip.h"

#include "app/formats/WriteFile.h"

#include <QDir>

#include <minizip/unzip.h>

#include <array>
#include <memory>

namespace ww::app {

void unzip(const QString& archive, const QString& folder,
           const std::function<bool(const QString& name)>& wanted) {
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Error(Engine::tr("%1 cannot be unpacked.").arg(archive.toStdString()));
    };
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(qUtf8Printable(archive)),
                                                         unzClose);
    require(zip != nullptr);
    int status = unzGoToFirstFile(zip.get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
        unz_file_info about{};
        std::array<char, 1024> spelling{};
        require(unzGetCurrentFileInfo(zip.get(), &about, spelling.data(), spelling.size() - 1,
                                      nullptr, 0, nullptr, 0) == UNZ_OK);
        const QString name = QString::fromUtf8(spelling.data());
        if (name.endsWith('/') || !wanted(name)) continue;
        QByteArray contents(about.uncompressed_size, Qt::Uninitialized);
        require(unzOpenCurrentFile(zip.get()) == UNZ_OK &&
                unzReadCurrentFile(zip.get(), contents.data(), about.uncompressed_size) ==
                    contents.size() &&
                unzCloseCurrentFile(zip.get()) == UNZ_OK);
        const QFileInfo file(QDir(folder), name);
        QDir().mkpath(file.path());
        writeFile(file.filePath(), contents);
    }
    require(status == UNZ_END_OF_LIST_OF_FILE);
}

} // namespace ww::app
