#include "app/process/Confinement.h"

#include "cuda/compiler/Toolkit.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace ww::app {
namespace {

using Paths = std::vector<std::filesystem::path>;

Paths compilersFiles() {
    Paths all = toolkit().includeFolders;
    all.insert(all.end(), {toolkit().nvrtc.parent_path(), "/etc/ld.so.cache"});
    Paths programs{"/bin/sh", "/usr/bin/sh", toolkit().nvcc.value_or("/bin/sh")};
    if (const QString host = QStandardPaths::findExecutable("gcc"); !host.isEmpty())
        programs.insert(programs.end(), {QFileInfo(host).filesystemAbsoluteFilePath(),
                                         QFileInfo(host).filesystemCanonicalFilePath()});
    // Never the whole of a prefix, which may be a home folder.
    for (const std::filesystem::path& program : programs)
        for (const char* part :
             {"bin", "lib", "lib64", "libexec", "include", "local/include", "nvvm"})
            all.push_back(program.parent_path().parent_path() / part);
    return all;
}

#ifdef Q_OS_LINUX
bool confine(const Paths& readable, const Paths& writable) {
    constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE;
    constexpr std::uint64_t both = reading | LANDLOCK_ACCESS_FS_WRITE_FILE;
    const landlock_ruleset_attr handled{.handled_access_fs = both};
    const auto rules =
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (rules < 0) return false;
    const auto close = qScopeGuard([&] { ::close(rules); });
    for (const auto& [paths, access] : {std::pair(readable, reading), std::pair(writable, both)})
        for (const std::filesystem::path& path : paths) {
            const landlock_path_beneath_attr rule{access, ::open(path.c_str(), O_PATH | O_CLOEXEC)};
            if (rule.parent_fd < 0) continue;
            ::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
            ::close(rule.parent_fd);
        }
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           ::syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}
#else
bool confine(const Paths&, const Paths&) { return false; }
#endif

} // namespace

void confineToCompiling(const QString& workFolder) {
    if (!confine(compilersFiles(), {workFolder.toStdU16String(), "/dev/null"}))
        throw Error(
            Engine::tr("This system cannot keep a compiler away from your files: that takes "
                       "Linux 5.13 with Landlock. If you trust the source, save it as a .cu "
                       "file and open that."));
}

} // namespace ww::app
