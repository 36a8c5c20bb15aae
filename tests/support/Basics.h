#pragma once

// What suites with and without a window share.

#include "cuda/support/Message.h"

#include <QFile>
#include <QTest>

#include <optional>

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = text;                                                               \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)

namespace ww::test {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

inline std::optional<Error> errorOf(const std::function<void()>& work) try {
    work();
    return std::nullopt;
} catch (const Error& error) {
    return error;
}

/// The English of that Error; empty if there is none.
inline QString refusalOf(const std::function<void()>& work) {
    const std::optional<Error> error = errorOf(work);
    return error ? QString(error->what()) : QString();
}

} // namespace ww::test
