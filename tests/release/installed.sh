#!/usr/bin/env bash
# Installs a build with `cmake --install` and from its Debian package, then uses each copy as an
# ordinary user who can see no source, no build folder and no toolkit. Run it as root.
#
# usage: tests/release/installed.sh [BUILD_FOLDER]
set -euo pipefail
source "$(dirname "$0")/expect.sh"

# listed WORDS OPTIONS...: the choices that the window names after those words when it refuses.
listed() {
    warpwalk "${@:2}" --screenshot refused.png 2>&1 | sed -n "s/.*$1 //; T; s/[,.]//gp" || true
}

use_as_student() {
    local variant type op block device page scene lesson stop exercise
    cd "$HOME"
    echo '__global__ void k(const int* in, int* out, int n) { *out = n; }' >own.cu
    expect 2 "Install the CUDA Toolkit" warpwalk-cli run --source own.cu

    for variant in $(warpwalk-cli variants --json | sed -n 's/^ *"name": "\(.*\)".*/\1/p'); do
        for type in i32 f32 f64; do
            for op in sum min max dot; do
                expect 0 '"correct": true' warpwalk-cli run --json --no-checks \
                    --variant "$variant" --type $type --op $op
            done
        done
        for device in t4 a100 rtx4090 h200; do
            expect 0 blocks_per_sm warpwalk-cli occupancy --json --variant "$variant" --device $device
        done
    done
    for block in 1 2 64 1024; do
        warpwalk-cli run --variant unrolled --type f64 --op dot --block $block >/dev/null ||
            (($? == 1)) || fail "unrolled with $block threads"
    done
    expect 2 "Install the CUDA Toolkit" warpwalk-cli run --variant unrolled --block 100
    for exercise in exercises/*.cu; do
        [[ ! -f $exercise ]] || warpwalk-cli run --source "$exercise" >/dev/null ||
            (($? == 1)) || fail "$exercise"
    done
    for page in $(listed "pages are:" --page none); do
        expect 0 "" warpwalk --page "$page" --size 1280x720 --screenshot "$page.png"
        for scene in $(listed "scenes are:" --page "$page" --set scene=none); do
            expect 0 "" warpwalk --page "$page" --set "scene=$scene" --screenshot scene.png
        done
        echo "  the page $page runs"
    done
    [[ -s reduction.png && -s scene.png ]] || fail "no page or no scene was pictured"
    for lesson in $(listed "none of" --lesson none); do
        for stop in $(seq "$(listed "from 1 to" --lesson "$lesson" --stop 0 | cut -d' ' -f1)"); do
            expect 0 "" warpwalk --lesson "$lesson" --stop "$stop" --screenshot stop.png
        done
        echo "  the lesson $lesson runs, to stop $stop"
    done
    [[ -s stop.png ]] || fail "no lesson was pictured"

    echo old >full/program.cu
    cat /dev/zero >full/filler 2>/dev/null || true
    expect 2 "No space left" warpwalk-cli run --variant sequential --save-program full/program.cu
    [[ $(<full/program.cu) == old ]] || fail "a full disk lost the old file"
}

# In a mount namespace of its own.
hide_and_use() {
    local prefix=$1 home=$2 folder
    shift 2
    cd /
    for folder; do
        [[ ! -d $folder ]] || mount -t tmpfs none "$folder"
    done
    mount -t tmpfs -o size=64k none "$home/full"
    setpriv --reuid 65534 --regid 65534 --clear-groups env -i HOME="$home" LC_ALL=C.UTF-8 \
        PATH="$prefix/bin:/usr/bin:/bin" QT_QPA_PLATFORM=offscreen \
        bash -euo pipefail -c "$(declare -f fail expect listed use_as_student); use_as_student"
}

source=$(readlink -f "$(dirname "$0")/../..")
build=$(readlink -f "${1:-$source/build}")
toolkit=$(dirname "$(sed -n 's/^CUDAToolkit_BIN_DIR:PATH=//p' "$build/CMakeCache.txt")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"

cmake --install "$build" --prefix "$work/a prefix" >/dev/null
cpack --config "$build/CPackConfig.cmake" -B "$work/package" >/dev/null
package=$(echo "$work"/package/*.deb)
dpkg-deb --field "$package" Package Version Depends
du -h "$package"
[[ $(dpkg-deb --field "$package" Depends) != *@(cuda|nvrtc|nvidia)* ]] || fail "it needs NVIDIA's"
dpkg-deb --extract "$package" "$work/unpacked"

for prefix in "$work/a prefix" "$work/unpacked/usr"; do
    echo "Using $prefix"
    for file in applications/warpwalk.desktop icons/hicolor/scalable/apps/warpwalk.svg; do
        [[ -s $prefix/share/$file ]] || fail "$file is missing"
    done
    XDG_DATA_HOME=$prefix/share update-mime-database "$prefix/share/mime"
    grep -q 'application/x-warpwalk:\*.warpwalk' "$prefix/share/mime/globs2" || fail "no file type"

    home=$(mktemp -d -p "$work")
    mkdir "$home/full" "$home/exercises"
    find "$source/resources" -path '*/lessons/*.cu' -exec cp {} "$home/exercises" \;
    chown -R 65534 "$home"
    unshare --mount bash -euc "$(declare -f); hide_and_use \"\$@\"" - "$prefix" "$home" \
        "$toolkit" "$build" "$source" /usr/local/cuda /opt/cuda
done
echo "Both copies work."
