#!/usr/bin/env bash
# Times whole warpwalk-cli processes beside PoCL on the same kernels, and shows how time and memory
# grow. Needs pocl-opencl-icd, ocl-icd-opencl-dev and GNU time.
set -euo pipefail
cli=$(readlink -f "${1:-$(dirname "$0")/../../build/bin/warpwalk-cli}")
cd "$(dirname "$0")/speed"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cc -O2 peer.c -lOpenCL -o "$scratch/peer"

# Prints the median of three runs, so that a cold cache does not count: seconds, peak KiB, output.
measure() {
    for _ in 1 2 3; do
        command time -o "$scratch/time" -f '%e %M' "$@" >"$scratch/output" 2>"$scratch/errors"
        echo "$(<"$scratch/time") $(head -n 1 "$scratch/output")"
    done | sort -n | sed -n 2p
}
ours() { measure "$cli" program program.cu "$@"; }

for work in "product 1024 1" "stencil 2048 20" "histogram 2048 10" "tree 2048 10"; do
    read -ra words <<<"$work"
    echo "${words[0]} $(measure "$scratch/peer" "${words[@]}") $(ours --no-checks -- "${words[@]}") $(ours -- "${words[@]}")"
done | awk '$4 != $7 || $4 != $10 { print $1 ": the results differ"; exit 1 }
    { printf "%s: PoCL %.2f s; no checks %.2f s (%.1f times); all checks %.2f s (%.1f times), %.0f MiB\n",
             $1, $2, $5, $5 / $2, $8, $8 / $2, $9 / 1024
      plain += log($5 / $2); checked += log($8 / $2) }
    END { printf "geometric mean: %.1f and %.1f times\n", exp(plain / NR), exp(checked / NR) }'

echo "$(ours -- tree 1280 4) $(ours -- tree 4048 4)" |
    awk '{ printf "ten times the elements: %.1f times as long; %.0f MiB with arrays of 188\n", $4 / $1, $5 / 1024 }'
echo "$(ours -- copy 16 1) $(ours -- copy 16 20001)" |
    awk '{ printf "a launch of one block: %.0f microseconds\n", ($4 - $1) / 20000 * 1e6 }'
ours -- scatter 16 1 | awk '{ printf "a byte in each 64 KiB of a 1 GiB array: %.0f MiB\n", $2 / 1024 }'
command time -f 'a sum of 2^28 elements: %e s, %M KiB' "$cli" run --variant sequential --n 2^28 --backend sim >/dev/null
