"""Packs a finished build as a Python wheel.

usage: make_wheel.py BUILD_FOLDER OUTPUT_FOLDER
"""

import base64
import hashlib
import json
import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from bundling import HERE, bundle, oldest_glibc
from notices import write_notices


def write_metadata(folder: Path, facts: dict[str, str], tag: str) -> None:
    (folder / "METADATA").write_text(
        "Metadata-Version: 2.1\n"
        "Name: warpwalk\n"
        f"Version: {facts['version']}\n"
        f"Summary: {facts['summary']}\n"
        "License: GPL-3.0-only\n"
        "Requires-Python: >=3.9\n"
        f"Requires-Dist: {facts['toolkit_wheels']}\n"
    )
    (folder / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: warpwalk\nRoot-Is-Purelib: false\nTag: {tag}\n"
    )
    shutil.copy(HERE / "entry_points.txt", folder)
    shutil.copy(HERE.parents[1] / "LICENSE", folder / "licenses")


def write_archive(tree: Path, record: str, wheel: Path) -> None:
    rows = []
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(filter(Path.is_file, tree.rglob("*"))):
            name = file.relative_to(tree).as_posix()
            digest = base64.urlsafe_b64encode(hashlib.sha256(file.read_bytes()).digest())
            rows.append(f"{name},sha256={digest.decode().rstrip('=')},{file.stat().st_size}\n")
            archive.write(file, name)
        archive.writestr(record, "".join(rows) + f"{record},,\n")


def make_wheel(build: Path, output: Path) -> Path:
    facts: dict[str, str] = json.loads((build / "wheel.json").read_text())
    if f"=={facts['cuda_major']}." not in facts["toolkit_wheels"]:
        raise SystemExit(
            f"No wheel was made: this build runs programs of CUDA {facts['cuda_major']}, and the "
            f"wheel would bring {facts['toolkit_wheels']}. `pip wheel .` builds with that."
        )
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "warpwalk")
        install: list[str | Path] = ["cmake", "--install", build, "--strip", "--prefix", prefix]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        shutil.copyfile(HERE / "launcher.py", prefix / "__init__.py")
        copied = bundle(
            prefix, build / "bin", Path(facts["qt_plugins"]), Path(facts["qt_translations"])
        )

        major, minor = oldest_glibc(prefix)
        tag = f"py3-none-manylinux_{major}_{minor}_{platform.machine()}"
        name = f"warpwalk-{facts['version']}"
        metadata = Path(scratch, f"{name}.dist-info")
        write_notices(copied, metadata / "licenses")
        write_metadata(metadata, facts, tag)
        wheel = output / f"{name}-{tag}.whl"
        write_archive(Path(scratch), f"{metadata.name}/RECORD", wheel)
    return wheel


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    print("The wheel is", make_wheel(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()))
