#include "cuda/support/Values.h"

#include <charconv>
#include <cmath>
#include <cstring>

namespace ww {
namespace {

template <typename T> double read(const std::byte* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename T> void write(T value, std::byte* bytes) {
    std::memcpy(bytes, &value, sizeof value);
}

std::int32_t wrap(double value) {
    return static_cast<std::int32_t>(static_cast<std::int64_t>(value));
}

} // namespace

double readElement(ElementType type, const std::byte* bytes) {
    if (type == ElementType::I32) return read<std::int32_t>(bytes);
    return type == ElementType::F32 ? read<float>(bytes) : read<double>(bytes);
}

void writeElement(ElementType type, double value, std::byte* bytes) {
    switch (type) {
    case ElementType::I32: write(wrap(value), bytes); break;
    case ElementType::F32: write(static_cast<float>(value), bytes); break;
    case ElementType::F64: write(value, bytes); break;
    }
}

std::string formatElement(ElementType type, double value) {
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return std::to_string(static_cast<std::int64_t>(value));
    std::array<char, 32> text{};
    char* const last = text.data() + text.size();
    const auto written = type == ElementType::F32
                             ? std::to_chars(text.data(), last, static_cast<float>(value))
                             : std::to_chars(text.data(), last, value);
    return {text.data(), written.ptr};
}

} // namespace ww
