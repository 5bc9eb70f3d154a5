import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime

import httpx
import pytest
import vobject

from holdem_blackjack.server import scheduler
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.admin.expiry import expire
from holdem_blackjack.store.clubs import schedule, store
from holdem_blackjack.store.db.errors import StoreError
from tests.server.clubs.club import LiveClub
from tests.server.live import TIMEOUT, LiveServer

EIGHT = datetime(2027, 3, 19, 20, tzinfo=UTC).timestamp()
WEEKLY = {"day": "2027-03-19", "time": "20:00", "zone": "Europe/London", "repeat": "weekly"}
FIRST = "schedules/s1/dates/2027-03-19"


class Clock:
    def __init__(self):
        self.set(EIGHT - 600)

    def set(self, moment):
        self._ahead = moment - time.time()

    def __call__(self):
        return time.time() + self._ahead


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(scheduler, "_POLL_SECONDS", 0.05)
    return Clock()


@pytest.fixture
def club(tmp_path, clock):
    with LiveServer(tmp_path, now=clock) as server:
        yield LiveClub(server)


def change_member(club, member, **changes):
    with store.transact(club.server.services.database, club.id, 0) as change:
        change.club = change.club.with_member(replace(change.club.member(member), **changes))


def register(club, *people, date=FIRST):
    for person in people:
        person.enter(club.do(person, "POST", f"{date}/room")["id"]).do("sit")


def until_nothing_is_due(server):
    services, end = server.services, time.monotonic() + TIMEOUT
    while schedule.clubs_due(services.database, services.node.now()):
        assert time.monotonic() < end
        time.sleep(0.05)


def starts_in(person):
    person.catch_up()
    return sum(line["text"].startswith("The tournament begins") for line in person.view["chat"])


def test_taps_by_two_organisers_make_one_game_with_the_usual_settings(db_url):
    with LiveServer(db_url) as server:
        club = LiveClub(server)
        ann, bob = club.join("Ann"), club.join("Bob")
        change_member(club, "m2", role="organiser")
        club.do(ann, "PATCH", "usual", kind="cash", big_blind=50)
        assert club.ask(bob, "POST", "rooms", kind="cash").status_code == 403
        with ThreadPoolExecutor() as pool:
            taps = pool.map(
                lambda p: club.do(p, "POST", "rooms", kind="cash"), [ann, club.owner] * 2
            )
            [room] = {tap["id"] for tap in taps}
        bob.http.patch("/me", json={"name": "Robert"})
        view = bob.enter(room).do("sit").view
        assert (view["you"]["name"], view["room"]["settings"]["big_blind"]) == ("Bob", 50)
        [live] = club.do(bob, "GET", "schedules")["live"]
        assert (live["id"], live["players"], live["playing"]) == (room, 1, True)

        ann.enter(room).do("end")
        assert club.do(bob, "GET", "schedules")["live"] == []
        assert club.do(ann, "POST", "rooms", kind="cash")["id"] != room
        assert audit(server.services.database).faults == []


def test_one_tap_near_its_time_opens_the_scheduled_game(club):
    club.do(club.owner, "POST", "schedules", kind="cash", name="Fridays", **WEEKLY)
    room = club.do(club.owner, "POST", "rooms", kind="cash")["id"]
    assert club.do(club.join("Ann"), "POST", f"{FIRST}/room")["id"] == room
    club.owner.enter(room)
    after = club.do(club.owner, "PUT", f"{FIRST}/cancelled", cancelled=True)
    assert (after["live"], after["dates"][0]["cancelled"]) == ([], True)
    club.owner.wait_for(lambda view: view["room"]["status"] == "ended")


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_tournament_starts_itself_once(club, clock, monkeypatch, is_cut_short):
    club.do(club.owner, "POST", "schedules", kind="tournament", starts_itself=True, **WEEKLY)
    ann, bob = club.join("Ann"), club.join("Bob")
    register(club, ann, bob)
    assert bob.view["tournament"]["starts_at"] == EIGHT and not bob.view["you"]["is_host"]
    change_club, failures = scheduler.change_club, [StoreError("unavailable", "gone")] * 2

    async def failing_at_first(*arguments):
        if failures and is_cut_short:  # After the room's commit, and before the club's.
            raise failures.pop()
        return await change_club(*arguments)

    monkeypatch.setattr(scheduler, "change_club", failing_at_first)
    clock.set(EIGHT)
    until_nothing_is_due(club.server)
    assert starts_in(ann) == 1
    tonight = club.do(ann, "GET", "schedules")["dates"][0]
    assert (tonight["room"]["status"], tonight["held"]) == ("running", None)


def test_three_nodes_start_a_tournament_once(postgres_url, clock):
    with ExitStack() as stack:
        nodes = [stack.enter_context(LiveServer(postgres_url)) for _ in range(3)]
        club = LiveClub(nodes[0])
        ann, bob = club.join("Ann"), club.join("Bob")
        # The nodes take the time from the database, so the start has to be a real one.
        soon = datetime.fromtimestamp(nodes[0].services.node.now() + 600, UTC)
        when = {"day": f"{soon:%F}", "time": f"{soon:%T}", "zone": "UTC"}
        club.do(club.owner, "POST", "schedules", kind="tournament", starts_itself=True, **when)
        register(club, ann, bob, date=(date := f"schedules/s1/dates/{soon:%F}"))
        bob.move_to(nodes[1])
        soon = datetime.fromtimestamp(nodes[0].services.node.now() + 3, UTC)
        club.do(club.owner, "PUT", date, day=f"{soon:%F}", time=f"{soon:%T}")
        bob.wait_for(lambda view: view["room"]["status"] == "running")
        until_nothing_is_due(nodes[2])
        assert starts_in(ann) == starts_in(bob) == 1
        assert audit(nodes[0].services.database).faults == []


def test_with_too_few_it_waits_and_a_later_time_is_another_try(club, clock):
    plan = {"kind": "tournament", "starts_itself": True, "fewest_players": 3, **WEEKLY}
    club.do(club.owner, "POST", "schedules", **plan)
    ann, bob = club.join("Ann"), club.join("Bob")
    register(club, ann, bob)
    clock.set(EIGHT)
    until_nothing_is_due(club.server)
    assert club.do(ann, "GET", "schedules")["dates"][0]["held"] == "too_few"
    register(club, club.owner)
    assert starts_in(ann) == 0 and "Too few" in ann.view["chat"][-1]["text"]

    club.do(club.owner, "PUT", FIRST, day="2027-03-19", time="20:10")
    assert ann.wait_for(lambda view: not view["tournament"]["held"])["room"]["status"] == "lobby"
    clock.set(EIGHT + 600)
    ann.wait_for(lambda view: view["room"]["status"] == "running")


@pytest.mark.parametrize("had_registered", [False, True])
def test_if_the_server_was_off_it_waits_for_an_organiser(tmp_path, clock, had_registered):
    with LiveServer(tmp_path, now=clock) as server:
        club = LiveClub(server)
        club.do(club.owner, "POST", "schedules", kind="tournament", starts_itself=True, **WEEKLY)
        ann, bob = club.join("Ann"), club.join("Bob")
        if had_registered:
            register(club, ann, bob)
    clock.set(EIGHT + 20 * 3600)
    with LiveServer(tmp_path, port=server.port, now=clock) as club.server:
        until_nothing_is_due(club.server)
        for person in (club.owner, ann, bob):
            person.server = club.server
            club.server.programs.append(person)
        assert club.do(ann, "GET", "schedules")["dates"][0]["held"] == "server_off"
        room = club.do(ann, "POST", f"{FIRST}/room")["id"]
        for person in (ann, bob):
            person.enter(room).ask("sit")
        assert ann.view["tournament"]["held"] == "server_off"
        assert ann.ask("start") == "not_host"
        club.owner.enter(room).do("start")
        assert club.do(ann, "GET", "schedules")["dates"][0]["held"] is None


def test_starts_that_nobody_comes_to_do_not_keep_an_abandoned_club(club, clock):
    club.do(club.owner, "POST", "schedules", kind="tournament", starts_itself=True, **WEEKLY)
    clock.set(EIGHT + 100 * 24 * 3600)
    until_nothing_is_due(club.server)
    gone = expire(club.server.services.database, clock())
    assert (gone["clubs"], gone["rooms"]) == (1, 0)


def test_an_independent_parser_reads_the_calendar_file_and_the_feed(club):
    ann = club.join("Ann")
    feed = club.do(ann, "POST", "feed")["url"]

    def fetch():
        return httpx.get(feed, verify=False, trust_env=False)

    assert list(vobject.readOne(fetch().text, validate=True).components())
    name, place = 'Æsir; "A", \\B\nEND:VEVENT', "Ünter den Linden 1, Berlin; " + "é" * 60
    club.do(club.owner, "POST", "schedules", kind="cash", name=name, place=place, **WEEKLY)
    club.do(club.owner, "PUT", "schedules/s1/dates/2027-03-26/cancelled", cancelled=True)
    club.do(club.owner, "PUT", FIRST, day="2027-03-20", time="18:00")
    download = club.ask(ann, "GET", "calendar.ics?schedule=s1")
    for reply in (fetch(), download):
        assert reply.headers["content-type"] == "text/calendar; charset=utf-8"
        assert max(map(len, reply.content.split(b"\r\n"))) <= 75 and club.link not in reply.text
        events = vobject.readOne(reply.text, validate=True).vevent_list
        assert len({event.uid.value for event in events}) == len(events) == 60
        assert [(f"{e.dtstart.value:%m-%d %H:%M %Z}", e.status.value) for e in events[:3]] == [
            ("03-20 18:00 UTC", "CONFIRMED"),
            ("03-26 20:00 UTC", "CANCELLED"),
            ("04-02 19:00 UTC", "CONFIRMED"),
        ]
        assert events[0].summary.value == 'Æsir; "A", \\B END:VEVENT (Fridays)'
        assert (events[0].location.value, events[0].sequence.value) == (place, "2")
    one = club.ask(ann, "GET", "calendar.ics?schedule=s1&day=2027-03-19").text
    assert [event.uid.value for event in vobject.readOne(one).vevent_list] == [events[0].uid.value]

    change_member(club, "m2", status="removed")
    assert fetch().status_code == 404
