#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/findings/Finding.h"
#include "cuda/models/GpuModel.h"
#include "cuda/reduction/Input.h"
#include "cuda/support/Launch.h"
#include "cuda/support/Limits.h"

namespace ww {

namespace limits {
inline constexpr std::uint64_t elements = std::uint64_t{1} << 33;
/// Past these, only the watched block of a built-in kernel is interpreted, unless the request is
/// patient and the blocks can share the cores.
inline constexpr std::uint64_t interpretedElements = 1 << 24;
inline constexpr std::uint64_t interpretedWarps = 1 << 22;
/// A user's kernel is interpreted whole up to these, and refused past them.
inline constexpr std::uint64_t userElements = 1 << 28;
inline constexpr std::uint64_t userWarps = 1 << 24;
inline constexpr std::uint64_t outputElements = 1 << 24;
} // namespace limits

/// What a kernel's parameter is bound to.
enum class Role : std::uint8_t { In, In2, Out, N, Scratch, Work, Partials, Number };
inline constexpr Names<Role, 7> roleNames{{"in", "in2", "out", "n", "scratch", "work", "partials"}};

/// The size of a launch's scratch, work or partials buffer.
std::uint64_t zeroedBytes(Role buffer, const Launch& launch, ElementType type);

/// Stands for the operation, in options and settings, where it is to be detected.
inline constexpr std::string_view detectedOperation = "auto";

/// The macros that reduction.cuh wants, as NAME or NAME=VALUE.
std::vector<std::string> definesFor(ElementType type, Operation op);

struct Argument {
    Role role = Role::Number;
    std::string number; ///< its digits, converted once the parameter's type is known

    bool operator==(const Argument&) const = default;
};

/// Reads "in,out,n,3". Throws an Error that names the word it does not know.
std::vector<Argument> parseArguments(std::string_view text);
std::string formatArguments(const std::vector<Argument>& arguments);

/// A kernel of the user's. What is left empty is guessed from the source.
struct UserKernel {
    std::string fileName;
    std::string includeFolder;
    std::string source;
    std::string kernel;
    std::optional<std::vector<Argument>> arguments;
    std::optional<std::uint32_t> sharedBytes;
    std::optional<std::uint64_t> outputLength;
    bool untrusted = false;  ///< from a file that someone else may have written: it reads no others
    OwnHeaders headers = {}; ///< that came with it in that file
    std::uint64_t secondInputFrom =
        0;                  ///< in2 is the input from this element on, and then its start
    double outputStart = 0; ///< what the output holds at the launch, where it is no reduction's

    bool operator==(const UserKernel&) const = default;
};

enum class Backend : std::uint8_t { Auto, Sim, Gpu };
inline constexpr Names<Backend, 3> backendNames{{"auto", "sim", "gpu"}};

/// Everything that decides a run.
struct Request {
    std::string variant = "sequential"; ///< ignored where `user` is set
    std::optional<UserKernel> user;
    std::uint64_t n = 1024;
    std::optional<Dim3> block;
    std::optional<Dim3> grid;
    ElementType type = ElementType::I32;
    Operation op = Operation::Sum;
    bool detectsOp = false; ///< a user's kernel is judged as the reduction that it proves to be
    Input input;
    Backend backend = Backend::Auto;
    Schedule schedule = Schedule::Volta;
    std::optional<std::uint64_t> order; ///< seeds another interleaving of warps and blocks
    std::string device = "h200";
    int arch = limits::oldestCapability;
    Watch watch; ///< the block to trace
    bool checks = true;
    bool patient = false;  ///< nobody waits at a window
    bool forceGpu = false; ///< send it even if the interpreter saw it hang or leave its memory

    [[nodiscard]] bool onToy() const { return device == toy::id; }
    /// The user has asked for a GPU whatever the interpreter could say.
    [[nodiscard]] bool insistsOnGpu() const { return forceGpu && backend == Backend::Gpu; }
    bool operator==(const Request&) const = default;
};

/// Moves a request to another machine. Going to or from the toy, the launch takes that machine's
/// usual size; one's own numbers keep their count.
void chooseDevice(Request& request, std::string_view id);

/// Refuses what no GPU would launch, with an Error that names the limit.
void validate(const Request& request);

} // namespace ww
