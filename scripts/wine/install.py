"""A Windows Python under Wine, with a newly built wheel in a virtual environment."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from subprocess import DEVNULL
from typing import Any, Self

from packaging.requirements import Requirement

PROJECT = Path(__file__).resolve().parents[2]
PROGRAMS = ("wine", "wineserver", "micromamba", "x86_64-w64-mingw32-ld")

_PYTHON = "3.12"
_MARKERS = {"sys_platform": "win32", "platform_system": "Windows", "python_version": _PYTHON}
_LEFT_OUT = ("PYTHON", "HBJ_", "WINE")
"""The developer's own settings. One of them could name their own database."""
_NO_COPY_FILE_2 = "import _winapi; vars(_winapi).pop('CopyFile2', None)"
_FORWARDED = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Windows:
    """Everything is kept in `folder`, so that a second run only replaces the wheel."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._python, self._venv = folder, folder / "python", folder / "venv"
        self.python, self.hbj = self._venv / "Scripts/python.exe", self._venv / "Scripts/hbj.exe"
        self._compiled = folder / "compiled"
        own = {name: text for name, text in os.environ.items() if not name.startswith(_LEFT_OUT)}
        self.environment = own | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Wine 8's own C runtime lacks functions that NumPy calls.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
            "WINEPATH": ";".join(windows_path(self._python / sub) for sub in ("", "Library/bin")),
            "NUMBA_CACHE_DIR": windows_path(self._compiled),
            "LC_ALL": "C.UTF-8",
        }

    def __enter__(self) -> Self:
        """Wine's own services start now, or they would hold the first command's pipes open."""
        (self._folder / "prefix").mkdir(parents=True, exist_ok=True)
        # Wine 8 claims to be Windows 7, but its pipes are like 10's. That hangs a process pool.
        for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=self.environment, stdout=DEVNULL, stderr=DEVNULL)
        return self

    def __exit__(self, *_: object) -> None:
        """Ends every program in this folder's own copy of Wine, and no other."""
        subprocess.run(["wineserver", "--kill"], env=self.environment)

    def start(self, *command: str | Path, **options: Any) -> subprocess.Popen[bytes]:
        return subprocess.Popen(["wine", *command], env=self.environment, **options)

    def install(self) -> None:
        if not self.python.exists():
            shutil.rmtree(self._python, ignore_errors=True)
            self._install_python()
        self._install_dependencies()
        shutil.rmtree(self._compiled, ignore_errors=True)  # So that it is a first launch.
        shutil.rmtree(dist := self._folder / "dist", ignore_errors=True)
        self._run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", dist)
        [wheel] = map(windows_path, dist.glob("*.whl"))
        pip = ("wine", self.python, "-m", "pip", "--isolated", "--disable-pip-version-check", "-q")
        self._run(*pip, "install", "--no-index", "--no-compile", "--no-deps", "-I", wheel)
        self._run(*pip, "check")

    def _install_python(self) -> None:
        create = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
        self._run(*create, "-p", self._python, f"python={_PYTHON}", "ucrt")
        # Windows cannot tell this folder, which micromamba makes for Linux, from Lib.
        shutil.rmtree(self._python / "lib")
        (self._python / "DLLs/_wmi.pyd").unlink()  # It fails under Wine 8, and is optional.
        # Rust extensions need this library, which Wine 8 lacks.
        (exports := self._folder / "bcryptprimitives.def").write_text(_FORWARDED)
        library = self._python / "bcryptprimitives.dll"
        self._run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", exports, "-o", library)
        self._run("wine", self._python / "python.exe", "-m", "venv", windows_path(self._venv))
        # Wine 8 lacks this function too. Without it, shutil copies a file itself.
        (self._venv / "Lib/site-packages/wine.pth").write_text(_NO_COPY_FILE_2)

    def _install_dependencies(self) -> None:
        """With this computer's pip, which knows how to reach the index, at the pinned versions."""
        project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted = _for_windows(project["dependencies"])
        pins = "\n".join(_for_windows((PROJECT / "requirements.txt").read_text().splitlines()))
        done, state = self._folder / "installed.txt", f"{wanted}\n{pins}"
        if done.exists() and done.read_text() == state:
            return
        (constraints := self._folder / "constraints.txt").write_text(pins)
        self._run(
            *(sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--upgrade"),
            *("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:"),
            *("--target", self._venv / "Lib/site-packages", "-c", constraints),
            *wanted,
        )
        done.write_text(state)

    def _run(self, *command: str | Path) -> None:
        # Windows Python cannot start under Wine unless its standard streams are pipes.
        ended = subprocess.run(
            command, cwd=PROJECT, env=self.environment, input=b"", capture_output=True
        )
        if ended.returncode:
            sys.exit(
                f"{ended.args} failed:\n{(ended.stdout + ended.stderr).decode(errors='replace')}"
            )


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _for_windows(lines: list[str]) -> list[str]:
    """pip would judge their markers by this computer, whatever platform it is given."""
    every = map(Requirement, lines)
    kept = (one for one in every if one.marker is None or one.marker.evaluate(_MARKERS))
    return [str(one).partition(";")[0] for one in kept]
