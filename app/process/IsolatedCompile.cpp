#include "app/process/IsolatedCompile.h"
#include "app/formats/SourceFile.h"
#include "app/formats/StrayCharacters.h"
#include "app/formats/WriteFile.h"
#include "app/process/Confinement.h"
#include "cuda/support/Limits.h"

#include "app/formats/Json.h"
#include "app/formats/Utf8.h"
#include "app/process/ChildProcess.h"
#include "app/process/HostCompiler.h"
#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/Nvrtc.h"
#include "cuda/compiler/Signatures.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/compiler/WithoutHostCode.h"
#include "cuda/ptx/Syntax.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>
#include <future>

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

QByteArray encodeJob(const CompileJob& job, const QString& work) {
    return oneLine({{"source", text(job.source)},
                    {"kernel", text(job.kernel)},
                    {"defines", arrayOf(job.defines, text)},
                    {"folder", text(job.includeFolder)},
                    {"arch", job.arch},
                    {"work", work},
                    {"debug", job.debug},
                    {"untrusted", job.untrusted}});
}

CompileJob decodeJob(const QJsonObject& sent) {
    CompileJob job{.source = utf8Of(sent["source"]),
                   .kernel = utf8Of(sent["kernel"]),
                   .includeFolder = utf8Of(sent["folder"]),
                   .arch = sent["arch"].toInt(),
                   .untrusted = sent["untrusted"].toBool(true),
                   .debug = sent["debug"].toBool()};
    for (const QJsonValue define : sent["defines"].toArray()) job.defines.push_back(utf8Of(define));
    return job;
}

ChildResult runCompiler(const QString& program, const QStringList& arguments,
                        const QByteArray& input, std::chrono::seconds compileLimit,
                        const QTemporaryDir& work, const Progress& progress) {
    ChildResult result = runChild(program, arguments, input, compileLimit, progress,
                                  compileGibibytes << 30, [&](QProcess& process) {
                                      QProcessEnvironment environment =
                                          QProcessEnvironment::systemEnvironment();
                                      environment.insert("TMPDIR", work.path());
                                      process.setProcessEnvironment(environment);
                                  });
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

/// Where the headers go in a work folder: so deep that "../common.h" is still inside it.
const QString headersFolder = QString("/h").repeated(8);

void put(const QString& path, std::string_view contents) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, QByteArrayView(contents).toByteArray());
}

/// The compilers read only UTF-8, and an untrusted source only what came with it.
void putHeaders(const CompileJob& job, const QTemporaryDir& work) {
    const QString folder = text(job.includeFolder);
    const bool recoded =
        !job.untrusted && !folder.isEmpty() &&
        std::ranges::any_of(headersNamedBy(text(job.source), folder, {folder}),
                            [](const auto& header) { return !header.second.isUtf8(); });
    QDir().mkpath(work.path() + headersFolder);
    for (const auto& [name, header] :
         recoded ? ownHeadersOf(job.source, job.includeFolder) : job.headers)
        if (const QString path = QDir::cleanPath(work.path() + headersFolder + '/' + text(name));
            path.startsWith(work.path() + "/h/"))
            put(path, header);
}

SourceError errorIn(QString log, const CompileJob& job, const QTemporaryDir& work) {
    log.remove(work.path() + headersFolder + '/').remove(work.path() + '/');
    SourceError error = errorFromLog(log.toStdString());
    if (!job.untrusted ||
        !log.contains(QRegularExpression("open source file|No such file|Permission denied")))
        return error;
    const Message why =
        Engine::tr("Source from a saved file or a lesson reads none of your files. If "
                   "you trust it, save it as a .cu file and open that.");
    std::vector<SourceError::Diagnostic> diagnostics = error.diagnostics();
    diagnostics.push_back({diagnostics.front().line, why.render()});
    return {Engine::tr("%1\n%2").arg(error.message()).arg(why), std::move(diagnostics)};
}

/// On Windows, QFile::link makes a shortcut, which no compiler follows.
bool linkFolder(const QString& target, const QString& link) {
    std::error_code failure;
    std::filesystem::create_directory_symlink(target.toStdU16String(), link.toStdU16String(),
                                              failure);
    return !failure;
}

Compiled compileWithNvcc(const CompileJob& job, const QTemporaryDir& folder,
                         const Progress& progress) {
    for (const KernelFile& file : kernelFiles())
        if (file.name.ends_with(".cuh")) put(folder.filePath(text(file.name)), file.text);
    // Taking the kernel's address instantiates it, and shows its mangled name in the PTX.
    put(folder.filePath(text(ptx::syntax::userFileName)),
        job.source + "\n#line 1 \"" + std::string(kernelNameFile) +
            "\"\n__device__ void* warpwalkEntry = (void*)" + job.kernel +
            ";\ntemplate <typename> __device__ char " + std::string(typeMarker) +
            ";\n__device__ char* warpwalkType = " + typeMarkerFor(job.kernel) + ";\n");

    QStringList arguments{"-ptx",
                          job.debug ? "-G" : "-lineinfo",
                          "-std=c++20",
                          "--expt-relaxed-constexpr",
                          "-w",
                          "-arch=compute_" + QString::number(job.arch),
                          "-o",
                          folder.filePath("kernel.ptx"),
                          "-I" + folder.path() + headersFolder};
    for (const std::string& define : job.defines) arguments << "-D" + text(define);
    // nvcc hands its options to a shell, so the user's folder goes in through a link with a tame
    // name.
    if (const QString link = folder.filePath("own");
        !job.untrusted && !job.includeFolder.empty() && linkFolder(text(job.includeFolder), link))
        arguments << "-I" + link;
    arguments << folder.filePath(text(ptx::syntax::userFileName));
    const ChildResult result =
        std::async(std::launch::async,
                   [&] { // a thread to confine
                       if (job.untrusted) confineToCompiling(folder.path());
                       return runCompiler(QString::fromStdU16String(toolkit().nvcc->u16string()),
                                          arguments, {}, nvccLimit, folder, progress);
                   })
            .get();

    QFile output(folder.filePath("kernel.ptx"));
    if (result.exitCode != 0 || !output.open(QIODevice::ReadOnly))
        throw errorIn(QString::fromUtf8(result.errors + result.output), job, folder);
    QString ptx = QString::fromUtf8(output.readAll());
    static const QRegularExpression marker(R"([^\n]* warpwalkEntry = ([\w$]+);)");
    const QString entry = marker.match(ptx).captured(1);
    // Debug information counts its own bytes, so no line of it may go.
    if (job.debug) return {ptx.toStdString(), entry.toStdString()};
    Compiled compiled{ptx.remove(marker).remove(folder.path() + '/').toStdString(),
                      entry.toStdString()};
    compiled.typeMarker = takeTypeMarker(compiled.ptx);
    return compiled;
}

Compiled compileInChildren(const CompileJob& job, const Progress& progress) {
    toolkit(); // refuses here what the child could only describe in English
    const QTemporaryDir work;
    if (!work.isValid())
        throw Error(Engine::tr("A temporary file cannot be written: %1")
                        .arg(work.errorString().toStdString()));
    putHeaders(job, work);

    const QJsonObject answer =
        parseJson(runCompiler(cliPath(), {"compile"}, encodeJob(job, work.path()), nvrtcLimit, work,
                              progress)
                      .output)
            .object;
    if (answer.contains("ptx"))
        return {utf8Of(answer["ptx"]), utf8Of(answer["entry"]), utf8Of(answer["marker"])};
    if (!answer.contains("log")) throw Error(Engine::tr("The compiler stopped without an answer."));

    const SourceError error = errorIn(answer["log"].toString(), job, work);
    const HostCode hostCode = hostCodeIn(utf8Of(answer["log"]));
    if (hostCode == HostCode::None) throw SourceError(error);
    try {
        requireHostCompiler();
    } catch (const Error& missing) {
        CompileJob kernelsAlone = job;
        kernelsAlone.source = withoutHostCode(job.source);
        if (kernelsAlone.source != job.source) return compileInChildren(kernelsAlone, progress);
        if (hostCode != HostCode::Surely) throw SourceError(error);
        std::vector<SourceError::Diagnostic> diagnostics = error.diagnostics();
        diagnostics.push_back({diagnostics.front().line, missing.what()});
        throw SourceError(Engine::tr("%1\n%2").arg(error.message()).arg(missing.message()),
                          std::move(diagnostics));
    }
    return compileWithNvcc(job, work, progress);
}

} // namespace

Compiled compileIsolated(const CompileJob& job, const Progress& progress) try {
    return compileInChildren(job, progress);
} catch (const SourceError&) {
    blameStrayCharacters(text(job.source), std::string(ptx::syntax::userFileName));
    throw;
}

std::optional<std::uint32_t> assembledRegisters(const std::string& ptx, const std::string& entry,
                                                int capability, const Progress& progress) {
    if (!toolkit().nvcc) return std::nullopt;
    const QTemporaryDir work;
    put(work.filePath("kernel.ptx"), ptx);
    const ChildResult result =
        runCompiler(QString::fromStdU16String(toolkit().ptxas().u16string()),
                    {"-v", "-arch=sm_" + QString::number(capability), "-o",
                     work.filePath("kernel.cubin"), work.filePath("kernel.ptx")},
                    {}, nvccLimit, work, progress);
    return registersIn((result.errors + result.output).toStdString(), entry);
}

QByteArray answerCompileJob(const QByteArray& bytes) try {
    const QJsonObject sent = parseJson(bytes).object;
    const CompileJob job = decodeJob(sent);
    const QString work = sent["work"].toString();
    if (job.untrusted) confineToCompiling(work);
    const Compiled compiled = compileWithNvrtc(job, {"-I" + (work + headersFolder).toStdString()});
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
