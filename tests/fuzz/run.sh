#!/usr/bin/env bash
# Builds a libFuzzer target and runs it on seeds made from the tests' data. An input that crashes it
# is left in tests/fuzz/kept, where the test suite replays it.
#
# usage: tests/fuzz/run.sh ptx|files|fat_binary|debug_info|report [SECONDS] [LIBFUZZER_OPTIONS]
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/../.."
target=${1:?usage: $0 ptx|files|fat_binary|debug_info|report [SECONDS]}
corpus=build-fuzz/corpus/$target

[[ -f build-fuzz/build.ninja ]] || cmake --preset fuzz
cmake --build build-fuzz --target "${target}_fuzzer"

mkdir -p "$corpus"
longest=8192
case $target in
ptx)
    ./run build ptx_seeds
    build/bin/ptx_seeds "$corpus" tests/data/{cases,kernels}/*.cu resources/kernels/*/*.cu
    ;;
files) git ls-files -z 'tests/data/*' 'resources/lessons/*' ':!*.cu' | xargs -0 cp -t "$corpus" ;;
fat_binary) nvcc -fatbin --no-compress tests/fuzz/Types.cu -o "$corpus/types" ;;
debug_info)
    nvcc -ptx -G tests/fuzz/Types.cu -o "$corpus/types"
    longest=32768
    ;;
esac # a real report is among those kept

exec "build-fuzz/bin/${target}_fuzzer" "$corpus" "tests/fuzz/kept/$target" -max_total_time="${2:-600}" \
    -entropic_scale_per_exec_time=1 -max_len="$longest" -timeout=60 -rss_limit_mb=4096 -artifact_prefix="tests/fuzz/kept/$target/" "${@:3}"
