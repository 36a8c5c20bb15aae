// Launching kernels, and asking about them.

#include "cuda/models/Occupancy.h"
#include "cuda/runtime/Assembler.h"
#include "cuda/runtime/GpuProperties.h"
#include "cuda/runtime/Runtime.h"
#include "cuda/support/Demangle.h"
#include "cuda/support/Limits.h"

#include <cstdio>
#include <cstring>
#include <utility>

using namespace ww;
using namespace ww::runtime;

namespace {

/// About half a minute of interpreting.
constexpr std::uint64_t programWatchdog = std::uint64_t{1} << 34;
constexpr std::size_t maxPrintedBytes = 64 << 20;

/// What stands between <<< and >>>.
struct Configuration {
    dim3 grid;
    dim3 block;
    std::size_t sharedBytes = 0;
    cudaStream_t stream = nullptr;
    bool cooperative = false;
    std::optional<Place> place = {};
};

/// A launch's arguments may themselves launch.
thread_local std::vector<Configuration> pushed;
/// Of the configuration just popped. The launch itself comes from a stub that nvcc wrote.
thread_local std::optional<Place> poppedFrom;

Registry::Function& functionOf(Runtime& runtime, const void* onHost) {
    const auto found = runtime.registry.functions.find(onHost);
    require(found != runtime.registry.functions.end(), cudaErrorInvalidResourceHandle,
            Engine::tr("The function is no kernel."));
    return found->second;
}

std::uint32_t dynamicSharedAllowed(const Registry::Function& function, const ptx::Kernel& kernel) {
    return function.maxDynamicShared.value_or(
        limits::defaultSharedBytes -
        std::min(limits::defaultSharedBytes, kernel.staticSharedBytes));
}

/// None where ptxas cannot assemble the module.
std::optional<std::uint32_t> registersOf(const Registry::Function& function,
                                         const ptx::Kernel& kernel) {
    const RunSettings& settings = Runtime::instance().settings;
    std::optional<std::string>& log = function.unit->assemblerLog;
    if (!log)
        log = assemblerLog(settings.ptxas, kernel.text(), settings.gpu.capability,
                           settings.cacheFolder);
    return registersIn(*log, kernel.entry);
}

std::optional<Occupancy> occupancyFor(const GpuModel& gpu, const Registry::Function& function,
                                      const ptx::Kernel& kernel, std::uint32_t threads,
                                      std::uint64_t dynamicShared) {
    const std::uint64_t shared = kernel.staticSharedBytes + dynamicShared;
    if (threads > limits::blockThreads || shared > gpu.sharedPerBlock) return std::nullopt;
    return occupancyOf(gpu, {threads, registersOf(function, kernel).value_or(assumedRegisters),
                             static_cast<std::uint32_t>(shared)});
}

std::uint32_t blocksPerSm(const GpuModel& gpu, const Registry::Function& function,
                          const ptx::Kernel& kernel, std::uint32_t threads,
                          std::uint64_t dynamicShared) {
    return occupancyFor(gpu, function, kernel, threads, dynamicShared)
        .value_or(Occupancy())
        .blocksPerSm;
}

/// Throws the Failure that a GPU would give.
Launch validated(const Configuration& wanted, const Registry::Function& function,
                 const ptx::Kernel& kernel, const GpuModel& gpu) {
    const auto refuse = [](cudaError_t error, const Message& reason) {
        throw Failure{
            error, reason, FindingKind::InvalidLaunch,
            Engine::tr(
                "The kernel did not run. Mend the launch, and call cudaGetLastError() after it.")};
    };
    const Launch launch{{wanted.grid.x, wanted.grid.y, wanted.grid.z},
                        {wanted.block.x, wanted.block.y, wanted.block.z},
                        static_cast<std::uint32_t>(wanted.sharedBytes)};
    try {
        validateBlock(launch.block);
        validateGrid(launch.grid);
    } catch (const Error& error) {
        refuse(CUDART_VERSION < 13000 ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue,
               error.message());
    }
    if (kernel.maxThreads != 0 && launch.threads() > kernel.maxThreads)
        refuse(cudaErrorInvalidValue,
               Engine::tr("This kernel's launch bounds allow at most %1 threads a block.")
                   .arg(kernel.maxThreads));
    requireStaticSharedFits(kernel.staticSharedBytes);
    try {
        requireRegistersFit(registersOf(function, kernel).value_or(0), launch.threads());
    } catch (const Error& error) {
        refuse(cudaErrorLaunchOutOfResources, error.message());
    }
    if (const std::uint32_t allowed = dynamicSharedAllowed(function, kernel);
        wanted.sharedBytes > allowed)
        refuse(cudaErrorInvalidValue,
               Engine::tr("It asks for %1 bytes of dynamic shared memory, and the kernel may have "
                          "%2. cudaFuncSetAttribute can raise that.")
                   .arg(wanted.sharedBytes)
                   .arg(allowed));
    if (!wanted.cooperative) return launch;
    const std::uint32_t resident =
        gpu.sms * blocksPerSm(gpu, function, kernel, launch.threads(), launch.sharedBytes);
    if (launch.grid.count() > resident)
        refuse(cudaErrorCooperativeLaunchTooLarge,
               Engine::tr("A grid-wide barrier needs every block resident at once. The %1 holds %2 "
                          "such blocks, not %3.")
                   .arg(gpu.name)
                   .arg(resident)
                   .arg(launch.grid.count()));
    return launch;
}

cudaError_t errorFor(sim::Fault fault) {
    constexpr std::array errors{cudaSuccess, cudaErrorIllegalAddress, cudaErrorMisalignedAddress,
                                cudaErrorAssert, cudaErrorLaunchFailure};
    return errors.at(static_cast<std::size_t>(fault));
}

void printAssertion(const Finding& finding) {
    const auto* failure = std::get_if<evidence::FailedAssertion>(&finding.evidence);
    if (!failure || !failure->condition) return;
    const auto& [thread, block, threadAxes, blockAxes, place, writes] = failure->actor;
    std::fprintf(stderr,
                 "%s:%d: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n",
                 place.file.c_str(), place.line, failure->function.c_str(), block.x, block.y,
                 block.z, thread.x, thread.y, thread.z, failure->condition->c_str());
}

void interpret(Runtime& runtime, const Stream& stream, Registry::Function& function,
               const Launch& launch, std::span<const std::byte> arguments, bool cooperative) {
    const ptx::Kernel& kernel = *function.kernel;
    const RunSettings& settings = runtime.settings;
    Reporter& reporter = runtime.reporter;
    const std::string name = functionNameOf(kernel.entry);
    const auto showProgress = [&](const Message&, double fraction) {
        reporter.showProgress(name, fraction);
        if (runtime.log.findings().size() > reporter.findingsSent())
            reporter.findings(runtime.log.findings());
    };
    const sim::Options options{
        .schedule = settings.schedule,
        .order = settings.order,
        .residentBlocks =
            std::max(1U, settings.gpu.residentBlocks(launch.threads(), kernel.staticSharedBytes +
                                                                           launch.sharedBytes)),
        .sms = settings.gpu.sms,
        .watchdog = settings.hasTimeout ? ~std::uint64_t{0} : programWatchdog,
        .maxPrintedBytes = maxPrintedBytes,
        .hasGridBarrier = cooperative,
        .ofProgram = true,
        .progress = {{}, showProgress}};

    if (runtime.journal) {
        replay::LaunchEntry entry{.number = reporter.launches(),
                                  .symbol = kernel.entry,
                                  .launch = launch,
                                  .arguments = {arguments.begin(), arguments.end()},
                                  .textures = runtime.device.textures,
                                  .schedule = options.schedule,
                                  .residentBlocks = options.residentBlocks,
                                  .sms = options.sms,
                                  .cooperative = cooperative};
        for (const sim::Allocation* variable : runtime.device.variablesOf(kernel.module))
            entry.variables.push_back(variable->address);
        runtime.journal->beginLaunch(runtime.device, reporter.calls(), std::move(entry),
                                     *kernel.module);
    }
    runtime.log.beginLaunch(reporter.launches());
    launch::Result result = launch::run({runtime.device, kernel, launch, arguments, options,
                                         settings.checks ? &runtime.defined : nullptr},
                                        function.care, runtime.log);
    const sim::Outcome& outcome = result.outcome;
    reporter.hideProgress();
    runtime.costs += result.costs;
    const std::optional<std::uint32_t> registers = registersOf(function, kernel);
    const std::optional<Occupancy> occupancy =
        registers
            ? occupancyFor(settings.gpu, function, kernel, launch.threads(), launch.sharedBytes)
            : std::nullopt;
    reporter.launch({name, runtime.place(), launch, result.counters, std::move(result.costs),
                     registers, occupancy, runtime.numberOf(stream)});
    if (occupancy && occupancy->fraction < 0.5 &&
        launch.grid.count() > std::uint64_t{settings.gpu.sms} * occupancy->blocksPerSm)
        reporter.note(
            Engine::tr(
                "%1 can fill only %2% of an SM's warps on the %3. What runs out first is: %4.")
                .arg(name)
                .arg(static_cast<int>(100 * occupancy->fraction))
                .arg(settings.gpu.name)
                .arg(resourceNames(occupancy->limitedBy)),
            runtime.place());

    runtime.issue(stream, name, std::move(result.use));
    for (const sim::Allocation* target : result.targets)
        runtime.writers[target] = {name, runtime.place(), launch};
    runtime.printed += outcome.printed;
    if (outcome.printedCut)
        reporter.note(Engine::tr("%1 printed more than the limit of 64 MiB. The rest is not shown.")
                          .arg(name),
                      runtime.place());
    runtime.fault = errorFor(outcome.fault);
    if (outcome.fault == sim::Fault::Assertion) printAssertion(runtime.log.findings().back());
    if (outcome.finished || outcome.fault != sim::Fault::None) return;
    runtime.flushPrinted();
    runtime.stop(Engine::tr("The launch of %1 does not end. If it is only slow, --timeout gives it "
                            "as long as you say.")
                     .arg(name),
                 runtime.place(), /*atLimit=*/false);
}

cudaError_t launchKernel(const char* name, const void* onHost, void** arguments,
                         const Configuration& wanted) {
    const auto body = [&](Runtime& runtime) {
        Registry::Function& function = functionOf(runtime, onHost);
        runtime.streamOf(wanted.stream);
        const ptx::Kernel& kernel = runtime.registry.kernelOf(function);
        const Launch launch = validated(wanted, function, kernel, runtime.settings.gpu);
        std::vector<std::byte> bytes(kernel.parameterBytes);
        for (std::size_t k = 0; k < kernel.parameters.size(); ++k)
            std::memcpy(&bytes[kernel.parameters[k].offset], arguments[k],
                        kernel.parameters[k].bytes);
        runtime.submit(wanted.stream, [&runtime, &function, launch, bytes,
                                       together = wanted.cooperative](const Stream& stream) {
            interpret(runtime, stream, function, launch, bytes, together);
        });
    };
    return Runtime::instance().call(name, Needs::Context, body, std::exchange(poppedFrom, {}));
}

cudaError_t occupancy(const char* name, int* blocks, const void* onHost, int threads,
                      std::size_t sharedBytes) {
    return api(name, Needs::Context, [&](Runtime& runtime) {
        Registry::Function& function = functionOf(runtime, onHost);
        const ptx::Kernel& kernel = runtime.registry.kernelOf(function);
        require(threads > 0, cudaErrorInvalidValue);
        give(blocks, static_cast<int>(blocksPerSm(runtime.settings.gpu, function, kernel, threads,
                                                  sharedBytes)));
        if (!registersOf(function, kernel))
            runtime.reporter.note(Engine::tr("Occupancy is worked out for %1 registers a thread. A "
                                             "GPU's compiler may use more.")
                                      .arg(assumedRegisters),
                                  runtime.place());
    });
}

} // namespace

extern "C" {

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, std::size_t sharedBytes,
                                     cudaStream_t stream) {
    Runtime& runtime = Runtime::instance();
    const std::scoped_lock lock(runtime.mutex);
    pushed.push_back({grid, block, sharedBytes, stream, false, runtime.sources.caller()});
    return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3* grid, dim3* block, std::size_t* sharedBytes,
                                       void* stream) {
    if (pushed.empty()) return Runtime::lastError() = cudaErrorMissingConfiguration;
    const Configuration top = pushed.back();
    pushed.pop_back();
    *grid = top.grid;
    *block = top.block;
    *sharedBytes = top.sharedBytes;
    *static_cast<cudaStream_t*>(stream) = top.stream;
    poppedFrom = top.place;
    return cudaSuccess;
}

cudaError_t __cudaGetKernel(const void** handle, const void* onHost) {
    *handle = onHost;
    return cudaSuccess;
}

cudaError_t cudaLaunchKernel(const void* onHost, dim3 grid, dim3 block, void** arguments,
                             std::size_t sharedBytes, cudaStream_t stream) {
    return launchKernel(__func__, onHost, arguments, {grid, block, sharedBytes, stream});
}
cudaError_t __cudaLaunchKernel(const void* handle, dim3 grid, dim3 block, void** arguments,
                               std::size_t sharedBytes, cudaStream_t stream) {
    return launchKernel("cudaLaunchKernel", handle, arguments, {grid, block, sharedBytes, stream});
}
cudaError_t cudaLaunchCooperativeKernel(const void* onHost, dim3 grid, dim3 block, void** arguments,
                                        std::size_t sharedBytes, cudaStream_t stream) {
    return launchKernel(__func__, onHost, arguments, {grid, block, sharedBytes, stream, true});
}
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* given, const void* onHost,
                                void** arguments) {
    Configuration wanted{given->gridDim, given->blockDim, given->dynamicSmemBytes, given->stream};
    for (const cudaLaunchAttribute& attribute : std::span(given->attrs, given->numAttrs))
        if (attribute.id == cudaLaunchAttributeCooperative)
            wanted.cooperative = attribute.val.cooperative != 0;
    return launchKernel(__func__, onHost, arguments, wanted);
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* onHost) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        Registry::Function& function = functionOf(runtime, onHost);
        const ptx::Kernel& kernel = runtime.registry.kernelOf(function);
        cudaFuncAttributes has{};
        has.sharedSizeBytes = kernel.staticSharedBytes;
        has.localSizeBytes = kernel.functions[0].frameBytes;
        has.maxThreadsPerBlock =
            static_cast<int>(kernel.maxThreads != 0 ? kernel.maxThreads : limits::blockThreads);
        has.maxDynamicSharedSizeBytes = static_cast<int>(dynamicSharedAllowed(function, kernel));
        has.numRegs = static_cast<int>(registersOf(function, kernel).value_or(assumedRegisters));
        has.ptxVersion = kernel.module->tree().capability;
        has.binaryVersion = runtime.settings.gpu.capability;
        give(attributes, has);
    });
}

cudaError_t cudaFuncSetAttribute(const void* onHost, cudaFuncAttribute attribute, int value) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) {
        Registry::Function& function = functionOf(runtime, onHost);
        if (attribute != cudaFuncAttributeMaxDynamicSharedMemorySize) return; // the rest are hints
        const GpuModel& gpu = runtime.settings.gpu;
        const std::int64_t shared =
            std::int64_t{value} + runtime.registry.kernelOf(function).staticSharedBytes;
        require(value >= 0 && shared <= gpu.sharedPerBlock, cudaErrorInvalidValue,
                Engine::tr("A block of the %1 has at most %2 bytes of shared memory, not %3.")
                    .arg(gpu.name)
                    .arg(gpu.sharedPerBlock)
                    .arg(shared));
        function.maxDynamicShared = value;
    });
}

cudaError_t cudaFuncSetCacheConfig(const void* onHost, cudaFuncCache) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) { functionOf(runtime, onHost); });
}
cudaError_t cudaFuncSetSharedMemConfig(const void* onHost, cudaSharedMemConfig) {
    return api(__func__, Needs::Context, [&](Runtime& runtime) { functionOf(runtime, onHost); });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* onHost,
                                                          int threads, std::size_t sharedBytes) {
    return occupancy(__func__, blocks, onHost, threads, sharedBytes);
}
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* onHost,
                                                                   int threads,
                                                                   std::size_t sharedBytes,
                                                                   unsigned) {
    return occupancy(__func__, blocks, onHost, threads, sharedBytes);
}

} // extern "C"
