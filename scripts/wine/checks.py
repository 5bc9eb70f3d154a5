"""Each check uses the product as its manual says, and returns what it saw."""

import json
import re
import shutil
import socket
import struct
import time
from collections.abc import Callable

import httpx

from .table import play_a_hand
from .user import SECONDS, User, output_of, wait_until

_RESETS = 200

_PRINTING_BOT = """
class Bot:
    def act(self, view):
        print("♠ Привет")
        return view.legal.on_timeout
"""
_PROGRAM_BOT = """
import json, sys

for question in map(json.loads, sys.stdin):
    action = question["type"] == "act" and question["view"]["legal"]["actions"][1]
    print(json.dumps({"id": question["id"], "protocol": 1, "action": action}))
"""
_HANGING_BOT = """
import time

class Bot:
    def act(self, view):
        with open("alive", "ab", buffering=0) as file:
            while file.write(b"."):
                time.sleep(0.05)
"""


def serve(user: User) -> str:
    with user.serving("--db", "rooms.db") as url, httpx.Client(trust_env=False) as http:
        [script] = re.findall(r'<script[^>]* src="([^"]+)"', http.get(url).text)[:1]
        kind = http.get(f"{url}/{script}").headers["content-type"]
        assert kind.startswith("text/javascript"), kind
        port = url.rpartition(":")[2]
        for _ in range(_RESETS):  # As a phone does when it locks.
            with socket.create_connection(("127.0.0.1", int(port)), SECONDS) as dropped:
                dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert _health_of(url) == 200
        assert "is in use" in user.hbj("serve", "--port", port, "--db", "other.db", status=1)
        assert "is using it" in user.hbj("serve", "--port", "0", "--db", "rooms.db", status=1)
    return f"it outlasted {_RESETS} dropped connections, and kept a second server out"


def expert(user: User) -> str:
    with user.serving("--db", "rooms.db") as url:
        hand = play_a_hand(url, "expert")
    assert hand.notices == {"loading"}, f"its seat said {hand.notices}"
    return f"its seat said that it was loading, and then it played: {', '.join(hand.actions)}"


def backup(user: User) -> str:
    with user.serving("--db", "rooms.db") as url:
        play_a_hand(url, "caller")
        saved = user.hbj("db", "backup", "my backup.db", "--db", "rooms.db")
    assert "no faults" in user.hbj("db", "check", "--db", "rooms.db")
    (user.folder / "rooms.db").write_bytes(b"damaged")
    (user.folder / "rooms.db-wal").unlink(missing_ok=True)
    advice = user.hbj("serve", "--port", "0", "--db", "rooms.db", status=1)
    [command] = re.findall("hbj db restore .*", advice)
    assert "Restored 1 room" in user.paste(command.replace("BACKUP", '"my backup.db"'))
    assert json.loads(user.hbj("db", "check", "--json", "--db", "rooms.db"))["hands"] >= 1
    return f"{saved.strip()}, and restored it over a damaged file"


def overwritten(user: User) -> str:
    with user.serving("--db", "rooms.db") as url:
        user.hbj("db", "backup", "empty.db", "--db", "rooms.db")
        play_a_hand(url, "caller")
        shutil.copyfile(user.folder / "empty.db", user.folder / "rooms.db")
        wait_until(lambda: _health_of(url) == 503)
    report = json.loads(user.hbj("db", "check", "--json", "--db", "rooms.db"))
    assert report["hands"] == 0, report
    return "a backup that was copied over the open database was noticed, and left whole"


def play(user: User) -> str:
    options = ["--opponents", "2", "--speed", "instant", "--hands", "2", "--save", "my hands.hbj"]
    user.hbj("play", *options, typed="c\r\ns\r\n\r\n" * 30)
    hands = user.hbj("replay", "--json", "*.hbj").splitlines()
    assert len(hands) == 2, hands
    return "2 hands were played, saved and replayed"


def arena(user: User) -> str:
    (user.folder / "loud.py").write_text(_PRINTING_BOT, "utf-8")
    options = ["--hands", "200", "--workers", "2", "--checkpoint", "match", "--save", "all.hbj"]
    report = user.hbj("arena", "loud.py:Bot", "odds", *options, "--plot", "match.svg")
    assert "forfeit" not in report, report
    assert len(user.hbj("replay", "--json", "all.hbj").splitlines()) == 200
    long = ["--hands", "1000000", "--workers", "2", "--save", "long.hbj"]
    with user.start("arena", "caller", "random", *long) as match:
        wait_until(lambda: any(file.stat().st_size > 10**6 for file in user.folder.glob("long.*")))
        user.press_ctrl_c()
        assert "Interrupted" in output_of(match, status=130)
    return "200 hands on 2 workers had no forfeit, and Ctrl-C stopped a long match"


def league(user: User) -> str:
    for entry in ("Zoë", "Bo B"):
        (folder := user.folder / "class" / entry).mkdir(parents=True)
        (folder / "bot.py").write_text(_PRINTING_BOT, "utf-8")
    assert "WSL 2" in user.hbj("league", "class", status=1)
    standings = user.hbj("league", "class", "--trust", "--hands", "20")
    assert "Zoë" in standings and "forfeit" not in standings, standings
    assert "Zoë" in (user.folder / "class/_page/index.html").read_text("utf-8")
    return "it needed --trust, and then wrote its page"


def bots(user: User) -> str:
    [command] = re.findall("hbj bot check .*", user.hbj("bot", "new", r"my bots\first.py"))
    user.paste(command)
    (user.folder / "program.py").write_text(_PROGRAM_BOT)
    (user.folder / "run.cmd").write_text("@python program.py")  # As npm and npx are.
    assert "forfeit" not in user.hbj("arena", "cmd:run", "caller", "--hands", "20")
    (user.folder / "hangs.py").write_text(_HANGING_BOT)
    alive = user.folder / "alive"
    with user.start("bot", "check", "hangs.py:Bot", "--bot-time", "600") as owner:
        wait_until(alive.exists)
        owner.kill()
    wait_until(lambda: time.time() - alive.stat().st_mtime > 3, 60)
    return f"`{command}` ran as printed, a batch file played, and a hung bot ended with its owner"


def _health_of(url: str) -> int:
    return httpx.get(f"{url}/healthz", trust_env=False, timeout=SECONDS).status_code


CHECKS: dict[str, Callable[[User], str]] = {
    check.__name__: check
    for check in (serve, expert, backup, overwritten, play, arena, league, bots)
}
