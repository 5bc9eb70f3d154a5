"""Private: the `hbj` command."""

import io
import sys

from ..model.errors import GameError, SettingsError
from .app import app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="hbj")
    except (GameError, OSError) as error:
        print(f"hbj: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, SettingsError) else 1)
