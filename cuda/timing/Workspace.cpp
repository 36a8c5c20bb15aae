#include "cuda/timing/Workspace.h"

#include "cuda/timing/Helpers.h"

#include <algorithm>

namespace ww::gpu {
namespace {

// A buffer with more than this to spare is given back.
constexpr std::uint64_t maxSpareBytes = std::uint64_t{2} << 30;

bool isInput(Role role) { return role == Role::In || role == Role::In2; }

} // namespace

void Workspace::bind(const Prepared& prepared) {
    m_prepared = &prepared;
    const Request& request = prepared.request;
    const std::vector<Role> first = prepared.launches.front().buffers();
    m_inputs = {Role::In};
    if (request.op == Operation::Dot || std::ranges::count(first, Role::In2) > 0)
        m_inputs.push_back(Role::In2);

    std::map<Slot, std::uint64_t> needs;
    for (const Role role : m_inputs) needs[{0, role}] = request.n * sizeOf(request.type);
    for (std::size_t i = 0; i < prepared.launches.size(); ++i) {
        const PreparedLaunch& launch = prepared.launches[i];
        needs[{i, Role::Out}] = launch.bytesOf(Role::Out);
        for (const Role role : launch.buffers())
            if (!isInput(role)) needs[{i, role}] = launch.bytesOf(role);
    }
    allocate(needs);

    for (const Role role : m_inputs) {
        const Contents& held = m_contents[role];
        if (held.input != request.input || held.type != request.type || held.n < request.n)
            fill(role);
    }
    if (request.user) m_contents.clear(); // it may write to its input
}

void Workspace::allocate(const std::map<Slot, std::uint64_t>& needs) {
    std::erase_if(m_buffers, [&](const auto& entry) {
        const auto need = needs.find(entry.first);
        const std::uint64_t wanted = need == needs.end() ? 0 : need->second + m_slackBytes;
        return entry.second.bytes() < wanted || entry.second.bytes() - wanted > maxSpareBytes;
    });
    const auto fits = [&] {
        std::uint64_t missing = 0;
        for (const auto& [slot, bytes] : needs)
            if (!m_buffers.contains(slot)) missing += bytes + m_slackBytes;
        std::size_t available = 0;
        std::size_t total = 0;
        if (missing > 0) check(cudaMemGetInfo(&available, &total));
        return missing <= available;
    };
    if (!fits()) m_buffers.clear();
    std::erase_if(m_contents,
                  [&](const auto& entry) { return !m_buffers.contains({0, entry.first}); });
    if (!fits()) {
        std::uint64_t all = 0;
        for (const auto& need : needs) all += need.second;
        throw Error(Engine::tr("This run needs %1 MiB, more than the GPU has free.")
                        .arg(divideUp(all, 1 << 20)),
                    Field::Elements);
    }
    for (const auto& [slot, bytes] : needs)
        if (!m_buffers.contains(slot)) m_buffers.emplace(slot, Buffer(bytes + m_slackBytes));
}

void Workspace::fill(Role role) {
    const Request& request = m_prepared->request;
    void* elements = buffer(0, role).data();
    if (request.input.listed) {
        std::vector<std::byte> bytes(request.n * sizeOf(request.type));
        request.input.fill(request.type, 0, bytes);
        copy(elements, bytes.data(), bytes.size());
    } else {
        fillByFormula(elements, request.n, request.type, request.input.formula);
    }
    m_contents[role] = {request.input, request.type, request.n};
}

void Workspace::refillInput() {
    for (const Role role : m_inputs) fill(role);
    m_contents.clear();
}

void Workspace::reset(std::size_t launch) {
    const PreparedLaunch& prepared = m_prepared->launches[launch];
    for (const Role role : prepared.buffers())
        if (!isInput(role) && role != Role::Out)
            check(cudaMemsetAsync(buffer(launch, role).data(), 0, prepared.bytesOf(role)));
    clearOutput(launch);
}

void Workspace::clearOutput(std::size_t launch) {
    const PreparedLaunch& prepared = m_prepared->launches[launch];
    fillWithValue(buffer(launch, Role::Out).data(), prepared.outputLength, prepared.type,
                  identityOf(prepared.op, prepared.type));
}

const Buffer& Workspace::buffer(std::size_t launch, Role role) const {
    return m_buffers.at(isInput(role) && launch > 0 ? Slot{launch - 1, Role::Out}
                                                    : Slot{launch, role});
}

std::vector<std::byte> Workspace::parameters(std::size_t launch) const {
    return m_prepared->launches[launch].parameters(
        [&](Role role) { return buffer(launch, role).address(); });
}

std::vector<std::byte> Workspace::output() const {
    const PreparedLaunch& last = m_prepared->launches.back();
    std::vector<std::byte> bytes(last.outputLength * sizeOf(last.type));
    check(cudaDeviceSynchronize());
    copy(bytes.data(), buffer(m_prepared->launches.size() - 1, Role::Out).data(), bytes.size());
    return bytes;
}

} // namespace ww::gpu
