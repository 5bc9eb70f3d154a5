from dataclasses import replace

import pytest

from holdem_blackjack.coach.stats import copies
from holdem_blackjack.coach.stats.copies import SeenHands
from holdem_blackjack.records import HandRecord, dumps, scan
from tests.helpers import TO_ROUND_3, play

FOLD = play("f", ["2s", "Kd"])
SHOWDOWN = play(f"{TO_ROUND_3}, cc, cc")


def numbered(hand, number=7, **extra):
    return HandRecord.of(hand, players=["North", "South"], extra={"hand": number, **extra})


def count(*files):
    seen, texts = SeenHands(), enumerate(map(dumps, files))
    records = (record for n, text in texts for record in scan(text, source=f"{n}.hbj"))
    return sum(not seen.first_copy(record, 0) for record in records)


@pytest.mark.parametrize(
    "copy",
    [
        numbered(SHOWDOWN),
        numbered(SHOWDOWN.view(1)),
        numbered(SHOWDOWN.view(0), table=2, _note="again"),
        numbered(play(TO_ROUND_3).view(0)),
    ],
    ids=["all cards", "the other view", "more keys", "cut short"],
)
def test_a_copy_is_known_in_another_file_or_in_the_same_one(copy):
    first = numbered(SHOWDOWN.view(0))
    assert count([first], [copy]) == count([first, copy]) == 1


@pytest.mark.parametrize(
    "other",
    [
        numbered(FOLD, 8, day=1),
        numbered(FOLD, day=2),
        numbered(play("f", ["2s", "7c"]), day=1),
        replace(numbered(FOLD, day=1), players=("North", "West")),
    ],
    ids=["number", "day", "rival's card", "rival"],
)
def test_whatever_tells_two_hands_apart_keeps_them_apart(other):
    assert count([numbered(FOLD, day=1)], [other]) == 2


def test_without_numbers_alike_hands_of_one_file_differ_and_match_another_file_one_for_one():
    fold, shown = HandRecord.of(FOLD.view(0)), HandRecord.of(SHOWDOWN.view(0))
    assert count([fold, shown, fold]) == 3
    assert count([fold, shown, fold], [HandRecord.of(SHOWDOWN), fold, fold, fold]) == 4


def test_a_hand_that_stops_at_a_turn_does_not_hide_the_rest_of_it():
    assert count([numbered(play(TO_ROUND_3).view(0))], [numbered(SHOWDOWN.view(0))]) == 2


def test_a_copy_may_go_on_after_a_fold():
    at_my_fold, to_the_end = (play(line, ["2s", "Kd", "7c"]) for line in ("cc, f", "cc, f, cbr 40"))
    files = ([HandRecord.of(hand.view(0), extra={"hand": 1})] for hand in (at_my_fold, to_the_end))
    assert count(*files) == 1


def test_more_alike_hands_than_are_compared_still_match_one_for_one(monkeypatch):
    monkeypatch.setattr(copies, "_MOST_COMPARED", 3)
    alike = [HandRecord.of(FOLD.view(0))] * 20
    assert [count(alike), count(alike, alike), count(alike[:5], alike, alike)] == [20] * 3


def test_a_record_that_a_program_made_is_never_a_copy_unless_it_is_numbered():
    seen, record = SeenHands(), HandRecord.of(FOLD.view(0))
    found = [seen.first_copy(each, 0) for each in (record, record, numbered(FOLD), numbered(FOLD))]
    assert list(map(bool, found)) == [False, False, False, True]
