#include "cuda/reduction/UserKernel.h"

#include <algorithm>
#include <cctype>

namespace ww {
namespace {

bool mentions(const std::string& name, std::initializer_list<std::string_view> parts) {
    std::string lower = name;
    std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return lower.find(part) != std::string::npos; });
}

} // namespace

std::vector<Argument> guessArguments(const KernelSignature& kernel, Operation op) {
    const std::vector<KernelSignature::Parameter>& parameters = kernel.parameters;
    std::vector<Argument> arguments(parameters.size(), {Role::Number, "1"});
    const auto isPointer = [](const auto& each) {
        return each.type.find('*') != std::string::npos || each.type == "Input";
    };
    const auto isConst = [](const auto& each) {
        return each.type.find("const") < each.type.find('*') || each.type == "Input";
    };
    const auto give = [&](Role role, auto fits) {
        if (std::ranges::find(arguments, role, &Argument::role) != arguments.end()) return;
        for (std::size_t k = 0; k < parameters.size(); ++k) {
            if (arguments[k].role != Role::Number ||
                isPointer(parameters[k]) == (role == Role::N) || !fits(parameters[k]))
                continue;
            arguments[k] = {role, {}};
            return;
        }
    };
    const auto any = [](const auto&) { return true; };
    const auto isWhole = [](const auto& each) {
        return !mentions(each.type, {"float", "double", "bool"});
    };

    give(Role::In, isConst);
    give(Role::Out, [&](const auto& each) {
        return !isConst(each) && mentions(each.name, {"out", "odata", "res", "dst", "dest"});
    });
    give(Role::In, any);
    give(Role::In2, isConst);
    const auto pointersLeft = std::ranges::count_if(parameters, isPointer) -
                              std::ranges::count_if(arguments, [](const Argument& each) {
                                  return each.role == Role::In;
                              });
    if ((op == Operation::Dot || op == Operation::None) && pointersLeft > 1 &&
        parameters[0].type != "Input")
        give(Role::In2, any);
    give(Role::Out, any);
    give(Role::Partials, [](const auto& each) { return mentions(each.name, {"partial"}); });
    give(Role::Work, [](const auto& each) { return each.name == "work"; });
    give(Role::Scratch, any);
    give(Role::N, [&](const auto& each) {
        return isWhole(each) && (each.name == "n" || each.name == "N" ||
                                 mentions(each.name, {"count", "len", "size", "num"}));
    });
    give(Role::N, isWhole);
    for (std::size_t k = 0; k < parameters.size(); ++k)
        if (arguments[k].role == Role::Number && isPointer(parameters[k]))
            arguments[k] = {Role::Partials, {}};
    return arguments;
}

} // namespace ww
