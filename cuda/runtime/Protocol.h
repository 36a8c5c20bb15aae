#pragma once

// How Warpwalk and its runtime, inside a user's program, talk. Both are of the same build.
//
// The environment variable holds a JSON object: `report` (a file to append to), `terminal` (where
// to show progress, or ""), `cudart` (NVIDIA's runtime, for its error texts), `ptxas` and a `cache`
// for its answers, `files` (the user's: from real path to the name to show; if there are none, all
// that lie in no system folder), `device`, `schedule`,
// `order`, `checks`, `has_timeout`, and a `journal` to write (or "") from launch `first_kept` on.
//
// Each line of the report is a JSON object with one of these keys:
//   call, launch   as in the output of `warpwalk-cli program --json`
//   finding        the same, with a `number`; a later line replaces one with that number, and
//                  `noticed` says that the program asked about the error
//   note           the same as there
//   alive          how many calls and launches there have been, and the `fraction` of the one under
//                  way, at most five times a second
//   crash          the place of the host code when a signal ended it
//   stop           why the runtime ends the program, and whether that is `at_limit` of its own
//
// A sentence is a string, or a list of its pattern and then its arguments, to be translated.

#include <array>
#include <cstddef>

namespace ww::runtime {

inline constexpr const char* settingsVariable = "WARPWALK_RUNTIME";
/// What makes the host compiler call the runtime before each access: see HostHooks.cpp. The first
/// passes its option by the compiler's driver, which would link a real sanitizer.
inline constexpr std::array watchingOptions{
    "-Xpreprocessor", "-fsanitize=thread",     "--param=tsan-instrument-func-entry-exit=0",
    "-Wno-tsan",      "-U__SANITIZE_THREAD__", "-U_FORTIFY_SOURCE"};
/// The linker sends the program's calls of these to the runtime.
inline constexpr std::array wrappedFunctions{
    "memcpy",  "memmove", "memset", "memcmp", "fread",  "fwrite", "malloc",  "calloc",
    "realloc", "free",    "_Znwm",  "_Znam",  "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm"};
/// Later calls, and later launches, are counted but not listed.
inline constexpr std::size_t maxListed = 10'000;

} // namespace ww::runtime
