#include "cuda/ptx/Linker.h"
#include "cuda/ptx/Literal.h"
#include "cuda/ptx/Mnemonic.h"
#include "cuda/support/Demangle.h"
#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <ranges>
#include <utility>

namespace ww::ptx {
namespace {

using syntax::Statement;
using OperandKind = syntax::Operand::Kind;

constexpr std::uint32_t stackAlignment = 16;
constexpr std::size_t maxInstructions = 1 << 20;

bool isLiteral(std::string_view text) {
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0;
}

/// Resolves the names of one function and appends its instructions to the kernel.
class FunctionDecoder {
public:
    FunctionDecoder(const syntax::Function& source, Linker& linker, Kernel& kernel,
                    syntax::SourceLine callerLine)
        : m_source(source), m_linker(linker), m_kernel(kernel), m_callerLine(callerLine) {}

    Function decode() {
        m_function.entry = here();
        m_scopes.emplace_back();
        declareParameters();
        layOutFrame();
        for (const Statement& statement : m_source.body) {
            m_statement = &statement;
            translate(statement);
        }
        keepNamesOf(m_scopes.back());
        Instruction closing;
        closing.opcode = m_source.isKernel ? Opcode::Exit : Opcode::Return;
        m_function.last = here();
        emit(closing);
        for (const std::uint32_t jump : m_returns) m_kernel.code[jump].target = m_function.last;
        return m_function;
    }

private:
    struct Scope {
        std::unordered_map<std::string_view, Symbol> symbols;
        std::map<std::string_view, bool> registerFamilies; // "%r" of %r<5>, and whether wide
        std::unordered_map<std::string_view, std::uint32_t> labels;
        std::vector<std::pair<std::uint32_t, std::string_view>> jumps;
    };

    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(m_kernel.code.size());
    }
    [[nodiscard]] syntax::SourceLine source() const {
        return m_statement->source.line != 0 ? m_statement->source : m_callerLine;
    }

    [[noreturn]] void unsupported(std::string_view what) const {
        const auto [file, line, nominal] = source();
        const Message pattern =
            what.starts_with("_Z")
                ? Engine::tr("Line %1 uses '%2', which this file does not define. Device code "
                             "cannot reach another file's: define it in a header, or build with "
                             "warpwalk-nvcc -rdc=true.")
                : Engine::tr("Line %1: the interpreter does not support '%2'.");
        const Message message = pattern.arg(line).arg(demangled(std::string(what)));
        throw SourceError(
            message, {{line, message.render(), line == 0 ? "" : m_kernel.module->files()[file]}});
    }

    void emit(Instruction instruction) {
        if (m_kernel.code.size() >= maxInstructions)
            throw Error(
                Engine::tr("The kernel has more than %1 instructions.").arg(maxInstructions));
        instruction.file = source().file;
        instruction.line = source().line;
        instruction.ownLine = m_statement->source.line != 0 && !m_statement->source.nominal;
        instruction.ptxLine = m_statement->ptxLine;
        instruction.textOffset = static_cast<std::uint32_t>(m_statement->textOffset);
        m_kernel.code.push_back(instruction);
    }

    Operand freshRegister() { return {m_function.registers++, false}; }
    Operand carry() {
        if (m_carry.constant) m_carry = freshRegister();
        return m_carry;
    }

    void declareParameters() {
        auto& symbols = m_scopes.back().symbols;
        if (m_source.isKernel) {
            for (const syntax::Declaration& each : m_source.parameters) {
                const std::uint32_t offset = allot(each, m_kernel.parameterBytes);
                m_kernel.parameters.push_back(
                    {typeOf(each), offset, m_kernel.parameterBytes - offset});
                symbols[each.name] = {Symbol::Kind::KernelParameter, offset};
            }
            return;
        }
        for (const auto* list : {&m_source.results, &m_source.parameters})
            for (const syntax::Declaration& each : *list)
                symbols[each.name] = {Symbol::Kind::OnStack, allot(each, m_function.frameBytes)};
    }

    // A call's results and arguments lie just past the caller's frame, in the order in which the
    // callee's frame begins with them. So nothing is copied on a call.
    void layOutFrame() {
        for (const Statement& statement : m_source.body)
            if (statement.declaration.space == ".local")
                m_stackOffsets[&statement] = allot(statement.declaration, m_function.frameBytes);
        m_function.frameBytes = roundUp(m_function.frameBytes, stackAlignment);

        std::unordered_map<std::string_view, const Statement*> declared;
        for (const Statement& statement : m_source.body) {
            if (statement.declaration.space == ".param")
                declared[statement.declaration.name] = &statement;
            if (statement.kind != Statement::Kind::Instruction ||
                !statement.name.starts_with("call"))
                continue;
            std::uint32_t end = 0;
            for (const syntax::Operand& list : statement.operands)
                for (const syntax::Operand& name : list.parts)
                    if (const Statement* slot = declared[name.text])
                        m_stackOffsets[slot] =
                            m_function.frameBytes + allot(slot->declaration, end);
            m_function.argumentBytes = std::max(m_function.argumentBytes, end);
        }
    }

    void declare(const Statement& statement) {
        const syntax::Declaration& declared = statement.declaration;
        Scope& scope = m_scopes.back();
        if (declared.numbered)
            scope.registerFamilies[declared.name] = sizeOf(typeOf(declared)) == 8;
        else if (declared.space == ".reg")
            scope.symbols[declared.name] = {Symbol::Kind::Register, freshRegister().index};
        else if (declared.space == ".local" || declared.space == ".param")
            scope.symbols[declared.name] = {Symbol::Kind::OnStack, m_stackOffsets[&statement]};
        else if (declared.space == ".shared")
            scope.symbols[declared.name] = {Symbol::Kind::Absolute, m_linker.place(declared)};
    }

    void keepNamesOf(const Scope& scope) {
        if (!m_kernel.module->tree().sections.contains(".debug_info")) return;
        for (const auto& [name, symbol] : scope.symbols) m_function.symbols[name] = symbol;
        m_function.labels.insert(scope.labels.begin(), scope.labels.end());
    }

    void closeScope() {
        const Scope closed = std::move(m_scopes.back());
        keepNamesOf(closed);
        m_scopes.pop_back();
        for (const auto& [jump, label] : closed.jumps) {
            if (const auto found = closed.labels.find(label); found != closed.labels.end())
                m_kernel.code[jump].target = found->second;
            else if (m_scopes.size() > 1)
                m_scopes.back().jumps.emplace_back(jump, label);
            else
                unsupported(label);
        }
    }

    void translate(const Statement& statement) {
        switch (statement.kind) {
        case Statement::Kind::OpenScope: m_scopes.emplace_back(); break;
        case Statement::Kind::CloseScope: closeScope(); break;
        case Statement::Kind::Label: m_scopes.back().labels[statement.name] = here(); break;
        case Statement::Kind::Declaration: declare(statement); break;
        case Statement::Kind::Instruction: instruction(statement); break;
        }
    }

    // Numbered registers get a place when first named: most of those declared are never used.
    Symbol lookUp(std::string_view name) {
        const std::string_view family = name.substr(0, name.find_last_not_of("0123456789") + 1);
        for (Scope& scope : std::views::reverse(m_scopes)) {
            if (const auto found = scope.symbols.find(name); found != scope.symbols.end())
                return found->second;
            if (const auto found = scope.registerFamilies.find(family);
                found != scope.registerFamilies.end())
                return scope.symbols[name] = {Symbol::Kind::Register, freshRegister().index,
                                              found->second};
        }
        if (name == "WARP_SZ") return {Symbol::Kind::Absolute, lanesPerWarp};
        if (const auto variable = m_kernel.module->findVariable(name))
            return {Symbol::Kind::Variable, *variable};
        if (const auto address = m_linker.addressOf(name))
            return {Symbol::Kind::Absolute, *address};
        unsupported(name);
    }

    Operand result(const syntax::Operand& operand) {
        if (operand.text == "_") return freshRegister();
        const Symbol symbol = lookUp(operand.text);
        if (symbol.kind != Symbol::Kind::Register) unsupported(operand.text);
        return {static_cast<std::uint32_t>(symbol.value), false};
    }

    Operand emitInto(Instruction reader) {
        reader.results[reader.resultCount++] = freshRegister();
        emit(reader);
        return reader.results[0];
    }

    static Instruction specialReader(Special special) {
        Instruction reader;
        reader.opcode = Opcode::ReadSpecial;
        reader.special = special;
        return reader;
    }

    Operand value(const syntax::Operand& operand, Type type) {
        if (isLiteral(operand.text)) {
            const auto bits = readLiteral(operand.text, operand.negated, type);
            if (!bits) unsupported(operand.text);
            return m_linker.constant(*bits + operand.offset);
        }
        if (const auto special = specialNames.find(operand.text))
            return emitInto(specialReader(*special));
        const Symbol symbol = lookUp(operand.text);
        const std::uint64_t displaced = symbol.value + operand.offset;
        switch (symbol.kind) {
        case Symbol::Kind::Register:
            return {static_cast<std::uint32_t>(symbol.value), false, operand.negated};
        case Symbol::Kind::Absolute: return m_linker.constant(displaced);
        case Symbol::Kind::Variable:
            return m_linker.addressOfVariable(symbol.value, operand.offset);
        case Symbol::Kind::KernelParameter:
            return m_linker.constant(address::parameters + displaced);
        case Symbol::Kind::OnStack: break;
        }
        Instruction reader;
        reader.opcode = Opcode::FrameAddress;
        reader.offset = static_cast<std::int64_t>(displaced);
        return emitInto(reader);
    }

    void addSource(Instruction& made, Operand source) const {
        if (made.sourceCount == made.sources.size()) unsupported(m_statement->name);
        made.sources[made.sourceCount++] = source;
    }
    void addResult(Instruction& made, Operand target) const {
        if (made.resultCount == made.results.size()) unsupported(m_statement->name);
        made.results[made.resultCount++] = target;
    }

    void addAddress(Instruction& made, syntax::Operand operand) {
        made.offset = std::exchange(operand.offset, 0);
        const bool named = !operand.text.empty() && !isLiteral(operand.text);
        const Symbol symbol = named ? lookUp(operand.text) : Symbol{};
        if (symbol.kind == Symbol::Kind::OnStack) {
            made.frameRelative = true;
            made.space = Space::Local;
        } else if (symbol.kind == Symbol::Kind::KernelParameter && made.opcode == Opcode::Load) {
            made.opcode = Opcode::ReadParameter;
        } else {
            if (symbol.kind == Symbol::Kind::Absolute && symbol.value < address::sharedWindow)
                made.space = Space::Shared;
            addSource(made, value(operand, Type::U64));
            return;
        }
        made.offset += static_cast<std::int64_t>(symbol.value);
        addSource(made, {});
    }

    /// Turns a surface's handle and coordinates into the address for a plain access.
    Operand surfaceAddress(Instruction& access, const syntax::Operand& operand) {
        Instruction locator;
        locator.opcode = Opcode::SurfaceAddress;
        locator.type = Type::B64;
        locator.mode = std::exchange(access.mode, Mode::None);
        access.space = Space::Global;
        addSource(locator, value(operand, Type::U64));
        for (const syntax::Operand& part : operand.parts)
            addSource(locator, value(part, Type::S32));
        return emitInto(locator);
    }

    /// The type in which a literal in this position is read.
    static Type literalType(const Instruction& made) {
        if (made.opcode == Opcode::Selp && made.sourceCount == 2) return Type::Pred;
        if (made.opcode == Opcode::Setp && made.sourceCount == 2) return Type::Pred;
        if (made.opcode == Opcode::Vote && made.sourceCount == 0) return Type::Pred;
        if (made.opcode == Opcode::Vote || made.opcode == Opcode::Barrier) return Type::U32;
        if (made.opcode == Opcode::Slct && made.sourceCount < 2) return made.type;
        return made.sourceType;
    }

    void addOperands(Instruction& made, const Mnemonic& mnemonic) {
        std::span<const syntax::Operand> operands = m_statement->operands;
        if (mnemonic.hasResult && !operands.empty()) {
            made.narrowResults = true;
            for (const syntax::Operand& each :
                 operands[0].parts.empty() ? operands.first(1) : operands[0].parts) {
                addResult(made, result(each));
                if (each.text == "_" || lookUp(each.text).wide) made.narrowResults = false;
            }
            operands = operands.subspan(1);
        }
        for (const syntax::Operand& operand : operands) {
            if (operand.kind == OperandKind::Address && mnemonic.isOfSurface()) {
                addSource(made, surfaceAddress(made, operand));
                continue;
            }
            if (operand.kind == OperandKind::Address)
                addAddress(made, operand);
            else if (operand.parts.empty())
                addSource(made, value(operand, literalType(made)));
            for (const syntax::Operand& part : operand.parts)
                addSource(made, value(part, made.sourceType));
        }
        if (mnemonic.carryIn) addSource(made, carry());
        if (mnemonic.carryOut) addResult(made, carry());
    }

    void call(Instruction& made) {
        const auto callee =
            std::ranges::find(m_statement->operands, OperandKind::Name, &syntax::Operand::kind);
        if (callee == m_statement->operands.end()) unsupported(m_statement->name);
        made.offset = m_function.frameBytes;
        if (callee->text == "vprintf") {
            made.opcode = Opcode::Printf;
            // The arguments follow the 4-byte result, unless the caller drops it.
            if (callee == m_statement->operands.begin()) return;
            made.offset += 8;
            addResult(made, freshRegister());
        } else if (callee->text == "malloc" && callee != m_statement->operands.begin()) {
            made.opcode = Opcode::Malloc;
            made.type = Type::B64;
            made.offset += 8;
            addResult(made, freshRegister());
        } else if (callee->text == "free") {
            made.opcode = Opcode::Free;
        } else if (callee->text == "__assertfail") {
            made.opcode = Opcode::AssertFail;
        } else {
            addSource(made, value(*callee, Type::U64));
            if (made.sources[0].constant) return;
            for (const std::uint32_t function : m_kernel.module->functionsWithAddressTaken())
                m_linker.include(function);
        }
    }

    /// Puts the result of printf or malloc where the caller looks for that of any call.
    void returnResultOf(const Instruction& print) {
        Instruction store = print;
        store.opcode = Opcode::Store;
        store.space = Space::Local;
        store.frameRelative = true;
        store.offset = m_function.frameBytes;
        store.resultCount = 0;
        addSource(store, {});
        addSource(store, print.results[0]);
        emit(store);
    }

    /// cvta adds a space's window to an address, or takes it off. Global addresses are generic
    /// already.
    void convertAddress(Instruction& made, const Mnemonic& mnemonic) {
        if (made.space != Space::Shared && made.space != Space::Local) {
            made.opcode = Opcode::Mov;
            return;
        }
        const std::uint64_t window =
            made.space == Space::Shared ? address::sharedWindow : address::localWindow;
        addSource(made, m_linker.constant(mnemonic.toSpecificSpace ? 0 - window : window));
    }

    static bool isWellFormed(const Instruction& made, const Mnemonic& mnemonic) {
        if (mnemonic.hasResult && made.resultCount == 0) return false;
        return !made.accessesMemory() ||
               (made.sourceCount > 0 && std::has_single_bit(made.elements()) &&
                made.accessBytes() <= 16);
    }

    /// Control instructions never carry a guard: a branch around them stands for it.
    void emitControl(Instruction made) {
        if (made.guarded && made.opcode != Opcode::Branch) {
            Instruction skip;
            skip.opcode = Opcode::Branch;
            skip.guarded = true;
            skip.guard = made.guard;
            skip.guard.negated = !made.guard.negated;
            skip.target = here() + 2;
            emit(skip);
            made.guarded = false;
        }
        emit(made);
    }

    /// A switch's table becomes a test and a branch for each entry.
    void jumpByTable(const Statement& statement) {
        if (statement.operands.size() != 2 || !statement.guard.text.empty() ||
            !m_tables.contains(statement.operands[1].text))
            unsupported(statement.name);
        const std::vector<syntax::Operand>& targets =
            m_tables[statement.operands[1].text]->operands;
        Instruction test = readMnemonic("setp.eq.u32")->instruction;
        addSource(test, value(statement.operands[0], Type::U32));
        addSource(test, {});
        for (std::size_t k = 0; k < targets.size(); ++k) {
            test.sources[1] = m_linker.constant(k);
            Instruction jump;
            jump.opcode = Opcode::Branch;
            jump.guarded = k + 1 < targets.size();
            if (jump.guarded) jump.guard = emitInto(test);
            m_scopes.back().jumps.emplace_back(here(), targets[k].text);
            emit(jump);
        }
    }

    void instruction(const Statement& statement) {
        if (statement.name == ".branchtargets") {
            m_tables[(&statement - 1)->name] = &statement; // under the label before it
            return;
        }
        if (statement.name.starts_with("brx.idx")) return jumpByTable(statement);
        const std::optional<Mnemonic> mnemonic = readMnemonic(statement.name);
        if (!mnemonic) unsupported(statement.name);
        Instruction made = mnemonic->instruction;
        made.guarded = !statement.guard.text.empty();
        if (made.guarded) made.guard = value(statement.guard, Type::Pred);

        const auto special = statement.operands.size() == 2
                                 ? specialNames.find(statement.operands[1].text)
                                 : std::nullopt;
        if (made.opcode == Opcode::Mov && special) {
            made.opcode = Opcode::ReadSpecial;
            made.special = *special;
            made.narrowResults = sizeOf(made.type) <= 4;
            addResult(made, result(statement.operands[0]));
        } else if (made.opcode == Opcode::Branch) {
            if (statement.operands.size() != 1) unsupported(statement.name);
            m_scopes.back().jumps.emplace_back(here(), statement.operands[0].text);
        } else if (made.opcode == Opcode::Return) {
            made.opcode = m_source.isKernel ? Opcode::Exit : Opcode::Branch;
            if (!m_source.isKernel) m_returns.push_back(here());
        } else if (made.opcode == Opcode::Call) {
            call(made);
        } else if (made.opcode != Opcode::Nop) {
            addOperands(made, *mnemonic);
        }

        if (mnemonic->stem == "cvta") convertAddress(made, *mnemonic);
        if (made.opcode == Opcode::Mov && made.sourceCount > 1) made.opcode = Opcode::Pack;
        if (made.opcode == Opcode::Mov && made.resultCount > 1) made.opcode = Opcode::Unpack;
        if (!isWellFormed(made, *mnemonic)) unsupported(statement.name);
        if (made.opcode >= Opcode::Shuffle)
            emitControl(made);
        else
            emit(made);
        if ((made.opcode == Opcode::Printf || made.opcode == Opcode::Malloc) &&
            made.resultCount > 0)
            returnResultOf(made);
    }

    const syntax::Function& m_source;
    Linker& m_linker;
    Kernel& m_kernel;
    syntax::SourceLine m_callerLine;
    Function m_function;
    const Statement* m_statement = nullptr;
    std::vector<Scope> m_scopes;
    std::unordered_map<const Statement*, std::uint32_t> m_stackOffsets;
    std::unordered_map<std::string_view, const Statement*> m_tables;
    std::vector<std::uint32_t> m_returns;
    Operand m_carry;
};

/// A function from a header has no line in the user's file, so it takes its first caller's.
syntax::SourceLine firstCallerLine(const Kernel& kernel, std::uint32_t function) {
    for (const Instruction& each : kernel.code)
        if (each.opcode == Opcode::Call && each.sources[0].constant &&
            kernel.constants[each.sources[0].index] == function + 1)
            return {each.file, each.line};
    return {};
}

} // namespace

Kernel decode(std::shared_ptr<const Module> module, const std::string& entry) {
    const std::vector<syntax::Function>& functions = module->tree().functions;
    const std::optional<std::uint32_t> main = module->findFunction(entry);
    if (!main || !functions[*main].isKernel)
        throw Error(Engine::tr("The source has no kernel '%1'.").arg(entry), Field::Kernel);
    Kernel kernel{.module = std::move(module), .entry = entry};
    kernel.maxThreads = functions[*main].maxThreads;
    Linker linker(kernel);
    linker.include(*main);
    while (kernel.functions.size() < linker.functions().size()) {
        const std::uint32_t next = linker.functions()[kernel.functions.size()];
        kernel.functions.push_back(
            FunctionDecoder(functions[next], linker, kernel, firstCallerLine(kernel, next))
                .decode());
    }
    kernel.cooperative = std::ranges::any_of(kernel.code, [](const Instruction& each) {
        return each.opcode == Opcode::ReadSpecial && each.special == Special::GridWorkspaceHigh;
    });
    analyseControlFlow(kernel);
    analyseRegisters(kernel);
    return kernel;
}

} // namespace ww::ptx
