#include "app/process/IsolatedCompile.h"

#include "app/formats/Json.h"
#include "app/formats/Utf8.h"
#include "app/process/ChildProcess.h"
#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/Nvrtc.h"
#include "cuda/compiler/Signatures.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/compiler/UntrustedSource.h"
#include "cuda/ptx/Syntax.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace ww::app {
namespace {

constexpr std::chrono::seconds nvrtcLimit(20);
constexpr std::chrono::seconds nvccLimit(60);
constexpr std::uint64_t compileGibibytes = 2;

/// Job and answer are JSON on one line, which a pipe in Windows's text mode leaves as it is.
QByteArray oneLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::string utf8Of(const QJsonValue& value) { return value.toString().toStdString(); }

QByteArray encodeJob(const CompileJob& job) {
    return oneLine({{"source", text(job.source)},
                    {"kernel", text(job.kernel)},
                    {"defines", arrayOf(job.defines, text)},
                    {"folder", text(job.includeFolder)},
                    {"arch", job.arch},
                    {"foreign", job.untrusted}});
}

CompileJob decodeJob(const QByteArray& bytes) {
    const QJsonObject sent = parseJson(bytes).object;
    CompileJob job{.source = utf8Of(sent["source"]),
                   .kernel = utf8Of(sent["kernel"]),
                   .includeFolder = utf8Of(sent["folder"]),
                   .arch = sent["arch"].toInt(),
                   .untrusted = sent["foreign"].toBool(true)};
    for (const QJsonValue define : sent["defines"].toArray()) job.defines.push_back(utf8Of(define));
    return job;
}

ChildResult runCompiler(const QString& program, const QStringList& arguments,
                        const QByteArray& input, std::chrono::seconds compileLimit,
                        const Progress& progress) {
    ChildResult result =
        runChild(program, arguments, input, compileLimit, progress, compileGibibytes << 30);
    if (result.timedOut)
        throw Error(
            Engine::tr("Compiling was stopped after %1 seconds.").arg(compileLimit.count()));
    if (result.crashed)
        throw Error(
            Engine::tr("The compiler gave up: the source needs more than its limit of %1 GiB "
                       "of memory, or nests too deeply.")
                .arg(compileGibibytes));
    return result;
}

void put(const QTemporaryDir& folder, std::string_view name, std::string_view contents) {
    QFile file(folder.filePath(text(name)));
    const QByteArray bytes = QByteArrayView(contents).toByteArray();
    if (!folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw Error(Engine::tr("A temporary file for nvcc cannot be written: %1")
                        .arg(file.errorString().toStdString()));
}

/// On Windows, QFile::link makes a shortcut, which no compiler follows.
bool linkFolder(const QString& target, const QString& link) {
    std::error_code failure;
    std::filesystem::create_directory_symlink(target.toStdU16String(), link.toStdU16String(),
                                              failure);
    return !failure;
}

/// Why nvcc cannot have a try at a source that NVRTC refused; empty if it can.
Message obstacleToNvcc(const CompileJob& job) {
    // nvcc preprocesses twice, so a macro can write a directive that no check of the source sees.
    if (job.untrusted)
        return Engine::tr(
            "Host code and other headers are not compiled in source from a saved file "
            "or a lesson. If you trust the source, save it as a .cu file and open that.");
    if (toolkit().nvcc) return {};
    return ToolkitMissing(Engine::tr("A source with host code needs nvcc, which was not found."))
        .message();
}

Compiled compileWithNvcc(const CompileJob& job, const Progress& progress) {
    const QTemporaryDir folder;
    for (const KernelFile& file : kernelFiles())
        if (file.name.ends_with(".cuh")) put(folder, file.name, file.text);
    // Taking the kernel's address instantiates it, and shows its mangled name in the PTX.
    put(folder, ptx::syntax::userFileName,
        job.source + "\n#line 1 \"" + std::string(kernelNameFile) +
            "\"\n__device__ void* warpwalkEntry = (void*)" + job.kernel +
            ";\ntemplate <typename T> __device__ char " + std::string(typeMarker) +
            ";\n__device__ char* warpwalkType = " + typeMarkerFor(job.kernel) + ";\n");

    QStringList arguments{"-ptx",       "-lineinfo",
                          "-std=c++20", "--expt-relaxed-constexpr",
                          "-w",         "-arch=compute_" + QString::number(job.arch),
                          "-o",         folder.filePath("kernel.ptx")};
    for (const std::string& define : job.defines) arguments << "-D" + text(define);
    // nvcc hands its options to a shell, so the user's folder goes in through a link with a tame
    // name.
    if (const QString link = folder.filePath("own");
        !job.includeFolder.empty() && linkFolder(text(job.includeFolder), link))
        arguments << "-I" + link;
    arguments << folder.filePath(text(ptx::syntax::userFileName));
    const ChildResult result = runCompiler(QString::fromStdU16String(toolkit().nvcc->u16string()),
                                           arguments, {}, nvccLimit, progress);

    QFile output(folder.filePath("kernel.ptx"));
    if (result.exitCode != 0 || !output.open(QIODevice::ReadOnly))
        throw errorFromLog(QString::fromUtf8(result.errors + result.output)
                               .remove(folder.path() + '/')
                               .toStdString());
    QString ptx = QString::fromUtf8(output.readAll());
    static const QRegularExpression marker(R"([^\n]* warpwalkEntry = ([\w$]+);)");
    const QString entry = marker.match(ptx).captured(1);
    Compiled compiled{ptx.remove(marker).remove(folder.path() + '/').toStdString(),
                      entry.toStdString()};
    compiled.typeMarker = takeTypeMarker(compiled.ptx);
    return compiled;
}

} // namespace

Compiled compileIsolated(const CompileJob& job, const Progress& progress) {
    // These refuse here what the child could only describe in English.
    toolkit();
    if (job.untrusted) confinedSource(job);

    const QJsonObject answer =
        parseJson(runCompiler(cliPath(), {"compile"}, encodeJob(job), nvrtcLimit, progress).output)
            .object;
    if (answer.contains("ptx"))
        return {utf8Of(answer["ptx"]), utf8Of(answer["entry"]), utf8Of(answer["marker"])};
    if (!answer.contains("log")) throw Error(Engine::tr("The compiler stopped without an answer."));

    const std::string log = utf8Of(answer["log"]);
    const SourceError error = errorFromLog(log);
    if (!needsHostCompiler(log)) throw SourceError(error);
    const Message obstacle = obstacleToNvcc(job);
    if (obstacle.empty()) return compileWithNvcc(job, progress);
    std::vector<SourceError::Diagnostic> diagnostics = error.diagnostics();
    diagnostics.push_back({diagnostics.front().line, obstacle.render()});
    throw SourceError(Engine::tr("%1\n%2").arg(error.message()).arg(obstacle),
                      std::move(diagnostics));
}

QByteArray answerCompileJob(const QByteArray& job) try {
    const Compiled compiled = compileWithNvrtc(decodeJob(job));
    return oneLine({{"ptx", text(compiled.ptx)},
                    {"entry", text(compiled.entry)},
                    {"marker", text(compiled.typeMarker)}});
} catch (const SourceError& error) {
    const std::string_view all = error.what();
    return oneLine({{"log", text(all.substr(all.find('\n') + 1))}}); // without our first line
} catch (const Error& error) {
    return oneLine({{"log", text(error.what())}});
}

} // namespace ww::app
