#pragma once

#include "cuda/ptx/Instruction.h"
#include "cuda/ptx/Syntax.h"

#include <unordered_map>

namespace ww::ptx {

/// A place that is to hold a variable's address, plus the number that it holds now.
struct Relocation {
    std::uint32_t at = 0; ///< a byte of an initial value, or one of a kernel's constants
    std::uint32_t variable = 0;
};

/// An array or a value in global or constant memory.
struct Variable {
    std::string symbol;
    std::string name; ///< as in the source
    Space space = Space::Global;
    bool managed = false;
    std::uint64_t bytes = 0;
    std::vector<std::byte> initial; ///< the rest is zero
    std::vector<Relocation> relocations;
};

/// The PTX of one compilation: its kernels, variables and files. Kernels are decoded one by one
/// (see Kernel.h), so an instruction that the interpreter lacks stops only those that have it.
class Module {
public:
    /// Throws an Error for text that is no PTX.
    explicit Module(std::string text, const syntax::UserFiles& userFiles = syntax::onlyKernelFile);
    Module(const Module&) = delete; // the tree points into the text
    Module& operator=(const Module&) = delete;

    [[nodiscard]] const std::string& text() const { return m_text; }
    /// The user's files, as they are shown.
    [[nodiscard]] const std::vector<std::string>& files() const { return m_tree.files; }
    [[nodiscard]] const std::vector<Variable>& variables() const { return m_variables; }
    [[nodiscard]] const syntax::Module& tree() const { return m_tree; }

    /// Into variables().
    [[nodiscard]] std::optional<std::uint32_t> findVariable(std::string_view symbol) const;
    /// Into the tree's functions, where it has a body. A function's address is this plus one.
    [[nodiscard]] std::optional<std::uint32_t> findFunction(std::string_view symbol) const;
    /// The functions that a call through a pointer may reach.
    [[nodiscard]] std::vector<std::uint32_t> functionsWithAddressTaken() const;

private:
    void initialise(Variable& variable, const syntax::Declaration& declaration) const;

    std::string m_text;
    syntax::Module m_tree;
    std::vector<Variable> m_variables;
    std::unordered_map<std::string_view, std::uint32_t> m_variableNumbers;
    std::unordered_map<std::string_view, std::uint32_t> m_functionNumbers;
};

Type typeOf(const syntax::Declaration& declaration);
/// Throws an Error past `limit` bytes.
std::uint64_t bytesOf(const syntax::Declaration& declaration, std::uint64_t limit);
/// "total" for "_ZZ6kernelPiE5total".
std::string sourceNameOf(std::string_view symbol);

} // namespace ww::ptx
