#pragma once

#include "cuda/launch/CheckedLaunch.h"

#include <deque>

namespace ww::runtime {

/// The modules, kernels and variables that nvcc's generated code announces before main().
class Registry {
public:
    /// One source file's device code. It is parsed when first needed.
    struct Unit {
        const void* fatBinary = nullptr;
        bool relocatable = false; ///< compiled separately, to be linked with the others that were
        std::shared_ptr<const ptx::Module> module = {};
        std::optional<std::string> assemblerLog = {};
        /// The host's pointers to its __managed__ variables, by symbol.
        std::vector<std::pair<void**, std::string>> managed;
    };
    struct Function {
        Unit* unit = nullptr;
        std::string symbol;
        std::optional<ptx::Kernel> kernel;
        std::optional<std::uint32_t> maxDynamicShared; ///< bytes, once the program has opted in
        launch::Care care = launch::Care::Screened;
    };
    struct Variable {
        Unit* unit = nullptr;
        std::string symbol;
    };

    explicit Registry(ptx::syntax::UserFiles userFiles) : m_userFiles(std::move(userFiles)) {}

    /// These throw an Error. An `image` is a fat binary, or PTX.
    Unit& load(const void* image);
    const std::shared_ptr<const ptx::Module>& moduleOf(Unit& unit);
    const ptx::Kernel& kernelOf(Function& function);

    std::deque<Unit> units;
    /// By the address of what stands for each in host code.
    std::map<const void*, Function> functions;
    std::map<const void*, Variable> variables;

private:
    ptx::syntax::UserFiles m_userFiles;
};

} // namespace ww::runtime
