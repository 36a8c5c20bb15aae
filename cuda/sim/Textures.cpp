// Reading textures, and addressing surfaces.

#include "cuda/sim/FloatFormat.h"
#include "cuda/sim/Machine.h"

#include <cmath>
#include <cstring>

namespace ww::sim {
namespace {

using ptx::Mode;
using Texel = std::array<std::uint32_t, 4>;

/// The hardware holds a position between two texels in 8 bits.
constexpr std::int64_t stepsPerTexel = 256;

/// The two texels along one axis that a sample lies between. -1 stands for the border.
struct Span {
    std::array<std::int64_t, 2> texels{};
    std::int64_t towardsSecond = 0; ///< in steps
};

std::int64_t withinEdges(std::int64_t texel, std::int64_t length, Texture::Edge edge) {
    const auto modulo = [&](std::int64_t period) { return (texel % period + period) % period; };
    switch (edge) {
    case Texture::Edge::Wrap: return modulo(length);
    case Texture::Edge::Clamp: return std::clamp<std::int64_t>(texel, 0, length - 1);
    case Texture::Edge::Mirror:
        return std::min(modulo(2 * length), 2 * length - 1 - modulo(2 * length));
    case Texture::Edge::Border: break;
    }
    return texel >= 0 && texel < length ? texel : -1;
}

Span spanAt(const Texture& texture, double coordinate, std::int64_t length, Texture::Edge edge) {
    constexpr double farthest = 0x1p40;
    if (texture.normalisedCoordinates) coordinate *= static_cast<double>(length);
    coordinate = std::isnan(coordinate) ? 0 : std::clamp(coordinate, -farthest, farthest);
    const double position = texture.filters ? coordinate - 0.5 : std::floor(coordinate);
    const auto steps = static_cast<std::int64_t>(std::floor(position * stepsPerTexel + 0.5));
    const std::int64_t past = steps & (stepsPerTexel - 1);
    const std::int64_t first = (steps - past) / stepsPerTexel;
    return {{withinEdges(first, length, edge), withinEdges(first + 1, length, edge)}, past};
}

/// A direction picks the face that it points at most, and a place on it.
std::array<Span, 3> spansOnCube(const Texture& texture, float x, float y, float z) {
    const auto on = [&](int axis, float major, float s, float t) {
        const auto along = [&](float minor) {
            return spanAt(texture, (minor / std::abs(major) + 1) / 2, texture.size.x,
                          Texture::Edge::Clamp);
        };
        return std::array{along(s), along(t), Span{{2 * axis + (major < 0 ? 1 : 0)}}};
    };
    if (std::abs(z) >= std::max(std::abs(x), std::abs(y))) return on(2, z, z < 0 ? -x : x, -y);
    if (std::abs(y) >= std::abs(x)) return on(1, y, x, y < 0 ? -z : z);
    return on(0, x, x < 0 ? z : -z, -y);
}

std::array<Span, 3> spansOf(const Texture& texture, const Site& site, std::uint32_t lane) {
    const ptx::Instruction& instruction = site.instruction;
    const Mode geometry = instruction.mode;
    const auto operand = [&](std::size_t k) -> const Register& {
        return site.frame[instruction.sources.at(k + 1)];
    };
    if (geometry == Mode::Cube)
        return spansOnCube(texture, operand(0).as<float>(lane), operand(1).as<float>(lane),
                           operand(2).as<float>(lane));
    const bool layered = geometry == Mode::LayeredLine || geometry == Mode::LayeredPlane;
    const bool flat = geometry == Mode::Line || geometry == Mode::LayeredLine;
    const std::size_t axes = geometry == Mode::Volume ? 3 : flat ? 1 : 2;
    const std::array lengths{texture.size.x, texture.size.y, texture.size.z};
    std::array<Span, 3> spans;
    if (layered) spans[2].texels[0] = std::min(operand(0).low[lane], texture.size.z - 1);
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const Register& given = operand(layered ? axis + 1 : axis);
        if (isFloat(instruction.sourceType))
            spans.at(axis) =
                spanAt(texture, given.as<float>(lane), lengths.at(axis), texture.edges.at(axis));
        else
            spans.at(axis).texels[0] =
                withinEdges(given.as<std::int32_t>(lane), lengths.at(axis), texture.edges.at(axis));
    }
    // The hardware reads a line as a plane at y = 0, which is half way to a border.
    if (flat && isFloat(instruction.sourceType)) spans[1] = spanAt(texture, 0, 1, texture.edges[1]);
    return spans;
}

/// In steps. The hardware parts the whole along z, x and y in turn, and rounds each time.
std::int64_t weightOf(std::size_t corner, const Span& x, const Span& y, const Span& z) {
    std::int64_t weight = stepsPerTexel;
    for (const auto& [span, side] :
         {std::pair(&z, corner / 4), {&x, corner % 2}, {&y, corner / 2 % 2}}) {
        // Along y, the two ties round apart, so that a row keeps its share.
        const std::int64_t half = stepsPerTexel / 2 - (span == &y && corner % 2 == 0 ? 1 : 0);
        const std::int64_t second = (weight * span->towardsSecond + half) / stepsPerTexel;
        weight = side == 0 ? weight - second : second;
    }
    return weight;
}

Texel decoded(const Texture& texture, const std::byte* bytes) {
    const int spare = 32 - 8 * static_cast<int>(texture.channelBytes);
    const bool hasSign = texture.format == Texture::Format::Signed;
    Texel texel{};
    for (std::size_t k = 0; k < texture.channels; ++k) {
        std::uint32_t& bits = texel.at(k);
        std::memcpy(&bits, bytes + k * texture.channelBytes, texture.channelBytes);
        if (hasSign) bits = static_cast<std::int32_t>(bits << spare) >> spare;
        if (texture.format == Texture::Format::Float && spare != 0) {
            bits = std::bit_cast<std::uint32_t>(static_cast<float>(numberOf(bits, ptx::Type::F16)));
        } else if (texture.normalisedValues) {
            const auto largest = static_cast<float>(allLanes >> (hasSign ? spare + 1 : spare));
            bits = std::bit_cast<std::uint32_t>(
                std::max(static_cast<float>(static_cast<std::int32_t>(bits)) / largest, -1.0F));
        }
    }
    return texel;
}

} // namespace

const Texture* Machine::textureAt(const Site& site, std::uint32_t lane) {
    const auto found = m_device.textures.find(site.frame[site.instruction.sources[0]].bits(lane));
    if (found != m_device.textures.end()) return &found->second;
    fault(Fault::IllegalAddress);
    if (Finding* finding = report(FindingKind::OutOfBounds, site, laneBit(lane)))
        finding->evidence =
            evidence::StrayAddress{evidence::StrayAddress::Target::NoTexture, actorAt(site, lane)};
    return nullptr;
}

void Machine::sample(const ResidentBlock& block, const Site& site) {
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const Texture* texture = textureAt(site, lane);
        if (!texture) return;
        const auto read = [&](std::int64_t x, std::int64_t y, std::int64_t z) {
            if (std::min({x, y, z}) < 0) return texture->border;
            const std::uint32_t bytes = texture->texelBytes();
            const std::uint64_t address = texture->addressOf(x * bytes, y, z);
            Allocation* allocation = allocationNear(site.pc, address);
            if (!allocation || !allocation->holds(address, bytes)) {
                reportStrayAddress(site, lane, address);
                return Texel{};
            }
            const std::uint64_t offset = address - allocation->address;
            m_device.touch(*allocation, offset, /*writes=*/false);
            for (Observer* observer : block.listeners)
                observer->sampled(site, lane, *allocation, offset, bytes);
            return decoded(*texture, allocation->data + offset);
        };

        const auto [x, y, z] = spansOf(*texture, site, lane);
        Texel made = read(x.texels[0], y.texels[0], z.texels[0]);
        if (x.towardsSecond + y.towardsSecond + z.towardsSecond != 0) {
            std::array<double, 4> sum{};
            for (std::size_t corner = 0; corner < 8; ++corner) {
                const double weight =
                    static_cast<double>(weightOf(corner, x, y, z)) / stepsPerTexel;
                if (weight == 0) continue;
                const Texel texel = read(x.texels.at(corner % 2), y.texels.at(corner / 2 % 2),
                                         z.texels.at(corner / 4));
                for (std::size_t k = 0; k < sum.size(); ++k)
                    sum.at(k) += weight * std::bit_cast<float>(texel.at(k));
            }
            for (std::size_t k = 0; k < sum.size(); ++k)
                made.at(k) = std::bit_cast<std::uint32_t>(static_cast<float>(sum.at(k)));
        }
        for (std::size_t k = 0; k < site.instruction.resultCount; ++k)
            site.frame.result(site.instruction, k).set(lane, made.at(k));
    }
    m_extraWork += laneCount(site.lanes);
}

void Machine::locateInSurface(const Site& site) {
    const ptx::Instruction& instruction = site.instruction;
    const bool layered =
        instruction.mode == Mode::LayeredLine || instruction.mode == Mode::LayeredPlane;
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const Texture* surface = textureAt(site, lane);
        if (!surface) return;
        const auto given = [&](std::size_t k) -> std::int64_t {
            return site.frame[instruction.sources.at(k + 1)].as<std::int32_t>(lane); // or else 0
        };
        site.frame.result(instruction)
            .set(lane, layered ? surface->addressOf(given(1), given(2), given(0))
                               : surface->addressOf(given(0), given(1), given(2)));
    }
}

} // namespace ww::sim
