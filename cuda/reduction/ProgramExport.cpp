#include "cuda/reduction/ProgramExport.h"

#include "cuda/compiler/KernelFiles.h"
#include "cuda/reduction/PlainSource.h"

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

namespace ww {
namespace {

/// A longer list makes a source that nvcc takes minutes over.
constexpr std::uint64_t maxListedNumbers = 1 << 20;

constexpr std::string_view includes = R"(#include <algorithm>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <vector>
)";

constexpr std::string_view deviceMemory = R"(
void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(2);
}

// Device memory, which passes for whatever pointer the kernel asks for.
struct Buffer {
  void* data = nullptr;

  explicit Buffer(size_t bytes) {
    check(cudaMalloc(&data, bytes));
    check(cudaMemset(data, 0, bytes));
  }
  explicit Buffer(const std::vector<Element>& values) : Buffer(values.size() * sizeof(Element)) {
    check(cudaMemcpy(data, values.data(), values.size() * sizeof(Element), cudaMemcpyDefault));
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() { cudaFree(data); }

  template <typename Pointee> operator Pointee*() const { return static_cast<Pointee*>(data); }

  std::vector<Element> read(size_t count) const {
    std::vector<Element> values(count);
    check(cudaMemcpy(values.data(), data, count * sizeof(Element), cudaMemcpyDefault));
    return values;
  }
};
)";

constexpr std::string_view noise = R"(
// 24 random bits from the SplitMix64 generator.
uint64_t noise(uint64_t i) {
  uint64_t bits = (i + 1) * 0x9e3779b97f4a7c15ULL + seed * 0xd1342543de82ef95ULL;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return (bits ^ (bits >> 31)) >> 40;
}
)";

std::string dimText(const Dim3& dim) {
    if (dim.y == 1 && dim.z == 1) return std::to_string(dim.x);
    return (std::ostringstream() << "dim3(" << dim.x << ", " << dim.y << ", " << dim.z << ")")
        .str();
}

std::string inputCode(const Request& request) {
    std::ostringstream code;
    const InputFormula& formula = request.input.formula;
    if (formula.kind == InputKind::Digits || formula.kind == InputKind::Random)
        code << "\nconstexpr uint64_t seed = " << formula.seed << "ULL;\n" << noise;
    if (formula.kind == InputKind::Listed) {
        if (request.n > maxListedNumbers)
            throw Error(Engine::tr("A saved program holds at most %1 numbers from a file, not %2.")
                            .arg(maxListedNumbers)
                            .arg(request.n),
                        Field::Input);
        code << "\nconst double listed[] = {" << std::showpoint;
        code.precision(std::numeric_limits<double>::max_digits10);
        for (std::uint64_t i = 0; i < request.n; ++i)
            code << (i % 4 == 0 ? "\n  " : " ") << request.input.at(request.type, i) << ',';
        code << "\n};\n";
    }
    code << "\nElement inputAt(int64_t i) { return Element(";
    switch (formula.kind) {
    case InputKind::Digits: code << "(noise(i) * 10) >> 24"; break;
    case InputKind::Ones: code << "1"; break;
    case InputKind::Iota: code << "i + 1"; break;
    case InputKind::NegIota: code << "-(i + 1)"; break;
    case InputKind::Listed: code << "listed[i]"; break;
    case InputKind::Random:
        code << (request.type == ElementType::I32 ? "int64_t((noise(i) * 2001) >> 24) - 1000"
                                                  : "noise(i) / 16777216.0");
    }
    code << "); }\n";
    return code.str();
}

std::string operationCode(const Request& request) {
    const bool whole = request.type == ElementType::I32;
    const std::string limits = "std::numeric_limits<Element>::";
    std::string identity = "0";
    std::string combined = "a + b";
    if (request.op == Operation::Min) {
        identity = limits + (whole ? "max()" : "infinity()");
        combined = "std::min(a, b)";
    } else if (request.op == Operation::Max) {
        identity = whole ? limits + "min()" : "-" + limits + "infinity()";
        combined = "std::max(a, b)";
    }
    std::string start = "\nconst Element neutral = " + identity + ";\n";
    if (request.op == Operation::None) return start;
    const std::string total = isSelection(request.op) ? "Element;"
                              : whole                 ? "unsigned;  // wraps, as the GPU's int does"
                                                      : "long double;";
    return start + "using Total = " + total + "\nTotal combine(Total a, Total b) { return " +
           combined + "; }\n";
}

/// Whether the parameter is reduction.cuh's pair of vectors.
bool takesPair(const Report& report, std::size_t parameter) {
    if (report.request.op != Operation::Dot) return false;
    const std::string& name = report.listing.kernel;
    const auto& kernels = report.listing.kernels;
    const auto found =
        std::ranges::find(kernels, name.substr(0, name.find('<')), &KernelSignature::name);
    if (found == kernels.end()) return !report.request.user;
    return parameter < found->parameters.size() && found->parameters[parameter].type == "Input";
}

std::string launchCode(const Report& report, std::size_t index, std::uint64_t outputLength) {
    const Launch& launch = report.launches[index].launch;
    const std::string number = std::to_string(index + 1);
    const std::string in = index == 0 ? "in" : "out" + std::to_string(index);
    const std::string in2 = index == 0 ? "in2" : "ones" + number;
    std::ostringstream code;
    std::set<std::string> declared;
    const auto declare = [&](const std::string& name, const std::string& initialiser) {
        if (declared.insert(name).second)
            code << "  Buffer " << name << '(' << initialiser << ");\n";
        return name;
    };
    const auto second = [&] {
        if (index == 0) return declare(in2, "input");
        code << "  // Partial results are summed, which is a dot product with ones.\n";
        return declare(in2, "std::vector<Element>(" + std::to_string(launch.n) + ", 1)");
    };

    code << '\n';
    const std::string out = declare(
        "out" + number, "std::vector<Element>(" + std::to_string(outputLength) + ", neutral)");
    std::string arguments;
    for (std::size_t i = 0; i < report.listing.arguments.size(); ++i) {
        const Argument& argument = report.listing.arguments[i];
        if (i > 0) arguments += ", ";
        const auto zeros = [&](std::uint64_t bytes) {
            return declare(roleNames(argument.role) + number, std::to_string(bytes));
        };
        switch (argument.role) {
        case Role::In:
            arguments += takesPair(report, i) ? "::Input{" + in + ", " + second() + "}" : in;
            break;
        case Role::In2: arguments += second(); break;
        case Role::Out: arguments += out; break;
        case Role::N: arguments += index == 0 ? "n" : std::to_string(launch.n); break;
        case Role::Number: arguments += argument.number; break;
        case Role::Scratch:
        case Role::Work:
        case Role::Partials:
            arguments += zeros(zeroedBytes(argument.role, launch, report.request.type));
        }
    }

    const std::string kernel = "::" + report.listing.kernel;
    const std::string shape = dimText(launch.grid) + ", " + dimText(launch.block) + ", " +
                              std::to_string(launch.sharedBytes);
    if (report.listing.staticSharedBytes + launch.sharedBytes > limits::defaultSharedBytes)
        code << "  check(cudaFuncSetAttribute(" << kernel
             << ", cudaFuncAttributeMaxDynamicSharedMemorySize, " << launch.sharedBytes << "));\n";
    if (report.listing.cooperative)
        code << "  cudaLaunchAttribute together" << number
             << "{cudaLaunchAttributeCooperative};\n  together" << number
             << ".val.cooperative = 1;\n  cudaLaunchConfig_t config" << number << '{' << shape
             << ", nullptr, &together" << number << ", 1};\n  check(cudaLaunchKernelEx(&config"
             << number << ", " << kernel << (arguments.empty() ? "" : ", ") << arguments << "));\n";
    else
        code << "  " << kernel << "<<<" << shape << ">>>(" << arguments
             << ");\n  check(cudaGetLastError());\n";
    return code.str();
}

std::string runCode(const Report& report) {
    const Request& request = report.request;
    const bool reduces = request.op != Operation::None;
    const char* const format = request.type == ElementType::F32 ? "%.9g" : "%.17g";
    std::ostringstream code;
    code << "\nint run() {\n  const size_t n = " << request.n
         << ";\n  std::vector<Element> input(n);\n"
            "  for (size_t i = 0; i < n; ++i) input[i] = inputAt(i);\n";
    if (reduces)
        code << "  Total expected = neutral;\n  for (Total x : input) expected = combine(expected, "
             << (request.op == Operation::Dot ? "x * x" : "x")
             << ");\n  std::printf(\"CPU: " << format << "\\n\", double(Element(expected)));\n";
    code << "  Buffer in(input);\n";

    const std::size_t count = report.launches.size();
    for (std::size_t i = 0; i < count; ++i)
        code << launchCode(report, i,
                           i + 1 < count ? report.launches[i + 1].launch.n
                                         : report.listing.outputLength);

    const std::string output = "out" + std::to_string(count) + ".read(" +
                               std::to_string(report.listing.outputLength) + ")";
    code << "  check(cudaDeviceSynchronize());\n\n";
    if (!reduces) {
        code << "  for (Element x : " << output << ") std::printf(\"" << format
             << "\\n\", double(x));\n  return 0;\n}\n";
        return code.str();
    }
    code << "  Total result = neutral;\n  for (Total x : " << output
         << ") result = combine(result, x);\n  std::printf(\"GPU: " << format
         << "\\n\", double(Element(result)));\n";
    if (report.tolerance > 0)
        code << "  // The most that rounding can do, for this input and these launches.\n"
                "  const bool right = std::fabs(result - expected) <= "
             << report.tolerance << ";\n";
    else
        code << "  const bool right = Element(result) == Element(expected);\n";
    code << "  std::puts(right ? \"right\" : \"WRONG\");\n  return right ? 0 : 1;\n}\n";
    return code.str();
}

/// The source's macros, such as `n` or `max`, must not rewrite the host code.
std::string undefineClashes(const std::string& source, const std::string& host,
                            const std::string& kernel) {
    const std::regex word(R"(\w+)");
    const auto wordsOf = [&](const std::string& text) {
        return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), word),
                                     std::sregex_token_iterator());
    };
    std::set<std::string> used = wordsOf(host);
    for (const std::string& part : wordsOf(kernel)) used.erase(part);

    const std::regex definition(R"(#[ \t]{0,99}define[ \t]{1,99}(\w{1,99}))");
    std::string code;
    for (std::sregex_token_iterator name(source.begin(), source.end(), definition, 1), end;
         name != end; ++name)
        if (used.erase(name->str()) > 0) code += "#undef " + name->str() + "\n";
    return code;
}

} // namespace

std::string exportProgram(const Report& report) {
    const Request& request = report.request;
    std::string source = withHeadersInlined(report.listing.source);
    if (source.starts_with("\xEF\xBB\xBF")) source.erase(0, 3);
    std::erase(source, '\r');
    const int arch = std::max(request.arch, request.user ? 0 : findVariant(request.variant).arch);

    std::ostringstream program;
    program << "// Saved by Warpwalk. Build and run it with\n//   nvcc -std=c++20 "
               "--expt-relaxed-constexpr -arch=sm_"
            << arch << " THIS_FILE.cu -o program && ./program\n"
            << includes << '\n';
    if (source.find("WARPWALK_") != std::string::npos && !definesOurMacros(source)) {
        for (std::string macro : definesFor(request.type, request.op)) {
            std::ranges::replace(macro, '=', ' ');
            program << "#define " << macro << '\n';
        }
        program << '\n';
    }
    if (std::regex_search(source, std::regex(R"(\bmain\b)")))
        source = "// The source's own main is kept under another name, and not called.\n"
                 "#define main originalMain\n" +
                 source;

    const std::string host =
        "\nnamespace warpwalk_host {\n\nusing Element = " + cudaTypeNames(request.type) + ";\n" +
        operationCode(request) + inputCode(request) + std::string(deviceMemory) + runCode(report) +
        "\n}  // namespace warpwalk_host\n\n"
        "int main() { return warpwalk_host::run(); }\n";
    program << source << "\n\n// ---- Host code ----\n"
            << undefineClashes(source, host, report.listing.kernel) << host;
    return program.str();
}

} // namespace ww
