#include "app/formats/RequestSettings.h"

#include "app/formats/ValueText.h"
#include "app/formats/numbers/NumberList.h"
#include "cuda/reduction/Catalogue.h"

#include <utility>

namespace ww::app {
namespace {

std::string spelledShape(const std::optional<Dim3>& shape) {
    if (!shape) return "auto";
    std::string text = std::to_string(shape->x);
    if (shape->count() != shape->x) text += "," + std::to_string(shape->y);
    if (shape->z != 1) text += "," + std::to_string(shape->z);
    return text;
}

Input formulaInput(const std::string& text) {
    if (const std::optional<Input> input = formulaNamed(text)) return *input;
    throw Error(Engine::tr("'%1' is none of %2.")
                    .arg(text)
                    .arg("digits, ones, iota, negiota, random:SEED"));
}

bool applyKernelSetting(UserKernel& kernel, const std::string& name, const std::string& value) {
    if (name == "code")
        kernel.source = value;
    else if (name == "file")
        kernel.fileName = value.substr(value.find_last_of("/\\") + 1);
    else if (name == "kernel")
        kernel.kernel = value;
    else if (name == "args")
        kernel.arguments = parseArguments(value);
    else if (name == "shared")
        kernel.sharedBytes = countOf<std::uint32_t>(value);
    else if (name == "out-length")
        kernel.outputLength = countOf<std::uint64_t>(value);
    else
        return false;
    return true;
}

void chooseOperation(Request& request, const std::string& name) {
    request.detectsOp = name == detectedOperation;
    request.op = request.detectsOp ? Operation::Sum : chosenFrom(operationNames, name);
}

void applySetting(Request& request, const std::string& name, const std::string& value) {
    if (name == "variant")
        request.variant = findVariant(value).name;
    else if (name == "n")
        request.n = parseCount(value, Field::Elements);
    else if (name == "block")
        request.block = shapeOf(value, Field::Block);
    else if (name == "grid")
        request.grid = shapeOf(value, Field::Grid);
    else if (name == "type")
        request.type = chosenFrom(typeNames, value);
    else if (name == "op")
        chooseOperation(request, value);
    else if (name == "input")
        request.input = formulaInput(value);
    else if (name == "numbers")
        request.input = {{InputKind::Listed}, listOfText(value)};
    else if (name == "schedule")
        request.schedule = chosenFrom(scheduleNames, value);
    else if (name == "order")
        request.order = countOf<std::uint64_t>(value);
    else if (name == "device")
        request.device = findGpuModel(value).id;
    else if (name == "arch")
        request.arch = countOf<int>(value);
    else if (name == "launch")
        request.watch.launch = countOf<std::uint32_t>(value);
    else if (name == "watch")
        request.watch.block = countOf<std::uint64_t>(value);
    else if (name == "checks")
        request.checks = chosenFrom(Names<bool, 2>{{"no", "yes"}}, value);
    else if (!request.user || !applyKernelSetting(*request.user, name, value))
        throw Error(Engine::tr("There is no such setting here."));
}

void addKernelSettings(Settings& all, const UserKernel& kernel) {
    all["code"] = kernel.source;
    all["file"] = kernel.fileName;
    if (!kernel.kernel.empty()) all["kernel"] = kernel.kernel;
    if (kernel.arguments) all["args"] = formatArguments(*kernel.arguments);
    if (kernel.sharedBytes) all["shared"] = std::to_string(*kernel.sharedBytes);
    if (kernel.outputLength) all["out-length"] = std::to_string(*kernel.outputLength);
}

} // namespace

Settings settingsOf(const Request& request) {
    Settings all{{"variant", request.variant},
                 {"n", std::to_string(request.n)},
                 {"block", spelledShape(request.block)},
                 {"grid", spelledShape(request.grid)},
                 {"type", typeNames(request.type)},
                 {"op", request.user && request.detectsOp ? std::string(detectedOperation)
                                                          : operationNames(request.op)},
                 {"schedule", scheduleNames(request.schedule)},
                 {"device", request.device},
                 {"arch", std::to_string(request.arch)},
                 {"launch", std::to_string(request.watch.launch)},
                 {"watch", std::to_string(request.watch.block)},
                 {"checks", request.checks ? "yes" : "no"}};
    if (request.order) all["order"] = std::to_string(*request.order);
    if (request.user) addKernelSettings(all, *request.user);
    const InputFormula& formula = request.input.formula;
    if (request.input.listed) {
        all["numbers"] = *textOfList(request.input.listed);
    } else if (formula.kind == InputKind::Random) {
        all["input"] = "random:" + std::to_string(formula.seed);
    } else {
        all["input"] = inputKindNames(formula.kind);
    }
    return all;
}

Request requestOf(const Settings& settings, Request defaults) {
    Request request = std::move(defaults);
    // First, so that the toy's usual sizes give way to those that are named.
    if (const auto device = settings.find("device");
        device != settings.end() && device->second == toy::id)
        chooseDevice(request, toy::id);
    if (settings.contains("code"))
        request.user = UserKernel{.fileName = "kernel.cu", .untrusted = true};
    for (const auto& [name, value] : settings) {
        try {
            applySetting(request, name, value);
        } catch (const Error& error) {
            throw Error(Engine::tr("The setting '%1': %2").arg(name).arg(error.message()),
                        error.field());
        }
    }
    if (settings.contains("numbers") && !settings.contains("n"))
        request.n = request.input.listed->size();
    return request;
}

} // namespace ww::app
