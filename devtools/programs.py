"""Finds the programs that the tests start, and installs those that are missing.

`make programs` runs this while pip is still at work, so it uses only the standard library.
"""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

_POSTGRES_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def _first(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def chromium() -> str | None:
    # The headless shell draws no window, so it is the quickest.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or _first(*names)


def firefox() -> str | None:
    on_a_mac = "/Applications/Firefox.app/Contents/MacOS/firefox"
    return os.environ.get("FIREFOX") or _first("firefox-esr", "firefox", on_a_mac)


def nginx() -> str | None:
    return _first("nginx", "/usr/sbin/nginx")


def postgres() -> Path | None:
    """The folder of its programs."""
    folders = [Path(initdb).resolve().parent] if (initdb := shutil.which("initdb")) else []
    if shutil.which("pg_config"):
        asked = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.append(Path(asked.stdout.strip()))
    for pattern in _POSTGRES_PLACES:
        folders += sorted(Path("/").glob(pattern), reverse=True)
    names = ("initdb", "pg_ctl", "postgres")
    return next((f for f in folders if all((f / name).is_file() for name in names)), None)


def _missing_packages(is_debian: bool) -> list[str]:
    finders: dict[str, Callable[[], object]] = {"postgresql": postgres, "nginx": nginx}
    finders["firefox-esr" if is_debian else "firefox"] = firefox
    if is_debian:  # Elsewhere, Playwright downloads a Chromium.
        finders["chromium-headless-shell"] = finders["fonts-liberation"] = chromium
    if sys.platform == "linux":
        finders["webkit2gtk-driver"] = lambda: _first("WebKitWebDriver")
        finders["xvfb"] = lambda: _first("Xvfb")
        finders["bubblewrap"] = lambda: _first("bwrap")
    return [package for package, find in finders.items() if not find()]


def install() -> None:
    if not (missing := _missing_packages(is_debian=_system() == "debian")):
        return
    listed = " ".join(missing)
    if shutil.which("apt-get") and os.geteuid() == 0:
        apt = ["apt-get", "-qq", "--yes", "--no-install-recommends"]
        commands = [[*apt, "update"], [*apt, "install", *missing]]
    elif sys.platform == "darwin" and shutil.which("brew"):
        commands = [["brew", "install", *missing]]
    else:
        how = f" Run: sudo apt-get install {listed}" if shutil.which("apt-get") else ""
        sys.exit(f"The tests need: {listed}.{how}")
    print(f"Installing {listed} ...", flush=True)
    for command in commands:
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, env=env, stdout=subprocess.DEVNULL).returncode:
            sys.exit(f"This failed: {' '.join(command)}")


def _system() -> str:
    try:
        return platform.freedesktop_os_release()["ID"]
    except OSError:
        return sys.platform


if __name__ == "__main__":
    install()
