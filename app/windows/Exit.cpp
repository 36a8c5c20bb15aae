#include <windows.h>

#include <cstdio>
#include <process.h>

/// The linker sends exit() here. Windows kills a process's other threads before it unloads its
/// DLLs, and MinGW's libstdc++ then waits for ever for a lock that one of them held.
extern "C" void __wrap_exit(int status) {
    ::_cexit(); // the program's own static destructors
    std::fflush(nullptr);
    ::TerminateProcess(::GetCurrentProcess(), static_cast<UINT>(status));
}
