// Binding a launch's arguments to its kernel's parameters.

#include "cuda/reduction/Prepared.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

namespace ww {
namespace {

constexpr std::uint32_t pointerBytes = 8;

bool isBuffer(Role role) { return role != Role::N && role != Role::Number; }

/// The built-in dot products take both vectors in one parameter.
bool takesBothInputs(const Argument& argument, const ptx::Parameter& parameter) {
    return argument.role == Role::In && parameter.bytes == 2 * pointerBytes;
}

std::uint64_t numberBits(const std::string& digits, const ptx::Parameter& parameter,
                         std::size_t position) {
    const char* const end = digits.data() + digits.size();
    if (isFloat(parameter.type)) {
        double value = 0;
        std::from_chars(digits.data(), end, value);
        return parameter.bytes == 8 ? std::bit_cast<std::uint64_t>(value)
                                    : std::bit_cast<std::uint32_t>(static_cast<float>(value));
    }
    std::int64_t value = 0;
    const auto read = std::from_chars(digits.data(), end, value);
    // PTX does not tell signed from unsigned, so the range of either will do.
    const std::uint32_t width = 8 * parameter.bytes;
    const bool fits =
        width >= 64 || value >> width == 0 || (width > 0 && value >> (width - 1) == -1);
    if (read.ec != std::errc() || read.ptr != end || !fits)
        throw Error(Engine::tr("Parameter %1 is an integer of %2 bytes, which cannot be %3.")
                        .arg(position)
                        .arg(parameter.bytes)
                        .arg(digits),
                    Field::Arguments);
    return static_cast<std::uint64_t>(value);
}

} // namespace

std::vector<Role> PreparedLaunch::buffers() const {
    std::vector<Role> roles;
    const auto add = [&](Role role) {
        if (isBuffer(role) && std::ranges::find(roles, role) == roles.end()) roles.push_back(role);
    };
    for (std::size_t k = 0; k < arguments.size(); ++k) {
        add(arguments[k].role);
        if (takesBothInputs(arguments[k], program->parameters[k])) add(Role::In2);
    }
    add(Role::Out);
    return roles;
}

std::uint64_t PreparedLaunch::bytesOf(Role buffer) const {
    switch (buffer) {
    case Role::In:
    case Role::In2: return launch.n * sizeOf(type);
    case Role::Out: return outputLength * sizeOf(type);
    default: return zeroedBytes(buffer, launch, type);
    }
}

std::vector<std::byte>
PreparedLaunch::parameters(const std::function<std::uint64_t(Role)>& addressOf) const {
    std::vector<std::byte> block(program->parameterBytes);
    for (std::size_t k = 0; k < arguments.size(); ++k) {
        const Argument& argument = arguments[k];
        const ptx::Parameter& parameter = program->parameters[k];
        std::array<std::uint64_t, 2> bits{};
        if (takesBothInputs(argument, parameter)) {
            bits = {addressOf(Role::In), addressOf(Role::In2)};
        } else if (isBuffer(argument.role)) {
            if (parameter.bytes != pointerBytes || isFloat(parameter.type))
                throw Error(Engine::tr("Parameter %1 is no pointer, so it cannot be '%2'.")
                                .arg(k + 1)
                                .arg(roleNames(argument.role)),
                            Field::Arguments);
            bits[0] = addressOf(argument.role);
        } else {
            bits[0] =
                numberBits(argument.role == Role::N ? std::to_string(launch.n) : argument.number,
                           parameter, k + 1);
        }
        std::memcpy(block.data() + parameter.offset, bits.data(),
                    std::min<std::size_t>(parameter.bytes, sizeof bits));
    }
    return block;
}

} // namespace ww
