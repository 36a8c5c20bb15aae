#include "cuda/sim/Device.h"

#include "cuda/sim/Machine.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ww::sim {
namespace {

// Device addresses lie where a process has nothing, so the host faults on them. None is used twice,
// and they are so far apart that even a negative index in an unsigned int tells its array.
constexpr std::uint64_t firstDeviceAddress = std::uint64_t{0x10} << 40;
constexpr std::uint64_t firstHostAddress = std::uint64_t{0x50} << 40;
constexpr std::uint64_t pastHostAddresses = std::uint64_t{1} << 48;
constexpr std::uint64_t deviceMargin = std::uint64_t{1} << 36;

constexpr std::uint64_t smallestHostMargin = 64 << 10;
constexpr std::uint64_t largestHostMargin = 64 << 20;
constexpr std::uint64_t heapAlignment = 16;
constexpr std::size_t maxFreedRemembered = 4096;

} // namespace

bool Device::isDeviceAddress(std::uint64_t address) {
    return address >= pastHostAddresses ||
           (address >= firstDeviceAddress - deviceMargin && address < firstHostAddress);
}

Allocation& Device::allocate(Allocation wanted) {
    if (wanted.isOnHost()) {
        wanted.margin = std::clamp(roundUp(wanted.bytes, smallestHostMargin), smallestHostMargin,
                                   largestHostMargin);
        wanted.storage = ZeroedMemory(wanted.bytes + 2 * wanted.margin);
        std::byte* const first = wanted.storage.data() + wanted.margin;
        return adopt(std::move(wanted), first);
    }
    const std::uint64_t room = roundUp(wanted.bytes, deviceMargin) + 2 * deviceMargin;
    wanted.storage = ZeroedMemory(wanted.bytes);
    wanted.data = wanted.storage.data();
    wanted.margin = deviceMargin;
    wanted.address = firstDeviceAddress + m_addressesUsed;
    if (wanted.address + room > firstHostAddress) wanted.address += pastHostAddresses;
    m_addressesUsed += room;
    return enter(std::move(wanted));
}

Allocation& Device::adopt(Allocation wanted, std::byte* first) {
    wanted.data = first;
    wanted.address = reinterpret_cast<std::uintptr_t>(first);
    return enter(std::move(wanted));
}

Allocation& Device::restore(Allocation wanted) {
    wanted.storage = ZeroedMemory(wanted.bytes);
    wanted.data = wanted.storage.data();
    if (isDeviceAddress(wanted.address))
        m_addressesUsed =
            std::max(m_addressesUsed, wanted.address - firstDeviceAddress +
                                          roundUp(wanted.bytes, deviceMargin) + 2 * deviceMargin);
    Allocation& placed = enter(std::move(wanted));
    if (placed.isVariable) m_unclaimedVariables.push_back(&placed);
    return placed;
}

Allocation& Device::enter(Allocation placed) {
    placed.touchedIn = ZeroedArray<std::uint32_t>(placed.bytes / Allocation::pageBytes + 1);
    const std::uint64_t address = placed.address;
    return m_allocations[address] = std::move(placed);
}

void Device::free(const Allocation& allocation) {
    if (allocation.kind != Allocation::Kind::Internal)
        m_freed.push_front({allocation.address, allocation.bytes, allocation.name});
    if (m_freed.size() > maxFreedRemembered) m_freed.pop_back();
    m_allocations.erase(std::uint64_t{allocation.address});
}

std::uint64_t Device::takeFromHeap(std::uint64_t bytes) {
    if (bytes == 0 || bytes > heapBytes || m_heapUsed + roundUp(bytes, heapAlignment) > heapBytes)
        return 0;
    m_heapUsed += roundUp(bytes, heapAlignment);
    return *m_heapBlocks.insert(allocate({.name = "malloc()", .bytes = bytes}).address).first;
}

bool Device::returnToHeap(std::uint64_t address) {
    if (m_heapBlocks.erase(address) == 0) return false;
    m_heapUsed -= roundUp(find(address)->bytes, heapAlignment);
    m_returnedBlocks.push_back(address);
    return true;
}

void Device::reset() {
    textures.clear();
    m_heapBlocks.clear();
    m_heapUsed = 0;
    for (auto entry = m_allocations.begin(); entry != m_allocations.end();)
        if (Allocation& each = (entry++)->second; each.isVariable)
            std::memset(each.data, 0, each.bytes);
        else
            free(each);
    for (const auto& [module, variables] : m_modules) initialise(*module, variables);
}

std::span<Allocation* const> Device::variablesOf(const std::shared_ptr<const ptx::Module>& module) {
    const auto [entry, added] = m_modules.try_emplace(module);
    if (!added) return entry->second;
    for (const ptx::Variable& variable : module->variables()) {
        const auto restored =
            std::ranges::find_if(m_unclaimedVariables, [&](const Allocation* each) {
                return each->name == variable.name && each->bytes == variable.bytes;
            });
        if (restored != m_unclaimedVariables.end()) {
            entry->second.push_back(*restored);
            m_unclaimedVariables.erase(restored);
            continue;
        }
        entry->second.push_back(&allocate(
            {.name = variable.name,
             .bytes = variable.bytes,
             .kind = variable.managed ? Allocation::Kind::Managed : Allocation::Kind::Device,
             .space = variable.space,
             .isVariable = true}));
    }
    initialise(*module, entry->second);
    return entry->second;
}

void Device::initialise(const ptx::Module& module, std::span<Allocation* const> variables) {
    for (std::size_t k = 0; k < variables.size(); ++k) {
        const ptx::Variable& variable = module.variables()[k];
        std::ranges::copy(variable.initial, variables[k]->data);
        for (const ptx::Relocation& relocation : variable.relocations) {
            std::uint64_t pointer = 0;
            std::memcpy(&pointer, &variable.initial[relocation.at], sizeof pointer);
            pointer += variables[relocation.variable]->address;
            std::memcpy(variables[k]->data + relocation.at, &pointer, sizeof pointer);
        }
    }
}

Allocation* Device::near(std::uint64_t address) {
    const auto above = m_allocations.upper_bound(address);
    if (above != m_allocations.begin()) {
        Allocation& below = std::prev(above)->second;
        if (address - below.address < below.bytes + below.margin) return &below;
    }
    if (above == m_allocations.end() || above->first - address > above->second.margin)
        return nullptr;
    return &above->second;
}

Allocation* Device::find(std::uint64_t address) {
    Allocation* allocation = near(address);
    return allocation && allocation->holds(address, 1) ? allocation : nullptr;
}

std::optional<std::string> Device::freedAt(std::uint64_t address) const {
    for (const Freed& each : m_freed)
        if (address - each.address < each.bytes) return each.name;
    return std::nullopt;
}

void Device::reach(Allocation& allocation, std::uint64_t page, std::uint32_t mark) {
    const std::scoped_lock lock(m_reaching);
    const std::atomic_ref known(allocation.touchedIn[page]);
    if (known >= mark) return;
    const std::uint64_t first = page * Allocation::pageBytes;
    const std::span bytes(allocation.data + first,
                          std::min(Allocation::pageBytes, allocation.bytes - first));
    if (known == 0 && allocation.filler) allocation.filler(first, bytes);
    if (known < 2 * m_launch) m_touchedBytes += Allocation::pageBytes;
    if (m_saved && mark % 2 == 1) {
        const bool blank = bytes[0] == std::byte{0} &&
                           std::memcmp(bytes.data(), bytes.data() + 1, bytes.size() - 1) == 0;
        m_saved->push_back(
            {&allocation, first, {bytes.begin(), blank ? bytes.begin() : bytes.end()}});
    }
    known.store(mark, std::memory_order_release);
}

std::span<std::byte> Device::contents(Allocation& allocation, std::uint64_t first,
                                      std::uint64_t bytes) {
    if (allocation.filler)
        for (std::uint64_t at = first; at < first + bytes;
             at = roundUp(at + 1, Allocation::pageBytes))
            touch(allocation, at, /*writes=*/false);
    return {allocation.data + first, bytes};
}

std::optional<std::vector<const Allocation*>>
Device::writableBy(const ptx::Kernel& kernel, std::span<const std::byte> arguments) {
    if (!kernel.storeTargets) return std::nullopt;
    std::vector<const Allocation*> writable;
    for (const std::uint32_t variable : kernel.storeTargets->variables)
        writable.push_back(variablesOf(kernel.module)[variable]);
    for (const std::uint64_t offset : kernel.storeTargets->parameterOffsets) {
        std::uint64_t pointer = 0;
        if (offset >= arguments.size() || arguments.size() - offset < sizeof pointer) continue;
        std::memcpy(&pointer, &arguments[offset], sizeof pointer);
        if (const Allocation* allocation = near(pointer)) writable.push_back(allocation);
    }
    return writable;
}

void Device::beginLaunch(std::span<const std::byte> arguments) {
    ++m_launch;
    m_touchedBytes = 0;
    Allocation parameters{.name = "parameters",
                          .bytes = arguments.size(),
                          .kind = Allocation::Kind::Internal,
                          .space = ptx::Space::Param,
                          .address = ptx::address::parameters,
                          .storage = ZeroedMemory(arguments.size())};
    parameters.data = parameters.storage.data();
    std::ranges::copy(arguments, parameters.data);
    enter(std::move(parameters));
}

Outcome Device::launch(const Context& context, std::span<const std::byte> arguments,
                       const Options& options, std::span<Observer* const> observers) {
    beginLaunch(arguments);
    constexpr std::uint64_t workspaceBytes = 8;
    const Allocation* workspace = context.kernel.cooperative && options.hasGridBarrier
                                      ? &allocate({.name = "grid barrier",
                                                   .bytes = workspaceBytes,
                                                   .kind = Allocation::Kind::Internal})
                                      : nullptr;
    Machine machine(context, *this, arguments, workspace ? workspace->address : 0, options,
                    observers);
    machine.outcome().finished =
        machine.run(options.only.value_or(BlockRange{0, context.launch.grid.count()}));
    if (workspace) free(*workspace);
    for (const std::uint64_t address : std::exchange(m_returnedBlocks, {})) free(*find(address));
    return std::move(machine.outcome());
}

} // namespace ww::sim
