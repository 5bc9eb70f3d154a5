"""The error for a learning library that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_the_rl_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this environment needs {error.name}: pip install "holdem-blackjack[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
