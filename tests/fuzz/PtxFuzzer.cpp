// Any text as PTX, through the parser, the interpreter and every check. It may be refused.

#include "cuda/reduction/Simulate.h"

namespace {

using namespace ww;

std::string firstEntryOf(const std::string& text) {
    const std::size_t keyword = text.find(".entry ");
    if (keyword == std::string::npos) return {};
    const std::size_t name = keyword + 7;
    return text.substr(name, text.find_first_of("( \n", name) - name);
}

std::vector<Argument> argumentsFor(const ptx::Kernel& program) {
    constexpr std::array roles{Role::In, Role::Out, Role::N, Role::Scratch};
    std::vector<Argument> arguments;
    for (const ptx::Parameter& parameter : program.parameters) {
        const bool pointer = parameter.bytes == 8 && !isFloat(parameter.type);
        arguments.push_back({pointer ? roles[arguments.size() % roles.size()] : Role::N, {}});
    }
    return arguments;
}

void interpretBriefly(const std::string& text) {
    const auto program = std::make_shared<const ptx::Kernel>(ptx::decode(text, firstEntryOf(text)));
    const Launch launch{.grid = {2}, .block = {40}, .sharedBytes = 256, .n = 70};
    Prepared prepared{.request = {.n = launch.n}, .device = findGpuModel("h200")};
    // The length picks the schedule, so that an input is plain PTX and nothing else.
    if (text.size() % 3 == 1) prepared.request.schedule = Schedule::Lockstep;
    if (text.size() % 3 == 2) prepared.request.order = 1;
    prepared.launches.push_back(
        {launch, program, argumentsFor(*program), ElementType::I32, Operation::Sum, 2});
    simulate(prepared, {{}, [](const Message& activity, double) {
                            if (activity.render() == "Interpreting") throw Cancelled();
                        }});
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        interpretBriefly({reinterpret_cast<const char*>(data), size});
    } catch (const Error&) {
        return 0;
    } catch (const Cancelled&) {
        return 0;
    }
    return 0;
}
