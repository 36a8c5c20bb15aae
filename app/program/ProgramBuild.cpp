// nvcc hands its options to a shell. So it sees only names of ours in a folder of its own: the
// user's files come in through #include, and their options through a file that the host compiler
// reads.

#include "app/program/ProgramBuild.h"
#include "app/formats/SourceFile.h"
#include "app/formats/StrayCharacters.h"
#include "cuda/runtime/Protocol.h"

#include "app/formats/WriteFile.h"
#include "app/process/ChildProcess.h"
#include "app/process/HostCompiler.h"
#include "app/program/LinkerMessages.h"
#include "app/program/ProgramCache.h"
#include "cuda/compiler/Toolkit.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ww::app {
namespace {

constexpr std::chrono::seconds buildLimit(300);
constexpr std::uint64_t buildMemory = std::uint64_t{4} << 30;
constexpr qsizetype longestLog = 8000;

QString nvccPath() { return QString::fromStdU16String(toolkit().nvcc->u16string()); }

QString absoluteIn(const ProgramSources& sources, const QString& path) {
    return QDir::cleanPath(QDir(sources.folder).absoluteFilePath(path));
}

void requireBuildable(const ProgramSources& sources) {
    for (const QString& path : sources.files) {
        const QFileInfo file(absoluteIn(sources, path));
        const auto refuse = [&](const Message& message) {
            throw Error(message.arg(path.toStdString()));
        };
        if (!file.isFile() || !file.isReadable())
            refuse(Engine::tr("There is no readable file '%1'."));
        if (!isCompiled(path))
            refuse(Engine::tr("'%1' is no .cu, .cpp or .c file. Headers need not be named, and the "
                              "program's own arguments go after --."));
        if (file.absoluteFilePath().contains(QRegularExpression("[\"\n\r]")))
            refuse(Engine::tr(
                "The compiler cannot read '%1', whose path has a quote or a line break."));
    }
    for (const QString& folder : sources.includeFolders)
        if (!QFileInfo(absoluteIn(sources, folder)).isDir())
            throw Error(Engine::tr("There is no folder '%1'.").arg(folder.toStdString()));
    requireProgramToolkit(sources.forGpu);
}

/// Each folder that the user named, from its absolute path to the way that they wrote it.
QMap<QString, QString> typedFolders(const ProgramSources& sources) {
    QMap<QString, QString> folders;
    const auto add = [&](const QString& typed) {
        folders[absoluteIn(sources, typed) + '/'] =
            typed == "." ? QString() : QDir::cleanPath(typed) + '/';
    };
    for (const QString& folder : sources.includeFolders) add(folder);
    for (const QString& file : sources.files) add(QFileInfo(file).path());
    return folders;
}

QString withTypedFolders(QString text, const QMap<QString, QString>& folders) {
    for (auto each = folders.constEnd(); each != folders.constBegin();) { // the longest first
        --each;
        text.replace(each.key(), each.value());
    }
    return text;
}

QByteArray optionsFile(QStringList options) {
    static const QRegularExpression special(R"(([\s'"\\]))");
    return options.replaceInStrings(special, R"(\\1)").join('\n').toLocal8Bit();
}

/// The files in a Makefile rule, but for the toolkit's and our own.
QStringList usersFilesIn(const QString& rulePath, const QString& workFolder) {
    static const QRegularExpression between(R"((?<!\\)\s+|\s*\\\n\s*)");
    QFile rule(rulePath);
    const QString text =
        rule.open(QIODevice::ReadOnly) ? QString::fromLocal8Bit(rule.readAll()) : QString();
    QStringList notUsers{QFileInfo(workFolder).canonicalFilePath(), "/usr/include"};
    for (const std::filesystem::path& folder : toolkit().includeFolders)
        notUsers << QFileInfo(folder).canonicalFilePath();
    QStringList files;
    for (QString path : text.split(between, Qt::SkipEmptyParts)) {
        const QFileInfo file(path.replace("\\ ", " "));
        const auto holds = [&](const QString& folder) {
            return !folder.isEmpty() && file.canonicalFilePath().startsWith(folder + '/');
        };
        if (file.isAbsolute() && file.isFile() && std::ranges::none_of(notUsers, holds))
            files << QDir::cleanPath(path);
    }
    return files;
}

/// By absolute path, a source and the headers that it names.
std::map<QString, TextFile> textsOf(const QString& absolute, const QStringList& includeFolders) {
    constexpr qint64 maxBytes = 64 << 20;
    const TextFile source = TextFile::read(absolute, maxBytes);
    auto texts = headersNamedBy(source.text, QFileInfo(absolute).path(), includeFolders);
    texts[absolute] = source;
    return texts;
}

/// The compilers read only UTF-8. Returns where the copies are, under their own absolute paths;
/// empty if none are needed.
QString recode(const std::map<QString, TextFile>& texts, const QTemporaryDir& work) {
    if (std::ranges::all_of(texts, [](const auto& each) { return each.second.isUtf8(); }))
        return {};
    for (const auto& [path, file] : texts) {
        const QString copy = work.filePath("utf8" + path);
        QDir().mkpath(QFileInfo(copy).path());
        writeFile(copy, ("#line 1 \"" + path + "\"\n" + file.text).toUtf8());
    }
    return "utf8";
}

/// Returns nvcc's log if it fails.
std::optional<QString> runNvcc(const QTemporaryDir& work, const QStringList& arguments,
                               const Progress& progress) {
    Child nvcc(nvccPath(), arguments, buildMemory, [&](QProcess& process) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("TMPDIR", ".");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(work.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
    });
    if (!nvcc.await(buildLimit, progress))
        throw Error(Engine::tr("Compiling was stopped after %1 seconds.").arg(buildLimit.count()));
    if (nvcc.exitStatus() == QProcess::NormalExit && nvcc.exitCode() == 0) return std::nullopt;
    return QString::fromUtf8(nvcc.readAll());
}

/// For the host compiler, when it links a program with the runtime.
QStringList watchingLinkOptions() {
    QStringList options;
    for (const QString function : runtime::wrappedFunctions) options << "-Wl,--wrap=" + function;
    if (const QString sanitizers = WARPWALK_SANITIZE; !sanitizers.isEmpty())
        options << "-fsanitize=" + sanitizers;
    return options;
}

struct Compiled {
    std::map<QString, TextFile> texts;
    QStringList outputs; ///< in the work folder
    QStringList files;   ///< the user's that went into them
};

/// To objects, or else only the device code, to PTX for a debugger.
Compiled compileEach(const ProgramSources& sources, bool forDebugger, const QTemporaryDir& work,
                     const Progress& progress) {
    const QMap<QString, QString> folders = typedFolders(sources);
    const auto absoluteOf = [&](const QString& path) { return absoluteIn(sources, path); };
    std::map<QString, TextFile> texts;
    for (const QString& path : sources.files)
        texts.merge(textsOf(absoluteOf(path), sources.includeFolders));
    const QString copies = recode(texts, work);
    QStringList options;
    for (const QString& folder : sources.includeFolders)
        options << "-I" + copies + absoluteOf(folder) << "-I" + absoluteOf(folder);
    for (const QString& define : sources.defines) options << "-D" + define;
    for (const auto& [absolute, typed] : folders.asKeyValueRange())
        if (!typed.contains('='))
            options << "-fmacro-prefix-map=" + absolute + '=' + typed; // __FILE__
    if (!sources.forGpu)
        options += QStringList(runtime::watchingOptions.begin(), runtime::watchingOptions.end());
    writeFile(work.filePath("compile.options"), optionsFile(options));
    const QString arch = "compute_" + QString::number(sources.arch);

    const QStringList mode = forDebugger ? QStringList{"-G", "-ptx"}
                                         : QStringList{"-lineinfo", "-g", "--no-compress", "-c"};
    QStringList outputs;
    QStringList files;
    for (const auto& [path, file] : texts) files << path;
    for (const QString& path : sources.files) {
        if (forDebugger && !path.endsWith(".cu", Qt::CaseInsensitive)) continue;
        progress.report(Engine::tr("Building %1").arg(path.toStdString()), 0);
        const QString unit = "unit" + QString::number(outputs.size());
        const QString source = unit + '.' + QFileInfo(path).suffix().toLower();
        writeFile(work.filePath(source),
                  ("#include \"" + copies + absoluteOf(path) + "\"\n").toLocal8Bit());
        outputs << unit + (forDebugger ? ".ptx" : ".o");
        std::optional<QString> log =
            runNvcc(work,
                    mode + QStringList{"-arch=" + arch, "-code=" + arch, "-w", "--extended-lambda",
                                       "--expt-relaxed-constexpr", "-Xcompiler=@compile.options",
                                       "-MMD", "-MF", "rule", source, "-o", outputs.back()},
                    progress);
        if (log) {
            for (const auto& [blamed, file] : texts)
                if (log->contains(blamed))
                    blameStrayCharacters(file.text,
                                         withTypedFolders(blamed, folders).toStdString());
            log->remove(QRegularExpression("(,\n +|In file included )from " + source + ":1:\n?"));
            throw Error(Engine::tr("The source does not compile.\n%1")
                            .arg(withTypedFolders(log->replace(source, path), folders)
                                     .left(longestLog)
                                     .trimmed()
                                     .toStdString()));
        }
        files << usersFilesIn(work.filePath("rule"), work.path());
    }
    files.removeDuplicates();
    return {texts, outputs, files};
}

/// Leaves `product` in the work folder.
void linkProgram(const ProgramSources& sources, const Compiled& compiled, const QTemporaryDir& work,
                 const Progress& progress) {
    QStringList link{"--no-device-link", "--cudadevrt=none", "-Xcompiler=@link.options", "-o",
                     "product"};
    QStringList options = {"-L" + QFileInfo(toolkit().nvrtc).path()};
    if (!sources.forGpu) {
        link << "--cudart=none";
        options << "-Wl,--no-as-needed" << runtimeLibrary();
        options << watchingLinkOptions();
    } else {
        for (const QString library : {"cublas", "curand"})
            if (std::ranges::any_of(compiled.texts, [&](const auto& each) {
                    return each.second.text.contains(QRegularExpression(library + "Create"));
                }))
                options << "-l" + library;
    }
    writeFile(work.filePath("link.options"), optionsFile(options));
    if (const std::optional<QString> log = runNvcc(work, link + compiled.outputs, progress))
        throw Error(explainLinkFailure(*log, sources.forGpu));
}

/// The same for PTX, with a zero byte after each file's.
void joinPtx(const Compiled& compiled, const QTemporaryDir& work) {
    QByteArray all;
    for (const QString& output : compiled.outputs)
        if (QFile file(work.filePath(output)); file.open(QIODevice::ReadOnly))
            all += file.readAll() + '\0';
    writeFile(work.filePath("product"), all);
}

BuiltProgram build(const ProgramSources& sources, bool forDebugger, const Progress& progress) {
    requireBuildable(sources);
    const QMap<QString, QString> folders = typedFolders(sources);
    ProgramCache cache(
        QStringList{QCoreApplication::applicationVersion(), nvccPath(),
                    QFileInfo(nvccPath()).lastModified().toString(Qt::ISODate),
                    sources.forGpu ? "gpu" : runtimeLibrary() + watchingLinkOptions().join(' '),
                    QString::number(sources.arch), forDebugger ? "debug" : "program"} +
        QStringList(runtime::watchingOptions.begin(), runtime::watchingOptions.end()) +
        sources.files + folders.keys() + QStringList("-I") + sources.includeFolders +
        QStringList("-D") + sources.defines);
    std::optional<QStringList> files = cache.find();
    if (!files) {
        const QDateTime started = QDateTime::currentDateTime();
        const QTemporaryDir work;
        if (!work.isValid())
            throw Error(Engine::tr("A temporary file for nvcc cannot be written: %1")
                            .arg(work.errorString().toStdString()));
        const Compiled compiled = compileEach(sources, forDebugger, work, progress);
        if (forDebugger)
            joinPtx(compiled, work);
        else
            linkProgram(sources, compiled, work, progress);
        files = compiled.files;
        cache.keep(work.filePath("product"), *files, started);
    }
    BuiltProgram built{cache.executable()};
    for (const QString& path : *files)
        built.files[QFileInfo(path).canonicalFilePath()] = withTypedFolders(path, folders);
    return built;
}

} // namespace

bool isCompiled(const QString& path) {
    return QStringList{"cu", "cpp", "cc", "cxx", "c"}.contains(QFileInfo(path).suffix().toLower());
}

QString runtimeLibrary() {
    const QDir programs(QCoreApplication::applicationDirPath());
    const QString beside = programs.filePath(WARPWALK_RUNTIME_NAME);
    return QFile::exists(beside)
               ? beside
               : QDir::cleanPath(programs.filePath("../lib/warpwalk/" WARPWALK_RUNTIME_NAME));
}

void requireProgramToolkit(bool forGpu) {
    requireHostCompiler();
    if (!forGpu && toolkit().majorVersion != WARPWALK_CUDA_MAJOR)
        throw ToolkitMissing(
            Engine::tr("This build of Warpwalk runs programs that CUDA %1 compiles, and "
                       "the toolkit that it found is CUDA %2.")
                .arg(WARPWALK_CUDA_MAJOR)
                .arg(toolkit().majorVersion));
}

BuiltProgram buildProgram(const ProgramSources& sources, const Progress& progress) {
    return build(sources, /*forDebugger=*/false, progress);
}

std::vector<std::string> buildDebugPtx(const ProgramSources& sources, const Progress& progress) {
    std::vector<std::string> texts;
    if (QFile file(build(sources, /*forDebugger=*/true, progress).executable);
        file.open(QIODevice::ReadOnly))
        for (const QByteArray& text : file.readAll().split('\0'))
            if (!text.isEmpty()) texts.push_back(text.toStdString());
    return texts;
}

ptx::syntax::UserFiles BuiltProgram::userFiles() const {
    return [known = files](std::string_view path) -> std::optional<std::string> {
        const auto found = known.find(QFileInfo(QString::fromUtf8(path)).canonicalFilePath());
        return found == known.end() ? std::nullopt : std::optional(found->toStdString());
    };
}

} // namespace ww::app
