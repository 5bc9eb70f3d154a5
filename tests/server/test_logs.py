import json
import logging
import os
import re
import signal
import subprocess
import sys

import pexpect
import pytest

from holdem_blackjack.server.ops.logs import LogFormatter
from tests.server.live import Program
from tests.server.operating import call_down, get
from tests.server.process import ServerProcess

CARD = r"\b[2-9TJQKA][cdhs]\b"
ROOM, TOKEN = "k7mq2xw9abcdefgh23jkmn", "Zm9v-YmFy_0123456789abcdefghijKLMNOPQRSTUVW"
TELLTALE = """
class Telltale:
    def act(self, view):
        print("I hold", view.cards)
        raise ValueError(f"I hold {view.cards}")
"""


def line(message, *args, name="holdem_blackjack.server", as_json=False, error=None, **fields):
    given = {"name": name, "msg": message, "args": args, "levelname": "ERROR"}
    given["exc_info"] = error and (type(error), error, error.__traceback__)
    lines = LogFormatter(as_json)
    lines.node = lambda: "n1"
    return lines.format(logging.makeLogRecord(given | fields))


def test_a_line_has_the_node_the_event_and_its_fields():
    fields = {"event": "race_lost", "room": ROOM, "tries": 2}
    assert line("lost", **fields).endswith("Z ERROR race_lost: lost room=k7mq2x tries=2 node=n1")
    read = json.loads(line("lost", as_json=True, **fields))
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]{12}Z", read.pop("time"))
    assert read == {"level": "error", "node": "n1", "message": "lost", **fields, "room": "k7mq2x"}


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"GET /r/{ROOM}/screen", ROOM[:7]),
        (f"Bearer {TOKEN}", TOKEN[-10:]),
        ("#claim=-Y2xhaW0gY29kZSBoZXJl_8-", "Y2xhaW0"),
        ("postgresql://hbj:se@same@db/rooms", "same"),
        ("host=db password='open sesame' user=hbj", "sesame"),
        ('invalid input: ["Kd", "9d"]', "Kd"),
    ],
)
def test_a_secret_that_slips_into_a_message_or_a_field_is_taken_out(text, secret, as_json):
    assert secret not in line("failed: %s", text, cause=text, as_json=as_json)


@pytest.mark.parametrize("name", ["holdem_blackjack.server", "uvicorn.error"])
def test_an_exception_shows_where_it_came_from_and_not_what_it_says(name):
    with pytest.raises(KeyError) as caught:
        try:
            int("ace of spades")
        except ValueError:
            {}["king of hearts"]
    text = line("failed", name=name, error=caught.value, cause=caught.value)
    assert "KeyError" in text and "from ValueError" in text and "test_logs.py" in text
    assert "spades" not in text and "hearts" not in text


def test_an_uncaught_exception_is_logged_like_any_other():
    script = """
import threading
from holdem_blackjack.server.ops.logs import start_logging
start_logging("json", "warning")
(thread := threading.Thread(target=int, args=["ace of spades"])).start()
thread.join()
int("ace of spades")
"""
    told = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert [json.loads(row)["event"] for row in told.splitlines()] == ["uncaught"] * 2
    assert "ValueError" in told and "spades" not in told


def test_the_values_in_a_message_from_a_library_are_left_out():
    assert "on 2: ... " in line("rollback on %d: %s", 2, "ace of spades", name="psycopg")
    assert "spades" not in line("Exception in callback deal('spades')", name="asyncio")
    assert "spades" not in line("Task exception\nfuture: ValueError('spades')", name="asyncio")


@pytest.mark.parametrize("as_json", [False, True])
def test_nobody_can_forge_a_line_or_steer_a_terminal(as_json):
    forged = 'x"\n2026-01-01T00:00:00.000Z ERROR started:\r\u2028\x1b[2J\x85'
    text = line("%s sat", forged, who=forged, as_json=as_json)
    assert text.isprintable()


def test_a_real_game_leaves_no_secret_in_the_fullest_log_or_the_metrics(tmp_path):
    (tmp_path / "tell tale.py").write_text(TELLTALE)
    settings = {
        "HBJ_DB": str(tmp_path / "rooms.db"),
        "HBJ_BOT": f"mine={tmp_path / 'tell tale.py'}:Telltale; plain=caller;",
        "HBJ_LOG_FORMAT": "json",
        "HBJ_LOG_LEVEL": "debug",
        "HBJ_PORT": "1",  # The flag wins.
        "HBJ_PUBLIC_URL": "",  # As if it were not set.
        "TMPDIR": str(tmp_path),
    }
    with (
        (tmp_path / "log").open("w") as log,
        ServerProcess(env=os.environ | settings, stderr=log) as server,
    ):
        north = Program(server, "North")
        room = north.host(bots=["mine", "plain"], sit=True, start=True, pace="instant")
        north.wait_for(lambda view: view["hand"])
        call_down(north)
        code = north.http.post("/me/links", json={"room": room}).json()["url"].split("=")[1]
        token = north.http.post("/claims", json={"code": code}).json()["token"]
        for path in (f"/r/{room}", f"/{room}", f"/static/{room}", f"/api/v1/rooms/{room}/hands"):
            get(server, f"{path}?token={token}")
        north.socket.send(b"\xff" + token.encode(), text=True)  # uvicorn logs an exception.
        metrics = get(server, "/metrics").text
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
    text = (tmp_path / "log").read_text()
    lines = [json.loads(row) for row in text.splitlines()]
    events = {row["event"] for row in lines}
    assert {"started", "request", "bot_forfeited", "library", "draining", "stopped"} <= events
    assert any(row.get("logger") == "alembic.runtime.migration" for row in lines)
    assert all(row["node"] for row in lines if row["event"] == "request")
    for told in (text, metrics):
        assert not [
            secret for secret in (room, north.token, token, code, "North") if secret in told
        ]
        assert not re.search(CARD, told) and "I hold" not in told
    assert "??" not in text and "***" not in text  # Nothing even had to be taken out.


HELD_UP = """
import logging, termios
from holdem_blackjack.server.ops.logs import start_logging

start_logging("text", "warning")
termios.tcflow(2, termios.TCOOFF)  # As Ctrl-S does.
logging.getLogger("holdem_blackjack").error("held up", exc_info=ValueError("Kd"))
termios.tcflow(2, termios.TCOON)
"""


def test_a_paused_terminal_holds_up_only_the_log():
    shown = pexpect.spawn(sys.executable, ["-c", HELD_UP], encoding="utf-8").read()
    assert shown.split()[1:] == ["ERROR", "log:", "held", "up", "ValueError"]
