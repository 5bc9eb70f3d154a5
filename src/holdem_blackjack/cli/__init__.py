"""Private: the `hbj` command. `app.py` lists the commands, and the larger ones have folders."""

import sys

from ..model.errors import GameError, SettingsError
from .app import app
from .number_options import BadNumber
from .output import prepare_streams
from .repeated_options import RepeatedOption


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="hbj")
    except (BadNumber, RepeatedOption, GameError, OSError) as error:
        print(f"hbj: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, BadNumber | RepeatedOption | SettingsError) else 1)
