#!/usr/bin/env bash
# Cross-builds Qt and the other libraries into build-windows/prefix, from Debian's source packages.
# A step that has been finished is not repeated.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
mkdir -p "$here/../../build-windows/sources"
cd "$here/../../build-windows"
prefix=$PWD/prefix

once() {
    [[ ! -f $1.done ]] || return 0
    "$1"
    touch "$1.done"
}

# With lists of its own, so that it takes no root and leaves the system's sources as they are.
fetch_sources() (
    cd sources
    mkdir -p apt/lists/partial apt/empty rapidcheck
    local keys=/usr/share/keyrings/debian-archive-keyring.gpg mirror archive
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | sort -u | head -1)
    printf "deb-src [signed-by=$keys] ${mirror:?This takes Debian 12} %s main\n" bookworm trixie \
        >apt/sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Cache=$PWD/apt"
        -o "Dir::Etc::SourceParts=$PWD/apt/empty" -o "Dir::State::Lists=$PWD/apt/lists")
    "${apt[@]}" update
    "${apt[@]}" source --tar-only --download-only {qt6-svg,rapidcheck}/trixie \
        {qt6-base,qscintilla2,qcustomplot,highway,uchardet,libcsv,zlib}/bookworm
    for archive in *.orig.tar.*; do
        case $archive in
        rapidcheck*) tar -xf "$archive" -C rapidcheck ;; # it has no folder of its own
        *) tar -xf "$archive" ;;
        esac
    done
)

# The wheels that the app fetches. The runtime's DLL is shipped; the rest is for the kernel cache and
# the tests.
fetch_toolkit() {
    local wanted=(--quiet --no-input --no-deps --platform win_amd64 --only-binary=:all:
        nvidia-cuda-{nvrtc==13.0.88,nvcc==13.0.88,runtime==13.0.96,cccl==13.0.85,crt==13.0.88})
    python3 -m pip download --dest wheels "${wanted[@]}"
    python3 -m pip install --no-index --find-links wheels --upgrade --target toolkit "${wanted[@]}"
}

cross_build() {
    local name=$1 source=$2
    shift 2
    cmake -S "$source" -B "libraries/$name" -G Ninja --toolchain "$here/Toolchain.cmake" \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" "$@"
    cmake --build "libraries/$name" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install "libraries/$name" >/dev/null
}

build_qt() {
    # Debian's source lacks the header that tablets need.
    local unused=(network sql dbus xml concurrent vulkan direct2d1_1 tabletevent jpeg gif ico movie
        graphicsview graphicseffect mdiarea dockwidget wizard calendarwidget datetimeedit columnview
        dial lcdnumber fontcombobox fontdialog colordialog splashscreen toolbox undoview undocommand
        systemtrayicon commandlinkbutton datawidgetmapper keysequenceedit errormessage textodfwriter
        textmarkdownwriter concatenatetablesproxymodel transposeproxymodel
        itemmodeltester sharedmemory systemsemaphore style_windowsvista androiddeployqt windeployqt)
    unused=("${unused[@]/#/-DFEATURE_}")
    cross_build qtbase sources/qtbase-* -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_BUILD_{TESTS,EXAMPLES}=OFF \
        "${unused[@]/%/=OFF}"
}

build_others() { cross_build others "$here/libraries" "-DSOURCES=$PWD/sources"; }

once fetch_sources
once fetch_toolkit
once build_qt
once build_others
