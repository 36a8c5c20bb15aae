#include "cuda/reduction/UserKernel.h"

#include "cuda/ptx/Syntax.h"
#include "cuda/reduction/PlainSource.h"
#include "cuda/reduction/Plan.h"
#include "cuda/reduction/Simulate.h"

#include <algorithm>
#include <limits>
#include <regex>
#include <utility>

namespace ww {
namespace {

/// The name to compile. A template with no arguments given gets the element type and block size.
std::string instanceOf(const KernelSignature& kernel, const Request& request,
                       const Launch& launch) {
    const std::string& wanted = request.user->kernel;
    if (const std::size_t open = wanted.find('<'); open != std::string::npos)
        return kernel.name + wanted.substr(open);
    std::string list;
    for (const KernelSignature::TemplateParameter& each : kernel.templateParameters) {
        // With a block of several dimensions, a number is rather a tile's side.
        if (!each.isType && each.hasDefault && launch.threads() != launch.block.x) break;
        list += (list.empty() ? "" : ",") +
                (each.isType ? cudaTypeNames(request.type) : std::to_string(launch.threads()));
    }
    return kernel.name + (kernel.templateParameters.empty() ? "" : '<' + list + '>');
}

/// A user's kernel, compiled.
struct Built {
    std::shared_ptr<const ptx::Kernel> kernel;
    std::vector<std::string> types;           ///< of its parameters
    std::optional<KernelSignature> signature; ///< none if it was not found by reading
};

/// Whether the type and the operation can change what the source compiles to.
bool readsOurMacros(const std::string& source) {
    if (definesOurMacros(source)) return false;
    return source.find("WARPWALK_") != std::string::npos ||
           source.find(".cuh") != std::string::npos || source.find(".h\"") != std::string::npos;
}

Built compileUserKernel(const Prepared& prepared, const KernelSignature* written,
                        Compiler& compiler, const Progress& progress) try {
    Compiled compiled = compiler.compile(userCompileJob(prepared), progress);
    Built built{
        std::make_shared<const ptx::Kernel>(ptx::decode(std::move(compiled.ptx), compiled.entry)),
        parameterTypesIn(compiled.typeMarker)};
    if (!written) return built;
    built.signature = *written;
    // A typedef can hide that a parameter is a pointer, or a float.
    std::vector<KernelSignature::Parameter>& parameters = built.signature->parameters;
    for (std::size_t k = 0; k < parameters.size() && parameters.size() == built.types.size(); ++k)
        if (parameters[k].type.find('*') == std::string::npos && parameters[k].type != "Input")
            parameters[k].type = built.types[k];
    return built;
} catch (const SourceError& error) {
    const std::string& name = prepared.request.user->fileName;
    if (name.empty()) throw;
    throw SourceError(error.message().replaced(ptx::syntax::userFileName, name),
                      error.diagnostics());
}

std::vector<Argument> argumentsOf(const Built& built, const UserKernel& user, Operation op) {
    if (user.arguments) return *user.arguments;
    return built.signature ? guessArguments(*built.signature, op) : parseArguments("in,out,n");
}

std::string parameterName(const Built& built, std::size_t k) {
    return built.signature && k < built.signature->parameters.size()
               ? built.signature->parameters[k].name
               : "";
}

/// The type of the kernel's input and output. Throws an Error if it is none that can be filled.
ElementType declaredType(const Built& built, const Request& request) {
    static const std::regex fillable(R"((?:unsigned |u)?(int|float|double)[234]?(?:_\d+a)?)"
                                     R"((?: const| volatile)*(?:\*| \(\*\)(?: ?\[\d+\])+))");
    const std::vector<Argument> arguments =
        argumentsOf(built, *request.user, request.detectsOp ? Operation::None : request.op);
    std::optional<ElementType> declared;
    for (const Role role : {Role::In, Role::In2, Role::Out}) {
        for (std::size_t k = 0; k < std::min(arguments.size(), built.types.size()); ++k) {
            const std::string& type = built.types[k];
            if (arguments[k].role != role || type.find('*') == std::string::npos ||
                type.starts_with("void"))
                continue;
            std::smatch parts;
            const auto own = std::regex_match(type, parts, fillable)
                                 ? cudaTypeNames.find(parts.str(1))
                                 : std::nullopt;
            if (role == Role::Out && declared && own != declared)
                throw Error(Engine::tr("The output '%1' is declared %2, but it must have the "
                                       "input's type, %3.")
                                .arg(parameterName(built, k))
                                .arg(type)
                                .arg(cudaTypeNames(*declared)),
                            Field::Arguments);
            if (!own || (declared && own != declared))
                throw Error(
                    Engine::tr("The parameter '%1' is declared %2. A kernel on its own is "
                               "given arrays of one type: int, float or double. For others, "
                               "write a main() and run it with 'warpwalk-cli program'.")
                        .arg(parameterName(built, k))
                        .arg(type),
                    Field::Arguments);
            declared = own;
        }
    }
    return declared.value_or(request.type);
}

/// Makes the launch for one operation.
void bind(Prepared& prepared, const Built& built, Launch launch, Operation op) {
    Request& request = prepared.request;
    const UserKernel& user = *request.user;
    request.op = op;
    prepared.listing.arguments = argumentsOf(built, user, op);
    const bool dynamic =
        std::ranges::any_of(built.kernel->sharedArrays, &ptx::SharedArray::dynamic);
    launch.sharedBytes =
        user.sharedBytes.value_or(dynamic ? launch.threads() * sizeOf(request.type) : 0);
    const std::uint64_t natural = op == Operation::None ? request.n : launch.grid.count();
    PreparedLaunch bound{launch,       built.kernel, prepared.listing.arguments,
                         request.type, op,           user.outputLength.value_or(natural)};
    for (std::size_t k = 0; k < bound.arguments.size(); ++k)
        if (const std::string name = parameterName(built, k); !name.empty())
            bound.names.try_emplace(bound.arguments[k].role, name);
    bound.secondInputFrom = user.secondInputFrom;
    bound.outputStart = user.outputStart;
    validate(bound, prepared.device);
    prepared.launches = {std::move(bound)};
}

/// The reduction whose result the kernel gives on random numbers, where it could not by chance.
Operation detectOperation(Prepared trial, const Built& built, const Launch& launch,
                          const Progress& progress) {
    using enum Operation;
    trial.request.input = {{InputKind::Random, 1}};
    trial.request.order.reset();
    for (const Operation op : {Sum, Max, Min, Dot}) {
        bind(trial, built, launch, op);
        if (trial.launches[0].outputLength >= launch.n) break; // a copy would pass
        const std::optional<bool> gives = givesItsResult(trial, progress);
        if (!gives) break;
        if (*gives) return op;
    }
    return None;
}

void requireInterpretable(const Launch& launch) {
    if (launch.n > limits::userElements || launch.grid.count() * launch.warps() > limits::userWarps)
        throw Error(Engine::tr("A kernel of your own is checked in every block, up to the limit of "
                               "2^28 elements and 2^24 warps. To time a larger launch unchecked, "
                               "give warpwalk-cli --backend gpu --force-gpu."),
                    launch.n > limits::userElements ? Field::Elements : Field::Grid);
}

void addNotes(Prepared& prepared, const ptx::Kernel& kernel) {
    const std::vector<ptx::Variable>& variables = kernel.module->variables();
    for (std::uint32_t k = 0; k < variables.size(); ++k)
        if (variables[k].space == ptx::Space::Const && variables[k].initial.empty() &&
            std::ranges::count(kernel.relocations, k, &ptx::Relocation::variable) > 0)
            prepared.notes.push_back(
                Engine::tr("The __constant__ variable '%1' holds zeros, since no host code runs "
                           "here. Give it an initial value, or use 'warpwalk-cli program'.")
                    .arg(variables[k].name));
    if (prepared.request.detectsOp && prepared.request.op == Operation::None)
        prepared.notes.push_back(
            Engine::tr("The output was not checked: it is no sum, minimum, maximum or dot product "
                       "of the input. If it should be one, choose that operation."));
}

} // namespace

const KernelSignature* chooseKernel(const std::vector<KernelSignature>& kernels,
                                    const std::string& wanted) {
    if (wanted.empty()) {
        if (kernels.empty())
            throw Error(Engine::tr("The source defines no __global__ function."), Field::Kernel);
        return &kernels.front();
    }
    const std::string name = wanted.substr(0, wanted.find('<'));
    for (const KernelSignature& kernel : kernels)
        if (kernel.name == name) return &kernel;
    for (const KernelSignature& kernel : kernels)
        if (kernel.name.ends_with("::" + name)) return &kernel;
    return nullptr;
}

CompileJob userCompileJob(const Prepared& prepared) {
    const Request& request = prepared.request;
    const UserKernel& user = *request.user;
    return {.source = user.source,
            .kernel = prepared.listing.kernel,
            .defines = readsOurMacros(user.source) ? definesFor(request.type, request.op)
                                                   : std::vector<std::string>(),
            .includeFolder = user.includeFolder,
            .arch = request.arch,
            .untrusted = user.untrusted,
            .headers = user.headers};
}

bool followsOperation(std::string_view source) {
    return source.find("\"reduction.cuh\"") != std::string_view::npos && !definesOurMacros(source);
}

void prepareUserKernel(Prepared& prepared, Compiler& compiler, const Progress& progress) {
    Request& request = prepared.request;
    const UserKernel& user = *request.user;
    Launch launch = firstLaunch(request, prepared.device);
    launch.grid = request.grid.value_or(Dim3{static_cast<std::uint32_t>(std::min<std::uint64_t>(
        divideUp(request.n, launch.threads()), std::numeric_limits<std::int32_t>::max()))});
    if (!request.insistsOnGpu()) requireInterpretable(launch);

    Listing& listing = prepared.listing;
    listing.fileName = user.fileName;
    listing.source = user.source;
    listing.kernels = findKernels(user.source);
    const KernelSignature* written = chooseKernel(listing.kernels, user.kernel);
    if (!written && user.source.find("#define") == std::string::npos) {
        std::string names;
        for (const KernelSignature& each : listing.kernels)
            names += (names.empty() ? "" : ", ") + each.name;
        throw Error(
            Engine::tr("The source has no kernel '%1'. It has: %2.").arg(user.kernel).arg(names),
            Field::Kernel);
    }
    listing.kernel = written ? instanceOf(*written, request, launch) : user.kernel;

    Built built = compileUserKernel(prepared, written, compiler, progress);
    const ElementType asked = std::exchange(request.type, declaredType(built, request));
    if (request.type != asked && followsOperation(user.source))
        built = compileUserKernel(prepared, written, compiler, progress);

    prepared.takesUnsigned = std::ranges::any_of(built.types, [](const std::string& type) {
        return type.starts_with('u') && type.find('*') != std::string::npos;
    });

    Operation op = request.op;
    if (request.detectsOp && !followsOperation(user.source))
        op = launch.n > limits::userElements ? Operation::None
                                             : detectOperation(prepared, built, launch, progress);
    bind(prepared, built, launch, op);
    if (op == Operation::None && prepared.launches[0].outputLength > limits::outputElements)
        throw Error(
            Engine::tr("The output of a kernel that is no reduction has n elements, and the "
                       "limit is 2^24. Use fewer, or choose the operation."),
            Field::Elements);
    addNotes(prepared, *built.kernel);
}

} // namespace ww
