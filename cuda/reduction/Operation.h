#pragma once

#include "cuda/support/Values.h"

namespace ww {

enum class Operation : std::uint8_t { Sum, Min, Max, Dot, None };
inline constexpr Names<Operation, 5> operationNames{{"sum", "min", "max", "dot", "none"}};

constexpr bool isSelection(Operation op) { return op == Operation::Min || op == Operation::Max; }
/// How partial results are put together: those of a dot product are summed.
constexpr Operation combinerOf(Operation op) { return op == Operation::Dot ? Operation::Sum : op; }

double identityOf(Operation op, ElementType type);
/// One application of the operation in the element type: i32 wraps and f32 rounds.
double combine(Operation op, ElementType type, double a, double b);

} // namespace ww
