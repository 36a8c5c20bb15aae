// MinGW's own fma rounds twice. These take its place, and call that of Windows's C library.

#include "cuda/support/SharedLibrary.h"

namespace {

template <typename T> auto* fromUcrt(const char* name) {
    T (*call)(T, T, T) = nullptr;
    ww::SharedLibrary("ucrtbase.dll").find(call, name);
    return call;
}

} // namespace

extern "C" double fma(double a, double b, double c) {
    static auto* const exact = fromUcrt<double>("fma");
    if (c == 0 && a != 0 && b != 0) return a * b; // Wine's loses the sign of an underflow here
    return exact(a, b, c);
}

extern "C" float fmaf(float a, float b, float c) {
    static auto* const exact = fromUcrt<float>("fmaf");
    return exact(a, b, c);
}
