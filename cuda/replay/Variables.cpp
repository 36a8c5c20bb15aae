#include "cuda/replay/Variables.h"

#include <cstring>

namespace ww::replay {
namespace {

using debuginfo::Location;
using SymbolKind = ptx::Symbol::Kind;
using TypeKind = debuginfo::Type::Kind;

constexpr std::uint64_t maxBytesShown = 256;

void give(std::uint64_t bits, std::span<std::byte> bytes, std::span<std::uint8_t> known) {
    const std::size_t length = std::min(bytes.size(), sizeof bits);
    std::memcpy(bytes.data(), &bits, length);
    std::ranges::fill(known.first(length), 1);
}

} // namespace

Variables::Variables(const sim::Context& context, const debuginfo::DeviceCode& code,
                     sim::Device& device, std::span<const std::byte> arguments)
    : m_context(context), m_device(device), m_arguments(arguments),
      m_moves(context.kernel.code.size() + 1), m_inlinedDepths(m_moves.size()),
      m_sharedSet(context.sharedBytes) {
    const ptx::Kernel& kernel = context.kernel;
    for (std::size_t k = 0; k < kernel.functionNumbers.size(); ++k)
        if (kernel.functionNumbers[k] != ptx::nowhere)
            if (const debuginfo::Scope* scope =
                    code.functionOf(kernel.module->tree().functions[k].name))
                track(*scope, kernel.functions[kernel.functionNumbers[k]]);
    // A scope begins before anything in it takes a value.
    for (std::vector<Move>& moves : m_moves)
        std::ranges::stable_partition(moves, std::logical_not(), &Move::storage);
}

void Variables::track(const debuginfo::Scope& scope, const ptx::Function& function) {
    if (!function.labels.contains(scope.firstLabel) || !function.labels.contains(scope.endLabel))
        return;
    const auto storageAt = [&](const Location& location) {
        const auto found = function.symbols.find(location.name);
        return Storage{&location, found == function.symbols.end() ? std::nullopt
                                                                  : std::optional(found->second)};
    };
    Range range{&scope, function.labels.at(scope.firstLabel), function.labels.at(scope.endLabel)};
    if (!scope.function.empty() && scope.symbol.empty())
        for (std::uint32_t pc = range.first; pc < range.end; ++pc) ++m_inlinedDepths[pc];
    for (const debuginfo::Variable& variable : scope.variables) {
        Tracked tracked{&variable, {storageAt(variable.location)}};
        const std::optional<ptx::Symbol> home = tracked.storages[0].symbol;
        const bool isStatic = variable.location.kind == Location::Kind::Memory &&
                              (!home || home->kind == SymbolKind::Variable);
        const bool isSharedArray =
            home && home->kind == SymbolKind::Absolute && variable.type->kind == TypeKind::Array;
        if (isStatic || isSharedArray || variable.type->bytes == 0)
            continue; // those are drawn as arrays
        const auto number = static_cast<std::uint32_t>(m_variables.size());
        m_moves[range.first].push_back({number, 0});
        for (const auto& [label, location] : variable.moves) {
            if (!function.labels.contains(label)) continue;
            m_moves[function.labels.at(label)].push_back(
                {number, static_cast<std::uint16_t>(tracked.storages.size())});
            tracked.storages.push_back(storageAt(location));
        }
        range.variables.push_back(number);
        m_variables.push_back(std::move(tracked));
    }
    m_ranges.push_back(std::move(range));
    for (const debuginfo::Scope& inner : scope.scopes) track(inner, function);
}

void Variables::unset(const Tracked& tracked, const sim::Path& path) {
    const auto& [location, symbol] = tracked.storages[0];
    if (!symbol || tracked.variable->isParameter) return;
    if (symbol->kind == SymbolKind::Register)
        m_registersSet[path.frame.firstRegister + symbol->value] &= ~path.lanes;
    if (symbol->kind != SymbolKind::OnStack) return;
    for (const std::uint32_t lane : Lanes{path.lanes})
        for (std::uint64_t k = 0; k < std::min(tracked.variable->type->bytes, maxBytesShown); ++k)
            if (const std::uint64_t at = sim::Warp::stackIndex(
                    lane, path.frame.stackBase + symbol->value + location->value + k);
                at < m_stackSet.size())
                m_stackSet[at] = 0;
}

void Variables::arrive(const sim::Site& site, const sim::Path& path) {
    m_registersSet.resize(site.warp.registers.size());
    m_stackSet.resize(site.warp.stack.size());
    if (const ptx::Function& function = m_context.kernel.functions[path.frame.function];
        site.pc == function.entry)
        for (LaneMask& set :
             std::span(m_registersSet).subspan(site.firstRegister, function.registers))
            set &= ~path.lanes;
    for (const auto& [variable, storage] : m_moves[site.pc]) {
        if (storage == 0) unset(m_variables[variable], path);
        if (m_variables[variable].storages.size() == 1) continue;
        sim::PerLane<std::uint16_t>& storages = m_storages[{site.firstRegister, variable}];
        for (const std::uint32_t lane : Lanes{path.lanes}) storages[lane] = storage;
    }
}

void Variables::execute(const sim::Site& site) {
    const ptx::Instruction& instruction = site.instruction;
    const LaneMask lanes =
        instruction.guarded ? site.lanes & site.frame.predicate(instruction.guard) : site.lanes;
    // The compiler copies a variable from register to register even before it is set.
    const bool copies = instruction.opcode == ptx::Opcode::Mov && !instruction.sources[0].constant;
    const LaneMask set =
        copies ? m_registersSet[site.firstRegister + instruction.sources[0].index] : allLanes;
    for (const ptx::Operand& result : instruction.written()) {
        LaneMask& known = m_registersSet[site.firstRegister + result.index];
        known = (known & ~lanes) | (set & lanes);
    }
}

void Variables::stored(const sim::Site& site, const sim::Access& access, bool own) {
    for (const std::uint32_t lane : Lanes{access.shared | (own ? access.local : 0)})
        std::fill_n(
            &(hasLane(access.shared, lane) ? m_sharedSet : m_stackSet)[access.offsetOf(lane)],
            site.instruction.accessBytes(), 1);
}

void Variables::readMemory(std::uint64_t pointer, const sim::Site& site, std::uint32_t lane,
                           std::span<std::byte> bytes, std::span<std::uint8_t> known) {
    const auto low = static_cast<std::uint32_t>(pointer);
    const ptx::Space space = ptx::address::spaceOf(pointer);
    if (space == ptx::Space::Local) {
        for (std::uint64_t k = 0; k < bytes.size(); ++k)
            if (const std::uint64_t at =
                    sim::Warp::stackIndex(lane, low - ptx::address::stackStart + k);
                at < m_stackSet.size()) {
                bytes[k] = site.warp.stack[at];
                known[k] = m_stackSet[at];
            }
    } else if (space == ptx::Space::Shared) {
        const std::uint32_t number = ptx::address::sharedArrayAt(low);
        if (number >= m_context.sharedArrays.size() ||
            !m_context.sharedArrays[number].holds(low, bytes.size()))
            return;
        const std::uint64_t at = low - m_context.sharedArrays[number].address +
                                 m_context.sharedArrays[number].sharedOffset;
        std::copy_n(&site.block.shared[at], bytes.size(), bytes.begin());
        std::copy_n(&m_sharedSet[at], bytes.size(), known.begin());
    } else if (sim::Allocation* allocation = m_device.find(pointer);
               allocation && allocation->holds(pointer, bytes.size())) {
        std::ranges::copy(
            m_device.contents(*allocation, pointer - allocation->address, bytes.size()),
            bytes.begin());
        std::ranges::fill(known, 1);
    }
}

void Variables::readStorage(const Storage& storage, const sim::Site& site, const sim::Path& path,
                            std::uint32_t lane, std::span<std::byte> bytes,
                            std::span<std::uint8_t> known) {
    if (storage.location->kind == Location::Kind::Constant)
        return give(storage.location->value, bytes, known);
    if (!storage.symbol) return;
    const std::uint64_t at = storage.symbol->value + storage.location->value;
    switch (storage.symbol->kind) {
    case SymbolKind::Register: {
        if (!hasLane(m_registersSet[site.firstRegister + at], lane)) return;
        const sim::Register& held = site.frame.registers[at];
        const bool isPredicate = storage.location->name.starts_with("%p");
        return give(isPredicate ? held.low[0] >> lane & 1 : held.bits(lane), bytes, known);
    }
    case SymbolKind::OnStack:
        return readMemory(ptx::address::localWindow + ptx::address::stackStart +
                              path.frame.stackBase + at,
                          site, lane, bytes, known);
    case SymbolKind::Absolute:
        return readMemory(ptx::address::sharedWindow + at, site, lane, bytes, known);
    case SymbolKind::KernelParameter:
        if (at + bytes.size() > m_arguments.size()) return;
        std::copy_n(&m_arguments[at], bytes.size(), bytes.begin());
        std::ranges::fill(known, 1);
        return;
    case SymbolKind::Variable: return;
    }
}

std::shared_ptr<const LaneValues> Variables::valuesOf(std::uint32_t variable, const sim::Site& site,
                                                      const sim::Path& path) {
    Tracked& tracked = m_variables[variable];
    const bool refers = tracked.variable->type->kind == TypeKind::Reference &&
                        tracked.variable->type->element->bytes > 0;
    m_scratch.variable = tracked.variable;
    m_scratch.type = refers ? tracked.variable->type->element : tracked.variable->type;
    const std::uint64_t each = std::min(m_scratch.type->bytes, maxBytesShown);
    m_scratch.bytes.assign(each * lanesPerWarp, std::byte{0});
    m_scratch.known.assign(each * lanesPerWarp, 0);
    const sim::PerLane<std::uint16_t>& storages = m_storages[{site.firstRegister, variable}];
    const bool comesLater = tracked.variable->location.kind == Location::Kind::Constant &&
                            !tracked.variable->isParameter &&
                            site.instruction.line <= tracked.variable->line;
    for (const std::uint32_t lane :
         Lanes{comesLater ? 0 : m_context.launch.lanesOf(site.warp.index)}) {
        const std::span bytes = std::span(m_scratch.bytes).subspan(lane * each, each);
        const std::span known = std::span(m_scratch.known).subspan(lane * each, each);
        const Storage& storage = tracked.storages[storages[lane]];
        if (!refers) {
            readStorage(storage, site, path, lane, bytes, known);
            continue;
        }
        std::array<std::byte, sizeof(std::uint64_t)> pointer{};
        std::array<std::uint8_t, sizeof pointer> set{};
        readStorage(storage, site, path, lane, pointer, set);
        if (set[0] != 0)
            readMemory(std::bit_cast<std::uint64_t>(pointer), site, lane, bytes, known);
    }
    if (!tracked.last || *tracked.last != m_scratch) {
        tracked.last = std::make_shared<const LaneValues>(m_scratch);
        m_bytesKept += 2 * m_scratch.bytes.size();
    }
    return tracked.last;
}

Variables::InSight Variables::look(const sim::Site& site, const sim::Path& path) {
    InSight sight{.inlinedDepth = m_inlinedDepths[site.pc]};
    std::vector<std::uint32_t> visible;
    for (const Range& range : m_ranges) {
        if (site.pc < range.first || site.pc >= range.end) continue;
        if (!range.scope->function.empty()) {
            sight.function = range.scope->function;
            visible.clear();
        }
        for (const std::uint32_t variable : range.variables) {
            std::erase_if(visible, [&](std::uint32_t outer) {
                return m_variables[outer].variable->name == m_variables[variable].variable->name;
            });
            visible.push_back(variable);
        }
    }
    std::ranges::stable_sort(visible, {}, [&](std::uint32_t variable) {
        const debuginfo::Variable& declared = *m_variables[variable].variable;
        return declared.isParameter ? 0 : declared.line;
    });
    for (const std::uint32_t variable : visible)
        sight.values.push_back(valuesOf(variable, site, path));
    return sight;
}

} // namespace ww::replay
