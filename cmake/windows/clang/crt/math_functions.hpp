// Hides the toolkit's file of this name, whose host functions clash with MinGW's <math.h>. Clang's
// own CUDA headers mention these few, and nothing calls them.
float rsqrtf(float);
float rcbrtf(float);
float sinpif(float);
float cospif(float);
void sincospif(float, float*, float*);
float erfcinvf(float);
float erfcxf(float);
float normcdff(float);
float normcdfinvf(float);
