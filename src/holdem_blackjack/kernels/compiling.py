"""Numba's compiler, with a cache that follows the source and needs no writable install."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from .cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compiled on first use. It releases the GIL, so threads can use every core."""
    return _jit(function)


def inlined(function: F) -> F:
    """For a small function that other compiled ones call in their inner loops."""
    return _jit(function, forceinline=True)


def merged(function: F) -> F:
    """For a function that is tiny, or called from one place. It is compiled as part of its caller.

    That shortens the first run: LLVM would optimise it alone, and again in each function above it.
    """
    return _jit(function, inline="always")


def _jit(function: F, **more: Any) -> F:
    # Reference counting is off, which makes passing arrays free but means kernels cannot allocate.
    options = {"nogil": True, "error_model": "numpy", "_nrt": False, **more}
    folder = cache_folder(Path(function.__code__.co_filename))
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # There is nowhere to write.
        return cast(F, numba.njit(**options)(function))
    finally:
        numba.config.CACHE_DIR = usual
