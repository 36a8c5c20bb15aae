#pragma once

#include "cuda/support/Companion.h"
#include "cuda/support/Settings.h"

#include <QString>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace ww::app {

inline constexpr int lessonFormat = 1;
inline constexpr qint64 maxLessonBytes = 1 << 20;

/// A path through the app, as docs/teaching.md describes its file. Its words are untranslated.
struct Lesson {
    /// A prediction. The answer is a fact of the picture, and never stands in the file.
    struct Question {
        QString text;
        std::string fact;
        int step = 0; ///< where the fact is read, and where the picture goes with the answer
        QString why;
        /// The answer's picture. Another one than the stop's does not give the answer away.
        Settings settings;
    };
    /// What an exercise asks beyond a clean run of its own launch.
    struct Marking {
        std::optional<std::string>
            reference;               ///< the teacher's kernel, whose output is the right one
        std::vector<Settings> cases; ///< further launches, as changes to the stop's
        std::optional<double> tolerance;
        std::map<std::string, std::uint64_t> budgets; ///< by a name of markedCounts
    };
    struct Stop {
        QString page;
        Settings settings; ///< with those that it takes over from the stop before
        int step = 0;
        int until = 0; ///< the last step that it walks through; cut to those there are
        Companion with = Companion::Warps;
        QString say;
        std::optional<Question> question;
        /// Where there is one, the stop's kernel has a fault for the student to mend.
        std::optional<QString> hint;
        Marking marking;
    };

    QString name; ///< of a built-in lesson
    QString title;
    QString summary;
    std::vector<Stop> stops;
    QString text;                       ///< as it was read, like the next, for saved work
    std::map<QString, QString> sources; ///< by file name

    /// It has nothing else.
    [[nodiscard]] bool isExercise() const;
};

/// Returns the text of a kernel file that lies beside a lesson.
using SourceReader = std::function<QString(const QString& fileName)>;
/// Throws an Error that names the stop and the field at fault.
Lesson parseLesson(const QString& text, const SourceReader& readSource);

/// In the order of a course.
const std::vector<Lesson>& builtInLessons();
/// A built-in lesson by its name, or else a file. Throws Error.
Lesson readLesson(const QString& nameOrPath);

} // namespace ww::app
