from dataclasses import replace

import pytest

from holdem_blackjack.coach.stats.copies import SeenHands
from holdem_blackjack.records import HandRecord, dumps, scan
from tests.helpers import TO_ROUND_3, play

FOLD = play("f", ["2s", "Kd"])
SHOWDOWN = play(f"{TO_ROUND_3}, cc, cc")


def numbered(hand, number=7, **extra):
    return HandRecord.of(hand, players=["North", "South"], extra={"hand": number, **extra})


def count(*files):
    seen, texts = SeenHands(), enumerate(map(dumps, files))
    return sum(seen.is_new(r, 0) for n, text in texts for r in scan(text, source=f"{n}.hbj"))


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


def test_records_that_a_program_made_are_copies_only_of_themselves():
    seen, (one, other) = SeenHands(), (HandRecord.of(FOLD.view(0)) for _ in range(2))
    assert [seen.is_new(record, 0) for record in (one, other, one)] == [True, True, False]
