#include "cuda/reduction/Operation.h"

#include <cmath>
#include <limits>

namespace ww {

double identityOf(Operation op, ElementType type) {
    if (!isSelection(op)) return 0;
    using Int = std::numeric_limits<std::int32_t>;
    if (type == ElementType::I32) return op == Operation::Min ? Int::max() : Int::min();
    const double infinity = std::numeric_limits<double>::infinity();
    return op == Operation::Min ? infinity : -infinity;
}

double combine(Operation op, ElementType type, double a, double b) {
    if (op == Operation::Min) return std::fmin(a, b);
    if (op == Operation::Max) return std::fmax(a, b);
    if (type == ElementType::I32)
        return static_cast<std::int32_t>(static_cast<std::int64_t>(a + b));
    return type == ElementType::F32 ? static_cast<float>(a + b) : a + b;
}

} // namespace ww
