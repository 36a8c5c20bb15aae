#include "app/cli/Command.h"
#include "app/cli/ProgramFlags.h"
#include "app/formats/Json.h"
#include "app/formats/Options.h"
#include "app/formats/Utf8.h"
#include "app/process/System.h"
#include "app/program/ProgramReplay.h"

namespace ww::cli {
namespace {

void addInspectFlags(QCommandLineParser& parser) {
    addProgramFlags(parser);
    parser.addOptions({{"launch", "The launch, counted from 0.", "K"},
                       {"block", "The block's index. Default: the first.", "X,Y,Z"},
                       {"thread", "The thread's index in it. Default: the first.", "X,Y,Z"}});
}

/// The rank of the index that an option gives, among `size`.
std::uint64_t rankFrom(const QCommandLineParser& parser, const QString& option, const Dim3& size) {
    const QStringList words =
        parser.isSet(option) ? parser.value(option).split(',') : QStringList();
    const std::array sides{size.x, size.y, size.z};
    std::uint64_t rank = 0;
    bool fits = words.size() <= std::ssize(sides);
    for (qsizetype axis = std::ssize(sides); fits && axis-- > 0;) {
        const std::uint64_t index = words.value(axis, "0").toULongLong(&fits);
        fits = fits && index < sides.at(axis);
        rank = rank * sides.at(axis) + index;
    }
    if (!fits)
        throw Error(
            Engine::tr("--%1 takes an index from 0,0,0 to %2,%3,%4 in this launch, not '%5'.")
                .arg(option.toStdString())
                .arg(size.x - 1)
                .arg(size.y - 1)
                .arg(size.z - 1)
                .arg(parser.value(option).toStdString()));
    return rank;
}

QJsonValue jsonOf(const debuginfo::Value& value, const replay::BlockTrace& trace) {
    using enum debuginfo::Type::Kind;
    if (!value.isSet()) return {};
    const auto whole = static_cast<qint64>(value.bits());
    const QString text = app::text(trace.textOf(value));
    switch (value.type->kind) {
    case Bool: return whole != 0;
    case Enum:
    case Signed: return whole;
    case Unsigned: return whole >= 0 ? QJsonValue(whole) : value.number();
    case Float: return std::isfinite(value.number()) ? QJsonValue(text.toDouble()) : text;
    case Array:
        return app::arrayOf(value.parts(),
                            [&](const debuginfo::Value& part) { return jsonOf(part, trace); });
    case Struct: {
        QJsonObject members;
        for (std::size_t k = 0; const debuginfo::Value& part : value.parts())
            members[app::text(value.type->members[k++].name)] = jsonOf(part, trace);
        return members;
    }
    default: return text;
    }
}

void printStops(const replay::BlockTrace& trace, std::uint32_t lane, bool asJson) {
    QJsonArray stops;
    for (const replay::Stop* stop : trace.stopsOf(lane)) {
        const Place place = trace.placeOf(stop->line);
        QJsonObject variables;
        std::string line = place.file + ':' + std::to_string(place.line) + ": " +
                           std::string(stop->function) + ':';
        for (const auto& values : stop->variables)
            if (asJson)
                variables[app::text(values->variable->name)] = jsonOf((*values)[lane], trace);
            else
                line += "  " + values->variable->name + " = " + trace.textOf((*values)[lane]);
        if (!asJson) print(app::text(line));
        stops.append(QJsonObject{{"file", app::text(place.file)},
                                 {"line", place.line},
                                 {"function", QString::fromUtf8(stop->function)},
                                 {"variables", variables}});
    }
    if (asJson)
        printJson({{"format", 1},
                   {"stops", stops},
                   {"finished", trace.finished},
                   {"truncated", trace.truncated}});
    else if (!trace.finished)
        print(trace.truncated ? "The trace ends here, at its limit."
                              : "The block does not come to its end.");
}

ExitStatus inspect(const QCommandLineParser& parser) try {
    auto [sources, options] = programFrom(parser);
    if (options.onGpu)
        throw Error(
            Engine::tr("Only the interpreter can step through a kernel. Leave out --backend gpu."));
    const std::uint64_t launch = app::Options(parser).count<std::uint64_t>("launch").value_or(0);
    options.capturesOutput = true;
    options.firstKeptLaunch = launch;
    const Progress progress{app::catchInterrupts()};
    const app::KeptRun run = runAndKeep(sources, options, progress);
    if (!run.replayer->keeps(launch))
        throw Error(
            run.report.stop
                ? run.report.stop->reason
                : Engine::tr(
                      "There is no launch %1. Launches count from 0, and the program made %2.")
                      .arg(launch)
                      .arg(run.report.launches().size()));
    const Launch shape = run.replayer->shapeOf(launch);
    const std::uint64_t block = rankFrom(parser, "block", shape.grid);
    const auto thread = static_cast<std::uint32_t>(rankFrom(parser, "thread", shape.block));
    printStops(run.replayer->trace(launch, block, thread / lanesPerWarp, progress),
               thread % lanesPerWarp, parser.isSet("json"));
    return Clean;
} catch (const Cancelled&) {
    throw Error(Engine::tr("The program was interrupted."));
}

} // namespace

Command inspectCommand() {
    return {"inspect",
            "Run a program, and list the lines that one thread runs, with its variables.",
            addInspectFlags, inspect,
            /*takesFiles=*/true};
}

} // namespace ww::cli
