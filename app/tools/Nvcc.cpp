// warpwalk-nvcc: nvcc, with the options changed so that what it builds runs on the interpreter.

#include "app/formats/WriteFile.h"
#include "app/program/BuildStamp.h"
#include "app/program/LinkerMessages.h"
#include "app/program/ProgramBuild.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/runtime/Protocol.h"
#include "cuda/support/Fingerprint.h"
#include "cuda/support/Limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextStream>

namespace {

using namespace ww;

QString textOf(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

/// Sends the program's own calls of the C library to the runtime, whoever links it.
QString forwardingSource() {
    QString source;
    for (const char* function : runtime::wrappedFunctions)
        source +=
            QString("void* __wrap_%1(long, long, long, long);\n"
                    "__attribute__((weak, visibility(\"hidden\")))\n"
                    "void* %1(long a, long b, long c, long d) { return __wrap_%1(a, b, c, d); }\n")
                .arg(function);
    return source;
}

/// Makes a folder that looks like a toolkit, and whose libraries are the runtime. CMake learns of
/// it from `nvcc -v`, and hands those to the host's linker.
QString standInToolkit() {
    const QString runtime = app::runtimeLibrary();
    const QString nvcc = textOf(*toolkit().nvcc);
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/warpwalk/nvcc-" +
        QString::fromStdString(fingerprintOf((runtime + nvcc +
                                              QFileInfo(QCoreApplication::applicationFilePath())
                                                  .lastModified()
                                                  .toString(Qt::ISODate))
                                                 .toStdString()));
    if (QFile::exists(folder)) return folder;
    QDir().mkpath(QFileInfo(folder).path());
    QTemporaryDir draft(folder); // make -j may be here several times at once
    const auto put = [&](const QString& name, const QString& text) {
        QDir().mkpath(QFileInfo(draft.filePath(name)).path());
        app::writeFile(draft.filePath(name), text.toLocal8Bit());
    };
    // The runtime lacks most of these, so the linker names each function that is called.
    const QString inputs = '"' + folder + "/forwarding.o\" \"" + runtime + '"';
    for (const QString library :
         {"cudart", "cudart_static", "cudadevrt", "culibos", "cublas", "cublasLt", "cuda", "curand",
          "cufft", "cusparse", "cusolver", "cudnn"})
        put("lib64/lib" + library + ".so", "INPUT(" + inputs + ")\n");
    put("lib64/libnvrtc.so", "INPUT(" + inputs + " \"" + textOf(toolkit().nvrtc) + "\")\n");
    // Separately compiled files announce themselves to the runtime, which joins their PTX.
    put("overrides/crt/host_runtime.h",
        "#include_next <crt/host_runtime.h>\n#undef ____cudaRegisterLinkedBinary\n"
        "extern \"C\" void __cudaRegisterRelocatable(void*, void (*)(void**));\n"
        "#define ____cudaRegisterLinkedBinary(X) "
        "__cudaRegisterRelocatable((void*)&__FATIDNAME(__NV_MODULE_ID), (void (*)(void**))(X))\n"
        "#ifndef WARPWALK_QUOTED\n" // nvcc's stub includes this header twice
        "#define WARPWALK_QUOTED(X) #X\n#define WARPWALK_TEXT(X) WARPWALK_QUOTED(X)\n"
        "__attribute__((used, retain)) static const char warpwalkStamp[] = "
        "WARPWALK_TEXT(WARPWALK_STAMP);\n#endif\n");
    put("bin/empty.c", "\n");
    put("forwarding.c", forwardingSource());
    QFile::link(QCoreApplication::applicationFilePath(), draft.filePath("bin/nvcc"));
    for (const char* part : {"include", "nvvm"})
        QFile::link(textOf(toolkit().nvcc->parent_path().parent_path() / part),
                    draft.filePath(part));
    QProcess compiler;
    compiler.setWorkingDirectory(draft.path());
    compiler.start(nvcc, {"-O2", "-Xcompiler=-fno-builtin,-fPIC", "-c", "forwarding.c"});
    if (!compiler.waitForFinished() || compiler.exitCode() != 0)
        throw Error(Message::verbatim(compiler.readAllStandardError().toStdString()));
    QDir().rename(draft.path(), folder);
    return folder;
}

struct Command {
    QStringList arguments;
    bool links = false;
};

Command rewritten(const QStringList& given, const QString& folder) {
    constexpr int newestCapability = 90;
    static const QRegularExpression replaced(
        "^(-arch|--gpu-architecture|-code|--gpu-code|-gencode|--generate-code|--?cudart|--?"
        "cudadevrt|--?default-stream)(=.*)?$");
    static const QRegularExpression capability(R"((?:sm|compute)_(\d+))");
    static const QRegularExpression stopsEarly(
        "-(c|dc|dw|E|M|MM|ptx|cubin|fatbin|cuda|lib|V|h)|--(compile|device-c|preprocess|ptx|cubin|"
        "fatbin|lib|version|help|list-gpu-.*)");
    if (given.contains("-dlink") || given.contains("--device-link"))
        return {{"-c", folder + "/bin/empty.c", "-o",
                 given.contains("-o") ? given.value(given.indexOf("-o") + 1) : "a_dlink.o"}};

    Command command{
        {"-I" + folder + "/overrides", "-L" + folder + "/lib64"},
        given.filter(QRegularExpression(QRegularExpression::anchoredPattern(stopsEarly.pattern())))
            .isEmpty()};
    std::optional<int> oldest; // the code must compile for each that is named
    for (qsizetype k = 0; k < given.size(); ++k) {
        if (!replaced.match(given[k]).hasMatch()) {
            if (given[k] != "-G" && given[k] != "--device-debug") command.arguments << given[k];
            continue;
        }
        if (!given[k].contains('=')) ++k;
        if (const QRegularExpressionMatch named = capability.match(given.value(k));
            named.hasMatch())
            oldest = std::min(oldest.value_or(newestCapability), named.captured(1).toInt());
    }
    const QString arch =
        "compute_" + QString::number(std::max(oldest.value_or(0), limits::oldestCapability));
    // Inlined host code would lose the lines of its calls.
    const QStringList host =
        QStringList(runtime::watchingOptions.begin(), runtime::watchingOptions.end())
        << "-fno-inline" << "-fno-optimize-sibling-calls"
        << "-DWARPWALK_STAMP=" + app::stampFor(given);
    command.arguments << "-arch=" + arch << "-code=" + arch << "-lineinfo" << "-g"
                      << "--no-compress"
                      << "-Xcompiler=" + host.join(',');
    if (command.links) command.arguments << "--no-device-link";
    return command;
}

int run(const QStringList& given) {
    app::requireProgramToolkit();
    const QString folder = standInToolkit();
    const Command command = rewritten(given, folder);
    QProcess nvcc;
    nvcc.setInputChannelMode(QProcess::ForwardedInputChannel);
    nvcc.setProcessChannelMode(command.links ? QProcess::ForwardedOutputChannel
                                             : QProcess::ForwardedChannels);
    nvcc.start(textOf(*toolkit().nvcc), command.arguments);
    if (!nvcc.waitForFinished(-1)) throw Error(Message::verbatim(nvcc.errorString().toStdString()));
    QString log = command.links ? QString::fromLocal8Bit(nvcc.readAllStandardError()) : QString();
    if (log.contains("undefined reference to `cu"))
        throw Error(app::explainLinkFailure(log, false));
    QTextStream(stderr) << log.replace(QRegularExpression("#\\$ TOP=.*"), "#$ TOP=" + folder);
    return nvcc.exitCode();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        return run(QCoreApplication::arguments().mid(1));
    } catch (const Error& error) {
        QTextStream(stderr) << "warpwalk-nvcc: " << error.what() << '\n';
        return 2;
    }
}
