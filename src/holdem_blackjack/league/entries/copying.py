"""An entry plays from a copy, so it sees just what was hashed, and cannot change in mid-match."""

import hashlib
import os
import shutil
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ...model.errors import GameError
from ...model.text import amount, quoted

MOST_FILES, MOST_BYTES, MOST_DEPTH = 20_000, 256 * 2**20, 40

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}


def broken(reason: str) -> GameError:
    return GameError("broken_entry", reason)


def is_clutter(path: Path) -> bool:
    """Hidden files, what zip programs and Python leave behind, and virtual environments."""
    is_environment = not path.is_symlink() and os.path.lexists(path / "pyvenv.cfg")
    return path.name.startswith(".") or path.name.lower() in _CLUTTER or is_environment


def copy_entry(folder: Path, copies: Path) -> Path:
    """The copy is named by a hash of its files' names and contents."""
    root, draft, digest, room = _unwrapped(folder), copies / "draft", hashlib.sha256(), MOST_BYTES
    files = list(islice(_files_in(root, root), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise broken(f"it has over {amount(MOST_FILES)} files")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    # A Mac spells accents as two characters, and the files that name this one do not.
    named = {unicodedata.normalize("NFC", f.relative_to(root).as_posix()): f for f in files}
    for name, file in sorted(named.items()):
        with file.open("rb") as stream:
            content = stream.read(min(room, file.stat().st_size) + 1)
        if (room := room - len(content)) < 0:
            raise broken(f"its files hold over {MOST_BYTES // 2**20} MiB")
        if _is_script_from_windows(name, content):
            content = content.replace(b"\r\n", b"\n")
        digest.update(os.fsencode(name) + b"\0" + hashlib.sha256(content).digest())
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
        (draft / name).chmod(0o755)  # A zip forgets which files are programs.
    copy = copies / digest.hexdigest()[:32]
    return copy if copy.exists() else draft.rename(copy)


def _is_script_from_windows(name: str, content: bytes) -> bool:
    """Linux and its shells take the carriage return at the end of a line for part of a word."""
    is_script = content.startswith(b"#!") or name.endswith(".sh")
    return is_script and content.partition(b"\n")[0].endswith(b"\r")


def _unwrapped(folder: Path) -> Path:
    """Unzipping often leaves a folder that holds nothing but another."""
    if folder.is_symlink():
        raise broken("it is a link; put the folder itself here")
    for _ in range(MOST_DEPTH):
        inside = [p for p in folder.iterdir() if not is_clutter(p) and p.suffix != ".zip"]
        if len(inside) != 1 or inside[0].is_symlink() or not inside[0].is_dir():
            break
        [folder] = inside
    return folder


def _files_in(folder: Path, root: Path) -> Iterator[Path]:
    if len(folder.parts) - len(root.parts) > MOST_DEPTH:
        raise broken(f"its folders are nested over {MOST_DEPTH} deep")
    for path in sorted(folder.iterdir()):
        if is_clutter(path):
            continue
        if path.is_symlink():
            target = Path(os.path.realpath(path))
            if not (target.is_relative_to(root.resolve()) and target.is_file()):
                name = quoted(path.relative_to(root).as_posix())
                raise broken(f"{name} is a link, and not to one of its own files; hand in a copy")
        if path.is_dir():
            yield from _files_in(path, root)
        elif path.is_file():
            yield path
