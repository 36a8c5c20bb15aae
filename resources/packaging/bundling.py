"""Adds to an installed Warpwalk what it takes from the system: libraries, plugins and fonts."""

import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent

# Every manylinux system has these. A user's program must get the C++ library of its own compiler,
# and Debian 12's expat alone would ask for a newer glibc than Ubuntu 22.04's.
SYSTEM_LIBRARY = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|stdc\+\+|gcc_s|z|expat))\.so")
PLUGINS = (
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "imageformats/libqjpeg.so",
)
FONT_FOLDER = Path("/usr/share/fonts/truetype/dejavu")
FONTS = ("DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono", "DejaVuSansMono-Bold")


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, env={**os.environ, "LC_ALL": "C"})


def binaries_in(prefix: Path) -> list[Path]:
    return [*prefix.glob("bin/warpwalk*"), *prefix.glob("lib/**/*.so*")]


def libraries_of(binaries: list[Path]) -> dict[str, Path]:
    """By the name that they are asked for, directly or not."""
    libraries = {}
    for name, place in re.findall(r"(\S+) => (.+?)(?: \(0x\w+\))?\n", output_of("ldd", *binaries)):
        if place == "not found":
            raise SystemExit(f"The programs need {name}, which is not installed.")
        if not SYSTEM_LIBRARY.match(name):
            libraries[name] = Path(place)
    return libraries


def oldest_glibc(prefix: Path) -> tuple[int, int]:
    needs = output_of("readelf", "--version-info", *binaries_in(prefix))
    versions = re.findall(r"Name: GLIBC_(\d+)\.(\d+)", needs)
    return max((int(major), int(minor)) for major, minor in versions)


def bundle(prefix: Path, built: Path, qt_plugins: Path, qt_translations: Path) -> list[Path]:
    """Returns the system's files that were copied. `built` is the build's folder of programs."""
    copies = {f"lib/plugins/{name}": qt_plugins / name for name in PLUGINS}
    # Only the build's copies still know which libraries they were linked with, such as which BLAS.
    linked = [built / binary.name for binary in binaries_in(prefix)] + list(copies.values())
    copies |= {f"lib/{name}": path for name, path in libraries_of(linked).items()}
    copies |= {f"share/fonts/{name}.ttf": FONT_FOLDER / f"{name}.ttf" for name in FONTS}
    copies["share/translations/qtbase_zh_CN.qm"] = qt_translations / "qtbase_zh_CN.qm"
    for name, source in copies.items():
        (prefix / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, prefix / name)
    shutil.copyfile(HERE / "qt.conf", prefix / "bin/qt.conf")
    shutil.copyfile(HERE / "fonts.conf", prefix / "share/fonts/fonts.conf")

    # Unlike RUNPATH, RPATH goes before a user's LD_LIBRARY_PATH, which may hold another Qt.
    for binary in binaries_in(prefix):
        path = "$ORIGIN/" + os.path.relpath(prefix / "lib", binary.parent)
        subprocess.run(["patchelf", "--force-rpath", "--set-rpath", path, binary], check=True)
    return list(copies.values())
