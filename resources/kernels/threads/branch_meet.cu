// The two paths meet halfway. This is defined
// only since Volta.
extern "C" __global__
void branch_meet(const int* flag, int* a, int* b,
                 int* c) {
  int t = threadIdx.x;
  if (flag[t]) {
    a[t] += 1;
    __syncwarp();
    b[t] *= 3;
  } else {
    b[t] -= 1;
    __syncwarp();
    a[t] *= 5;
  }
  c[t] = t;
}
