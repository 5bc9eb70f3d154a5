"""The files that people write: hand records and tournament structures."""

import json
from dataclasses import asdict
from pathlib import Path

from msgspec import to_builtins

from holdem_blackjack import GameError
from holdem_blackjack.bots.expert.warmup import warm_up
from holdem_blackjack.cli.advise import advise_files
from holdem_blackjack.cli.coach.stats import report_stats
from holdem_blackjack.cli.replay import replay_files
from holdem_blackjack.coach.heroes import seen_by
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.records import HandRecord, RecordError, dumps, loads, replay, scan
from holdem_blackjack.rooms.tournament.plan import plan_for
from holdem_blackjack.rooms.tournament.settings import TournamentSettings, changed_settings
from holdem_blackjack.rooms.tournament.structure_files import (
    MAX_FILE_BYTES,
    read_structure,
    write_structure,
)
from holdem_blackjack.server.http.coach.uploads import UploadSize, place_of, read_upload
from holdem_blackjack.server.views.replays import replay_view

from .oracle import check_message, check_printable, check_refusal, check_storable, checked_output
from .target import Target, sample

_LONGEST = 2**17
_BY_HAND = """\
# As someone might type it
variant = "hbj"
ante = 0
small_blind = 1
big_blind = 2
spread = [1, 20]
charlie = 5
max_raises = 2
button_posts_small_blind = true
players = ["You", "Zoë"]
starting_stacks = [1_000, 7]
actions = ["d dh p1 A♠", "D DH P2 10h # hm", "p2: raises to 4", "P1 call", "# a note",
  "d dh p1 2c", "d dh p2 3c"]
time = 20:15:00
_mine = {when = 2026-01-02T03:04:05Z, odds = 0.5, 'a b' = [[1], ["x"]], text = '''
[2]
'''}
""".encode()
_AT_A_TOURNAMENT = b"_seed = 5\n_other_stacks = [500, 4000]\n_prizes = [50, 30, 20]\n"
_LOOSE_STRUCTURE = b"""\
[tournament]
title = "Friday"
"starting stack" = "10k"
max-players = "1,000"
level_length = "20:00"
break_minutes = 5
payouts = {1st = "50%", "2-3" = 25}
spread = "2 to 6"
blinds = ["25/50/100", "break", [100, 200], "10 min break", 400]
"""
_SHEET = b"""\
Friday,,,,
Starting stack:,"20,000",,,
Level,Blinds,Ante,Duration (min),Notes
1,25/50,-,20,
Break 1,,,10,color up
2,"500/1,000",100,0:20:00,10 min break
Total,,,50,
"""
_PASTED_SHEET = b"1\t25\t50\t0\t20\nDinner\t\t\t\t45\n2\t1.000\t2k\t100\t20\n"
_TABLED_STRUCTURE = b"""\
prizes = [0.7, 0.3]
clock = "30 s"
fill_with = "odds"
start_when_full = "yes"
[[levels]]
level = 1
sb = 50
duration = "1h 5m"
[[levels]]
break = 00:10:00
[[levels]]
bb = 2e2
length = "12 hands"
"""


def records(folder: Path) -> Target:
    def read(data: bytes) -> None:
        path.write_bytes(data)
        with checked_output():
            replay_files([str(path)], as_json=False)
        for item in scan(data):
            if isinstance(item, RecordError):
                check_refusal(item)
            else:
                _check_written_back(item)
        for record in loads(data):
            replay(record)
        with checked_output():
            replay_files([str(path)], as_json=True)
            if b"finishing_stacks" in data:
                report_stats([str(path)], None, False, [], as_json=False, as_csv=False)

    path = folder / "hands.hbj"
    wide = _BY_HAND.decode().encode("utf-16")
    return Target(read, [*_hands(), wide], _LONGEST)


def _check_written_back(record: HandRecord) -> None:
    text = dumps([record])
    try:
        [again] = loads(text.encode())
    except GameError as error:
        # Its canonical spelling may be longer than what was read.
        assert error.code == "too_large", f"what was written cannot be read: {error}"
    else:
        assert dumps([again]) == text and again.actions == record.actions


def uploads(_: Path) -> Target:
    def read(data: bytes) -> None:
        reading = read_upload(data, "hands.hbj", "North", UploadSize())
        try:
            while True:
                next(reading)
        except StopIteration as end:
            upload, hands = end.value.upload, end.value.hands()
        check_storable(asdict(upload))
        for problem in upload.problems:
            check_message(problem)
        for number, read, text in list(hands)[:3]:
            player = place_of(read, upload.player)
            check_storable([number, text])
            [record] = loads(text)
            if player is not None:
                check_storable(json.loads(encode(replay_view(record, player))))
                loads(dumps(seen_by(record, player)))

    return Target(read, _hands(), _LONGEST)


def advice(folder: Path) -> Target:
    """`hbj advise` reads a few of a record's own keys."""

    def read(data: bytes) -> None:
        path.write_bytes(data)
        with checked_output():
            advise_files([str(path)], "expert", [], 1, as_json=False)
        loads(data)

    warm_up()
    path, forfeit = folder / "spot.hbj", sample("forfeit-1.hbj")
    return Target(read, [forfeit, _BY_HAND, _BY_HAND + _AT_A_TOURNAMENT])


def _hands() -> list[bytes]:
    return [sample("hands-1.hbj"), sample("forfeit-1.hbj"), _BY_HAND]


def structures(_: Path) -> Target:
    def read(data: bytes) -> None:
        check_storable(given := read_structure(data, "structure.toml"))
        check_tournament(changed_settings(TournamentSettings(name="Structure"), given))

    seeds = [sample("structure-1.toml"), _LOOSE_STRUCTURE, _TABLED_STRUCTURE, b"minutes = 90"]
    seeds += [sample("structure-2.toml"), _SHEET, _PASTED_SHEET]
    return Target(read, seeds, MAX_FILE_BYTES)


def check_tournament(settings: TournamentSettings) -> None:
    """It can be planned, and is read back from a file as it was."""
    check_storable(to_builtins(plan_for(settings, settings.players)))
    check_printable(text := write_structure(settings))
    try:
        again = changed_settings(TournamentSettings(name=""), read_structure(text.encode(), ""))
    except GameError as error:
        raise AssertionError(f"what was written cannot be read: {error}") from None
    assert again == settings, "what was written is read as something else"
