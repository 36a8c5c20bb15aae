"""The wheel's commands. It goes in as warpwalk/__init__.py, which Toolkit.cpp knows a wheel by.

The programs find their libraries, Qt's plugins and NVIDIA's compilers by relative paths. So no
search path is set here, which a user's program would inherit.
"""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

PREFIX = Path(__file__).resolve().parent


def _become(name: str) -> NoReturn:
    # Python ignores these, and an ignored signal stays so in every program started from here.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    program = str(PREFIX / "bin" / name)
    os.execv(program, [program, *sys.argv[1:]])


def window() -> NoReturn:
    os.environ.setdefault("FONTCONFIG_FILE", str(PREFIX / "share/fonts/fonts.conf"))
    _become("warpwalk")


def cli() -> NoReturn:
    _become("warpwalk-cli")


def nvcc() -> NoReturn:
    _become("warpwalk-nvcc")
