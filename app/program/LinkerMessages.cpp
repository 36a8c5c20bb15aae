#include "app/program/LinkerMessages.h"

#include <QRegularExpression>

namespace ww::app {
namespace {

QStringList namesAfter(const QString& phrase, const QString& log) {
    QStringList names;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(phrase + " [`']([^\n]+?)'").globalMatch(log))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

std::string listed(const QStringList& names) {
    constexpr qsizetype maxNames = 8;
    return (names.mid(0, maxNames).join(", ") + (names.size() > maxNames ? ", …" : ""))
        .toStdString();
}

} // namespace

Message explainLinkFailure(const QString& log, bool forGpu) {
    const QStringList missing = namesAfter("undefined reference to", log);
    const auto matching = [&](const char* pattern) {
        return missing.filter(QRegularExpression(pattern));
    };
    if (missing.contains("main"))
        return Engine::tr(
            "The program has no main(). For a kernel on its own, use 'warpwalk-cli run --source'.");
    if (const QStringList calls =
            matching("^(cu(fft|sparse|solver|dnn)|nvrtc|nccl|nvml|npp|MPI_|omp_)");
        !calls.isEmpty())
        return Engine::tr("The program calls %1, from a library that Warpwalk does not link.")
            .arg(listed(calls));
    if (const QStringList calls = matching("^(__)?cu(da|blas|rand|)[A-Z]");
        !calls.isEmpty() && !forGpu)
        return Engine::tr(
                   "The program calls %1, which Warpwalk's CUDA runtime does not have. With a "
                   "GPU, --backend gpu can run it.")
            .arg(listed(calls));
    if (!missing.isEmpty())
        return Engine::tr("The program uses %1, which none of its files defines. Name all of its "
                          "source files.")
            .arg(listed(missing));
    if (const QStringList twice = namesAfter("multiple definition of", log); !twice.isEmpty())
        return Engine::tr("More than one file defines %1.").arg(listed(twice));
    return Engine::tr("The program cannot be linked.\n%1").arg(log.trimmed().toStdString());
}

} // namespace ww::app
