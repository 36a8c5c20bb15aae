#pragma once

#include "cuda/reduction/Catalogue.h"

namespace ww {

/// A built-in kernel as a book would print it for one type and one operation. This is what runs.
struct PlainSource {
    std::string text;
    std::vector<Argument> arguments;
};

PlainSource plainSourceOf(const Variant& variant, ElementType type, Operation op,
                          const Launch& launch);

/// Whether a source has chosen for itself what the macros of reduction.cuh are.
inline bool definesOurMacros(std::string_view source) {
    return source.find("#define WARPWALK_TYPE") != std::string_view::npos;
}

} // namespace ww
