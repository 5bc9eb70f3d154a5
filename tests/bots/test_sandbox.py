"""Every entry here is harmless, and bounded in case a limit fails."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from holdem_blackjack import CALL, SettingsError
from holdem_blackjack.bots.forfeit_log import how_to_repeat
from holdem_blackjack.bots.outside import limits, mounts
from holdem_blackjack.bots.outside.folders import InFolder
from holdem_blackjack.bots.outside.sandbox import why_unavailable
from holdem_blackjack.bots.seating import seat_bot
from tests.bots.samples import FOLDER, eventually
from tests.helpers import ROOT, play

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The sandbox needs Linux.")
VIEW = play("").view(0)
MIB = 2**20
CALLER = "class Bot:\n    def act(self, view):\n        return 'call'\n"
SLEEPERS = """
import subprocess
result = 0
for _ in range(%d):
    try:
        subprocess.Popen(["sleep", "60"], start_new_session=True)
        result += 1
    except OSError:
        break
"""


def entry(folder, task, confined=True):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(FOLDER / "obedient.py", folder)
    (folder / "task.py").write_text(task)
    return str(InFolder(folder, "cmd:python3 -S obedient.py", confined))


def result_of(seat):
    forfeit = seat.decide(VIEW).forfeit
    assert forfeit.cause == "raised", forfeit.summary
    return json.loads(forfeit.detail)


def run(folder, task, confined=True):
    with seat_bot(entry(folder, task, confined), seconds=60) as seat:
        return result_of(seat)


def sleepers(parent=None):
    return [p for p in psutil.Process(parent).children(recursive=True) if p.name() == "sleep"]


def have_ended(processes):
    return all(map(has_ended, processes))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def untried():
    why_unavailable.cache_clear()
    yield
    why_unavailable.cache_clear()


@pytest.mark.parametrize("confined", [True, False])
@pytest.mark.parametrize("folder", ["ada", "it's #1: a=b", 'C:\\x "y" cmd:z', "é\n", "-"])
def test_a_name_keeps_any_folder_apart_from_its_bot(folder, confined):
    place = InFolder(Path(folder), "cmd:node 'my bot.js'", confined)
    assert InFolder.parse(str(place)) == place


def test_a_module_may_still_be_called_sandbox():
    assert InFolder.parse("sandbox:Bot") is None


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sandbox:", "needs a folder and a bot"),
        ("sandbox:'ada bot.py:Bot", "needs a folder and a bot"),
        ("sandbox:nowhere bot.py:Bot", 'there is no folder "nowhere"'),
        ("sandbox:. nothing.py:Bot", 'there is no file "nothing.py"'),
        ("sandbox:. odds", "is built in"),
        ("sandbox:. in:. cmd:true", "there is no bot"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(SettingsError, match=message):
        seat_bot(name)


@pytest.mark.parametrize("confined", [pytest.param(True, marks=on_linux), False])
@pytest.mark.parametrize("bot", ["bot.py:Bot", "bot:Bot"])
def test_a_python_bot_plays_from_its_folder(tmp_path, bot, confined):
    (tmp_path / "helper.py").write_text(CALLER)
    (tmp_path / "bot.py").write_text("import msgspec\nfrom helper import Bot\nopen('helper.py')")
    (tmp_path / "bot.py").chmod(0o600)
    with seat_bot(str(InFolder(tmp_path, bot, confined)), seconds=60) as seat:
        assert seat.decide(VIEW).forfeit is None


@on_linux
@pytest.mark.parametrize("language", ["node", "java"])
def test_runtimes_that_reserve_much_address_space_start(tmp_path, language):
    if not shutil.which(language):
        pytest.skip(f"There is no {language}.")
    script = f"{language} {'--version' if language == 'node' else '-version'} >/dev/stderr"
    task = f"import os; result = os.system({script!r})"
    assert run(tmp_path, task) == 0
    if language == "node":
        shutil.copy(ROOT / "examples" / "bluff_catcher.mjs", tmp_path)
        with seat_bot(str(InFolder(tmp_path, "cmd:node bluff_catcher.mjs")), seconds=60) as seat:
            assert seat.decide(VIEW).forfeit is None


@on_linux
def test_it_sees_no_other_entry_and_none_of_the_organisers_files(tmp_path):
    (rival := tmp_path / "rival").mkdir()
    (rival / "bot.py").write_text(CALLER)
    (tmp_path / "marks.csv").touch()
    (tmp_path / "ada").mkdir()
    (tmp_path / "ada" / "link").symlink_to(rival)
    paths = [rival, tmp_path / "marks.csv", "../rival", "link/bot.py", ROOT / "pyproject.toml"]
    task = f"import os; result = [os.path.exists(path) for path in {list(map(str, paths))}]"
    assert run(tmp_path / "ada", task, confined=False) == [True] * 5
    assert run(tmp_path / "ada", task) == [False] * 5


@on_linux
def test_a_program_that_is_not_there_is_named(tmp_path):
    with pytest.raises(SettingsError, match='"rubby" cannot be run in the sandbox: no such file'):
        seat_bot(str(InFolder(tmp_path, "cmd:rubby bot.rb")))


@on_linux
def test_it_reaches_no_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        task = f"import socket; socket.create_connection({server.getsockname()}); result = 'in'"
        assert run(tmp_path, task, confined=False) == "in"
        assert run(tmp_path, task) == "ConnectionRefusedError"


@on_linux
def test_it_sees_no_other_process_and_no_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADES", "private-marks")
    task = """
import glob, os
files = glob.glob("/proc/[0-9]*/environ")
texts = [open(file, "rb").read() for file in files if os.access(file, os.R_OK)]
result = [len(files), any(b"private-marks" in text for text in texts), os.getuid() == 0]
"""
    assert run(tmp_path, task) == [2, False, False]  # Itself, and the sandbox's init.


@on_linux
def test_it_can_write_only_to_scratch_space_that_no_other_process_finds(tmp_path):
    task = """
import os
writable = set()
for folder, inner, _ in os.walk("/"):
    inner[:] = [] if folder.count("/") > 2 or folder in ("/proc", "/usr") else inner
    if os.access(folder, os.W_OK) and folder != "/dev/pts":  # Which holds no files.
        writable.add(os.stat(folder).st_dev)
result = [writable == {os.stat(folder).st_dev for folder in ("/tmp", "/dev/shm")}]
for note in ("/tmp/note", "/dev/shm/note"):
    result.append(os.path.exists(note))
    open(note, "w").close()
"""
    with seat_bot(entry(tmp_path, task), seconds=60) as first:
        assert result_of(first) == [True, False, False]
        assert result_of(first) == [True, True, True]
        assert run(tmp_path, task) == [True, False, False]
    assert run(tmp_path, "open('task.py', 'a')") == "OSError"


@on_linux
def test_scratch_space_is_small(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SCRATCH_BYTES", 4 * MIB)
    task = "import pathlib\nfor n in range(%d): pathlib.Path(f'/tmp/{n}').write_bytes(bytes(2**20))"
    assert run(tmp_path, task % 3) is None
    assert run(tmp_path, task % 5) == "OSError"


@on_linux
def test_memory_is_capped_for_each_process_and_for_all_together(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_BYTES", 64 * MIB)
    assert run(tmp_path, "result = len(b'x' * 2**24)") == 2**24
    assert run(tmp_path, "result = len(b'x' * 2**27)") == "MemoryError"
    forked = "import os, time\nos.fork(), os.fork()\nheld = b'x' * 2**25\ntime.sleep(30)"
    shared = "import mmap, time\nheld = mmap.mmap(-1, 2**27)\n"
    shared += "for _ in range(128): held.write(bytes(2**20))\ntime.sleep(30)"
    for task in (forked, shared):
        with seat_bot(entry(tmp_path, task), seconds=20) as seat:
            assert seat.decide(VIEW).forfeit.detail == "it used over 64 MiB of memory"


@on_linux
def test_each_sandbox_has_its_own_cap_on_processes_and_leaves_none_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "THREADS", 10)
    name = entry(tmp_path, SLEEPERS % 24)
    with seat_bot(name, seconds=60) as first, seat_bot(name, seconds=60) as second:
        assert result_of(first) == result_of(second) == 8  # Its init and itself count too.
        started = sleepers()
    assert len(started) == 16
    eventually(lambda: have_ended(started))


@on_linux
def test_a_hang_is_a_forfeit_that_is_repeated_in_the_sandbox(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with seat_bot(entry(tmp_path / "ada", "import time; time.sleep(30)"), seconds=0.2) as seat:
        started = psutil.Process().children(recursive=True)
        bot = [process for process in started if "obedient.py" in process.cmdline()]
        forfeit = seat.decide(VIEW).forfeit
        eventually(lambda: have_ended(bot))
    assert bot and forfeit.cause == "timeout"
    assert "--bot 'sandbox:" in how_to_repeat(forfeit)


@on_linux
def test_it_is_paused_between_its_turns(tmp_path):
    with seat_bot(entry(tmp_path, SLEEPERS % 1), seconds=60) as seat:
        for count in (1, 2):
            assert result_of(seat) == 1
            eventually(lambda n=count: [p.status() for p in sleepers()] == ["stopped"] * n)


@on_linux
def test_it_outlives_the_thread_that_started_it(tmp_path):
    with ThreadPoolExecutor() as pool:
        seat = pool.submit(seat_bot, entry(tmp_path, "result = 1"), seconds=60).result()
    time.sleep(0.1)
    with seat:
        assert result_of(seat) == 1


ORGANISER = """
import sys
from holdem_blackjack import Hand
from holdem_blackjack.bots.seating import seat_bot
seat = seat_bot(sys.argv[1], seconds=60)
view = Hand([2000, 2000]).deal("As")[0].deal("7c")[0].view(0)
print(seat.decide(view).forfeit.detail, flush=True)
sys.stdin.read()
"""


@on_linux
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_nothing_outlives_the_organisers_command(tmp_path, ending):
    command = [sys.executable, "-c", ORGANISER, entry(tmp_path, SLEEPERS % 2)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as organiser:
        assert organiser.stdout.readline() == b"2\n"
        started = psutil.Process(organiser.pid).children(recursive=True)
        organiser.send_signal(getattr(signal, ending))
        organiser.wait()
    eventually(lambda: have_ended(started))


@on_linux
def test_runtimes_in_a_home_folder_work_with_the_league_inside_one(tmp_path):
    (home := tmp_path / "home").mkdir(mode=0o700)
    venv.create(home / "real", symlinks=True)
    (python := home / "linked").symlink_to("real")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": python}))
    (packages / "editable.pth").write_text(f"{ROOT / 'src'}\n{sysconfig.get_path('purelib')}")
    (packages / "installed.py").touch()
    # As with a version manager, what is on the PATH only leads to the real program.
    node, shim = home / "nvm" / "bin" / "node", home / "shims" / "node"
    for program, script in ((node, "exit 7"), (shim, f"echo {node}")):
        program.parent.mkdir(parents=True)
        program.write_text(f"#!/bin/sh\n{script}")
        program.chmod(0o755)
    league = packages / "league"
    private = [league / "rival.py", home / "real" / "marks.csv", home / "nvm" / "notes.txt"]
    task = f"""
import os, subprocess
result = [os.path.exists(path) for path in {list(map(str, private))}]
result += [subprocess.call(["python", "-c", "import installed"]), subprocess.call(["node"])]
"""
    name = entry(league / "copies" / "ada", task)
    for path in private:
        path.touch()
    env = os.environ | {"PATH": f"{shim.parent}:{os.environ['PATH']}"}
    command = [python / "bin" / "python", "-c", ORGANISER, name]
    assert json.loads(subprocess.check_output(command, env=env, input=b"")) == [False] * 3 + [0, 7]


def test_what_is_needed_stays_visible_within_a_hidden_folder(tmp_path):
    (needed := tmp_path / "league" / "venv").mkdir(parents=True)
    arguments = " ".join(mounts.read_only([tmp_path, needed], hidden=[needed.parent]))
    assert f"--tmpfs {needed.parent} --dir {needed.parent} --ro-bind {needed} " in arguments


@pytest.mark.parametrize(("system", "advice"), [("win32", "WSL 2"), ("darwin", "virtual machine")])
def test_other_systems_are_told_what_to_use(untried, monkeypatch, system, advice):
    monkeypatch.setattr(sys, "platform", system)
    assert advice in why_unavailable()


@on_linux
@pytest.mark.parametrize(
    ("complaint", "advice"),
    [
        (None, "apt-get install bubblewrap"),
        ("bwrap: Unknown option --disable-userns", "--disable-userns.*0.8 or later"),
        ("bwrap: No permissions to create new namespace", "No permissions.*user namespaces"),
    ],
)
def test_without_a_sandbox_the_bot_is_not_run(untried, tmp_path, monkeypatch, complaint, advice):
    if complaint:
        (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho {complaint} >&2; exit 1")
        (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "bot.py").write_text(CALLER)
    with pytest.raises(SettingsError, match=advice):
        seat_bot(str(InFolder(tmp_path, "bot.py:Bot")))
    with seat_bot(str(InFolder(tmp_path, "bot.py:Bot", confined=False)), seconds=60) as seat:
        assert seat.act(VIEW) == CALL
