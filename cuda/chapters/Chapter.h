#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/models/Readings.h"
#include "cuda/ptx/Kernel.h"
#include "cuda/support/Values.h"

namespace ww::chapters {

/// Numbers by name, such as the side of a matrix.
using Sizes = std::map<std::string, std::uint64_t>;

/// Numbers and sizes joined by * and /, from the left. A quotient is rounded up. Throws Error.
std::uint64_t evaluate(const std::string& formula, const Sizes& sizes);

/// A ladder of kernels for one task, from a folder of resources/chapters. docs/teaching.md has the
/// format. Its titles are untranslated.
struct Chapter {
    struct Array {
        std::string name;
        ElementType type = ElementType::F32;
        std::string length;
        std::string below;          ///< it starts with random whole numbers under this
        std::vector<double> values; ///< or with these; with neither, it is not set

        /// Empty for one that is not set.
        [[nodiscard]] std::vector<std::byte> contents(const Sizes& sizes) const;
    };
    struct Call {
        std::string kernel;
        std::vector<std::string> grid;
        std::vector<std::string> block;
        std::string sharedBytes;
        std::vector<std::string> arguments; ///< arrays' names, and formulas

        [[nodiscard]] Launch launch(const Sizes& sizes) const;
        [[nodiscard]] std::vector<std::byte>
        parameters(const ptx::Kernel& program, const Sizes& sizes,
                   const std::map<std::string, std::uint64_t>& addresses) const;
    };
    struct Rung {
        std::string name;
        std::string title;
        std::string source;
        std::string job; ///< rungs with the same one must leave the same result
        std::vector<Call> calls;
        Sizes sharedRows =
            {}; ///< elements in a row of each shared array: NVRTC does not describe those

        [[nodiscard]] CompileJob compileJob(const Call& call, bool debug = false) const {
            return {.source = source, .kernel = call.kernel, .builtIn = true, .debug = debug};
        }
    };
    /// A library's call, to time beside the rungs.
    struct Yardstick {
        enum class Kind : std::uint8_t { Copy, CublasProduct, CubScan };
        static constexpr Names<Kind, 3> kindNames{{"copy", "cublas-product", "cub-scan"}};

        Kind kind = Kind::Copy;
        std::string title;
        std::vector<std::string> arguments;
    };

    std::string name;
    std::string title;
    Sizes shown; ///< small enough to draw
    Sizes timed; ///< large enough to fill a GPU
    std::vector<Array> arrays;
    std::string result;              ///< among them
    std::vector<std::string> counts; ///< that tell its rungs apart
    std::vector<Rung> rungs;
    std::optional<Yardstick> yardstick;
    std::string code; ///< all that its times depend on

    /// Its table has "microseconds": a row for each rung, and then one for the yardstick if that
    /// ran.
    [[nodiscard]] Experiment experiment() const { return {"chapter-" + name}; }
};

/// In the order of a course.
std::span<const Chapter> all();

} // namespace ww::chapters
