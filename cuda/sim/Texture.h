#pragma once

#include "cuda/support/Launch.h"

#include <array>

namespace ww::sim {

/// Texels in device memory, and how a kernel reads them. A surface has only the layout.
struct Texture {
    /// In the order of cudaChannelFormatKind and cudaTextureAddressMode.
    enum class Format : std::uint8_t { Signed, Unsigned, Float };
    enum class Edge : std::uint8_t { Wrap, Clamp, Mirror, Border };

    std::uint64_t address = 0;
    Dim3 size;               ///< in texels; z counts layers and a cube's faces too
    std::uint64_t pitch = 0; ///< bytes from row to row
    Format format = Format::Float;
    std::uint32_t channels = 1;
    std::uint32_t channelBytes = 4;

    std::array<Edge, 3> edges{Edge::Border, Edge::Border, Edge::Border};
    std::array<std::uint32_t, 4> border{}; ///< as bits
    bool normalisedCoordinates = false;
    bool normalisedValues = false; ///< integers are read as fractions of their range
    bool filters = false;

    [[nodiscard]] std::uint32_t texelBytes() const { return channels * channelBytes; }
    [[nodiscard]] std::uint64_t addressOf(std::int64_t byteInRow, std::int64_t row,
                                          std::int64_t slice) const {
        return address + (slice * size.y + row) * pitch + byteInRow;
    }
};

} // namespace ww::sim
