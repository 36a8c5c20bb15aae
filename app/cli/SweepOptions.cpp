#include "app/cli/SweepOptions.h"

#include "app/formats/Options.h"

namespace ww::cli {

void addKernelOptions(QCommandLineParser& parser) {
    parser.addOptions({{"block", "Threads a block; 256 unless given.", "THREADS"},
                       {"type", "i32, f32 or f64.", "TYPE"},
                       {"op", "sum, min, max or dot.", "OP"},
                       {"source", "A .cu file of your own, in place of a built-in kernel.", "FILE"},
                       {"kernel", "Which of its kernels.", "NAME"},
                       {"args", "Its arguments, as for run.", "LIST"},
                       {"out-length", "The elements of its output.", "N"}});
}

SweepSettings kernelSettingsFrom(const QCommandLineParser& parser) {
    const app::Options options(parser);
    for (const char* name : {"kernel", "args", "out-length", "grid", "input"})
        if (parser.optionNames().contains(name))
            throw Error(Engine::tr("--%1 needs --source.").arg(name));
    SweepSettings settings;
    if (options.has("variant")) settings.variant = findVariant(options.text("variant")).name;
    settings.block = options.count<std::uint32_t>("block").value_or(settings.block);
    options.choose("type", typeNames, settings.type);
    options.choose("op", operationNames, settings.op);
    return settings;
}

} // namespace ww::cli
