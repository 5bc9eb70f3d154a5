"""What must hold of anything that is shown or stored, whatever was read."""

import contextlib
import io
import math
import re
from collections.abc import Iterator

from holdem_blackjack import GameError
from holdem_blackjack.model.text import is_control
from holdem_blackjack.rooms.tournament.mistakes import MAX_MISTAKES

LONGEST_MESSAGE = 1000


def check_refusal(error: GameError) -> None:
    assert re.fullmatch(r"[a-z_]+", error.code), f"the code {error.code[:60]!a}"
    check_message(error.message)


def check_message(text: str) -> None:
    """A structure's mistakes each have a line, under a heading."""
    lines = text.split("\n")
    assert len(lines) <= MAX_MISTAKES + 1, f"a message of {len(lines)} lines"
    assert 0 < max(map(len, lines)) <= LONGEST_MESSAGE, f"a message of {len(text)} characters"
    check_printable(text)


def check_printable(text: str) -> None:
    """This rules out NUL and lone surrogates too."""
    odd = [char for char in set(text) if is_control(char) and char != "\n"]
    assert not odd, f"{odd[0]!a} would reach a terminal"


def check_storable(value: object) -> None:
    """PostgreSQL and orjson refuse NUL, lone surrogates, and integers past 64 bits."""
    if isinstance(value, str):
        assert not re.search("[\0\ud800-\udfff]", value), f"the text {value[:60]!a}"
    elif isinstance(value, int):
        assert -(2**63) <= value < 2**63, "an integer past 64 bits"
    elif isinstance(value, float):
        assert math.isfinite(value), f"the number {value}"
    elif isinstance(value, dict):
        check_storable(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            check_storable(item)


@contextlib.contextmanager
def checked_output() -> Iterator[None]:
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            yield
    finally:
        check_printable(output.getvalue())
