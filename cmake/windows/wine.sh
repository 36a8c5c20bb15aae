#!/usr/bin/env bash
# Runs a Windows program of the build under Wine, with NVIDIA's compiler and a C: drive of its own.
build=$(readlink -f "$(dirname "$0")/../../build-windows")
export WINEPREFIX=$build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No debugger to wait in after a crash, no offer of .NET, and no entries in this desktop's menus.
export WINEDLLOVERRIDES='winedbg.exe,mscoree,mshtml,winemenubuilder.exe=d'
export WARPWALK_TOOLKIT=Z:$build/toolkit/nvidia/cu13
# CTest gives each suite a home, which Windows programs do not heed. So each starts from none.
if [[ ${XDG_DATA_HOME:-} == "$build"/* ]]; then
    rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/{Roaming/warpwalk,Local/warpwalk}
    wine reg delete 'HKCU\Software\warpwalk' /f &>/dev/null
    export QT_QPA_FONTDIR=Z:$build/app/share/warpwalk/fonts QT_FORCE_STDERR_LOGGING=1
fi
# Wine passes Qt's variables on only under this prefix.
for name in "${!QT_@}"; do export "WINE$name=${!name}"; done
exec wine "$@"
