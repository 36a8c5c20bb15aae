#include "cuda/ptx/FatBinary.h"

#include "cuda/support/Message.h"

#include <cstring>

namespace ww::ptx {
namespace {

struct FatHeader {
    static constexpr std::uint32_t rightMagic = 0xba55ed50;

    std::uint32_t magic;
    std::uint16_t version;
    std::uint16_t headerBytes;
    std::uint64_t payloadBytes;
};

struct PartHeader {
    static constexpr std::uint16_t ptxKind = 1;

    std::uint16_t kind;
    std::uint16_t version;
    std::uint32_t headerBytes;
    std::uint64_t payloadBytes;
};

/// Takes a header and its payload off the front. The payload is empty if they are not all there.
template <typename Header> std::string_view takePayload(std::string_view& bytes, Header& header) {
    if (bytes.size() < sizeof header) return bytes = {};
    std::memcpy(&header, bytes.data(), sizeof header);
    if (header.headerBytes < sizeof header || header.headerBytes > bytes.size() ||
        header.payloadBytes > bytes.size() - header.headerBytes)
        return bytes = {};
    const std::string_view payload = bytes.substr(header.headerBytes, header.payloadBytes);
    bytes.remove_prefix(header.headerBytes + header.payloadBytes);
    return payload;
}

} // namespace

std::string_view fatBinaryAt(const void* address) {
    FatHeader header{};
    std::memcpy(&header, address, sizeof header);
    if (header.magic != FatHeader::rightMagic) return {};
    return {static_cast<const char*>(address), header.headerBytes + header.payloadBytes};
}

std::string ptxIn(std::string_view fatBinary) {
    FatHeader whole{};
    for (std::string_view parts = takePayload(fatBinary, whole); !parts.empty();) {
        PartHeader part{};
        const std::string_view payload = takePayload(parts, part);
        if (part.kind == PartHeader::ptxKind && !payload.empty())
            return std::string(payload.substr(0, payload.find('\0')));
    }
    throw Error(Engine::tr("The compiler left no PTX in this program."));
}

} // namespace ww::ptx
