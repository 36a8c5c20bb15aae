// Any bytes, through every reader of a file that a user can be sent. Each may refuse them.

#include "app/formats/Drafts.h"
#include "app/formats/RecordingFile.h"
#include "app/formats/RequestSettings.h"
#include "app/formats/numbers/OwnNumbers.h"
#include "app/lessons/Lesson.h"
#include "app/session/SavedWork.h"

#include <QTemporaryFile>

namespace {

using namespace ww;

/// False if it was refused.
bool accepted(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush()) std::abort();

    accepted([&] { app::toJson(app::readRecording(file.fileName())); });
    accepted([&] { app::readDraft(file.fileName()); });
    accepted([&] { app::decodeWork(bytes, "work"); });
    if (!accepted([&] { app::readNumbers(text); }))
        accepted([&] { app::readNumbers(text, {"2", Separator::Comma, DecimalMark::Point}); });
    accepted([&] {
        const app::Lesson lesson = app::parseLesson(text, [](const QString& name) { return name; });
        for (const app::Lesson::Stop& stop : lesson.stops) app::requestOf(stop.settings, {});
    });
    return 0;
}
