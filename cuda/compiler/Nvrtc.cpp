#include "cuda/compiler/Nvrtc.h"

#include "cuda/compiler/KernelFiles.h"
#include "cuda/compiler/Signatures.h"
#include "cuda/compiler/StandardHeaders.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/ptx/Syntax.h"
#include "cuda/support/SharedLibrary.h"

#include <nvrtc.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#ifdef _WIN32
#include "cuda/compiler/windows/ShortPath.h"
#endif

namespace ww {
namespace {

constexpr std::size_t longestLog = 8000;

struct NvrtcCalls {
    decltype(&nvrtcCreateProgram) create;
    decltype(&nvrtcDestroyProgram) destroy;
    decltype(&nvrtcAddNameExpression) addName;
    decltype(&nvrtcCompileProgram) compile;
    decltype(&nvrtcGetProgramLogSize) logSize;
    decltype(&nvrtcGetProgramLog) log;
    decltype(&nvrtcGetPTXSize) ptxSize;
    decltype(&nvrtcGetPTX) ptx;
    decltype(&nvrtcGetLoweredName) loweredName;
    decltype(&nvrtcGetErrorString) errorString;
    std::pair<int, int> version;
};

NvrtcCalls loadNvrtc() {
    const std::filesystem::path& path = toolkit().nvrtc;
    const SharedLibrary library(path);
    const auto find = [&](auto& call, const char* name) {
        if (!library.loaded() || !library.find(call, name))
            throw ToolkitMissing(Engine::tr("%1 cannot be loaded.").arg(path.string()));
    };
    NvrtcCalls calls{};
    find(calls.create, "nvrtcCreateProgram");
    find(calls.destroy, "nvrtcDestroyProgram");
    find(calls.addName, "nvrtcAddNameExpression");
    find(calls.compile, "nvrtcCompileProgram");
    find(calls.logSize, "nvrtcGetProgramLogSize");
    find(calls.log, "nvrtcGetProgramLog");
    find(calls.ptxSize, "nvrtcGetPTXSize");
    find(calls.ptx, "nvrtcGetPTX");
    find(calls.loweredName, "nvrtcGetLoweredName");
    find(calls.errorString, "nvrtcGetErrorString");
    decltype(&::nvrtcVersion) version = nullptr;
    find(version, "nvrtcVersion");
    version(&calls.version.first, &calls.version.second);

    // NVRTC opens this one by its bare name, which works outside the system's folders only once it
    // is loaded.
    const std::string major = std::to_string(calls.version.first);
    const std::string minor = std::to_string(calls.version.second);
    const SharedLibrary builtins(path.parent_path() /
                                 (path.extension() == ".dll"
                                      ? "nvrtc-builtins64_" + major + minor + ".dll"
                                      : "libnvrtc-builtins.so." + major + "." + minor));
    return calls;
}

const NvrtcCalls& nvrtc() {
    static const NvrtcCalls calls = loadNvrtc();
    return calls;
}

class NvrtcProgram {
public:
    /// Compiles, or throws.
    NvrtcProgram(const CompileJob& job, std::vector<std::string> options) {
        std::vector<const char*> names;
        std::vector<const char*> texts;
        for (const std::span<const KernelFile> files : {kernelFiles(), standardHeaders()}) {
            for (const KernelFile& file : files) { // string literals all, so they end in a zero
                names.push_back(&file.name.front());
                texts.push_back(&file.text.front());
            }
        }
        nvrtcProgram created = nullptr;
        require(nvrtc().create(&created, job.source.c_str(),
                               std::string(ptx::syntax::userFileName).c_str(),
                               static_cast<int>(names.size()), texts.data(), names.data()));
        m_program.reset(created);
        require(nvrtc().addName(created, job.kernel.c_str()));
        if (!job.builtIn && !job.debug)
            require(nvrtc().addName(created, typeMarkerFor(job.kernel).c_str()));

        options.emplace_back("--std=c++20");
        options.emplace_back("--pre-include=" + std::string(preludeName));
        // Spares cooperative_groups.h a second's reading of libcu++, which a grid's barrier never
        // uses.
        if (job.builtIn) options.emplace_back("-D_CG_LIMIT_INCLUDED_DEPENDENCIES");
        for (const std::string& define : job.defines) options.push_back("-D" + define);
        if (!job.includeFolder.empty()) options.push_back("-I" + job.includeFolder);
        for (const std::filesystem::path& folder : toolkit().includeFolders)
            options.push_back("-I" + folder.string());
#ifdef _WIN32
        for (std::string& option : options)
            if (option.starts_with("-I"))
                option =
                    "-I" + shortPathOf(std::u8string(option.begin() + 2, option.end())).string();
#endif
        std::vector<const char*> pointers(options.size());
        std::ranges::transform(options, pointers.begin(), &std::string::c_str);
        if (nvrtc().compile(created, static_cast<int>(pointers.size()), pointers.data()) !=
            NVRTC_SUCCESS)
            throw errorFromLog(log());
    }

    [[nodiscard]] std::string log() const { return fetch(nvrtc().logSize, nvrtc().log); }
    [[nodiscard]] std::string ptx() const { return fetch(nvrtc().ptxSize, nvrtc().ptx); }
    [[nodiscard]] std::string entryOf(const std::string& kernel) const {
        const char* lowered = nullptr;
        require(nvrtc().loweredName(m_program.get(), kernel.c_str(), &lowered));
        return lowered;
    }

private:
    struct Destroy {
        void operator()(nvrtcProgram program) const { nvrtc().destroy(&program); }
    };

    static void require(nvrtcResult result) {
        if (result != NVRTC_SUCCESS)
            throw Error(Engine::tr("NVRTC failed: %1").arg(nvrtc().errorString(result)));
    }

    [[nodiscard]] std::string fetch(auto sizeOf, auto copy) const {
        std::size_t size = 0;
        require(sizeOf(m_program.get(), &size));
        std::string text(size, '\0');
        require(copy(m_program.get(), text.data()));
        return text.substr(0, text.find('\0'));
    }

    std::unique_ptr<std::remove_pointer_t<nvrtcProgram>, Destroy> m_program;
};

/// The line in "kernel.cu(7)", "kernel.cu:7" or "at line 7 of kernel.cu"; 0 for none.
int userLineIn(const std::string& text) {
    const std::size_t file = text.find(ptx::syntax::userFileName);
    if (file == std::string::npos) return 0;
    const std::size_t phrase = text.find("at line ");
    const std::size_t digits =
        phrase < file ? phrase + 8 : file + ptx::syntax::userFileName.size() + 1;
    int line = 0;
    if (digits < text.size()) std::from_chars(&text[digits], text.data() + text.size(), line);
    return line;
}

} // namespace

Compiled compileWithNvrtc(const CompileJob& job, std::vector<std::string> options) {
    options.insert(options.end(), {"--gpu-architecture=compute_" + std::to_string(job.arch),
                                   job.debug ? "-G" : "-lineinfo"});
    const NvrtcProgram program(job, std::move(options));
    Compiled compiled{program.ptx(), program.entryOf(job.kernel)};
    compiled.typeMarker = takeTypeMarker(compiled.ptx);
    return compiled;
}

std::string assembleWithNvrtc(const CompileJob& job, int capability) {
    std::vector<std::string> options{"--gpu-architecture=sm_" + std::to_string(capability),
                                     "--ptxas-options=-v"};
    // Since 12.9 NVRTC uses the driver's cache, and ptxas says nothing about a cached kernel.
    if (nvrtc().version >= std::pair(12, 9)) options.emplace_back("--no-cache");
    return NvrtcProgram(job, std::move(options)).log();
}

std::string nvrtcVersion() {
    return std::to_string(nvrtc().version.first) + "." + std::to_string(nvrtc().version.second);
}

HostCode hostCodeIn(const std::string& log) {
    const auto says = [&](std::initializer_list<const char*> signs) {
        return std::ranges::any_of(
            signs, [&](const char* sign) { return log.find(sign) != std::string::npos; });
    };
    if (says({"JIT mode", "namespace name", "namespace \"std\""})) return HostCode::Surely;
    return says({"open source file", "is undefined", "\"::\"", "/cub/", "/thrust/"})
               ? HostCode::Perhaps
               : HostCode::None;
}

SourceError errorFromLog(const std::string& log) {
    std::vector<SourceError::Diagnostic> diagnostics;
    std::vector<SourceError::Diagnostic> aboutName;
    std::istringstream lines(log);
    for (std::string text; std::getline(lines, text);) {
        if (const std::size_t error = text.find("error: "); error != std::string::npos)
            (text.starts_with(kernelNameFile) ? aboutName : diagnostics)
                .push_back({userLineIn(text.substr(0, error)), text.substr(error + 7)});
        else if (!diagnostics.empty() && diagnostics.back().line == 0)
            diagnostics.back().line =
                userLineIn(text); // in a header or at the end: a note may tell
    }
    // A broken source also breaks the look-up of the kernel's name, which says nothing new.
    if (diagnostics.empty()) diagnostics = aboutName;
    if (diagnostics.empty()) diagnostics.push_back({0, log.substr(0, log.find('\n'))});
    for (SourceError::Diagnostic& each : diagnostics) each.line = std::max(each.line, 1);
    return {Engine::tr("The source does not compile.\n%1").arg(log.substr(0, longestLog)),
            std::move(diagnostics)};
}

} // namespace ww
