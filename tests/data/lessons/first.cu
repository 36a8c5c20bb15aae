extern "C" __global__ void first(const int* in, int* out, int n) { *out = in[0]; }
