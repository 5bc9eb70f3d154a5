"""Numba's compiler, with a cache that follows the source and needs no writable install."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent


def compiled(function: F) -> F:
    """Compiled on first use. It releases the GIL, so threads can use every core."""
    return _jit(function)


def inlined(function: F) -> F:
    """For a small function that other compiled ones call in their inner loops."""
    return _jit(function, forceinline=True)


def _jit(function: F, **more: Any) -> F:
    # Reference counting is off, which makes passing arrays free but means kernels cannot allocate.
    options = {"nogil": True, "error_model": "numpy", "_nrt": False, **more}
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_cache_folder(function))
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # There is nowhere to write.
        return cast(F, numba.njit(**options)(function))
    finally:
        numba.config.CACHE_DIR = usual


def _cache_folder(function: Callable[..., Any]) -> Path:
    folders = Path(function.__code__.co_filename).parents
    package = next((folder for folder in folders if folder.parent == _PACKAGE), folders[0])
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_path("holdem-blackjack")
    return Path(root, "compiled", _fingerprint(package))


@cache
def _fingerprint(package: Path) -> str:
    """A hash of the compiled code in one of our packages, and in the kernels that it may call.

    Numba notices a change to a function's own file, but not to a file that it calls into.
    """
    files = sorted({*package.rglob("*.py"), *(_PACKAGE / "kernels").glob("*.py")})
    sources = (file.read_bytes() for file in files)
    jitted = (source for source in sources if b"compiling import" in source or b"numba" in source)
    return hashlib.sha256(b"".join(jitted)).hexdigest()[:16]
