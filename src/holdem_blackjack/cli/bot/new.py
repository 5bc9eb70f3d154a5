"""`hbj bot new`."""

import shlex
from importlib import resources
from pathlib import Path

from ...model.errors import GameError, SettingsError
from ...model.text import printable, quoted

_STARTERS = {".py": "my_bot.py", ".js": "my_bot.js", ".mjs": "my_bot.js", ".cjs": "my_bot.js"}


def write_starter(file: str) -> None:
    path = Path(file).expanduser()
    if not path.name or file.endswith("/") or path.suffix not in ("", *_STARTERS):
        raise SettingsError("bad_setting", f"name a .py or a .js file, not {quoted(file)}")
    path = path.with_suffix(path.suffix or ".py")
    starter = resources.files(__package__) / "starters" / _STARTERS[path.suffix]
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as new:
            new.write(starter.read_bytes())
    except FileExistsError:
        reason = f"{quoted(str(path))} exists already, and was left alone; name another file"
        raise GameError("file_exists", reason) from None
    name = f"{path}:MyBot" if path.suffix == ".py" else f"cmd:node {shlex.quote(str(path))}"
    bot = shlex.quote(name)
    lines = [
        f"Wrote {path}. Next:",
        f"  hbj bot check {bot}",
        f"  hbj arena {bot} odds",
        f"  hbj play --bot {bot}",
    ]
    print(*map(printable, lines), sep="\n")
