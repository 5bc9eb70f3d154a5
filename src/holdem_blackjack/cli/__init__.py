"""Private: the `hbj` command. `app.py` lists the commands, and the larger ones have folders."""

import io
import sys

from ..model.errors import GameError, SettingsError
from .app import app
from .number_options import BadNumber
from .repeated_options import RepeatedOption


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="hbj")
    except (BadNumber, RepeatedOption, GameError, OSError) as error:
        print(f"hbj: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, BadNumber | RepeatedOption | SettingsError) else 1)
