#include "cuda/reduction/Buffers.h"

namespace ww::reduction {

Buffers::Buffers(sim::Device& device, const PreparedLaunch& prepared, const Input& input) {
    constexpr std::uint64_t largestBuffer = std::uint64_t{1} << 37;
    const ElementType type = prepared.type;
    for (const Role role : prepared.buffers()) {
        sim::Allocation buffer{prepared.nameOf(role), prepared.bytesOf(role),
                               role == Role::Scratch ? 0 : sizeOf(type)};
        if (buffer.bytes > largestBuffer)
            throw Error(Engine::tr("This launch needs %1 bytes for '%2', more than any GPU has.")
                            .arg(buffer.bytes)
                            .arg(buffer.name),
                        Field::Grid);
        if (role == Role::In || role == Role::In2)
            buffer.filler = [&input, type](std::uint64_t first, std::span<std::byte> page) {
                input.fill(type, first / sizeOf(type), page);
            };
        if (role == Role::In2 && prepared.secondInputFrom != 0)
            buffer.filler = [&input, type, from = prepared.secondInputFrom,
                             n = buffer.bytes / sizeOf(type)](std::uint64_t first,
                                                              std::span<std::byte> page) {
                for (std::size_t at = 0; at < page.size(); at += sizeOf(type))
                    writeElement(type, input.at(type, (from + (first + at) / sizeOf(type)) % n),
                                 &page[at]);
            };
        if (role == Role::Out)
            buffer.filler = [type, identity = prepared.op == Operation::None
                                                  ? prepared.outputStart
                                                  : identityOf(prepared.op, type)](
                                std::uint64_t, std::span<std::byte> page) {
                for (std::size_t at = 0; at < page.size(); at += sizeOf(type))
                    writeElement(type, identity, &page[at]);
            };
        m_byRole[static_cast<std::size_t>(role)] = &device.allocate(std::move(buffer));
    }
}

} // namespace ww::reduction
