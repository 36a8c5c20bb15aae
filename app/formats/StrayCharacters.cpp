#include "app/formats/StrayCharacters.h"

#include <QRegularExpression>

#include <ranges>

namespace ww::app {
namespace {

std::optional<QString> plainFormOf(QChar c) {
    if (c.category() == QChar::Other_Format) return QString();
    if (c.isSpace()) return " ";
    if (QStringView(u"“”„").contains(c)) return "\"";
    if (QStringView(u"‘’").contains(c)) return "'";
    if (QStringView(u"−–").contains(c)) return "-";
    if (c.decompositionTag() == QChar::Wide && c.decomposition().front() < QChar(128))
        return c.decomposition();
    return std::nullopt;
}

} // namespace

Message StrayCharacter::describe() const {
    const auto words = [&] {
        if (meant.isEmpty())
            return Engine::tr("There is a zero-width character here, %1. Delete it.");
        if (found == u'\u3000')
            return Engine::tr("There is a full-width space here, %1. Use a plain one.");
        if (found == QChar::Nbsp)
            return Engine::tr("There is a no-break space here, %1. Use a plain one.");
        if (meant == " ") return Engine::tr("There is an unusual space here, %1. Use a plain one.");
        if (meant == "\"" || meant == "'")
            return Engine::tr("There is a curly quote here, %2 (%1). Use the straight %3");
        return Engine::tr("There is a wide or typographic %2 here (%1). Use the plain %3");
    };
    return words()
        .arg(QString::asprintf("U+%04X", found.unicode()).toStdString())
        .arg(QString(found).toStdString())
        .arg(meant.toStdString());
}

std::vector<StrayCharacter> strayCharactersIn(const QString& source) {
    // A comment, a literal, or else the group. Between curly quotes, all is meant as a string.
    static const QRegularExpression token(
        R"re(//(?:\\\n|[^\n])*+|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])')re"
        R"re(|(["“”„](?:\\.|[^"“”\\\n])*+["“”]|[^\x00-\x7f]))re");
    std::vector<StrayCharacter> strays;
    const auto add = [&](qsizetype at) {
        const StrayCharacter before = strays.empty() ? StrayCharacter{.line = 1} : strays.back();
        if (const std::optional<QString> meant =
                source[at] < QChar(128) ? std::nullopt : plainFormOf(source[at]))
            strays.push_back(
                {at,
                 before.line +
                     static_cast<int>(
                         QStringView(source).sliced(before.at, at - before.at).count(u'\n')),
                 source[at], *meant});
    };
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        if (match.capturedLength(2) > 0) add(match.capturedStart(2));
        if (match.capturedLength(2) > 1) add(match.capturedEnd(2) - 1);
    }
    return strays;
}

QString mended(QString source, const std::vector<StrayCharacter>& strays) {
    for (const StrayCharacter& each : std::views::reverse(strays))
        source.replace(each.at, 1, each.meant);
    return source;
}

void blameStrayCharacters(const QString& source, const std::string& fileName) {
    constexpr std::size_t maxNamed = 20;
    std::vector<SourceError::Diagnostic> diagnostics;
    Message all = Engine::tr("The source does not compile.");
    for (const StrayCharacter& each : strayCharactersIn(source)) {
        if (diagnostics.size() == maxNamed) break;
        if (!diagnostics.empty() && diagnostics.back().line == each.line) continue;
        diagnostics.push_back({each.line, each.describe().render()});
        all =
            Engine::tr("%1\n%2(%3): %4").arg(all).arg(fileName).arg(each.line).arg(each.describe());
    }
    if (!diagnostics.empty()) throw SourceError(all, std::move(diagnostics));
}

} // namespace ww::app
