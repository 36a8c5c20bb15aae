#include "app/process/ChildProcess.h"

#include <QTest>

#include <windows.h>

#include <cstdio>
#include <thread>

using namespace ww;
using namespace std::chrono_literals;

namespace {

QString self() { return QCoreApplication::applicationFilePath(); }

/// What this program does as a child. Some parts start another, and print its id.
int play(const QString& part) {
    if (part == "greedy")
        return ::VirtualAlloc(nullptr, 512 << 20, MEM_COMMIT, PAGE_READWRITE) == nullptr ? 7 : 0;
    if (part == "crash") ::RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, nullptr);
    std::unique_ptr<QProcess> started;
    if (part == "parent")
        (started = std::make_unique<QProcess>())->start(self(), {"--play", "idle"});
    if (part == "owner")
        started = std::make_unique<app::Child>(self(), QStringList{"--play", "idle"});
    if (started) std::printf("%lld\n", started->processId());
    std::fflush(stdout);
    std::this_thread::sleep_for(60s);
    return 0;
}

std::shared_ptr<void> startedBy(QProcess& child) {
    child.waitForReadyRead();
    return {::OpenProcess(SYNCHRONIZE, FALSE, child.readLine().trimmed().toUInt()), ::CloseHandle};
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void aChildEndsWithAllThatItStarted() {
        std::optional<app::Child> child(std::in_place, self(), QStringList{"--play", "parent"});
        const auto grandchild = startedBy(*child);
        QVERIFY(!child->await(200ms, {}));
        QCOMPARE(::WaitForSingleObject(grandchild.get(), 0), WAIT_TIMEOUT);
        child.reset();
        QCOMPARE(::WaitForSingleObject(grandchild.get(), 10'000), WAIT_OBJECT_0);
    }

    void aChildDoesNotOutliveAKilledOwner() {
        QProcess owner;
        owner.start(self(), {"--play", "owner"});
        const auto child = startedBy(owner);
        QCOMPARE(::WaitForSingleObject(child.get(), 0), WAIT_TIMEOUT);
        owner.kill();
        owner.waitForFinished();
        QCOMPARE(::WaitForSingleObject(child.get(), 10'000), WAIT_OBJECT_0);
    }

    void aCrashIsToldFromAnExit() {
        QVERIFY(app::runChild(self(), {"--play", "crash"}, {}, 30s, {}).crashed);
    }

    void memoryIsLimited() {
        if (::GetProcAddress(::GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr)
            QSKIP("Wine accepts a job's limit of memory, and does not enforce it.");
        QCOMPARE(app::runChild(self(), {"--play", "greedy"}, {}, 30s, {}).exitCode, 0);
        QCOMPARE(app::runChild(self(), {"--play", "greedy"}, {}, 30s, {}, 256 << 20).exitCode, 7);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--play")
        return play(words.value(2));
    JobTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "JobTest.moc"
