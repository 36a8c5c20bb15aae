#include "cuda/compiler/StandardHeaders.h"

namespace ww {
namespace {

constexpr std::string_view prelude = R"(#pragma once
template <typename> __device__ char warpwalk_type_of;
#define CHAR_BIT 8
#define SCHAR_MAX 127
#define SCHAR_MIN (-128)
#define UCHAR_MAX 255
#define SHRT_MAX 32767
#define SHRT_MIN (-32768)
#define USHRT_MAX 65535
#define INT_MAX 2147483647
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295U
#ifdef __LP64__
#define LONG_MAX 9223372036854775807L
#else
#define LONG_MAX 2147483647L
#endif
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX (2UL * LONG_MAX + 1)
#define LLONG_MAX 9223372036854775807LL
#define LLONG_MIN (-LLONG_MAX - 1)
#define ULLONG_MAX 18446744073709551615ULL
#define INFINITY __builtin_bit_cast(float, 0x7f800000)
#define HUGE_VALF __builtin_bit_cast(float, 0x7f800000)
#define HUGE_VAL __builtin_bit_cast(double, 0x7ff0000000000000LL)
#define NAN __builtin_bit_cast(float, 0x7fc00000)
#define M_PI 3.14159265358979323846
#define M_E 2.7182818284590452354
typedef unsigned int uint;
typedef unsigned short ushort;
typedef unsigned long ulong;
)";

constexpr std::string_view floatLimits = R"(#pragma once
#define FLT_MAX 0x1.fffffep127f
#define FLT_MIN 0x1p-126f
#define FLT_EPSILON 0x1p-23f
#define DBL_MAX 0x1.fffffffffffffp1023
#define DBL_MIN 0x1p-1022
#define DBL_EPSILON 0x1p-52
)";

constexpr std::string_view integerTypes = R"(#pragma once
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef decltype((char*)0 - (char*)0) int64_t; // as on the host: long, or on Windows long long
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef decltype(sizeof(0)) uint64_t;
typedef int64_t intptr_t;
typedef uint64_t uintptr_t;
)";

constexpr std::string_view builtIn = "\n";

} // namespace

std::span<const KernelFile> standardHeaders() {
    static constexpr auto headers = std::to_array<KernelFile>({
        {preludeName, prelude},
        {"float.h", floatLimits},
        {"cfloat", floatLimits},
        {"stdint.h", integerTypes},
        {"cstdint", integerTypes},
        {"assert.h", builtIn},
        {"cassert", builtIn},
        {"limits.h", builtIn},
        {"climits", builtIn},
        {"math.h", builtIn},
        {"cmath", builtIn},
        {"stddef.h", builtIn},
        {"cstddef", builtIn},
        {"stdio.h", builtIn},
        {"cstdio", builtIn},
        {"stdlib.h", builtIn},
        {"cstdlib", builtIn},
        {"string.h", builtIn},
        {"cstring", builtIn},
        {"cuda.h", builtIn},
        {"cuda_runtime.h", builtIn},
        {"cuda_runtime_api.h", builtIn},
        {"device_launch_parameters.h", builtIn},
    });
    return headers;
}

} // namespace ww
