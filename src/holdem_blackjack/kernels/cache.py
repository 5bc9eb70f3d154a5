"""Where compiled code is kept. This imports no compiler, so it is cheap to ask."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


def cache_folder(file: Path) -> Path:
    """For the functions in that file.

    Numba notices a change to a function's own file, but not to a file that it calls into. So the
    folder is named after the compiled code in the whole package, and in the kernels.
    """
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("holdem-blackjack")
    return Path(root, "compiled", _fingerprint(_package_of(file)))


def marker_for(file: Path) -> Path:
    """A file to make once that one's package is compiled. Its name changes with each install."""
    sources = [(str(each), each.stat().st_mtime) for each in _sources(_package_of(file))]
    install = repr((sys.version, *map(version, ("numba", "llvmlite", "numpy")), sources))
    return cache_folder(file) / f"{_digest(install.encode())}.done"


def _package_of(file: Path) -> Path:
    return next((folder for folder in file.parents if folder.parent == _PACKAGE), file.parent)


@cache
def _fingerprint(package: Path) -> str:
    return _digest(b"".join(file.read_bytes() for file in _sources(package)))


def _sources(package: Path) -> list[Path]:
    files = sorted({*package.rglob("*.py"), *(_PACKAGE / "kernels").glob("*.py")})
    signs = (b"compiling import", b"numba")
    return [file for file in files if any(map(file.read_bytes().__contains__, signs))]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
