// Clang 19 includes this file, which CUDA 13 no longer has.
