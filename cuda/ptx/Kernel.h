#pragma once

#include "cuda/ptx/Module.h"
#include "cuda/support/Place.h"

#include <map>
#include <memory>

namespace ww::ptx {

/// The addresses that a kernel has without being given them.
namespace address {
inline constexpr std::uint64_t sharedWindow = std::uint64_t{1} << 32;
inline constexpr std::uint64_t localWindow = std::uint64_t{2} << 32;
inline constexpr std::uint64_t parameters = std::uint64_t{7} << 31;
inline constexpr std::uint32_t stackStart = 4096;

/// Each shared array lies alone in the middle of a wide slot, so an index that runs off either end
/// still tells which array was meant. The first slot is empty. It is aligned as it is in the block.
inline constexpr std::uint32_t sharedSlotBits = 20;
inline constexpr std::uint32_t maxSharedArrays = 4000;
constexpr std::uint32_t ofShared(std::uint32_t array, std::uint32_t offsetInBlock) {
    return ((2 * array + 3) << (sharedSlotBits - 1)) + offsetInBlock % 16;
}
constexpr std::uint32_t sharedArrayAt(std::uint32_t pointer) {
    return (pointer >> sharedSlotBits) - 1;
}

/// The space that a generic pointer points into. Constant memory counts as global.
constexpr Space spaceOf(std::uint64_t pointer) {
    const std::uint64_t window = pointer >> 32 << 32;
    if (window == sharedWindow) return Space::Shared;
    return window == localWindow ? Space::Local : Space::Global;
}
constexpr Space spaceOf(const Instruction& access, std::uint64_t pointer) {
    if (access.space == Space::Generic) return spaceOf(pointer);
    return access.space == Space::Param && pointer >> 32 == 0 ? Space::Local : access.space;
}
} // namespace address

struct SharedArray {
    std::string name;         ///< as in the source
    bool dynamic = false;     ///< extern __shared__: sized by the launch
    std::uint32_t offset = 0; ///< where a static one starts in the block's shared memory
    std::uint32_t bytes = 0;
};

/// Where the pointers come from through which a kernel writes global memory.
struct StoreTargets {
    std::vector<std::uint64_t> parameterOffsets;
    std::vector<std::uint32_t> variables;
};

struct Parameter {
    Type type = Type::B32;
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
};

/// What a name in a function stands for.
struct Symbol {
    enum class Kind : std::uint8_t { Register, Absolute, Variable, OnStack, KernelParameter };
    Kind kind = Kind::Register;
    std::uint64_t value = 0;
    bool wide = true; ///< of a register: it has 64 bits
};

struct Function {
    std::uint32_t entry = 0;
    std::uint32_t last = 0; ///< its one Return, or the kernel's closing Exit
    std::uint32_t registers = 0;
    std::uint32_t frameBytes = 0;          ///< results, parameters and local variables
    std::uint32_t argumentBytes = 0;       ///< what its calls put on the stack past the frame
    std::vector<std::uint32_t> maybeUnset; ///< registers that some path reads before it writes them
    /// These two are kept only where the module has debug information.
    std::unordered_map<std::string_view, Symbol> symbols;
    std::unordered_map<std::string_view, std::uint32_t> labels;
};

/// One kernel and all that it calls, decoded.
struct Kernel {
    std::shared_ptr<const Module> module;
    std::string entry;
    std::vector<Instruction> code;
    std::vector<std::uint64_t> constants;
    std::vector<Relocation> relocations; ///< of constants
    std::vector<Function> functions;     ///< the kernel first
    /// For each of the module's functions, its place among those, or nowhere.
    std::vector<std::uint32_t> functionNumbers;
    std::vector<SharedArray> sharedArrays;
    std::vector<Parameter> parameters;
    /// For each branch that guards barriers, those barriers.
    std::map<std::uint32_t, std::vector<std::uint32_t>> guardedBarriers;
    std::optional<StoreTargets> storeTargets; ///< none where they could come from anywhere

    std::uint32_t parameterBytes = 0;
    std::uint32_t staticSharedBytes = 0;
    std::uint64_t maxThreads = 0; ///< 0 where the kernel sets no bound
    bool cooperative = false;     ///< uses the grid-wide barrier
    bool polls = false;           ///< may wait on another thread

    [[nodiscard]] const std::string& text() const { return module->text(); }
    [[nodiscard]] Place placeOf(const Instruction& instruction) const {
        if (instruction.line == 0) return {};
        return {module->files()[instruction.file], instruction.line};
    }
};

/// Decodes one kernel of a module. An instruction that the interpreter does not know is a
/// SourceError that names it and its line.
Kernel decode(std::shared_ptr<const Module> module, const std::string& entry);
inline Kernel decode(std::string text, const std::string& entry) {
    return decode(std::make_shared<const Module>(std::move(text)), entry);
}

/// Finds where branches reconverge, which of them guard barriers, and which loops wait.
void analyseControlFlow(Kernel& kernel);
/// Finds the registers that may be read unset, what stores can reach, and local arrays' bounds.
void analyseRegisters(Kernel& kernel);

} // namespace ww::ptx
