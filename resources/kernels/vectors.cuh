// Two tools: 16-byte loads, and mailboxes that
// pass a value from one block to another.
#pragma once
#include "reduction.cuh"

// A vector is the most a thread can load at once.
constexpr unsigned width = 16 / sizeof(T);

__device__ inline int4 splat(int v) {
  return {v, v, v, v};
}
__device__ inline float4 splat(float v) {
  return {v, v, v, v};
}
__device__ inline double2 splat(double v) {
  return {v, v};
}
using Vector = decltype(splat(T()));

template <typename Four> __device__ T fold(Four v) {
  return op(op(v.x, v.y), op(v.z, v.w));
}
__device__ inline T fold(double2 v) {
  return op(v.x, v.y);
}

// Vector i of a 16-byte aligned array. A streamed line
// is the first to leave the cache, so it does not push
// out other data that would need writing back.
__device__ inline Vector load(const T* in, size_t i,
                              bool stream) {
  const Vector* p = (const Vector*)in + i;
  return stream ? __ldcs(p) : __ldg(p);
}

// Starts the line of element i on its way to L2.
__device__ inline void prefetch(const T* in, size_t i) {
  asm volatile("prefetch.global.L2 [%0];"
               :: "l"(in + i));
}

#if defined(WARPWALK_DOT)
constexpr unsigned arrays = 2;

template <typename Four>
__device__ Four times(Four a, Four b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w};
}
__device__ inline double2 times(double2 a, double2 b) {
  return {a.x * b.x, a.y * b.y};
}
__device__ inline Vector load(Input in, size_t i,
                              bool stream) {
  return times(load(in.a, i, stream),
               load(in.b, i, stream));
}
__device__ inline void prefetch(Input in, size_t i) {
  prefetch(in.a, i);
  prefetch(in.b, i);
}
#else
constexpr unsigned arrays = 1;
#endif

// Streaming pays up to a few times the size of L2.
// Beyond that, ordinary loads are faster.
__device__ inline bool worthStreaming(size_t n) {
  return n <= (256 << 20) / (arrays * sizeof(T));
}

// A mailbox is one 64-bit word, zero while empty. Value
// and "ready" arrive together, so no fence is needed.
using Mailbox = unsigned long long;

// Inverting the bits keeps every value away from zero,
// except one NaN, which travels as another NaN.
__device__ inline Mailbox pack(T v) {
  Mailbox bits = 0;
  memcpy(&bits, &v, sizeof v);
  return sizeof v < 8 ? ~bits : max(~bits, 1ull);
}
__device__ inline T unpack(Mailbox word) {
  const Mailbox bits = ~word;
  T v;
  memcpy(&v, &bits, sizeof v);
  return v;
}

// Relaxed atomic accesses: indivisible and seen by the
// whole GPU, but they order nothing else.
__device__ inline void put(Mailbox* box, Mailbox word) {
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;"
               :: "l"(box), "l"(word) : "memory");
}
__device__ inline Mailbox peek(const Mailbox* box) {
  Mailbox word;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];"
               : "=l"(word) : "l"(box) : "memory");
  return word;
}

__device__ inline void send(Mailbox* box, T v) {
  put(box, pack(v));
}

// Waits for a value, then empties the box so that the
// next launch needs no set-up.
__device__ inline T receive(Mailbox* box) {
  Mailbox word;
  do word = peek(box);
  while (word == 0);
  put(box, 0);
  return unpack(word);
}
