#include "app/cli/SweepOptions.h"

#include "app/formats/Options.h"

namespace ww::cli {

void addKernelOptions(QCommandLineParser& parser) {
    parser.addOptions({{"block", "Threads a block; 256 unless given.", "THREADS"},
                       {"type", "i32, f32 or f64.", "TYPE"},
                       {"op", "sum, min, max or dot.", "OP"}});
}

SweepSettings kernelSettingsFrom(const QCommandLineParser& parser) {
    const app::Options options(parser);
    SweepSettings settings;
    if (options.has("variant")) settings.variant = findVariant(options.text("variant")).name;
    settings.block = options.count<std::uint32_t>("block").value_or(settings.block);
    options.choose("type", typeNames, settings.type);
    options.choose("op", operationNames, settings.op);
    return settings;
}

} // namespace ww::cli
