#include "app/formats/RequestOptions.h"

#include "app/formats/Options.h"
#include "app/formats/SourceFile.h"
#include "app/formats/numbers/OwnNumbers.h"
#include "cuda/reduction/Catalogue.h"

#include <QFileInfo>

#include <utility>

namespace ww::app {
namespace {

Input readInputFile(const QString& path, const Options& options) {
    const NumberFormat format{options.has("column") ? options.text("column") : "",
                              options.choice("separator", separatorNames),
                              options.choice("decimal", decimalMarkNames)};
    const QString text = readTextFile(path, maxNumberFileBytes);
    try {
        const OwnNumbers numbers = readNumbers(text, format);
        for (const Message& note : numbers.notes) qInfo("%s", note.render().c_str());
        return numbers.input;
    } catch (const Error& error) {
        throw Error(Engine::tr("%1: %2").arg(path.toStdString()).arg(error.message()),
                    Field::Input);
    }
}

Input inputFrom(const Options& options) {
    const std::string name = options.text("input");
    if (const std::optional<Input> formula = formulaNamed(name)) return *formula;
    if (!QFileInfo::exists(QString::fromStdString(name)))
        throw Error(Engine::tr("The input '%1' is no file, and none of digits, ones, iota, negiota "
                               "and random:SEED.")
                        .arg(name),
                    Field::Input);
    return readInputFile(QString::fromStdString(name), options);
}

UserKernel userKernelFrom(const Options& options) {
    UserKernel kernel = readKernelFile(QString::fromStdString(options.text("source")));
    kernel.kernel = options.text("kernel");
    if (options.has("args")) kernel.arguments = parseArguments(options.text("args"));
    kernel.sharedBytes = options.count<std::uint32_t>("shared");
    kernel.outputLength = options.count<std::uint64_t>("out-length");
    return kernel;
}

} // namespace

void addRequestOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"variant", Options::tr("A built-in kernel; 'warpwalk-cli variants' lists them."), "NAME"},
        {"source", Options::tr("A .cu file of your own."), "FILE"},
        {"kernel", Options::tr("Which of its kernels, such as ns::sum<float,256>."), "NAME"},
        {"args",
         Options::tr(
             "Its arguments in order: in, in2, out, n, scratch, work, partials or a number."),
         "LIST"},
        {"shared", Options::tr("Its dynamic shared memory."), "BYTES"},
        {"out-length", Options::tr("The elements of its output."), "N"},
        {"n", Options::tr("The elements of the input."), "N"},
        {"block", Options::tr("The threads of a block."), "X[,Y[,Z]]"},
        {"grid", Options::tr("The blocks of the grid; automatic if left out."), "X[,Y[,Z]]"},
        {"type", Options::tr("i32, f32 or f64."), "TYPE"},
        {"op",
         Options::tr(
             "sum, min, max or dot. For a source also none, or auto, which is its default."),
         "OP"},
        {"input",
         Options::tr("digits, ones, iota, negiota, random:SEED, or a text or CSV file of numbers."),
         "INPUT"},
        {"column", Options::tr("That file's column: its heading, its number from 1, or all."),
         "COLUMN"},
        {"separator",
         Options::tr("Between its cells, where that is in doubt: tab, semicolon, bar, comma, space "
                     "or none."),
         "NAME"},
        {"decimal", Options::tr("Its decimal mark, where that is in doubt: point or comma."),
         "MARK"},
        {"backend", Options::tr("auto, sim or gpu."), "BACKEND"},
        {"schedule", Options::tr("volta or lockstep."), "SCHEDULE"},
        {"order", Options::tr("Interleave warps and blocks in another order."), "SEED"},
        {"device",
         Options::tr("The GPU whose limits the interpreter keeps to, or toy for warps of 4 lanes "
                     "and 4 banks."),
         "NAME"},
        {"arch", Options::tr("The compute capability to compile for, such as 80."), "NUMBER"},
        {"watch", Options::tr("The block whose steps are traced."), "BLOCK"},
        {"no-checks", Options::tr("Look for no races, undefined values or lost inputs.")},
        {"force-gpu", Options::tr("Send the kernel to the GPU even if the interpreter saw it hang "
                                  "or leave its memory.")},
    });
}

Request requestFrom(const QCommandLineParser& parser, Request defaults) {
    const Options options(parser);
    Request request = std::move(defaults);
    if (options.has("source") && options.has("variant"))
        throw Error(Engine::tr("Give --variant or --source, not both."));
    for (const char* name : {"kernel", "args", "shared", "out-length"})
        if (options.has(name) && !options.has("source"))
            throw Error(Engine::tr("--%1 needs --source.").arg(name));
    if (options.has("source")) request.user = userKernelFrom(options);
    if (options.has("variant")) {
        request.variant = findVariant(options.text("variant")).name;
        request.user.reset();
    }

    if (options.has("device")) chooseDevice(request, options.text("device"));
    if (options.has("input")) request.input = inputFrom(options);
    const bool fromFile = options.has("input") && request.input.listed;
    for (const char* name : {"column", "separator", "decimal"})
        if (options.has(name) && !fromFile)
            throw Error(Engine::tr("--%1 needs --input FILE.").arg(name));
    request.n = options.count<std::uint64_t>("n").value_or(fromFile ? request.input.listed->size()
                                                                    : request.n);
    if (options.has("block")) request.block = parseDim3(options.text("block"), Field::Block);
    if (options.has("grid")) request.grid = shapeOf(options.text("grid"), Field::Grid);
    options.choose("type", typeNames, request.type);
    if (options.has("op") || options.has("source") || options.has("variant"))
        request.detectsOp =
            request.user && (!options.has("op") || options.text("op") == detectedOperation);
    if (request.detectsOp)
        request.op = Operation::Sum;
    else
        options.choose("op", operationNames, request.op);
    options.choose("backend", backendNames, request.backend);
    options.choose("schedule", scheduleNames, request.schedule);
    if (options.has("order")) request.order = options.count<std::uint64_t>("order");
    request.arch = options.count<int>("arch").value_or(request.arch);
    // The block that the defaults watch may not exist in another launch.
    for (const char* name : {"variant", "source", "input", "n", "block", "grid"})
        if (options.has(name)) request.watch = {};
    request.watch.block = options.count<std::uint64_t>("watch").value_or(request.watch.block);
    if (options.has("no-checks")) request.checks = false;
    request.forceGpu = options.has("force-gpu");
    return request;
}

UserKernel readKernelFile(const QString& path) {
    UserKernel kernel;
    kernel.source = readSourceFile(path).toStdString();
    kernel.fileName = QFileInfo(path).fileName().toStdString();
    kernel.includeFolder = QFileInfo(path).absolutePath().toStdString();
    return kernel;
}

} // namespace ww::app
