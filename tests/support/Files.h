#pragma once

#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"

#include <QMessageBox>
#include <QProcess>

namespace ww::test {

/// Waits for a message box, and closes it.
inline QString takeWarning(const WindowDriver& user) {
    const auto shown = [&] { return user.window->findChild<QMessageBox*>(); };
    if (!QTest::qWaitFor([&] { return shown() != nullptr; }, 30'000)) return "no warning";
    const std::unique_ptr<QMessageBox> box(shown());
    return box->text();
}

struct Ended {
    int status = 0;
    QString said;
};

inline Ended runWarpwalk(const QStringList& arguments) {
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/warpwalk",
                  QStringList{"--backend", "sim", "--size", "1280x720"} + arguments);
    if (!program.waitForFinished(120'000) || program.exitStatus() != QProcess::NormalExit)
        return {-1, program.errorString()};
    return {program.exitCode(), program.readAllStandardError()};
}

} // namespace ww::test
