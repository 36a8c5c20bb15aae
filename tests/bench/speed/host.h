// clang-format off
// What both hosts do around the launches. The command line is NAME N ROUNDS.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int n, rounds; size_t bytes, grid[2], block[2]; float* data; } Work;

static Work workFor(char** words) {
    const int n = atoi(words[2]);
    Work work = {n, atoi(words[3]), sizeof(float) * n * n, {n / 16u, n / 16u}, {16, 16}, (float*)malloc(sizeof(float) * n * n)};
    if (!strcmp(words[1], "histogram") || !strcmp(words[1], "tree")) {
        work.grid[0] = words[1][0] == 'h' ? n : n * n / 256;
        work.block[0] = 256;
        work.grid[1] = work.block[1] = 1;
    }
    for (int i = 0; i < n * n; ++i) work.data[i] = i % 11 % 4;
    return work;
}

static void printTotal(const Work* work) {
    double total = 0;
    for (int i = 0; i < work->n * work->n; ++i) total += work->data[i];
    printf("%.0f\n", total);
}
