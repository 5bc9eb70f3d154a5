"""Heavy requests: who is answered first, who is refused, and what is dropped."""

import io
import json
import select
import socket
import zipfile
from contextlib import ExitStack

import pytest
from sqlalchemy import Engine, event

from holdem_blackjack.records import loads
from holdem_blackjack.server.limits import BACKGROUND_REQUESTS
from tests.helpers import DATA, EXAMPLE
from tests.server.live import TIMEOUT, LiveServer, Program, hold_up_expert
from tests.server.live import ask_coach as ask
from tests.server.test_outages import wait_until

SLOW = (DATA / "slow-to-review.hbj").read_text()


def with_raises(count):
    """The slow hand, cut short. Its review takes time in proportion."""
    return SLOW.partition(f', "p1 cbr {40 * (count + 1)}"')[0] + "]"


def learner(server, text):
    """A guest who has uploaded that. `session` and `review` are paths under /api/coach."""
    program = Program(server, "Learner")
    program.http.timeout = 6 * TIMEOUT  # The first review may have to compile `expert`.
    program.session = f"sessions/{ask(program, 'POST', 'uploads', content=text)['id']}"
    program.review = f"{program.session}/hands/1/review"
    return program


def many_hands(count, first=1):
    return "".join(f"[{n}]\nhand = {n}\n{EXAMPLE}" for n in range(first, first + count))


@pytest.fixture
def send():
    """Sends a request to the coach without waiting. Gives its connection; closing abandons it."""
    with ExitStack() as connections:

        def send(program, path, method="GET", address="127.0.0.1"):
            connection = socket.create_connection(("127.0.0.1", program.server.port), TIMEOUT)
            head = f"{method} /api/coach/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            head += f"Authorization: Bearer {program.token}\r\nX-Forwarded-For: {address}\r\n"
            connections.enter_context(connection).sendall(f"{head}\r\n".encode())
            return connection

        yield send


def answered(connections):
    return select.select(connections, [], [], 0)[0]


def status_of(connection):
    return int(connection.recv(12, socket.MSG_WAITALL).split()[1])


def use_up_the_limit(send, program, beyond):
    """Gives the connections, once those beyond the limit have been refused."""
    waiting = [send(program, program.review) for _ in range(BACKGROUND_REQUESTS + beyond)]
    wait_until(lambda: len(answered(waiting)) == beyond)
    refused = answered(waiting)
    assert set(map(status_of, refused)) == {429}
    return [connection for connection in waiting if connection not in refused]


def test_play_and_other_guests_are_served_while_205_slow_reviews_wait(server, send):
    greedy, other = learner(server, SLOW), learner(server, with_raises(2))
    waiting = use_up_the_limit(send, greedy, 205 - BACKGROUND_REQUESTS)
    assert ask(other, "GET", other.review)["decisions"]
    assert ask(other, "GET", "stats")["hands"] == 0
    assert zipfile.is_zipfile(io.BytesIO(ask(other, "GET", "export").content))
    newcomer = Program(server, "Newcomer")
    newcomer.host(seats=2, sit=True, start=True, bots=["caller"], pace="instant")
    newcomer.act("cc").wait_for(lambda view: view["decision"])
    assert newcomer.http.get(f"/rooms/{newcomer.room}/log").json()["hands"]
    assert newcomer.http.get(f"{server.url}/healthz").status_code == 200
    assert not answered(waiting)


def test_every_heavy_route_counts_towards_a_guests_limit_and_play_does_not(server, send):
    greedy = learner(server, SLOW)
    share = ask(greedy, "POST", f"{greedy.session}/hands/1/shares")["url"].rpartition("/")[2]
    waiting = use_up_the_limit(send, greedy, 1)
    room, hand = greedy.host(sit=True), f"{greedy.session}/hands/1"
    of_the_room = ["hands", "log", "ledger.csv", "results.csv"]
    of_the_coach = {
        "GET": [
            *("habits", "drills", "explorer.csv"),
            *("export", "stats", "odds", "explorer", "sessions", greedy.session, hand),
            *(f"shares/{share}", f"shares/{share}/review", f"rooms/{room}/hint"),
            *("shares", f"rooms/{room}/hands/1/tip"),
        ],
        "POST": ["uploads", "drills", "drills/1", f"{hand}/retry", f"{hand}/shares"],
        "PATCH": [greedy.session],
    }
    heavy = [
        *(("GET", f"/rooms/{room}/{path}") for path in of_the_room),
        *(("POST", f"/structures/{path}") for path in ("plan", "read", "write")),
        *((m, f"{server.url}/api/coach/{p}") for m, paths in of_the_coach.items() for p in paths),
    ]
    body = {"decision": 1, "action": "f"}
    statuses = {ask: greedy.http.request(*ask, json=body).status_code for ask in heavy}
    assert statuses == dict.fromkeys(heavy, 429)
    assert greedy.http.get("/me").is_success and ask(greedy, "GET", "me")["tutorial"]
    waiting[0].close()
    wait_until(lambda: greedy.http.get(f"/rooms/{room}/ledger.csv").is_success)


def test_many_guests_at_one_address_have_one_share_between_them(server, send):
    other = learner(server, with_raises(50))
    ask(other, "GET", other.review)  # Loads `expert`.
    crowd = [learner(server, with_raises(40)) for _ in range(20)]
    waiting = [send(guest, guest.review, address="192.0.2.1") for guest in crowd]
    for _ in range(3):  # By then the crowd is in the queue.
        ask(other, "GET", "me")
    assert ask(other, "GET", other.review)["decisions"]
    assert len(answered(waiting)) < len(crowd) / 2


def test_an_abandoned_review_is_dropped_part_way(server, send):
    leaver, other = learner(server, with_raises(60)), learner(server, with_raises(90))
    with send(leaver, leaver.review):
        for _ in range(3):  # These take turns with the review, so it has begun.
            ask(other, "GET", "sessions")
    ask(other, "GET", other.review)
    # Left to run, it would have ended before the longer one, and been kept.
    assert ask(leaver, "GET", leaver.session)["list"][0]["review"] is None


def test_abandoned_exports_stop_reading_and_leave_nothing_in_the_log(server, send, caplog):
    guest, reads = learner(server, many_hands(300)), []
    ask(guest, "POST", "uploads", content=many_hands(300, 301))

    def count(connection, cursor, statement, *_):
        reads.append("history.record" in statement)

    event.listen(Engine, "before_cursor_execute", count)
    try:
        archive = zipfile.ZipFile(io.BytesIO(ask(guest, "GET", "export").content))
        for_one = sum(reads)
        abandoned = [send(guest, "export") for _ in range(12)]
        assert status_of(abandoned[0]) == 200
        for connection in abandoned:
            connection.close()
        ask(guest, "GET", "export")
    finally:
        event.remove(Engine, "before_cursor_execute", count)
    files = [session["file"] for session in json.loads(archive.read("progress.json"))["sessions"]]
    assert [len(loads(archive.read(name))) for name in files] == [300, 300]
    assert sum(reads) < 8 * for_one and not caplog.records


def test_a_deletion_is_carried_out_even_if_its_page_is_closed(server, send):
    greedy, leaver = learner(server, SLOW), learner(server, EXAMPLE)
    send(greedy, greedy.review)
    send(leaver, "me", "DELETE").close()
    wait_until(lambda: ask(leaver, "GET", "sessions") == {"sessions": []})


def test_downloads_do_not_wait_for_expert_to_be_compiled(server, send, monkeypatch):
    loading = hold_up_expert(monkeypatch)
    guest = learner(server, with_raises(2))
    assert ask(guest, "POST", "warm-up") == {"ready": False}
    review = send(guest, guest.review)
    assert zipfile.is_zipfile(io.BytesIO(ask(guest, "GET", "export").content))
    assert not answered([review])
    loading.set_result(True)
    assert status_of(review) == 200


def test_a_server_that_closes_answers_the_requests_that_wait(tmp_path, send, caplog):
    with LiveServer(tmp_path) as server:
        greedy = learner(server, SLOW)
        waiting = use_up_the_limit(send, greedy, 1)
    assert set(map(status_of, waiting)) == {503} and not caplog.records
