#pragma once

#include "cuda/reduction/InputFormula.h"
#include "cuda/reduction/Operation.h"
#include "cuda/support/Progress.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ww {

inline constexpr Names<InputKind, 6> inputKindNames{
    {"digits", "ones", "iota", "negiota", "random", "file"}};

/// The elements that a kernel reads: a formula, or a list of numbers.
struct Input {
    InputFormula formula;
    std::shared_ptr<const std::vector<double>> listed;
    /// The line of a text that each listed number stood on, for messages; null if unknown.
    std::shared_ptr<const std::vector<std::uint32_t>> lines = nullptr;

    static Input of(std::vector<double> values);

    [[nodiscard]] double at(ElementType type, std::uint64_t index) const;
    /// Writes elements from `first` on, as many as fit.
    void fill(ElementType type, std::uint64_t first, std::span<std::byte> bytes) const;

    bool operator==(const Input&) const = default;
};

/// What the CPU makes of an input.
struct Reference {
    double value = 0;
    double magnitude = 0;    ///< the sum of the terms' absolute values
    bool wholeTerms = false; ///< every term is an integer
    /// The true result, where the type cannot hold it. `value` is then what the type makes of it.
    std::optional<double> unfitting = {};

    /// The largest error that rounding can cause when no term passes through more than `additions`
    /// operations. Zero for i32, min and max, and where every partial sum is exact.
    [[nodiscard]] double tolerance(Operation op, ElementType type, std::uint64_t additions) const;
    [[nodiscard]] bool accepts(double result, double tolerance) const;
};

Reference reduceOnCpu(const Input& input, std::uint64_t n, Operation op, ElementType type,
                      const Progress& progress = {});

} // namespace ww
