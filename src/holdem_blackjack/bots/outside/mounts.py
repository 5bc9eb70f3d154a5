"""The files that a confined bot can see besides its own, as arguments for bubblewrap."""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from .limits import SECONDS_TO_START

PACKAGE = Path(__file__).resolve().parents[2]
SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")

# Not the whole of /usr, /etc or a program's prefix, since people keep their own files there too.
_SYSTEM_FOLDERS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share")
_SYSTEM_SETTINGS = ("alternatives", "ld.so.cache", "java*", "mono", "perl", "R", "ssl/openssl.cnf")


def python_programs() -> list[Path]:
    python = Path(sys.executable)
    aliases = (python.with_name(name) for name in ("python", "python3"))
    return [python, *(alias for alias in aliases if alias.resolve() == python.resolve())]


@cache
def other_programs() -> list[Path]:
    """The user's Node and Java. A bot's command has no say, or it could ask for any folder."""
    found = [Path(java).resolve()] if (java := shutil.which("java")) else []
    # Node is asked, because a version manager may have only a script on the PATH.
    with suppress(OSError, subprocess.SubprocessError):
        where = subprocess.check_output(
            ["node", "--print", "process.execPath"],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=SECONDS_TO_START,
        )
        found.append(Path(os.fsdecode(where.strip())))
    return found


def needed_by(programs: Iterable[Path]) -> list[Path]:
    """Those programs with their libraries, the system's, and this Python's packages."""
    paths = [Path(top, name) for top in ("/", "/usr", "/usr/local") for name in _SYSTEM_FOLDERS]
    paths += [path for pattern in _SYSTEM_SETTINGS for path in Path("/etc").glob(pattern)]
    prefixes = [Path(sys.prefix), Path(sys.base_prefix), Path(sys.base_exec_prefix)]
    for program in programs:
        paths.append(program)
        prefixes.append(program.resolve().parent.parent)
        if program.name == "java":
            paths.append(prefixes[-1] / "conf")
    paths += [prefix / name for prefix in prefixes for name in ("lib", "lib64")]
    paths += [Path(sys.prefix, "pyvenv.cfg"), PACKAGE, *map(Path, site.getsitepackages())]
    paths.append(Path(sysconfig.get_path("stdlib")))
    if site.ENABLE_USER_SITE:
        paths.append(Path(site.getusersitepackages()))
    return [path for path in paths if os.path.exists(path)]  # noqa: PTH110 - it never raises


def around(folder: Path, shown: Iterable[Path]) -> list[Path]:
    """The folders to hide, so that none of the shown paths reveals a bot's neighbours.

    They may be several levels up, since a league runs copies that it keeps deep in its folder.
    """
    roots = {path.resolve() for path in shown}
    found = []
    for parent in (folder.absolute().parent.resolve(), folder.resolve().parent):
        found.append(parent)
        if parent not in roots:
            found += [each for each in (parent, *parent.parents) if each.parent in roots][:1]
    return found


def read_only(paths: Iterable[Path], hidden: Iterable[Path] = ()) -> list[str]:
    """Show each path where it is now. A hidden folder holds only the paths that lie within it."""
    shown = {step for path in paths for step in _steps_to(path)}
    covers = set(hidden)
    is_visible = {Path("/"): False}
    arguments: list[str | Path] = []
    sealed: list[str | Path] = []
    for path in sorted(shown | covers):  # So a folder comes before what is in it.
        nearest = next(folder for folder in (path, *path.parents) if folder in is_visible)
        if path in covers:
            if is_visible[nearest]:
                arguments += ["--tmpfs", path]
                sealed += ["--remount-ro", path]
                is_visible[path] = False
        elif not is_visible[nearest]:
            # Bubblewrap would make the parents too, but in some versions only for their owner.
            arguments += ["--dir", path.parent]
            if path.is_symlink():
                arguments += ["--symlink", path.readlink(), path]
            else:
                arguments += ["--ro-bind", path, path]
                is_visible[path] = True
    return [str(argument) for argument in arguments + sealed]


def _steps_to(path: Path) -> Iterator[Path]:
    """Each symbolic link on the way to a path, and then the real file or folder."""
    for part in reversed((path, *path.parents)):
        if part.is_symlink():
            link = part.parent.resolve() / part.name
            yield link
            yield from _steps_to(link.parent / link.readlink() / path.relative_to(part))
            return
    yield path.resolve()
