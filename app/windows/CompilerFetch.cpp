#include "app/windows/CompilerFetch.h"

#include "app/formats/WriteFile.h"
#include "app/windows/Download.h"
#include "app/windows/Unzip.h"
#include "cuda/compiler/Toolkit.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

#include <array>
#include <numeric>

namespace ww::app {
namespace {

struct Wheel {
    const char* folder; ///< on PyPI, and on any mirror of it
    const char* name;
    qint64 bytes;
    const char* sha256;
};

constexpr std::array wheels{
    Wheel{"ea/7f/0b2cf089744eba336b40d273ee5cc45e464bd8289a635f6da6c4d7e7599b",
          "nvidia_cuda_crt-13.0.88-py3-none-win_amd64.whl", 134'862,
          "31e02c52916804ca15e31f272a96181d8fadaf40c4c82a77a6f78071a22eccf3"},
    Wheel{"b7/94/6b867483bec07da24ffa32736c79fabb94ef3a7af4d787a9d4a974868576",
          "nvidia_cuda_runtime-13.0.96-py3-none-win_amd64.whl", 2'927'037,
          "f79298c8a098cec150a597c8eba58ecdab96e3bdc4b9bc4f9983635031740492"},
    Wheel{"85/85/455e8ec26e18fb6581a4fb72f694a382f54e4a0d3554b6cced8512c8e77c",
          "nvidia_cuda_cccl-13.0.85-py3-none-win_amd64.whl", 3'120'508,
          "e160c6f031687b913fbe6e82e43f1788c3dd2a2a6378d3a8b15a31934b3ab285"},
    Wheel{"c7/07/e01232390dbb208b8e8639261aef7b484f40ac64499ae3993fecd2f65f84", // for ptxas
          "nvidia_cuda_nvcc-13.0.88-py3-none-win_amd64.whl", 29'792'773,
          "7c3a32c8ca9866addfd784da363ddee2f6874d560027a296f583e86a61f2d543"},
    Wheel{"4a/af/345fedb9f4c76c84ab4fa445b36bd4048a4d9db60e6bc76b4f913ff4b852",
          "nvidia_cuda_nvrtc-13.0.88-py3-none-win_amd64.whl", 76'807'835,
          "6bcd4e7f8e205cbe644f5a98f2f799bef9556fefc89dd786e79a16312ce49872"},
};

constexpr qint64 allBytes =
    std::transform_reduce(wheels.begin(), wheels.end(), qint64{0}, std::plus(),
                          [](const Wheel& wheel) { return wheel.bytes; });

QByteArray checkedDownload(const Wheel& wheel, qint64 bytesBefore, const Progress& progress) {
    const QString url = qEnvironmentVariable("WARPWALK_MIRROR", "https://files.pythonhosted.org") +
                        "/packages/" + wheel.folder + '/' + wheel.name;
    const Error wrong(Engine::tr("%1 is not the file that NVIDIA published: its SHA-256 differs. "
                                 "Nothing was installed.")
                          .arg(url.toStdString()));
    QByteArray bytes;
    download(url, [&](QByteArrayView piece) {
        if (bytes.append(piece).size() > wheel.bytes) throw wrong;
        progress.report(Engine::tr("Fetching NVIDIA's compiler"),
                        static_cast<double>(bytesBefore + bytes.size()) / allBytes);
    });
    if (QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() != wheel.sha256)
        throw wrong;
    return bytes;
}

} // namespace

int compilerMegabytes() { return qRound(allBytes / 1e6); }

void fetchCompiler(const Progress& progress) {
    const QFileInfo place(wheelsFolder());
    if (QFile::exists(place.filePath() + "/nvidia/cu13/bin/x86_64/nvrtc64_130_0.dll")) return;
    QDir().mkpath(place.path());
    // The folder gets its name last, so an interrupted download is never taken for a toolkit.
    const QTemporaryDir staging(place.filePath() + "-XXXXXX");
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Error(Engine::tr("The folder %1 cannot be written.")
                            .arg(QDir::toNativeSeparators(place.filePath()).toStdString()));
    };
    require(staging.isValid());
    qint64 fetched = 0;
    for (const Wheel& wheel : wheels) {
        writeFile(staging.filePath(wheel.name), checkedDownload(wheel, fetched, progress));
        fetched += wheel.bytes;
        unzip(staging.filePath(wheel.name), staging.filePath("all"), [&](const QString& name) {
            progress.check();
            return !name.endsWith(".alt.dll") && !name.endsWith(".lib"); // half the size
        });
    }
    require(QDir(place.filePath()).removeRecursively()); // what a damaged one has left
    require(QDir().rename(staging.filePath("all"), place.filePath()));
}

} // namespace ww::app
