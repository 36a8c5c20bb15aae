#include "app/lessons/Lesson.h"

#include "app/formats/Json.h"
#include "app/formats/SourceFile.h"
#include "app/formats/ValueText.h"
#include "app/lessons/Marking.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ww::app {
namespace {

constexpr qsizetype maxStops = 200;
constexpr qsizetype longestSaying = 400; ///< characters; more would crowd the picture out
constexpr int lastStep = 1 << 20;

/// An object of a lesson file. A field that it does not know is a slip of the pen, and is refused.
class LessonFields {
public:
    LessonFields(const QJsonValue& value, const QStringList& known) : m_object(value.toObject()) {
        if (!value.isObject()) throw Error(Engine::tr("Something in { } was expected."));
        for (const QString& name : m_object.keys())
            if (!known.contains(name))
                throw Error(Engine::tr("There is no field '%1'. The fields are: %2.")
                                .arg(name.left(40).toStdString())
                                .arg(known.join(u", ").toStdString()));
    }

    [[nodiscard]] bool has(const char* name) const { return !(*this)[name].isUndefined(); }
    QJsonValue operator[](const char* name) const { return m_object[QLatin1StringView(name)]; }

    [[nodiscard]] QString words(const char* name) const {
        QString text = (*this)[name].toString().trimmed();
        if (text.isEmpty() || text.size() > longestSaying)
            throw Error(Engine::tr("'%1' must be a text of 1 to %2 characters.")
                            .arg(name)
                            .arg(longestSaying));
        return text;
    }
    [[nodiscard]] QString kernelFile(const char* name) const {
        QString file = words(name);
        if (!QRegularExpression(uR"(^[^/\\:]+\.cu$)"_s).match(file).hasMatch())
            throw Error(
                Engine::tr("'%1' must name a .cu file in the lesson's own folder.").arg(name));
        return file;
    }
    [[nodiscard]] double amount(const char* name) const {
        const double number = (*this)[name].toDouble(-1);
        if (number < 0 || number > 0x1p62)
            throw Error(Engine::tr("'%1' must be a number from 0.").arg(name));
        return number;
    }
    [[nodiscard]] int step(const char* name, int otherwise) const {
        if (!has(name)) return otherwise;
        if ((*this)[name] == "last"_L1) return lastStep;
        const int number = (*this)[name].toInt(-1);
        if (number < 0)
            throw Error(Engine::tr("'%1' must be a whole number from 0, or \"last\".").arg(name));
        return std::min(number, lastStep);
    }

private:
    QJsonObject m_object;
};

void applyLessonSettings(const QJsonValue& given, Settings& settings) {
    if (!given.isObject()) throw Error(Engine::tr("'set' must hold names and values in { }."));
    const QJsonObject object = given.toObject();
    for (auto each = object.begin(); each != object.end(); ++each) {
        const std::string name = each.key().toStdString();
        const QJsonValue value = each.value();
        if (value.isBool())
            settings[name] = value.toBool() ? "yes" : "no";
        else if (value.isString() || value.isDouble())
            settings[name] = value.toVariant().toString().toStdString();
        else
            throw Error(Engine::tr("The setting '%1' must be a text or a number.").arg(name));
    }
}

Lesson::Marking markingOf(const QJsonValue& value, const SourceReader& readSource) {
    constexpr qsizetype maxCases = 20;
    const LessonFields fields(value, {"reference", "cases", "tolerance", "budgets"});
    Lesson::Marking marking;
    if (fields.has("reference"))
        marking.reference = readSource(fields.kernelFile("reference")).toStdString();
    if (fields.has("tolerance")) marking.tolerance = fields.amount("tolerance");
    const QJsonArray cases = fields["cases"].toArray();
    if (fields.has("cases") && (cases.empty() || cases.size() > maxCases))
        throw Error(
            Engine::tr("'cases' must be a list of 1 to %1 groups of settings.").arg(maxCases));
    for (const QJsonValue each : cases) applyLessonSettings(each, marking.cases.emplace_back());
    if (!fields.has("budgets")) return marking;
    QStringList names;
    for (const MarkedCount& count : markedCounts) names << count.name;
    const LessonFields budgets(fields["budgets"], names);
    for (const MarkedCount& count : markedCounts)
        if (budgets.has(count.name))
            marking.budgets[count.name] = static_cast<std::uint64_t>(budgets.amount(count.name));
    return marking;
}

Lesson::Stop stopOf(const QJsonValue& value, const Lesson::Stop& before,
                    const SourceReader& readSource) {
    const LessonFields fields(
        value, {"page", "set", "source", "step", "until", "with", "say", "ask", "hint", "mark"});
    Lesson::Stop stop;
    stop.page = fields.has("page") ? fields.words("page") : before.page;
    if (stop.page == u"lessons") throw Error(Engine::tr("A stop cannot be on the Start page."));
    if (!fields.has("page"))
        stop.settings = before.question ? before.question->settings : before.settings;
    if (fields.has("set")) applyLessonSettings(fields["set"], stop.settings);
    if (fields.has("source")) {
        const QString file = fields.kernelFile("source");
        stop.settings["file"] = file.toStdString();
        stop.settings["code"] = readSource(file).toStdString();
    }
    stop.step = fields.step("step", 0);
    stop.until = std::max(stop.step, fields.step("until", 0));
    if (fields.has("with")) {
        stop.with = chosenFrom(companionNames, fields.words("with").toStdString());
    }
    stop.say = fields.words("say");
    if (fields.has("ask")) {
        const LessonFields ask(fields["ask"], {"question", "set", "fact", "step", "why"});
        stop.question = {ask.words("question"), ask.words("fact").toStdString(),
                         ask.step("step", stop.until),
                         ask.has("why") ? ask.words("why") : QString(), stop.settings};
        if (ask.has("set")) applyLessonSettings(ask["set"], stop.question->settings);
    }
    if (fields.has("hint")) {
        if (stop.page != u"reduction" || !stop.settings.contains("code") || stop.question)
            throw Error(Engine::tr("A stop with a 'hint' is an exercise: it needs a 'source' on "
                                   "the reduction page, and cannot have an 'ask'."));
        stop.hint = fields.words("hint");
    }
    if (fields.has("mark")) {
        if (!stop.hint) throw Error(Engine::tr("A stop with a 'mark' needs a 'hint'."));
        stop.marking = markingOf(fields["mark"], readSource);
        if (stop.marking.reference) stop.settings["op"] = "none";
    }
    return stop;
}

Lesson readLessonFile(const QString& path) {
    const QString text = readTextFile(path, maxLessonBytes);
    const QDir folder = QFileInfo(path).dir();
    try {
        return parseLesson(text, [&](const QString& file) {
            // A link, as an archive can hold one, could lead to any of the user's files.
            if (QFileInfo(folder, file).isSymLink())
                throw Error(Engine::tr("'%1' must name a .cu file in the lesson's own folder.")
                                .arg("source"));
            return readSourceFile(folder.filePath(file));
        });
    } catch (const Error& error) {
        throw Error(Engine::tr("%1: %2").arg(path.toStdString()).arg(error.message()));
    }
}

} // namespace

bool Lesson::isExercise() const {
    return std::ranges::all_of(stops, [](const Stop& stop) { return stop.hint.has_value(); });
}

Lesson parseLesson(const QString& text, const SourceReader& readSource) {
    const ParsedJson json = parseJson(text.toUtf8());
    if (json.brokenLine) throw Error(json.fault);
    const QJsonObject& object = json.object;
    if (!object.contains("stops"_L1) || !object["format"_L1].isDouble())
        throw Error(Engine::tr("This is not a lesson: it needs a 'format' and 'stops'."));
    if (object["format"_L1] != lessonFormat)
        throw Error(Engine::tr("This lesson is of format %1, and this Warpwalk reads format %2.")
                        .arg(object["format"_L1].toInt())
                        .arg(lessonFormat));

    const LessonFields fields(object, {"format", "title", "summary", "stops"});
    Lesson lesson{.title = fields.words("title"),
                  .summary = fields.has("summary") ? fields.words("summary") : QString(),
                  .text = text};
    const SourceReader readAndKeep = [&](const QString& file) {
        return lesson.sources[file] = readSource(file);
    };
    const QJsonArray stops = fields["stops"].toArray();
    if (stops.empty() || stops.size() > maxStops)
        throw Error(Engine::tr("'stops' must be a list of 1 to %1 stops.").arg(maxStops));
    Lesson::Stop before{.page = u"reduction"_s};
    lesson.stops.reserve(stops.size());
    for (const QJsonValue stop : stops) {
        try {
            before = lesson.stops.emplace_back(stopOf(stop, before, readAndKeep));
        } catch (const Error& error) {
            throw Error(
                Engine::tr("Stop %1: %2").arg(lesson.stops.size() + 1).arg(error.message()));
        }
    }
    return lesson;
}

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        // Named like 06-ladder.json, so that they sort.
        for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList({u"*.json"_s}))
            lessons.emplace_back(readLessonFile(file.filePath())).name =
                file.baseName().section('-', 1);
        return lessons;
    }();
    return all;
}

Lesson readLesson(const QString& nameOrPath) {
    QStringList names;
    for (const Lesson& lesson : builtInLessons()) {
        if (lesson.name == nameOrPath) return lesson;
        names << lesson.name;
    }
    if (!QFileInfo(nameOrPath).isFile())
        throw Error(Engine::tr("The lesson '%1' is no file, and none of %2.")
                        .arg(nameOrPath.toStdString())
                        .arg(names.join(u", ").toStdString()));
    return readLessonFile(nameOrPath);
}

} // namespace ww::app
