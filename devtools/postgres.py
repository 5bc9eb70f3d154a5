"""A real, throwaway PostgreSQL, reached by a Unix socket only."""

import itertools
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psutil
import psycopg

from . import programs

_PATIENCE = 60


class Postgres:
    """Use it with `with`. Unless `durable`, it outlives `kill` but would not a power cut."""

    def __init__(self, durable: bool = False, **settings: object) -> None:
        if not (folder := programs.postgres()):
            raise FileNotFoundError("PostgreSQL was not found; `make programs` installs it")
        self._programs = folder
        self._settings = {"fsync": "on" if durable else "off", "max_connections": 200} | settings
        self._numbers = itertools.count(1)

    def __enter__(self) -> Self:
        # A socket's path has to be short, and open to the user that PostgreSQL runs as.
        self.folder = Path(tempfile.mkdtemp(prefix="hbj-pg-", dir="/tmp"))
        self._data, self.log = self.folder / "data", self.folder / "log"
        try:
            if os.geteuid() == 0:
                shutil.chown(self.folder, "postgres")
            self._run("initdb", "--no-sync", "-Atrust", "-Uhbj", "-EUTF8", "--locale=C")
            socket = {"listen_addresses": "", "unix_socket_directories": self.folder, "port": 5432}
            with (self._data / "postgresql.conf").open("a") as file:
                file.writelines(f"{k} = '{v}'\n" for k, v in (socket | self._settings).items())
            self.start()
        except BaseException:
            shutil.rmtree(self.folder)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self.processes():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self) -> None:
        """Returns once it answers."""
        self._run("pg_ctl", "start", "--wait", "--log", str(self.log))

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self) -> None:
        if self.processes():
            self.stop()
        self.start()

    def kill(self) -> None:
        """`kill -9` all of its processes. `start` then recovers from the crash."""
        self.processes()[0].suspend()  # So that it starts no more of them.
        processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        deadline = time.monotonic() + _PATIENCE
        while any(map(_is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(0.01)
        # It would take a process that nobody has reaped yet for a server that still runs.
        (self._data / "postmaster.pid").unlink()
        (self.folder / ".s.PGSQL.5432.lock").unlink()

    def processes(self) -> list[psutil.Process]:
        """The postmaster and then its children; none while it is stopped."""
        try:
            postmaster = psutil.Process(int((self._data / "postmaster.pid").read_text().split()[0]))
            return [postmaster, *postmaster.children()]
        except (FileNotFoundError, psutil.NoSuchProcess):
            return []

    def url(self, name: str) -> str:
        return f"postgresql://hbj@/{name}?host={self.folder}&port=5432"

    def new_database(self, options: str = "") -> str:
        """The URL of an empty one. `options` are those of CREATE DATABASE."""
        name = f"rooms{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def drop_database(self, url: str) -> None:
        """Quick while it is young. Hundreds of files are slow to delete once they are on disk."""
        self.execute(f"DROP DATABASE {urlsplit(url).path[1:]} WITH (FORCE)")

    def execute(self, statement: str, url: str | None = None) -> None:
        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement.encode())

    def _run(self, program: str, *arguments: str) -> None:
        as_user = [shutil.which("runuser") or "/usr/sbin/runuser", "-u", "postgres", "--"]
        command = [str(self._programs / program), "--pgdata", str(self._data), *arguments]
        done = subprocess.run(
            as_user + command if os.geteuid() == 0 else command,
            cwd=self.folder,
            env={k: v for k, v in os.environ.items() if not k.startswith("PG")} | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            log = self.log.read_text()[-2000:] if self.log.exists() else ""
            raise RuntimeError(f"{program} failed: {done.stderr}{log}")


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
