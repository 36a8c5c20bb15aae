#include "app/cli/Command.h"
#include "app/cli/CsvText.h"
#include "app/formats/Json.h"
#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/ValueText.h"
#include "app/lessons/Marking.h"
#include "app/session/SavedWork.h"

#include <QDirIterator>
#include <QTextStream>
#include <QThreadPool>

#include <condition_variable>
#include <thread>

namespace ww::cli {
namespace {

void addMarkOptions(QCommandLineParser& parser) {
    parser.addPositionalArgument("SUBMISSION...", "Kernels (.cu), saved work, or folders of them.");
    parser.addOptions(
        {{"lesson", "The exercise: a built-in lesson, or a lesson's file.", "NAME|FILE"},
         {"stop", "Its stop, from 1, if it has several exercises.", "K"},
         {"timeout", "The time for each submission.", "SECONDS", "20"},
         {"csv", "Print CSV."}});
}

app::Lesson::Stop exerciseAskedFor(const QCommandLineParser& parser) {
    if (!parser.isSet("lesson")) throw Error(Engine::tr("Name the exercise with --lesson."));
    const app::Lesson lesson = app::readLesson(parser.value("lesson"));
    std::vector<app::Lesson::Stop> exercises;
    for (std::size_t number = 1; const app::Lesson::Stop& stop : lesson.stops)
        if (const QString name = QString::number(number++);
            stop.hint && (!parser.isSet("stop") || parser.value("stop") == name))
            exercises.push_back(stop);
    if (exercises.empty())
        throw Error(Engine::tr("There is no exercise there: that is a stop with a 'hint'."));
    if (exercises.size() > 1)
        throw Error(Engine::tr("This lesson has several exercises. Choose one with --stop."));
    return exercises.front();
}

QStringList submissionsIn(const QStringList& paths) {
    QStringList all;
    for (const QString& path : paths) {
        QStringList found;
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            if (const QFileInfo file = files.nextFileInfo();
                !file.isSymLink() && QDir::match("*.cu *.warpwalk", file.fileName()))
                found << file.filePath();
            else
                QTextStream(stderr)
                    << "Not marked, being no plain .cu or .warpwalk file: " << file.filePath()
                    << Qt::endl;
        found.sort();
        all << (found.isEmpty() ? QStringList{path} : found);
    }
    if (all.isEmpty()) throw Error(Engine::tr("Name the files to mark."));
    return all;
}

std::string submittedSource(const QString& path) {
    if (QFileInfo(path).isDir()) throw Error(Engine::tr("This folder holds no kernel."));
    if (!path.endsWith(".warpwalk")) return app::readSourceFile(path).toStdString();
    Settings page = app::readWork(path).pages["reduction"];
    if (!page.contains("code")) throw Error(Engine::tr("This saved work holds no kernel."));
    return page["code"];
}

app::Mark markInTime(const app::Exercise& exercise, const QString& path,
                     std::chrono::seconds limit) try {
    std::stop_source late;
    const std::jthread alarm([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, limit, [] { return false; });
        late.request_stop();
    });
    return exercise.mark(submittedSource(path), {late.get_token()});
} catch (const Cancelled&) {
    return {Engine::tr("It was still running after %1 seconds.").arg(limit.count())};
} catch (const SourceError& error) {
    if (error.diagnostics().empty()) return {error.message()};
    const int line = error.diagnostics().front().line;
    std::string reasons;
    for (const SourceError::Diagnostic& each : error.diagnostics())
        if (each.line == line) reasons += (reasons.empty() ? "" : "; ") + each.text;
    return {Engine::tr("It does not compile. Line %1: %2").arg(line).arg(reasons)};
} catch (const Error& error) {
    return {error.message()};
} catch (const std::bad_alloc&) {
    return {Engine::tr("It needs more memory than the machine has.")};
}

QJsonObject rowOfMark(const QString& path, const app::Mark& mark) {
    const auto textOrNull = [](const std::string& words) {
        return words.empty() ? QJsonValue() : app::text(words).simplified();
    };
    QJsonObject row{{"file", path},
                    {"passed", mark.fault.empty()},
                    {"correct", mark.correct},
                    {"case", textOrNull(mark.failingCase)},
                    {"reason", textOrNull(mark.fault.render())},
                    {"findings", app::arrayOf(mark.findings, [](FindingKind kind) {
                         return app::text(findingNames(kind));
                     })}};
    for (const app::MarkedCount& count : app::markedCounts)
        row[count.name] = mark.counts ? app::whole(count.of(*mark.counts)) : QJsonValue();
    return row;
}

void printMarkCsv(const QJsonArray& marks) {
    QJsonArray rows;
    for (const QJsonValue each : marks) {
        QJsonObject row = each.toObject();
        row["findings"] = row["findings"].toVariant().toStringList().join(' ');
        rows.append(row);
    }
    QStringList keys{"file", "passed", "correct", "case", "reason", "findings"};
    for (const app::MarkedCount& count : app::markedCounts) keys << count.name;
    print(csvText(keys, rows));
}

void printMarkTable(const QJsonArray& rows, qsizetype nameWidth) {
    const auto line = [&](const QStringList& cells) {
        print(QString("%1  %2 %3 %4 %5 %6  %7")
                  .arg(cells[0].leftJustified(nameWidth), cells[1].leftJustified(6),
                       cells[2].rightJustified(9), cells[3].rightJustified(9),
                       cells[4].rightJustified(12), cells[5].rightJustified(8), cells[6])
                  .trimmed());
    };
    line({"file", "mark", "conflicts", "sectors", "instructions", "atomics", "first fault"});
    for (const QJsonValue row : rows) {
        QStringList cells{row["file"].toString(), row["passed"].toBool() ? "passed" : "failed"};
        for (const app::MarkedCount& count : app::markedCounts)
            cells << (row[count.name].isNull() ? "-"
                                               : QString::number(row[count.name].toInteger()));
        const QString tried = row["case"].toString();
        line(cells << (tried.isEmpty() ? "" : tried + ": ") + row["reason"].toString());
    }
}

ExitStatus markAll(const QCommandLineParser& parser) {
    if (parser.isSet("csv") && parser.isSet("json"))
        throw Error(Engine::tr("Choose one of --csv and --json."));
    const app::Lesson::Stop stop = exerciseAskedFor(parser);
    const QStringList paths = submissionsIn(parser.positionalArguments());
    const std::chrono::seconds limit(
        app::countOf<std::uint32_t>(parser.value("timeout").toStdString()));
    app::Runner runner;
    const app::Exercise exercise(runner, stop);

    std::vector<app::Mark> marks(paths.size());
    QThreadPool markers;
    for (qsizetype k = 0; k < paths.size(); ++k)
        markers.start([&, k] { marks[k] = markInTime(exercise, paths[k], limit); });
    markers.waitForDone();

    QJsonArray rows;
    for (qsizetype k = 0; k < paths.size(); ++k) rows.append(rowOfMark(paths[k], marks[k]));
    const auto passed = std::ranges::count_if(marks, &Message::empty, &app::Mark::fault);
    if (parser.isSet("json")) {
        printJson({{"format", 1}, {"submissions", rows}});
    } else if (parser.isSet("csv")) {
        printMarkCsv(rows);
    } else {
        printMarkTable(rows, std::ranges::max(paths, {}, &QString::size).size());
        print(QString("%1 of %2 passed.").arg(passed).arg(paths.size()));
    }
    return passed == paths.size() ? Clean : HasFindings;
}

} // namespace

Command markCommand() {
    return {"mark", "Mark a class's kernels against an exercise.", addMarkOptions, markAll, true};
}

} // namespace ww::cli
