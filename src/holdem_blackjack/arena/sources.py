"""The files that decide how a bot plays, found without running it.

A bot's folder may be anyone's home, and hold the match's own output. So unless the folder is the
bot's own, the search starts from the file or the command that names it, and follows names in code.
"""

import hashlib
import importlib.util
import inspect
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from ..bots.catalog import STRONGEST
from ..bots.names import PROGRAM, command_for, installed_bots, python_file
from ..bots.outside.folders import InFolder

MOST_FILES = 20_000

_PACKAGE = Path(__file__).parents[1]
_PARTS_OF_EVERY_BOT = ("bots", "engine", "model", "probability")
_PARTS_OF_EXPERT = ("kernels", "solver")
_MOST_SEARCHED_BYTES = 2**20
_QUOTES_ITS_IMPORTS = {".py", ".js", ".mjs", ".cjs", ".ts", ".mts"}
_CODE = _QUOTES_ITS_IMPORTS | {
    *(".sh", ".bat", ".cmd", ".ps1", ".rb", ".lua", ".pl", ".php", ".r", ".jl", ".go", ".rs"),
    *(".c", ".cpp", ".h", ".cs", ".java", ".kt", ".class", ".jar", ".wasm", ".so", ".pyd"),
    *(".dll", ".dylib", ".exe", ".node"),
}
_SETTINGS = {".json", ".toml", ".yaml", ".yml"}
_OUTPUT = {".log", ".out", ".hbj", ".svg"}
_CHECKPOINT = b'{"kind": "holdem-blackjack match"'
_INSTALLED = {"site-packages", "dist-packages", "node_modules"}
_SYSTEM_FOLDERS = {
    "bin",
    "dev",
    "etc",
    "lib",
    "opt",
    "proc",
    "run",
    "sbin",
    "sys",
    "usr",
    "var",
    "Windows",
}
_IMPORT_OR_STRING = re.compile(r"\b(?:from|import) [\w., ]+|[\"'`][^\s\"'`]+[\"'`]")
_ANY_NAME_ENDING_IN = re.compile(r"[*}\"'`](\.\w+)[\"'`]")


def files_of_name(name: str) -> list[Path]:
    """At most `MOST_FILES`."""
    if place := InFolder.parse(name):
        return _following([place.folder], [])
    if found := python_file(name):
        return files_from(found[0])
    if name.startswith(PROGRAM):
        return _files_of_command(command_for(name))
    package = installed_bots().get(name, name).partition(":")[0].partition(".")[0]
    spec = importlib.util.find_spec(package)
    places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
    starts = [Path(place) for place in places if place] or [Path(package), Path(f"{package}.py")]
    return _following(starts, [start.resolve().parent for start in starts])


def files_of_object(bot: object) -> list[Path]:
    """None for a class that was typed in, or built in."""
    with suppress(TypeError, OSError):
        return files_from(Path(inspect.getfile(type(bot))))
    return []


def files_from(file: Path) -> list[Path]:
    return _following([file], [file.resolve().parent])


def is_code(path: Path) -> bool:
    if path.suffix:
        return path.suffix.lower() in _CODE
    return os.name != "nt" and os.access(path, os.X_OK) and not path.is_dir()


def digest_of(files: Iterable[Path]) -> str:
    """Of their names and contents, and not of where they are."""
    whole = hashlib.sha256()
    for path in files:
        with suppress(OSError), path.open("rb") as stream:
            content = hashlib.file_digest(stream, "sha256").digest()
            whole.update(content + os.fsencode(path.name))
    return whole.hexdigest()


@cache
def digest_of_shipped(name: str) -> str:
    """Of a built-in bot's code and data. The package's version may stay while they change."""
    parts = _PARTS_OF_EVERY_BOT + (_PARTS_OF_EXPERT if name == STRONGEST else ())
    files = (file for part in parts for file in _files_in(_PACKAGE / part))
    return digest_of(file for file in files if file.suffix in (".py", ".bin", ".strategy"))


def _files_of_command(words: list[str]) -> list[Path]:
    program, *arguments = words
    paths = [Path(word.rpartition("=")[2]) for word in arguments] + [*map(Path, words)]
    starts = [path for path in paths if path.parts and os.path.exists(path)]  # noqa: PTH110
    if not starts:  # As for `npm start`, or `python -m mine`.
        named = _named_in(" ".join(arguments), "", {Path.cwd()})
        starts = [path for path in named if not _is_left_out(path)] or [Path()] * bool(arguments)
    scripts = [start.resolve() for start in starts if start.is_file() and _text_to_search(start)]
    files = _following(starts, [script.parent for script in scripts])
    # A program without arguments is the bot itself, and not an interpreter.
    installed = None if starts else shutil.which(program)
    return [Path(installed)] if installed else files


def _following(starts: Iterable[Path], roots: list[Path]) -> list[Path]:
    """Those files and folders, and all that their code names: beside it, in `roots`, or here."""
    found: set[Path] = set()
    waiting, seen = [*starts], set[Path]()
    while waiting and len(found) < MOST_FILES:
        for file in islice(_files_in(waiting.pop().resolve()), MOST_FILES):
            if file in found or len(found) == MOST_FILES:
                continue
            found.add(file)
            if roots and (text := _text_to_search(file)):
                named = {*_named_in(text, file.suffix, {file.parent, *roots, Path.cwd()})} - seen
                seen |= named
                waiting += (p for p in named if not (_is_left_out(p) or _is_system_file(p, roots)))
    return sorted(found)


def _files_in(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not _is_left_out(Path(folder, name)))
        files = (Path(folder, name) for name in sorted(names))
        yield from (file for file in files if not _is_left_out(file) and file.is_file())


def _is_left_out(path: Path) -> bool:
    """Hidden files, caches, installed libraries, and what matches write."""
    is_hidden = path.name.startswith((".", "__pycache__"))
    if is_hidden or path.name in _INSTALLED or path.suffix.lower() in _OUTPUT:
        return True
    try:
        if not path.is_file():
            return (path / "pyvenv.cfg").exists()
        with path.open("rb") as stream:
            return stream.read(len(_CHECKPOINT)) == _CHECKPOINT
    except OSError:
        return True


def _text_to_search(file: Path) -> str:
    if _INSTALLED.isdisjoint(file.parts) and (is_code(file) or file.suffix in _SETTINGS):
        with suppress(OSError), file.open("rb") as stream:
            text = stream.read(_MOST_SEARCHED_BYTES).decode(errors="replace")
            return "" if "\0" in text else text  # A binary would match file names by chance.
    return ""


def _named_in(text: str, suffix: str, folders: set[Path]) -> Iterator[Path]:
    """Code and folders may be named without a suffix, and other files by a pattern."""
    is_quoted = suffix in _QUOTES_ITS_IMPORTS | _SETTINGS
    names = " ".join(_IMPORT_OR_STRING.findall(text)) if is_quoted else text
    words = {*re.findall(r"\w+", names), *re.findall(r"[\w-]+", names)}
    paths = {path for path in re.findall(r"[\w./-]+", names) if "/" in path.strip("/")}
    endings = tuple({*_ANY_NAME_ENDING_IN.findall(text)})
    for folder in folders:
        for name in _names_in(folder):
            stem, dot, _ = name.partition(".")
            if dot and (name in text or name.endswith(endings)):
                yield folder / name
            elif stem in words and (is_code(entry := folder / name) or entry.is_dir()):
                yield entry
        for path in paths:  # JavaScript may leave out a suffix.
            tried = (folder / f"{path}{end}" for end in ("", suffix, ".json", f"/index{suffix}"))
            yield from filter(os.path.isfile, tried)


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)  # noqa: PTH208
    return []


def _is_system_file(path: Path, roots: list[Path]) -> bool:
    """A shebang line would lead the search through the system, whose files change on their own.

    A bot's own folder is exempt, since it may be in a system folder, as /usr/src/app is.
    """

    def in_system_folder(place: Path) -> bool:
        return not _SYSTEM_FOLDERS.isdisjoint(place.parts[1:2])

    path = path.resolve()
    own = filter(in_system_folder, [*roots, Path.cwd()])
    return in_system_folder(path) and not any(map(path.is_relative_to, own))
