#include "app/windows/Download.h"

#include "cuda/support/Message.h"

#include <windows.h>

#include <wininet.h>

#include <memory>

namespace ww::app {

void download(const QString& url, const std::function<void(QByteArrayView)>& take) {
    using Handle = std::unique_ptr<void, decltype(&::InternetCloseHandle)>;
    const auto require = [&](bool succeeded) {
        if (const DWORD code = ::GetLastError(); !succeeded)
            throw Error(
                Engine::tr("%1 cannot be reached (Windows error %2). Check your connection.")
                    .arg(url.toStdString())
                    .arg(code));
    };
    const Handle session(
        ::InternetOpenW(L"Warpwalk", INTERNET_OPEN_TYPE_PRECONFIG, nullptr, nullptr, 0),
        ::InternetCloseHandle);
    require(session != nullptr);
    // A job is cancelled only between pieces, and closing the window waits for that.
    DWORD milliseconds = 15'000;
    for (const DWORD wait : {INTERNET_OPTION_CONNECT_TIMEOUT, INTERNET_OPTION_RECEIVE_TIMEOUT})
        ::InternetSetOptionW(session.get(), wait, &milliseconds, sizeof milliseconds);
    const Handle request(::InternetOpenUrlW(session.get(), url.toStdWString().c_str(), nullptr, 0,
                                            INTERNET_FLAG_RELOAD | INTERNET_FLAG_NO_CACHE_WRITE |
                                                INTERNET_FLAG_NO_COOKIES | INTERNET_FLAG_NO_UI,
                                            0),
                         ::InternetCloseHandle);
    require(request != nullptr);

    DWORD status = 0;
    DWORD size = sizeof status;
    require(::HttpQueryInfoW(request.get(), HTTP_QUERY_STATUS_CODE | HTTP_QUERY_FLAG_NUMBER,
                             &status, &size, nullptr));
    if (status != HTTP_STATUS_OK)
        throw Error(Engine::tr("The server answers %1 for %2.").arg(status).arg(url.toStdString()));

    QByteArray piece(64 << 10, Qt::Uninitialized);
    for (DWORD read = 1; read != 0;) {
        require(::InternetReadFile(request.get(), piece.data(), static_cast<DWORD>(piece.size()),
                                   &read));
        take(QByteArrayView(piece).first(read));
    }
}

} // namespace ww::app
