"""The `hbj bot` commands."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...model.errors import GameError, bad_setting
from ...model.shell import as_argument
from ...model.text import printable, quoted
from .. import options
from ..options import argument

_STARTERS = {".py": "my_bot.py", ".js": "my_bot.js", ".mjs": "my_bot.js", ".cjs": "my_bot.js"}

app = options.command_group("Start a bot of your own, or test one.")


@app.command()
def new(
    file: Annotated[str, argument("FILE", "End it in .js for JavaScript.")] = "my_bot.py",
) -> None:
    """Write a working bot for you to improve. No file is overwritten."""
    path = Path(file).expanduser()
    if not path.name or file.endswith(("/", os.sep)) or path.suffix not in ("", *_STARTERS):
        raise bad_setting(f"name a .py or a .js file, not {quoted(file)}")
    path = path.with_suffix(path.suffix or ".py")
    starter = Path(__file__).parent / "starters" / _STARTERS[path.suffix]
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as new:
            new.write(starter.read_bytes())
    except FileExistsError:
        reason = f"{quoted(str(path))} exists already, and was left alone; name another file"
        raise GameError("file_exists", reason) from None
    # The inner quotes are for `split_command`, which reads the same ones on every system.
    script = shlex.quote(path.as_posix())
    bot = as_argument(f"{path}:MyBot" if path.suffix == ".py" else f"cmd:node {script}")
    print(printable(f"Wrote {path}. Next:"))
    for command in (f"bot check {bot}", f"arena {bot} odds", f"play --bot {bot}"):
        print(printable(f"  hbj {command}"))


@app.command(cls=options.ListsBots)
def check(
    name: Annotated[str, argument("BOT", "Such as my_bot.py:MyBot.")],
    bot_time: options.BotTime = options.BOT_TIME,
) -> None:
    """Put a bot in awkward spots, and explain what fails."""
    from .check import check_bot

    raise typer.Exit(check_bot(name, bot_time))
