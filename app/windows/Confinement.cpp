// Windows has no call by which a process gives up a user's files. But here only NVRTC compiles, and
// it reaches files through its table of imports, so the guard stands there.

#include "app/process/Confinement.h"

#include "cuda/compiler/Toolkit.h"
#include "cuda/compiler/windows/ShortPath.h"

#include <QDir>

#include <windows.h>

#include <algorithm>
#include <cstring>

namespace ww::app {
namespace {

QStringList openFolders;

/// Without touching the file, since even a look at a network path sends the user's name there.
QString fullPathOf(const QString& path) {
    std::wstring full(UNICODE_STRING_MAX_CHARS, 0);
    const DWORD length = ::GetFullPathNameW(path.toStdWString().c_str(),
                                            static_cast<DWORD>(full.size()), full.data(), nullptr);
    return length < full.size() ? QString::fromWCharArray(full.data(), length) + '\\' : QString();
}

bool mayOpen(const QString& path) {
    const QString full = fullPathOf(path);
    return std::ranges::any_of(openFolders, [&](const QString& folder) {
        return !folder.isEmpty() && full.startsWith(folder, Qt::CaseInsensitive);
    });
}
bool mayOpen(const wchar_t* path) { return mayOpen(QString::fromWCharArray(path)); }
bool mayOpen(const char* path) { return mayOpen(QString::fromLocal8Bit(path)); }

/// Where a library keeps the address of a function that it imports; null if it does not.
void** importOf(HMODULE library, const char* name) {
    auto* base = reinterpret_cast<std::byte*>(library);
    const auto* headers = reinterpret_cast<IMAGE_NT_HEADERS*>(
        base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (auto* from = reinterpret_cast<IMAGE_IMPORT_DESCRIPTOR*>(base + table); from->Name != 0;
         ++from) {
        const auto* names = reinterpret_cast<ULONGLONG*>(base + from->OriginalFirstThunk);
        for (std::size_t i = 0; names[i] != 0; ++i)
            if (!IMAGE_SNAP_BY_ORDINAL(names[i]) &&
                std::strcmp(reinterpret_cast<IMAGE_IMPORT_BY_NAME*>(base + names[i])->Name, name) ==
                    0)
                return reinterpret_cast<void**>(base + from->FirstThunk) + i;
    }
    return nullptr;
}

[[noreturn]] void failToConfine() {
    throw Error(Engine::tr("This compiler cannot be kept away from your files. If you trust the "
                           "source, save it as a .cu file and open that."));
}

/// Makes a library's calls of `function` give `refusal` for any other path. No two of the functions
/// have one type, so each gets its own statics.
template <typename Result, typename Char, typename... Rest>
void guard(HMODULE library, const char* name, Result (*function)(const Char*, Rest...),
           std::type_identity_t<Result> refusal) {
    static const auto real = function;
    static const Result refused = refusal;
    void** import = importOf(library, name);
    if (import == nullptr) return;
    DWORD protection = 0;
    if (!::VirtualProtect(import, sizeof *import, PAGE_READWRITE, &protection)) failToConfine();
    *import = reinterpret_cast<void*>(+[](const Char* path, Rest... rest) {
        if (mayOpen(path)) return real(path, rest...);
        ::SetLastError(ERROR_FILE_NOT_FOUND);
        return refused;
    });
    ::VirtualProtect(import, sizeof *import, protection, &protection);
}

} // namespace

void confineToCompiling(const QString& workFolder) {
    openFolders = {fullPathOf(QString::fromStdWString(shortPathOf(workFolder.toStdWString())))};
    for (const std::filesystem::path& folder : toolkit().includeFolders)
        openFolders << fullPathOf(QString::fromStdWString(shortPathOf(folder)));

    const HMODULE nvrtc = ::LoadLibraryW(toolkit().nvrtc.c_str());
    // One that opened files through another library would pass the guard by.
    if (nvrtc == nullptr || importOf(nvrtc, "CreateFileW") == nullptr ||
        importOf(nvrtc, "fopen") != nullptr)
        failToConfine();
    guard(nvrtc, "CreateFileA", ::CreateFileA, INVALID_HANDLE_VALUE);
    guard(nvrtc, "CreateFileW", ::CreateFileW, INVALID_HANDLE_VALUE);
    guard(nvrtc, "FindFirstFileExW", ::FindFirstFileExW, INVALID_HANDLE_VALUE);
    guard(nvrtc, "GetFileAttributesA", ::GetFileAttributesA, INVALID_FILE_ATTRIBUTES);
    guard(nvrtc, "GetFileAttributesW", ::GetFileAttributesW, INVALID_FILE_ATTRIBUTES);
    guard(nvrtc, "GetFileAttributesExW", ::GetFileAttributesExW, FALSE);
}

} // namespace ww::app
