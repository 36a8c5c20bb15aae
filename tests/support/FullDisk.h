#pragma once

#include "tests/support/Basics.h"

#ifdef Q_OS_UNIX
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#endif

namespace ww::test {

/// refusalOf, while no file can grow past 50 bytes. Nothing on a system that has no such limit.
inline std::optional<QString>
refusalOnAFullDisk([[maybe_unused]] const std::function<void()>& work) {
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    const rlimit full{50, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    return refusalOf(work);
#else
    return std::nullopt;
#endif
}

} // namespace ww::test
