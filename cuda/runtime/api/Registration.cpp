// What nvcc's generated code calls, unseen by the program's author.

#include "cuda/runtime/Runtime.h"

using namespace ww;
using namespace ww::runtime;

namespace {

Registry::Unit* unitOf(void** handle) { return reinterpret_cast<Registry::Unit*>(handle); }

} // namespace

extern "C" {

void** __cudaRegisterFatBinary(void* wrapper) {
    struct Wrapper {
        int magic;
        int version;
        const void* data;
    };
    return reinterpret_cast<void**>(&Runtime::instance().registry.units.emplace_back(
        Registry::Unit{static_cast<const Wrapper*>(wrapper)->data}));
}

/// Called by what warpwalk-nvcc builds, in place of what a device link would make.
void __cudaRegisterRelocatable(void* wrapper, void (*registerContents)(void**)) {
    void** const unit = __cudaRegisterFatBinary(wrapper);
    unitOf(unit)->relocatable = true;
    registerContents(unit);
}

void __cudaRegisterFatBinaryEnd(void**) {}
void __cudaUnregisterFatBinary(void**) {}

void __cudaRegisterFunction(void** unit, const char* onHost, char*, const char* symbol, int, uint3*,
                            uint3*, dim3*, dim3*, int*) {
    Runtime::instance().registry.functions[onHost] = {unitOf(unit), symbol};
}

void __cudaRegisterVar(void** unit, char* onHost, char*, const char* symbol, int, std::size_t, int,
                       int) {
    Runtime::instance().registry.variables[onHost] = {unitOf(unit), symbol};
}

void __cudaRegisterManagedVar(void** unit, void** onHost, char*, const char* symbol, int,
                              std::size_t, int, int) {
    unitOf(unit)->managed.emplace_back(onHost, symbol);
}

/// Comes before the host's first use of a __managed__ variable.
char __cudaInitModule(void** handle) {
    Runtime& runtime = Runtime::instance();
    const std::scoped_lock lock(runtime.mutex);
    Registry::Unit& unit = *unitOf(handle);
    try {
        const std::shared_ptr<const ptx::Module>& module = runtime.registry.moduleOf(unit);
        for (const auto& [onHost, symbol] : unit.managed) {
            *onHost =
                runtime.device.variablesOf(module)[module->findVariable(symbol).value()]->data;
            runtime.registry.variables[*onHost] = {&unit, symbol};
        }
    } catch (const Error& error) {
        runtime.stop(error.message(), runtime.sources.caller());
    }
    return 1;
}

} // extern "C"
