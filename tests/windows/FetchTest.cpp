#include "app/gui/program/ProgramController.h"
#include "app/windows/CompilerFetch.h"
#include "app/windows/CompilerOffer.h"
#include "cuda/compiler/Toolkit.h"
#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/program/ProgramPage.h"

#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>

#include <winsock2.h>

#include <array>
#include <atomic>
#include <thread>

using namespace ww;
using namespace ww::test;

namespace {

/// Serves the wheels on the loopback address.
class Mirror {
public:
    enum Mood : std::uint8_t { Honest, Empty, Tampering };
    std::atomic<Mood> mood = Honest;
    std::atomic<int> requests = 0;

    Mirror() {
        WSADATA unused;
        ::WSAStartup(MAKEWORD(2, 2), &unused);
        m_socket = ::socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{.sin_family = AF_INET};
        address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
        int size = sizeof address;
        ::bind(m_socket, reinterpret_cast<sockaddr*>(&address), size);
        ::getsockname(m_socket, reinterpret_cast<sockaddr*>(&address), &size);
        ::listen(m_socket, 4);
        qputenv("WARPWALK_MIRROR",
                "http://127.0.0.1:" + QByteArray::number(::ntohs(address.sin_port)));
        m_thread = std::jthread([this] {
            for (SOCKET client = 0;
                 (client = ::accept(m_socket, nullptr, nullptr)) != INVALID_SOCKET;
                 ::closesocket(client))
                answer(client);
        });
    }
    ~Mirror() { ::closesocket(m_socket); }

private:
    void answer(SOCKET client) {
        std::array<char, 4096> request{};
        ::recv(client, request.data(), request.size() - 1, 0);
        ++requests;
        const QString name = QString(request.data()).section(' ', 1, 1).section('/', -1);
        QByteArray body = mood == Empty ? QByteArray() : contentsOf(WARPWALK_WHEELS "/" + name);
        if (mood == Tampering && name.contains("cccl")) body[1000] ^= 1;
        const QByteArray all = "HTTP/1.0 " + QByteArray(body.isEmpty() ? "404 No" : "200 OK") +
                               "\r\nContent-Length: " + QByteArray::number(body.size()) +
                               "\r\n\r\n" + body;
        ::send(client, all.data(), static_cast<int>(all.size()), 0);
    }

    SOCKET m_socket;
    std::jthread m_thread;
};

} // namespace

class FetchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home{QDir::tempPath() + "/学生 XXXXXX"};

private slots:
    void aNewUserIsOfferedTheCompiler() {
        qunsetenv("WARPWALK_TOOLKIT");
        qunsetenv("CUDA_PATH");
        ::SetEnvironmentVariableW(L"LOCALAPPDATA", m_home.path().toStdWString().c_str());
        Mirror mirror;
        const WindowDriver user;
        const auto& offer = *new app::CompilerOffer(*user.window);
        auto* fetch = offer.findChild<QPushButton*>();
        const auto says = [&] { return offer.findChild<QLabel*>()->text(); };
        const auto accept = [&] {
            QTest::mouseClick(fetch, Qt::LeftButton);
            return QTest::qWaitFor([&] { return offer.isHidden() || !fetch->isHidden(); }, 120'000);
        };

        Request own{.n = 1, .block = Dim3{1}, .backend = Backend::Sim};
        own.user = UserKernel{.source = "#include <cuda/std/limits>\n"
                                        "__global__ void k(const int*, int* out, int) {\n"
                                        "  *out = cuda::std::numeric_limits<short>::max();\n}"};
        user.window->openRequest(own);
        QVERIFY(user.settle() && offer.isVisible());
        VERIFY_CONTAINS(says(), "113 MB");
        QCOMPARE(mirror.requests, 0);

        mirror.mood = Mirror::Empty;
        QVERIFY(accept());
        VERIFY_CONTAINS(says(), "404");

        mirror.mood = Mirror::Tampering;
        QVERIFY(accept());
        VERIFY_CONTAINS(says(), "SHA-256");
        QVERIFY(QDir(m_home.filePath("warpwalk")).isEmpty());

        mirror.mood = Mirror::Honest;
        QVERIFY(accept());
        QVERIFY2(offer.isHidden(), qPrintable(says()));
        QVERIFY(user.settle());
        QVERIFY2(user.window->session().report(), qPrintable(user.text("note")));
        QCOMPARE(user.window->session().report()->result(), 32767);

        const int requests = mirror.requests;
        app::fetchCompiler({});
        QCOMPARE(mirror.requests, requests);
    }

    void aProgramsKernelIsRunAlone() {
        const WindowDriver user;
        user.window->showPage("program");
        user.window->program().files().replace(app::ProgramFiles::example("vector_add"));
        QTest::mouseClick(user.window->program().page().findChild<QWidget*>("run"), Qt::LeftButton);
        QCOMPARE(user.window->pageName(), "reduction");
        QVERIFY(user.settle());
        user.type("elements", "1000");
        QVERIFY(user.settle());
        QCOMPARE(user.window->session().report()->findings.at(0).kind, FindingKind::OutOfBounds);
    }
};

QTEST_MAIN(FetchTest)
#include "FetchTest.moc"
