#include "cuda/support/SharedLibrary.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace ww {

#ifdef _WIN32
SharedLibrary::SharedLibrary(const std::filesystem::path& path)
    : m_handle(LoadLibraryW(path.c_str())) {}

void* SharedLibrary::address(const char* name) const {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(m_handle), name));
}
#else
SharedLibrary::SharedLibrary(const std::filesystem::path& path)
    : m_handle(dlopen(path.c_str(), RTLD_LAZY)) {}

void* SharedLibrary::address(const char* name) const { return dlsym(m_handle, name); }
#endif

} // namespace ww
