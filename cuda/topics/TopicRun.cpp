#include "cuda/topics/TopicRun.h"

#include "cuda/topics/TopicKernels.h"

#include <algorithm>
#include <cstring>

namespace ww::topics {

ptx::Kernel decodeTopicKernel(Compiler& compiler, std::string_view file, const std::string& kernel,
                              const Progress& progress) {
    Compiled compiled = compileTopicKernel(compiler, file, kernel, progress);
    return ptx::decode(std::move(compiled.ptx), compiled.entry);
}

TopicRun runTopicKernel(const ptx::Kernel& program, const Launch& launch,
                        const std::vector<TopicArgument>& arguments, const sim::Options& options,
                        const std::vector<sim::Observer*>& observers) {
    sim::Device device;
    std::vector<sim::Allocation*> arrays;
    std::vector<std::byte> parameters(program.parameterBytes);
    for (std::size_t k = 0; k < program.parameters.size(); ++k) {
        std::uint64_t value = 0;
        if (const auto* array = std::get_if<TopicArray>(&arguments.at(k))) {
            const std::span<const std::byte> bytes = std::as_bytes(std::span(array->values));
            arrays.push_back(&device.allocate({array->name, bytes.size(), sizeof(std::int32_t)}));
            std::ranges::copy(bytes, arrays.back()->data);
            value = arrays.back()->address;
        } else {
            value = std::get<std::int64_t>(arguments[k]);
        }
        std::memcpy(&parameters[program.parameters[k].offset], &value,
                    std::min<std::size_t>(program.parameters[k].bytes, sizeof value));
    }

    FindingLog log;
    TopicRun run{device.launch({program, launch, log}, parameters, options, observers),
                 log.findings()};
    for (const sim::Allocation* array : arrays) {
        std::vector<std::int32_t>& values = run.arrays[array->name];
        values.resize(array->bytes / array->elementBytes);
        std::memcpy(values.data(), array->data, array->bytes);
    }
    return run;
}

} // namespace ww::topics
