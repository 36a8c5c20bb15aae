#pragma once

#include <string>
#include <vector>

namespace ww {

/// A kernel that the source defines.
struct KernelSignature {
    struct Parameter {
        std::string type;
        std::string name;
    };
    struct TemplateParameter {
        bool isType = false;
        std::string name;
        bool hasDefault = false;
    };

    std::string name; ///< with its namespaces
    std::vector<TemplateParameter> templateParameters;
    std::vector<Parameter> parameters;
};

/// The kernels that a source defines, by reading it rather than compiling it. One that a macro
/// makes is not found, but can still be run by name.
std::vector<KernelSignature> findKernels(std::string_view source);

/// A variable template. An instance for a kernel's type shows that type in its symbol, even where
/// the kernel is extern "C".
inline constexpr std::string_view typeMarker = "warpwalk_type_of";
/// The address of that instance, in C++.
std::string typeMarkerFor(const std::string& kernel);
/// Takes the marker's lines out of the PTX, and returns its symbol.
std::string takeTypeMarker(std::string& ptx);
/// The kernel's parameters as the compiler has them, such as "float const*", from that symbol.
std::vector<std::string> parameterTypesIn(const std::string& marker);

} // namespace ww
