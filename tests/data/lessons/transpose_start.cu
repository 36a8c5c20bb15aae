__global__ void transpose(const float* in, float* out, int rows, int cols) {
}
