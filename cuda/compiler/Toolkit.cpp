#include "cuda/compiler/Toolkit.h"

#include <array>
#include <cstdlib>
#include <sstream>

#ifdef _WIN32
#include <windows.h>
#endif

namespace ww {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr std::array nvrtcNames{"nvrtc64_130_0.dll", "nvrtc64_120_0.dll"};
constexpr std::array libraryFolders{"bin/x86_64", "bin/x64", "bin"};
constexpr const char* nvccName = "nvcc.exe";
constexpr fs::path::value_type pathSeparator = ';';
constexpr const char* homeVariable = "LOCALAPPDATA";
constexpr const char* wheelFolder = "warpwalk/toolkit";
#else
constexpr std::array nvrtcNames{"libnvrtc.so.13", "libnvrtc.so.12"};
constexpr std::array libraryFolders{"lib64", "lib", "lib/x86_64-linux-gnu",
                                    "lib/aarch64-linux-gnu"};
constexpr const char* nvccName = "nvcc";
constexpr fs::path::value_type pathSeparator = ':';
constexpr const char* homeVariable = "HOME";
/// Under the home folder: where the message tells pip to put NVIDIA's wheels.
constexpr const char* wheelFolder = ".local/share/warpwalk/toolkit";
#endif

/// In the system's own characters: MinGW's paths misread UTF-8.
fs::path::string_type environmentValue(const char* name) {
#ifdef _WIN32
    std::wstring value(32'767, 0); // the longest; the C library's copy loses other scripts
    value.resize(::GetEnvironmentVariableW(fs::path(name).c_str(), value.data(), value.size()));
    return value;
#else
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
#endif
}

bool isFile(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

/// Where this program came in a Python wheel, NVIDIA's wheels lie beside it. Empty otherwise.
fs::path toolkitBesideWheel() {
    std::error_code unreadable;
    const fs::path prefix =
        fs::read_symlink("/proc/self/exe", unreadable).parent_path().parent_path();
    return isFile(prefix / "__init__.py") ? prefix.parent_path() / "nvidia/cu13" : fs::path();
}

std::vector<fs::path> possibleRoots() {
    if (const fs::path chosen = environmentValue("WARPWALK_TOOLKIT"); !chosen.empty())
        return {fs::absolute(chosen)};
    std::vector<fs::path> roots{toolkitBesideWheel(), WARPWALK_BUILD_TOOLKIT,
                                environmentValue("CUDAToolkit_ROOT"), environmentValue("CUDA_PATH"),
                                environmentValue("CUDA_HOME")};
    std::basic_istringstream<fs::path::value_type> folders(environmentValue("PATH"));
    for (fs::path::string_type folder; std::getline(folders, folder, pathSeparator);)
        if (fs::path(folder).is_absolute() && isFile(fs::path(folder) / nvccName))
            roots.push_back(fs::canonical(fs::path(folder) / nvccName).parent_path().parent_path());
    roots.insert(roots.end(),
                 {wheelsFolder() / "nvidia/cu13", "/usr/local/cuda", "/opt/cuda", "/usr"});
    // An unset variable must not make the current folder a place to load code from.
    std::erase_if(roots, [](const fs::path& root) { return !root.is_absolute(); });
    return roots;
}

Toolkit findToolkit() {
    for (const fs::path& root : possibleRoots())
        for (const char* folder : libraryFolders)
            for (const char* name : nvrtcNames) {
                if (!isFile(root / folder / name)) continue;
                Toolkit found{root / folder / name, {root / "include", root / "include/cccl"}, {}};
                if (isFile(root / "bin" / nvccName)) found.nvcc = root / "bin" / nvccName;
                found.majorVersion = name == nvrtcNames.front() ? 13 : 12;
                found.cudart =
                    root / folder / ("libcudart.so." + std::to_string(found.majorVersion));
                return found;
            }
    throw ToolkitMissing(Engine::tr("Compiling this kernel needs NVIDIA's NVRTC, which was not "
                                    "found. The built-in kernels and lessons run without it."));
}

} // namespace

#ifdef _WIN32
ToolkitMissing::ToolkitMissing(const Message& need)
    : Error(
          Engine::tr("%1\nPress \"Fetch it\" at the foot of the window, or run: warpwalk-cli fetch")
              .arg(need)) {}
#else
ToolkitMissing::ToolkitMissing(const Message& need)
    : Error(Engine::tr("%1\nInstall the CUDA Toolkit 12 or 13, which needs no GPU, or fetch its "
                       "compilers with:\n%2\nIf you have a toolkit already, set WARPWALK_TOOLKIT "
                       "to its folder.")
                .arg(need)
                .arg("python3 -m pip install --target ~/" + std::string(wheelFolder) +
                     " '" WARPWALK_TOOLKIT_WHEELS "'")) {}
#endif

const Toolkit& toolkit() {
    static const Toolkit found = findToolkit();
    return found;
}

fs::path wheelsFolder() { return fs::path(environmentValue(homeVariable)) / wheelFolder; }

} // namespace ww
