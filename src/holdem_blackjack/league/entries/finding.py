"""Which bot an entry's folder holds. Nothing here runs its code."""

import ast
import shlex
import unicodedata
import warnings
from pathlib import Path

from ...bots.names import PROGRAM
from ...model.text import listed, printable, quoted
from ...records.decoding import decode, normalise
from .copying import broken

BOT_FILE = "bot.txt"

_LARGEST_SOURCE, _LARGEST_BOT_FILE, _MOST_LISTED = 2**20, 2**14, 5
_JAVASCRIPT = (".js", ".mjs", ".cjs")
_TYPED_QUOTES = str.maketrans("“”‘’\xa0", "\"\"'' ")


def bot_in(folder: Path) -> str:
    """Its name, as one would give it to `hbj bot check` in that folder."""
    files = sorted(path for path in folder.iterdir() if path.is_file())
    for file in files:
        if file.name.lower() in (BOT_FILE, f"{BOT_FILE}.txt"):  # Windows hides the extension.
            return _named_in(file)
    bots = [*_python_bots(files), *_javascript_bots(files)]
    if len(bots) == 1:
        return bots[0]
    if bots:
        choices = listed([quoted(bot.removeprefix(PROGRAM)) for bot in bots[:_MOST_LISTED]], "or")
        raise broken(f"it has more than one bot. Write the one that plays in {BOT_FILE}: {choices}")
    if archives := [file.name for file in files if file.suffix.lower() == ".zip"]:
        raise broken(f"it has no bot until {quoted(archives[0])} is unzipped")
    raise broken(
        "it has no Python class with act(view), and no JavaScript file. "
        f'For any other program, write its command in {BOT_FILE}, as in "ruby bot.rb"'
    )


def _named_in(file: Path) -> str:
    if file.stat().st_size > _LARGEST_BOT_FILE:
        raise broken(f"{BOT_FILE} is too long; it should be one line")
    text = normalise(decode(file.read_bytes(), BOT_FILE, "commands")[0])
    lines = [line.strip() for line in text.translate(_TYPED_QUOTES).split("\n")]
    lines = [line for line in lines if line and not line.startswith("#")]
    if len(lines) != 1:
        raise broken(f'{BOT_FILE} needs one line, as in "ruby bot.rb", and has {len(lines)}')
    line = unicodedata.normalize("NFC", lines[0])
    if line.startswith('"') and line.find('"', 1) == len(line) - 1:  # As a shell would need it.
        line = line[1:-1]
    source, _, name = line.rpartition(":")
    if not (source.endswith(".py") and name.isidentifier()) or line.startswith(PROGRAM):
        return PROGRAM + line.removeprefix(PROGRAM)
    if not (file.parent / source).resolve().is_relative_to(file.parent.resolve()):
        raise broken(f"{BOT_FILE} names {quoted(source)}, which is outside its folder")
    return f"{Path(source).as_posix()}:{name}"


def _python_bots(files: list[Path]) -> list[str]:
    """Classes that can act, less those that another is derived from."""
    classes = [(f.name, c) for f in files if f.suffix == ".py" for c in _classes_in(f)]
    bots, waiting = list[tuple[str, ast.ClassDef]](), classes
    while found := [each for each in waiting if _can_act(each[1], {c.name for _, c in bots})]:
        bots, waiting = bots + found, [each for each in waiting if each not in found]
    # `class MyBot(starter.MyBot)` is derived from a class in another file, and not from itself.
    parents = {(base, file if base == c.name else "") for file, c in bots for base in _bases(c)}
    return [
        f"{file}:{bot.name}"
        for file, bot in bots
        if not any(base == bot.name and own_file != file for base, own_file in parents)
    ]


def _classes_in(file: Path) -> list[ast.ClassDef]:
    """A file that cannot be read may hold the real bot, so no other is taken in its place."""
    name = printable(file.name)
    if file.stat().st_size > _LARGEST_SOURCE:
        raise broken(f"{name} is too large to search for a bot, so name the bot in {BOT_FILE}")
    if b"\0" in (source := file.read_bytes()):  # As in UTF-16, which PowerShell writes.
        raise broken(f"Python cannot read {name}; save it as UTF-8 text")
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        raise broken(f"{name}{line}: {type(error).__name__}: {printable(error.msg)}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise broken(f"Python cannot read {name}: {type(error).__name__}") from None
    return [node for node in module.body if isinstance(node, ast.ClassDef)]


def _can_act(kind: ast.ClassDef, known_bots: set[str]) -> bool:
    methods = {node.name for node in kind.body if isinstance(node, ast.FunctionDef)}
    is_derived = any(base in known_bots or base.endswith("Bot") for base in _bases(kind))
    return is_derived or bool(methods & {"act", "policy"})


def _bases(kind: ast.ClassDef) -> list[str]:
    return [getattr(base, "id", None) or getattr(base, "attr", "") for base in kind.bases]


def _javascript_bots(files: list[Path]) -> list[str]:
    """Of several files, the bot is one that reads standard input."""
    scripts = [file for file in files if file.suffix in _JAVASCRIPT]
    readers = [file for file in scripts if b"stdin" in file.read_bytes()]
    if not readers and any(file.suffix == ".py" for file in files):
        return []
    paths = [f"./{f.name}" if f.name.startswith("-") else f.name for f in readers or scripts]
    return [f"{PROGRAM}node {shlex.quote(path)}" for path in paths]
