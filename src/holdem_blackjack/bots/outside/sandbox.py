"""Running someone else's bot in bubblewrap. docs/bot-writers/README.md says what that stops."""

import os
import re
import shutil
import site
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...model.text import printable, quoted
from ..forfeits import BotError
from . import limits, mounts
from .child import Child
from .output import Output

_FOLDER = "/bot"
_CANNOT_RUN = re.compile(r"prlimit: failed to execute (.+): (.+)")
_INSTALL = (
    "Install bubblewrap 0.8 or later, with `sudo apt-get install bubblewrap` or from conda-forge"
)
_ALLOW = (
    "It needs Linux 5.14 or later, with user namespaces allowed. On Ubuntu, allow them with "
    "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. Most containers forbid them"
)
# Libraries size themselves by the whole machine, and on a large one would pass the limits.
_ONE_CORE = ("OMP_NUM_THREADS", "NUMBA_NUM_THREADS", "RAYON_NUM_THREADS", "GOMAXPROCS")
# The kernel does not limit root's processes, so the bot runs as nobody. It gets a copy of its
# folder and is given its pipes, since root's own may be closed to other users.
_AS_NOBODY = f"""set -e
cp -R /run/original/. {_FOLDER}
chown -R 65534:65534 {_FOLDER}
chown 65534 /proc/self/fd/0 /proc/self/fd/1 /proc/self/fd/2
exec setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps -all "$@"
"""


class ConfinedChild(Child):
    """It runs only while it has a question, so that it cannot take the CPU from its rivals."""

    def __init__(self, command: Sequence[str], folder: Path, output: Output) -> None:
        from .watchdog import Watchdog  # Late, because most commands never need psutil.

        super().__init__(*_confined(command, folder), output, Path("/"))
        self._watchdog = Watchdog(self._process)

    def ask(self, line: bytes, seconds: float) -> bytes:
        self._watchdog.resume()
        try:
            answer = super().ask(line, seconds)
        except BotError as error:
            if self._watchdog.out_of_memory:
                most = limits.MEMORY_BYTES // 2**20
                raise BotError("exited", f"it used over {most:,} MiB of memory") from None
            if missing := _CANNOT_RUN.match(error.detail):
                detail = f"{quoted(missing[1])} cannot be run in the sandbox: {missing[2].lower()}"
                raise BotError("exited", detail) from None
            raise
        self._watchdog.pause()
        return answer

    def close(self) -> int | None:
        self._watchdog.resume()
        return super().close()


@cache
def why_unavailable() -> str | None:
    """Why no bot can be confined on this computer, and what to do about it. None if one can."""
    if sys.platform != "linux":
        instead = "WSL 2" if sys.platform == "win32" else "a Linux virtual machine"
        return f"the sandbox needs Linux. Use {instead}, and install bubblewrap there"
    if not shutil.which("bwrap"):
        return f"the sandbox needs bubblewrap. {_INSTALL}"
    if not Path("/proc/thread-self/children").exists():
        return "the sandbox needs a Linux kernel that was built with CONFIG_PROC_CHILDREN"
    # It forks, because older kernels count all of a user's processes against the limit.
    trial = [sys.executable, "-c", "import os; os.fork() and os.wait()"]
    command, env = _confined(trial, Path(__file__).parent)
    try:
        ran = subprocess.run(
            command, env=env, input=b"", capture_output=True, timeout=limits.SECONDS_TO_START
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"the sandbox does not start ({type(error).__name__})"
    if ran.returncode == 0:
        return None
    said = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    advice = _INSTALL if "Unknown option" in said else _ALLOW
    return f"the sandbox does not start ({printable(said) or ran.returncode}). {advice}"


def _confined(command: Sequence[str], folder: Path) -> tuple[list[str], dict[str, str]]:
    """A command line and its whole environment, since the bot can read bubblewrap's too."""
    bwrap = Path(shutil.which("bwrap") or "bwrap").absolute()
    programs = mounts.python_programs()
    if command[0] != sys.executable:
        programs += mounts.other_programs()
    needed = mounts.needed_by(programs)
    files = mounts.read_only(needed, hidden=mounts.around(folder, needed))
    source = str(folder.resolve())
    if os.getuid() == 0:
        launcher = [
            *(str(bwrap), "--dev", "/dev", "--bind", "/proc", "/proc", "--dir", "/tmp"),
            *mounts.read_only(mounts.needed_by([*programs, bwrap])),
            *("--ro-bind", source, "/run/original", "--tmpfs", _FOLDER, "--chdir", "/"),
            *("--cap-add", "ALL", "/bin/sh", "-c", _AS_NOBODY, "sh"),
        ]
        source = _FOLDER
    else:
        # --die-with-parent watches a thread, and the one that starts a bot may end before it.
        # The shell's own errors are dropped, or its "Killed" would seem to come from the bot.
        launcher = ["/bin/sh", "-c", 'exec 3>&2 2>/dev/null; (exec "$@" 2>&3 3>&-); exit', "sh"]
    scratch = ("--size", str(limits.SCRATCH_BYTES), "--tmpfs")
    sandbox = [
        *(str(bwrap), "--unshare-all", "--unshare-user", "--disable-userns"),
        *("--die-with-parent", "--new-session", "--hostname", "localhost"),
        *("--proc", "/proc", "--dev", "/dev", *scratch, "/dev/shm", *scratch, "/tmp", *files),
        *("--ro-bind", source, _FOLDER, "--chdir", _FOLDER),
        *("--remount-ro", "/dev", "--remount-ro", "/"),
    ]
    caps = [
        "prlimit",
        f"--data={limits.MEMORY_BYTES}",  # Not address space, of which Node and Java reserve much.
        f"--nproc={limits.THREADS}",
        f"--fsize={limits.SCRATCH_BYTES}",
        f"--nofile={limits.OPEN_FILES}",
        "--core=0",
    ]
    return [*launcher, *sandbox, *caps, "--", *command], _environment(programs)


def _environment(programs: Sequence[Path]) -> dict[str, str]:
    folders = dict.fromkeys(str(program.parent) for program in programs)
    path = [
        *(folder for folder in folders if folder not in mounts.SYSTEM_PATH),
        *mounts.SYSTEM_PATH,
    ]
    env = dict.fromkeys(_ONE_CORE, "1") | {
        "PATH": ":".join(path),
        "HOME": "/tmp",
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(mounts.PACKAGE.parent),
        "PYTHONHASHSEED": "0",
        "PYTHONUNBUFFERED": "1",
        "JAVA_TOOL_OPTIONS": f"-XX:ActiveProcessorCount=1 -Xmx{limits.MEMORY_BYTES // 2**21}m",
    }
    if site.ENABLE_USER_SITE:
        env["PYTHONUSERBASE"] = site.getuserbase()
    return env
