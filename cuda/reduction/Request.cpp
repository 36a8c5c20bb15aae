#include "cuda/reduction/Request.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <sstream>

namespace ww {
namespace {

void validateOnToy(const Request& request) {
    if (request.backend == Backend::Gpu)
        throw Error(
            Engine::tr("The toy machine exists only in the interpreter: no GPU can run it."));
    if (request.block && request.block->count() > toyMachine().threadsPerSm)
        throw Error(Engine::tr("A block of the toy machine holds at most %1 threads, not %2.")
                        .arg(toyMachine().threadsPerSm)
                        .arg(request.block->count()),
                    Field::Block);
}

void validateListed(const Request& request) {
    const std::vector<double>& values = *request.input.listed;
    if (request.n > values.size())
        throw Error(
            Engine::tr("n is %1, but the input has %2 numbers.").arg(request.n).arg(values.size()),
            Field::Elements);
    for (std::size_t i = 0; i < request.n; ++i) {
        const double value = values[i];
        const double element = request.input.at(request.type, i);
        if (request.type == ElementType::I32
                ? value == std::trunc(value) && value >= -0x1p31 && value < 0x1p31
                : std::isfinite(element) && (element == 0) == (value == 0))
            continue;
        const auto& lines = request.input.lines;
        const Message misfit =
            lines ? Engine::tr("Line %1 of the input has %2, which is no %3. Choose another type.")
                        .arg((*lines)[i])
                  : Engine::tr("Number %1 of the input, %2, is no %3. Choose another type.")
                        .arg(i + 1);
        throw Error(misfit.arg(formatElement(ElementType::F64, value)).arg(typeNames(request.type)),
                    Field::Input);
    }
}

} // namespace

std::uint64_t zeroedBytes(Role buffer, const Launch& launch, ElementType type) {
    constexpr std::uint64_t scratchBytes = 4096;
    constexpr std::uint64_t partialBytes = 16;
    switch (buffer) {
    case Role::Work: return launch.grid.count() * launch.threads() * sizeOf(type);
    case Role::Partials: return launch.grid.count() * partialBytes;
    default: return scratchBytes;
    }
}

std::vector<std::string> definesFor(ElementType type, Operation op) {
    std::string operation = operationNames(op);
    std::ranges::transform(operation, operation.begin(),
                           [](unsigned char c) { return std::toupper(c); });
    return {"WARPWALK_TYPE=" + cudaTypeNames(type), "WARPWALK_" + operation};
}

std::vector<Argument> parseArguments(std::string_view text) {
    std::vector<Argument> arguments;
    std::istringstream words{std::string(text)};
    for (std::string word; std::getline(words, word, ',');) {
        word.erase(0, word.find_first_not_of(' '));
        word.erase(word.find_last_not_of(' ') + 1);
        if (const auto role = roleNames.find(word)) {
            arguments.push_back({*role, {}});
            continue;
        }
        double number = 0;
        const char* const end = word.data() + word.size();
        const auto read = std::from_chars(word.data(), end, number);
        if (read.ec != std::errc() || read.ptr != end)
            throw Error(Engine::tr("'%1' is not an argument. Use a number or one of %2.")
                            .arg(word)
                            .arg(roleNames.list()),
                        Field::Arguments);
        arguments.push_back({Role::Number, word});
    }
    return arguments;
}

std::string formatArguments(const std::vector<Argument>& arguments) {
    std::string text;
    for (const Argument& argument : arguments)
        text += (text.empty() ? "" : ",") +
                (argument.role == Role::Number ? argument.number : roleNames(argument.role));
    return text;
}

void chooseDevice(Request& request, std::string_view id) {
    const bool wasToy = request.onToy();
    request.device = findGpuModel(id).id;
    if (request.onToy() == wasToy) return;
    if (!request.input.listed) request.n = wasToy ? Request().n : toy::elements;
    request.block = wasToy ? std::nullopt : std::optional(Dim3{toy::blockThreads});
    request.grid.reset();
    request.watch = {};
}

void validate(const Request& request) {
    if (request.n < 1 || request.n > limits::elements)
        throw Error(Engine::tr("n must be from 1 to %1 (2^33), not %2.")
                        .arg(limits::elements)
                        .arg(request.n),
                    Field::Elements);
    if (request.onToy()) validateOnToy(request);
    if (request.block) validateBlock(*request.block);
    if (request.grid) validateGrid(*request.grid);
    if (request.input.listed) validateListed(request);
    if (!request.user) {
        if (request.op == Operation::None)
            throw Error(Engine::tr("The built-in kernels are reductions: choose sum, min, max or "
                                   "dot. The operation 'none' is for kernels of your own."));
        return;
    }
    if (request.user->source.size() > limits::sourceBytes)
        throw Error(Engine::tr("The source is longer than the limit of 1 MiB."));
    const std::uint64_t length = request.user->outputLength.value_or(1);
    if (length < 1 || length > limits::outputElements)
        throw Error(
            Engine::tr("The output must have from 1 to %1 elements.").arg(limits::outputElements),
            Field::Arguments);
}

} // namespace ww
