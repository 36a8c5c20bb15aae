// What every program needs of Windows and of MinGW's runtime, before main() and after it.

#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <process.h>

namespace {

[[gnu::constructor]] void start() {
    // MinGW frees a thread's thread_local storage before it runs the destructors, and Qt keeps the
    // stack of compiled patterns there. So a thread that had used one would crash as it ended.
    ::_putenv("QT_ENABLE_REGEXP_JIT=0");
    // Reports are the same bytes as on Linux.
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (::_fileno(stream) >= 0) ::_setmode(::_fileno(stream), _O_BINARY);
    ::SetConsoleOutputCP(CP_UTF8);
}

} // namespace

/// The linker sends exit() here. Windows kills a process's other threads before it unloads its
/// DLLs, and MinGW's libstdc++ could then wait for ever for a lock that one of them held.
extern "C" void __wrap_exit(int status) {
    ::_cexit(); // the program's own static destructors
    std::fflush(nullptr);
    ::TerminateProcess(::GetCurrentProcess(), static_cast<UINT>(status));
}
