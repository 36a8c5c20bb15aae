#!/usr/bin/env bash
# ./run windows: cross-builds, packs and tests. The options go to CTest.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/packages.sh

# The host's Qt lends its tools, and the other libraries their headers or their licences.
install_packages g++-mingw-w64-x86-64-posix clang-19 wine wine64 nsis librsvg2-bin icoutils \
    cmake ninja-build pkg-config python3-pip bzip2 xz-utils fonts-dejavu-core qt6-base-dev \
    qt6-l10n-tools qt6-translations-l10n libdw-dev nlohmann-json3-dev libqcustomplot-dev \
    libqscintilla2-qt6-dev libuchardet-dev libcsv-dev libhwy-dev
cmake/windows/libraries.sh

cmake -B build-windows/app -G Ninja --toolchain cmake/windows/Toolchain.cmake -DCMAKE_UNITY_BUILD=ON
cmake --build build-windows/app --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
# One at a time, since the suites share a user's folders.
ctest --test-dir build-windows/app --output-on-failure --label-exclude gpu --timeout 900 "$@"
cpack --config build-windows/app/CPackConfig.cmake -B build-windows
