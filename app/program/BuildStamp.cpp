#include "app/program/BuildStamp.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace ww::app {
namespace {

constexpr QByteArrayView stampOpening = "warpwalk_sources_";

} // namespace

QString stampFor(QStringList arguments) {
    static const QRegularExpression option("^(-I|-D|-isystem|--options-file)=?(.*)$");
    QStringList kept{QDir::currentPath()};
    while (!arguments.isEmpty()) {
        const QString word = arguments.takeFirst();
        const QRegularExpressionMatch parts = option.match(word);
        if (!parts.hasMatch()) {
            if (word.endsWith(".cu")) kept << 'F' + word;
            continue;
        }
        const QString value = parts.captured(2).isEmpty() && !arguments.isEmpty()
                                  ? arguments.takeFirst()
                                  : parts.captured(2);
        if (parts.captured(1) != "--options-file")
            kept << (parts.captured(1) == "-D" ? 'D' : 'I') + value;
        else if (QFile file(value); file.open(QIODevice::ReadOnly))
            arguments = QProcess::splitCommand(QString::fromLocal8Bit(file.readAll())) + arguments;
    }
    return stampOpening.toByteArray() + kept.join('\n').toUtf8().toHex();
}

std::vector<ProgramSources> sourcesStampedIn(const QString& executable) {
    QFile file(executable);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    std::vector<ProgramSources> all;
    for (qsizetype at = 0; (at = bytes.indexOf(stampOpening, at)) >= 0;) {
        at += stampOpening.size();
        QStringList words =
            QString::fromUtf8(QByteArray::fromHex(bytes.mid(at, bytes.indexOf('\0', at) - at)))
                .split('\n');
        ProgramSources& sources = all.emplace_back(ProgramSources{.folder = words.takeFirst()});
        for (const QString& word : words) {
            const QString value = word.mid(1);
            if (word.startsWith('F')) sources.files << value;
            if (word.startsWith('D')) sources.defines << value;
            // nvcc passes over a folder that is not there.
            if (word.startsWith('I') && QFileInfo(QDir(sources.folder), value).isDir())
                sources.includeFolders << value;
        }
    }
    return all;
}

} // namespace ww::app
