#include "cuda/ptx/Module.h"

#include "cuda/ptx/Literal.h"
#include "cuda/support/Message.h"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <set>

namespace ww::ptx {

Type typeOf(const syntax::Declaration& declaration) {
    return typeNames.find(declaration.type).value_or(Type::B8);
}

std::uint64_t bytesOf(const syntax::Declaration& declaration, std::uint64_t limit) {
    const std::uint64_t count =
        std::max<std::uint64_t>(declaration.count, declaration.initialiser.size());
    if (count > limit / sizeOf(typeOf(declaration)))
        throw Error(Engine::tr("The array %1 is larger than the limit of %2 bytes.")
                        .arg(sourceNameOf(declaration.name))
                        .arg(limit));
    return count * sizeOf(typeOf(declaration));
}

// A mangled variable ends in its own name, after that name's length and before at most an 'E'
// or a number that tells it from others of the same name.
std::string sourceNameOf(std::string_view symbol) {
    if (!symbol.starts_with("_Z")) return std::string(symbol);
    const auto isDigit = [](char c) { return std::isdigit(static_cast<unsigned char>(c)) != 0; };
    for (const std::size_t tail : {0U, 1U, 2U}) {
        for (std::size_t length = 1; length + tail + 2 < symbol.size(); ++length) {
            const std::string_view head = symbol.substr(0, symbol.size() - tail - length);
            const std::string_view name = symbol.substr(head.size(), length);
            if (head.ends_with(std::to_string(length)) && !isDigit(name[0]))
                return std::string(name);
        }
    }
    return std::string(symbol);
}

Module::Module(std::string text, const syntax::UserFiles& userFiles)
    : m_text(std::move(text)), m_tree(syntax::parse(m_text, userFiles)) {
    constexpr std::uint64_t maxVariableBytes = std::uint64_t{1} << 30;
    std::vector<const syntax::Declaration*> declarations;
    const auto declare = [&](const syntax::Declaration& each) {
        if (each.space != ".global" && each.space != ".const") return;
        m_variableNumbers[each.name] = m_variables.size();
        m_variables.push_back({std::string(each.name), sourceNameOf(each.name),
                               each.space == ".const" ? Space::Const : Space::Global, each.managed,
                               bytesOf(each, maxVariableBytes)});
        declarations.push_back(&each);
    };
    std::ranges::for_each(m_tree.variables, declare);
    for (std::uint32_t k = 0; k < m_tree.functions.size(); ++k) {
        const syntax::Function& function = m_tree.functions[k];
        if (function.defined) m_functionNumbers.try_emplace(function.name, k);
        for (const syntax::Statement& statement : function.body) declare(statement.declaration);
    }
    for (std::size_t k = 0; k < m_variables.size(); ++k)
        initialise(m_variables[k], *declarations[k]);
}

void Module::initialise(Variable& variable, const syntax::Declaration& declaration) const {
    const Type type = typeOf(declaration);
    variable.initial.resize(declaration.initialiser.size() * sizeOf(type));
    for (std::uint32_t at = 0; const syntax::Operand& value : declaration.initialiser) {
        std::optional<std::uint64_t> bits;
        if (value.kind == syntax::Operand::Kind::Number) {
            bits = readLiteral(value.text, value.negated, type);
        } else if (const auto function = findFunction(value.text)) {
            bits = *function + 1;
        } else if (const auto other = findVariable(value.text); other && sizeOf(type) == 8) {
            bits = 0;
            variable.relocations.push_back({at, *other});
        } else if (std::ranges::count(m_tree.functions, value.text, &syntax::Function::name) > 0) {
            bits = 0; // as for a pure virtual function
        }
        if (!bits)
            throw Error(Engine::tr("The initial value of %1 cannot be read.").arg(variable.name));
        const std::uint64_t displaced = *bits + value.offset;
        std::memcpy(&variable.initial[at], &displaced, sizeOf(type));
        at += sizeOf(type);
    }
}

std::optional<std::uint32_t> Module::findVariable(std::string_view symbol) const {
    const auto found = m_variableNumbers.find(symbol);
    return found == m_variableNumbers.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint32_t> Module::findFunction(std::string_view symbol) const {
    const auto found = m_functionNumbers.find(symbol);
    return found == m_functionNumbers.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::uint32_t> Module::functionsWithAddressTaken() const {
    std::set<std::uint32_t> taken;
    const auto note = [&](const syntax::Operand& operand) {
        const std::optional<std::uint32_t> function = findFunction(operand.text);
        if (function && !m_tree.functions[*function].isKernel) taken.insert(*function);
    };
    for (const syntax::Declaration& variable : m_tree.variables)
        std::ranges::for_each(variable.initialiser, note);
    for (const syntax::Function& function : m_tree.functions)
        for (const syntax::Statement& statement : function.body)
            if (!statement.name.starts_with("call"))
                std::ranges::for_each(statement.operands, note);
    return {taken.begin(), taken.end()};
}

} // namespace ww::ptx
