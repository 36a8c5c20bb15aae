#!/usr/bin/env bash
# ./run pictures: the manual's screenshots and the start page's thumbnails, drawn by the window.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
window() { build/bin/warpwalk --language en --backend sim "$@"; }

# Each lesson, with the stop and the step whose picture stands for it.
mkdir -p resources/thumbnails
for choice in serial:3:4 threads:2:0 divergence:2:1 banks:2:0 coalescing:2:0 ladder:13:0 grid:2:3 \
    volta:2:5 dot:1:0 streams:3:0 moving-data:3:3 transpose:2:1 product:3:3 scan:1:4 histogram:2:2 \
    convolution:3:4; do
    IFS=: read -r lesson stop step <<<"$choice"
    echo "thumbnail of $lesson"
    for theme in light dark; do
        window --lesson "$lesson" --stop "$stop" --step "$step" --theme $theme --present \
            --size 1280x720 --export "$scratch/whole.png"
        convert "$scratch/whole.png" -resize 480x180^ -gravity north -extent 480x180 -strip \
            +dither -colors 255 "resources/thumbnails/$lesson-$theme.png"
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
