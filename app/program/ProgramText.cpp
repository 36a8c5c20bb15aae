#include "app/program/ProgramText.h"

#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ww::app {
namespace {

constexpr std::size_t maxProgramFiles = 200;
constexpr std::string_view textSetting = ".code";

bool staysInFolder(const QString& name) {
    return !name.isEmpty() && QDir::isRelativePath(name) && !name.contains('\\') &&
           !name.split('/').contains("..");
}

/// Stops once there are too many.
QStringList sourcesWithin(const QString& folder) {
    QStringList paths;
    QDirIterator each(folder, sourcePatterns(), QDir::Files, QDirIterator::Subdirectories);
    while (each.hasNext() && std::cmp_less_equal(paths.size(), maxProgramFiles))
        if (!each.next().contains("/CMakeFiles/")) paths << each.filePath();
    paths.sort();
    return paths;
}

/// The innermost folder that holds all of them, or is one of them.
QDir folderAround(const QStringList& paths) {
    const QFileInfo first(paths.first());
    QDir folder(first.isDir() ? first.absoluteFilePath() : first.absolutePath());
    for (const QString& path : paths)
        while (
            folder.relativeFilePath(QFileInfo(path).absoluteFilePath()).split('/').contains(".."))
            if (!folder.cdUp()) break;
    return folder;
}

ProgramText::File fileAt(const QString& path) {
    const QDateTime modified = QFileInfo(path).lastModified();
    return {readSourceFile(path), false, modified};
}

} // namespace

QStringList sourcePatterns() {
    return {"*.cu", "*.cuh", "*.cpp", "*.cc", "*.cxx", "*.c", "*.h", "*.hpp"};
}

bool definesMain(const QString& source) {
    static const QRegularExpression main(R"(^[ \t]*(int\s+|auto\s+)?main\s*\()",
                                         QRegularExpression::MultilineOption);
    return source.contains(main);
}

ProgramText ProgramText::open(const QStringList& given) {
    const QDir folder = folderAround(given);
    QStringList paths;
    QStringList headers;
    for (const QString& path : given) {
        const QFileInfo file(path);
        paths << (file.isDir() ? sourcesWithin(file.absoluteFilePath())
                               : QStringList(file.absoluteFilePath()));
        if (std::cmp_greater(paths.size(), maxProgramFiles))
            throw Error(
                Engine::tr(
                    "%1 has more than the limit of %2 sources. Open the folder of one program.")
                    .arg(folder.absolutePath().toStdString())
                    .arg(maxProgramFiles));
        if (file.isDir()) continue;
        for (const auto& [header, _] :
             headersNamedBy(readSourceFile(path), file.absolutePath(), {}))
            headers << header;
    }
    if (paths.isEmpty())
        throw Error(Engine::tr("%1 has no .cu, .cpp or .c file.").arg(given.first().toStdString()));

    ProgramText program{.folder = folder.absolutePath()};
    bool hasMain = false;
    for (const QString& each : paths + headers) {
        const QString name = folder.relativeFilePath(each);
        // The compiler finds a header outside the folder where it is.
        if (!staysInFolder(name) || program.files.contains(name)) continue;
        const File& file = program.files[name] = fileAt(each);
        if (hasMain || !paths.contains(each)) continue;
        hasMain = definesMain(file.text);
        if (hasMain || !isCompiled(program.main)) program.main = name;
    }
    return program;
}

ProgramText ProgramText::from(const Settings& settings) {
    const auto value = [&](const char* name) {
        return settings.contains(name) ? text(settings.at(name)) : QString();
    };
    ProgramText program{
        .main = value("main"), .arguments = value("arguments"), .input = value("input")};
    const QStringList edited = value("edited").split('\n');
    for (const auto& [setting, source] : settings) {
        if (!setting.ends_with(textSetting)) continue;
        const QString name = text(setting).chopped(textSetting.size());
        if (!staysInFolder(name))
            throw Error(
                Engine::tr("'%1' is no name for a program's file.").arg(name.toStdString()));
        program.files[name] = {text(source), edited.contains(name)};
    }
    if (!program.files.empty() && !program.files.contains(program.main))
        program.main = program.files.begin()->first;
    return program;
}

Settings ProgramText::settings() const {
    Settings all{{"main", main.toStdString()},
                 {"arguments", arguments.toStdString()},
                 {"input", input.toStdString()}};
    for (const auto& [name, file] : files) {
        all[name.toStdString().append(textSetting)] = file.text.toStdString();
        if (file.edited) all["edited"] += name.toStdString() + '\n';
    }
    return all;
}

bool ProgramText::edited() const {
    return std::ranges::any_of(files, [](const auto& each) { return each.second.edited; });
}

void ProgramText::reread() {
    for (auto& [name, file] : files)
        if (const QFileInfo onDisk(QDir(folder), name); !folder.isEmpty() && !file.edited &&
                                                        onDisk.isFile() &&
                                                        onDisk.lastModified() != file.fileTime)
            file = fileAt(onDisk.filePath());
}

ProgramSources ProgramText::copyInto(const QString& work) const {
    QDir(work).removeRecursively();
    ProgramSources sources{.folder = work};
    for (const auto& [name, file] : files) {
        const QFileInfo copy(QDir(work), name);
        QDir().mkpath(copy.path());
        writeFile(copy.filePath(), file.text.toUtf8());
        const QRegularExpression inclusion(R"(#\s*include\s*"(.*/)?)" +
                                           QRegularExpression::escape(copy.fileName()) + '"');
        const bool isIncluded = std::ranges::any_of(
            files, [&](const auto& other) { return other.second.text.contains(inclusion); });
        if (name == main || (isCompiled(name) && !isIncluded && !definesMain(file.text)))
            sources.files << name;
        else if (!isCompiled(name))
            sources.includeFolders << QFileInfo(name).path();
    }
    if (!folder.isEmpty() && QFileInfo(folder).isDir()) sources.includeFolders << folder;
    sources.includeFolders.removeDuplicates();
    return sources;
}

} // namespace ww::app
