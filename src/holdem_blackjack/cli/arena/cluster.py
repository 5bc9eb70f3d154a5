"""A Dask cluster as an executor."""

import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module

from ...model.errors import GameError, SettingsError
from ...model.text import printable, quoted

_SECONDS_TO_CONNECT = 10


@contextmanager
def cluster_at(address: str) -> Iterator[Executor]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        message = '--scheduler needs Dask: in a clone, pip install ".[cluster]"'
        raise SettingsError("missing_extra", message) from None
    try:
        distributed.comm.resolve_address(address)  # A client given a malformed one hangs on exit.
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise GameError(
            "no_scheduler",
            f"cannot reach a Dask scheduler at {quoted(address)}: {printable(str(error))}",
        ) from None
    with client:
        if not client.nthreads():
            print("The cluster has no workers yet; waiting for one.", file=sys.stderr)
        yield client.get_executor(pure=False)
