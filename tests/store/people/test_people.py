"""What is kept for each person, when requests for one guest reach several nodes at once."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from holdem_blackjack import GameError
from holdem_blackjack.records import dumps, loads
from holdem_blackjack.rooms.tournament.settings import TournamentSettings
from holdem_blackjack.store.people import history, structures
from holdem_blackjack.store.people.guests import GuestStore, Link
from holdem_blackjack.store.people.history import HistoryStore, Upload
from holdem_blackjack.store.people.practice import Drill, PracticeStore
from holdem_blackjack.store.rooms.listings import games_of
from tests.helpers import DATA
from tests.rooms.driver import Driver
from tests.store.games import cash_game, finished_tournament, keep, run_sql

RECORD = loads((DATA / "formats" / "hands-1.hbj").read_bytes())[0]
NODES = 6


def at_once(work):
    """The results of `work(0)`, `work(1)` and so on, with None for each refusal."""
    start = threading.Barrier(NODES)

    def attempt(number):
        start.wait()
        try:
            return work(number)
        except GameError as error:
            assert error.code.startswith("too_many"), error

    with ThreadPoolExecutor(NODES) as pool:
        return list(pool.map(attempt, range(NODES)))


def test_every_answer_counts_once(database):
    practice = PracticeStore(database)
    drills = [practice.ask_new("A", "opening", RECORD, n) for n in range(NODES // 2)]
    at_once(lambda n: practice.answer("A", drills[n // 2], 0.5))
    at_once(lambda n: practice.choose("A", {"hints": True} if n else {"tutorial": "done"}))
    at_once(lambda _: practice.add_mistakes("A", "s", [Drill("x", "opening", "own", RECORD, 1)]))
    progress = practice.progress("A")
    assert (progress.answered, progress.hints, progress.tutorial) == (3, True, "done")
    assert practice.mistakes_waiting("A") == 4


def test_limits_hold_and_nothing_is_doubled(database, monkeypatch):
    monkeypatch.setattr(history, "MAX_UPLOADS", 2)
    monkeypatch.setattr(structures, "MAX_SAVED", 2)
    store, upload = HistoryStore(database), Upload("mine", None, [], [])
    at_once(lambda n: store.add_upload("A", upload, {1: (dumps(RECORD), 0)}, n))
    assert len(store.sessions("A", None)) == 2
    assert len(set(at_once(lambda _: store.share("A", "s", RECORD, 0)))) == 1
    settings = TournamentSettings(name="Cup")
    at_once(lambda n: structures.save_structure(database, "A", str(n // 2), settings))
    assert len(structures.structures_of(database, "A")) == 2


def test_a_seat_has_one_link_which_works_once(database):
    guests = GuestStore(database)
    codes = at_once(lambda _: guests.create_link(Link(None, "room", "m1"), 0, 60))
    taken = [at_once(lambda _, code=code: guests.take_link(code, 1)) for code in codes]
    assert sum(link is not None for links in taken for link in links) == 1


def test_any_text_and_the_largest_numbers_are_kept_or_not_found(database):
    store, guests, last = HistoryStore(database), GuestStore(database), 2**31 - 1
    odd = replace(RECORD, extra={"_note": "\0 \\u0000 🂡"})
    upload = Upload("\\x00", "\0", ["\0"], ["🂡"])
    hands = {last: (dumps(odd), 0), 1: (dumps(RECORD), None)}
    session = store.add_upload("A", upload, hands, 2e9 + 0.25)
    assert store.sessions("A", 1)[0].upload == upload
    [hand] = store.hands("A", session, 5)
    assert (hand.number, hand.at, hand.record.extra) == (last, 2e9 + 0.25, odd.extra)
    assert [number for number, _ in store.every_record("A", session)] == [1, last]
    assert store.shared(store.share("A", session, odd, 0))[0].extra == odd.extra
    assert guests.with_token("\0\ud800") is guests.take_link("\0\ud800", 0) is None


def test_games_and_hands_are_listed_latest_first(database):
    store = HistoryStore(database)
    keep(database, "old", cash_game(3).steps)
    keep(database, "new", cash_game(2).steps)
    keep(database, "alone", Driver("A", start=False).steps)
    keep(database, "cup", finished_tournament().steps)
    for room, later in ("new", 1000), ("alone", 2000):
        run_sql(database, f"UPDATE rooms SET updated_at = updated_at + {later} WHERE id = '{room}'")
        run_sql(database, f"UPDATE history SET at = at + {later} WHERE session = '{room}'")
    listed = [(game.id, game.reviewable) for game in games_of(database, "A", 9)]
    assert listed == [("alone", False), ("new", True), ("old", True)]
    assert [game.id for game in games_of(database, "A", 2)] == ["new", "old"]
    [cup] = games_of(database, "P2", 9)
    assert (cup.place, cup.prize, cup.players) == (2, 90, 0)
    assert [(s.id, s.hands) for s in store.sessions("A", None)] == [("new", 2), ("old", 3)]
    hands = [(hand.session, hand.number) for hand in store.hands("A", None, 3)]
    assert hands == [("old", 3), ("new", 1), ("new", 2)]
    assert [hand.number for hand in store.hands("A", "old", 1, before=3)] == [2]
    store.forget("A", "new")
    assert [game.reviewable for game in games_of(database, "A", 2)] == [False, True]
