#include "cuda/reduction/Input.h"

#include <cmath>
#include <limits>

namespace ww {

Input Input::of(std::vector<double> values) {
    return {{InputKind::Listed}, std::make_shared<const std::vector<double>>(std::move(values))};
}

double Input::at(ElementType type, std::uint64_t index) const {
    if (listed) {
        const double value = (*listed)[index];
        return type == ElementType::F32 ? static_cast<float>(value) : value;
    }
    if (type == ElementType::I32) return formula.at<std::int32_t>(index);
    return type == ElementType::F32 ? formula.at<float>(index) : formula.at<double>(index);
}

void Input::fill(ElementType type, std::uint64_t first, std::span<std::byte> bytes) const {
    const std::size_t size = sizeOf(type);
    for (std::size_t i = 0; i < bytes.size() / size; ++i)
        writeElement(type, at(type, first + i), &bytes[i * size]);
}

double Reference::tolerance(Operation op, ElementType type, std::uint64_t additions) const {
    if (type == ElementType::I32 || isSelection(op)) return 0;
    const double roundoff = type == ElementType::F32 ? 0x1p-24 : 0x1p-53;
    if (wholeTerms && magnitude * roundoff <= 1) return 0;
    // Two more roundings: a dot product's multiplication, and the reference's own.
    return static_cast<double>(additions + 2) * roundoff * magnitude;
}

bool Reference::accepts(double result, double tolerance) const {
    return result == value || std::abs(result - value) <= tolerance;
}

Reference reduceOnCpu(const Input& input, std::uint64_t n, Operation op, ElementType type,
                      const Progress& progress) {
    constexpr std::uint64_t chunk = 1 << 20;
    Reference reference{identityOf(op, type), 0, true};
    std::uint32_t wrapped = 0;
    double lost = 0; // Neumaier's compensation, which makes the sum good to the last digit
    for (std::uint64_t i = 0; i < n; ++i) {
        if (i % chunk == chunk - 1)
            progress.report(Engine::tr("Checking on the CPU"),
                            static_cast<double>(i) / static_cast<double>(n));
        const double element = input.at(type, i);
        if (isSelection(op)) {
            reference.value = combine(op, type, reference.value, element);
        } else {
            if (type == ElementType::I32) {
                const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(element));
                wrapped += op == Operation::Dot ? bits * bits : bits;
            }
            const double term = op == Operation::Dot ? element * element : element;
            const double sum = reference.value + term;
            lost += std::abs(reference.value) >= std::abs(term) ? (reference.value - sum) + term
                                                                : (term - sum) + reference.value;
            reference.value = sum;
            reference.magnitude += std::abs(term);
            reference.wholeTerms = reference.wholeTerms && term == std::trunc(term);
        }
    }
    if (isSelection(op)) return reference;
    const double exact = reference.value + (std::isfinite(lost) ? lost : 0);
    reference.value = exact;
    if (type == ElementType::I32) reference.value = static_cast<std::int32_t>(wrapped);
    if (type == ElementType::F32 && std::abs(exact) > std::numeric_limits<float>::max())
        reference.value = std::copysign(HUGE_VAL, exact);
    if (reference.value != exact || std::isinf(exact)) reference.unfitting = exact;
    return reference;
}

} // namespace ww
