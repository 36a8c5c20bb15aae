// The lanes of one warp may disagree.
extern "C" __global__
void branch(const int* flag, int* a, int* b,
            int* c) {
  int t = threadIdx.x;
  if (flag[t]) {
    a[t] += 1;
    b[t] *= 3;
  } else {
    b[t] -= 1;
    a[t] *= 5;
  }
  c[t] = t;
}
