"""The build backend (PEP 517) through which pip, pipx and uv install from the source."""

import os
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path

from make_wheel import make_wheel

ROOT = Path(__file__).resolve().parents[2]


def _setting(file: str, pattern: str) -> str:
    return str(re.findall(pattern, (ROOT / file).read_text())[0])


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    """Stops before any download if the system lacks what the build needs."""
    check = 'source cmake/packages.sh; require_packages "${build_packages[@]}" patchelf'
    if status := subprocess.call(["bash", "-c", check], cwd=ROOT):
        raise SystemExit(status)
    return [_setting("cmake/CudaToolkit.cmake", r'set\(toolkit_wheels "(.+)"\)')]


def _toolkit() -> Path:
    """The one that the wheel will depend on, whichever the system has."""
    root = Path(str(distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13")))
    # Wheels hold no links. nvcc looks in lib64, and the linker for names without a version.
    for link, target in (("lib64", "lib"), ("lib/libcudart.so", "libcudart.so.13")):
        if not (root / link).exists():
            (root / link).symlink_to(target)
    return root


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(len(os.sched_getaffinity(0))))
    build = ROOT / "build-wheel"
    # Fresh, since the toolkit is in a new temporary folder each time.
    options = ["--fresh", "-DWARPWALK_TESTS=OFF", f"-DCMAKE_CUDA_COMPILER={_toolkit()}/bin/nvcc"]
    subprocess.run(["cmake", "--preset=default", "-B", build, *options], cwd=ROOT, check=True)
    targets = ["--target", "all", "kernel_cache"]
    subprocess.run(["cmake", "--build", build, "--parallel", jobs, *targets], check=True)
    return make_wheel(build, Path(wheel_directory)).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    version = _setting("CMakeLists.txt", r"project\(Warpwalk VERSION (\S+)")
    name = f"warpwalk-{version}"
    facts = f"Metadata-Version: 2.2\nName: warpwalk\nVersion: {version}\nDynamic: Requires-Dist\n"
    subprocess.run(
        ["git", "archive", f"--prefix={name}/", f"--add-virtual-file={name}/PKG-INFO:{facts}"]
        + ["-o", Path(sdist_directory, f"{name}.tar.gz").resolve(), "HEAD"],
        cwd=ROOT,
        check=True,
    )
    return f"{name}.tar.gz"
