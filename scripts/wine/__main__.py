"""Build the wheel, and use it on Windows Python under Wine.

    python -m scripts.wine [--folder FOLDER] [CHECK ...]

It needs `micromamba`, and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import argparse
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

import platformdirs

from .checks import CHECKS
from .install import PROGRAMS, Windows
from .user import User


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = platformdirs.user_cache_path("holdem-blackjack-wine")
    parser.add_argument("--folder", type=Path, default=usual, help="where Windows Python is kept")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=", ".join(CHECKS))
    given = parser.parse_args()
    if unknown := [name for name in given.checks if name not in CHECKS]:
        parser.error(f"there is no check {unknown[0]}; choose from {', '.join(CHECKS)}")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Not installed: {', '.join(missing)}\n\n{__doc__}")
    with Windows(given.folder.resolve()) as windows:
        windows.install()
        passed = [_passes(name, windows) for name in given.checks or CHECKS]
    sys.exit(0 if all(passed) else 1)


def _passes(name: str, windows: Windows) -> bool:
    # Windows users' folders often have spaces and accents.
    with tempfile.TemporaryDirectory(prefix="Zoë O'Neil ") as folder:
        try:
            print(f"ok     {name}: {CHECKS[name](User(windows, Path(folder)))}", flush=True)
        except Exception:
            print(f"FAILED {name}\n{traceback.format_exc()}", flush=True)
            return False
    return True


main()
