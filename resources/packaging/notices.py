"""Collects the licences of the files that a wheel takes from Debian's packages."""

import shutil
from pathlib import Path

from bundling import output_of

COMPILED_IN = [Path("/usr/include/nlohmann/json.hpp")]
PREFACE = """\
Warpwalk is under the GNU General Public License, version 3: see LICENSE.

The programs hold NVIDIA's static CUDA runtime and code from CUB, under the terms at
https://docs.nvidia.com/cuda/eula/ and https://github.com/NVIDIA/cccl/blob/main/LICENSE.

The files below come from the system that built this wheel, changed only in their library path.
packages/ has each package's notice, and common-licenses/ the texts that those refer to. On that
system, `apt-get source SOURCE=VERSION` fetches the source.

file, package, SOURCE=VERSION
"""


def package_of(file: Path) -> str:
    # dpkg may know a file in /usr/lib by its older place, in /lib.
    pattern = "*" + str(file.resolve()).removeprefix("/usr")
    return output_of("dpkg-query", "--search", pattern).partition(": ")[0]


def write_notices(files: list[Path], folder: Path) -> None:
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    (folder / "packages").mkdir()
    rows = []
    for file in files + COMPILED_IN:
        fields = "${Package} ${source:Package}=${source:Version}"
        package, source = output_of("dpkg-query", "-W", "-f", fields, package_of(file)).split()
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / "packages" / package)
        rows.append(f"{file.name}, {package}, {source}\n")
    (folder / "NOTICE").write_text(PREFACE + "".join(sorted(rows)))
