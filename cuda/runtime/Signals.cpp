// The program is about to die here, so the handler takes liberties that a handler may not. Should
// it hang on a lock that the program held, an alarm ends it.

#include "cuda/runtime/Runtime.h"

#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace ww::runtime {
namespace {

void reportDevicePointer(Runtime& runtime, std::uint64_t address, const Place& place) {
    const sim::Allocation* allocation = runtime.device.near(address);
    const std::optional<std::string> name =
        allocation && !allocation->isOnHost() ? allocation->name : runtime.device.freedAt(address);
    if (!name) return;
    const bool freed = !sim::Device::isDeviceAddress(address);
    if (Finding* finding = runtime.log.add(
            freed ? FindingKind::UseAfterFree : FindingKind::DevicePointerOnHost, {place}))
        finding->evidence = evidence::HostTouchesDevice{*name, freed};
}

void onSignal(int number, siginfo_t* about, void*) {
    constexpr unsigned graceSeconds = 3;
    ::alarm(graceSeconds);
    Runtime& runtime = Runtime::instance();
    const Place place = runtime.sources.caller();
    runtime.reporter.hideProgress();
    runtime.reporter.crash(place);
    if (number == SIGSEGV)
        reportDevicePointer(runtime, reinterpret_cast<std::uintptr_t>(about->si_addr), place);
    runtime.reporter.findings(runtime.log.findings());
    runtime.reporter.totals();
    std::fflush(stdout);
    std::raise(number); // which now has its default action
}

} // namespace

void reportSignals() {
    constexpr std::size_t stackBytes = 4 << 20; // its own, since the program's may have overflowed
    static std::array<char, stackBytes> stack;
    const stack_t own{.ss_sp = stack.data(), .ss_size = stack.size()};
    ::sigaltstack(&own, nullptr);
    struct sigaction action{};
    action.sa_sigaction = onSignal;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTERM})
        ::sigaction(number, &action, nullptr);
}

} // namespace ww::runtime
