#pragma once

#include "cuda/support/Names.h"

#include <cstddef>
#include <cstdint>

namespace ww {

enum class ElementType : std::uint8_t { I32, F32, F64 };

inline constexpr Names<ElementType, 3> typeNames{{"i32", "f32", "f64"}};
inline constexpr Names<ElementType, 3> cudaTypeNames{{"int", "float", "double"}};

// A double holds every value of the three element types exactly, so elements travel as doubles.

constexpr std::uint32_t sizeOf(ElementType type) { return type == ElementType::F64 ? 8 : 4; }

double readElement(ElementType type, const std::byte* bytes);
void writeElement(ElementType type, double value, std::byte* bytes);

/// The shortest text that reads back as the same element.
std::string formatElement(ElementType type, double value);

} // namespace ww
