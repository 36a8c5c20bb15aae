#!/usr/bin/env bash
# ./run pictures: the manual's screenshots and the start page's thumbnails, drawn by the window.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
window() { build/bin/warpwalk --language en --backend sim "$@"; }

# Each lesson with the stop whose picture stands for it.
mkdir -p resources/thumbnails
for choice in serial:3 threads:2 divergence:2 banks:2 coalescing:2 ladder:1 grid:2 volta:2 dot:1 \
    streams:3 moving-data:3 transpose:2 product:3 scan:1 histogram:2 convolution:3; do
    echo "thumbnail of ${choice%:*}"
    for theme in light dark; do
        window --lesson "${choice%:*}" --stop "${choice#*:}" --theme $theme --present \
            --size 1280x720 --export "$scratch/whole.png"
        convert "$scratch/whole.png" -resize 480x180^ -gravity north -extent 480x180 -strip \
            "PNG8:resources/thumbnails/${choice%:*}-$theme.png"
    done
done
cmake --build build --target warpwalk # the start page shows them

screenshot() {
    echo "docs/$1.png"
    window --size 1440x810 "${@:2}" --screenshot "docs/$1.png"
}
screenshot start --page lessons
screenshot finding --program resources/examples/vector_add.cu --launch 0
screenshot program --program resources/examples/tiled_product.cu --launch 0 --set block=6 \
    --set thread=53 --step 51
screenshot reduction --variant strided --n 256 --block 64 --step 3
screenshot chapters --page chapters --set scene=transpose --set rung=naive --set against=padded
screenshot explore --page explore
screenshot present --lesson banks --stop 2 --present
window --variant strided --n 128 --block 32 --size 1280x860 --export docs/reduction.gif
