import random

import pytest

from holdem_blackjack import Refused, SettingsError, raise_to
from holdem_blackjack.coach import review
from holdem_blackjack.coach.assessing import assess
from holdem_blackjack.coach.drills import DrillKind, mistake_as_drill, new_drill
from holdem_blackjack.coach.drills.kinds import depth_of, setting_in_words
from holdem_blackjack.coach.habits.kinds import habit_of
from holdem_blackjack.coach.reviewing import answer_to
from holdem_blackjack.coach.rivals import rivals_of
from holdem_blackjack.coach.verdicts import assessment_of, is_mistake
from holdem_blackjack.records import HandRecord, dumps, loads, replay
from tests.helpers import TO_ROUND_3, play


def fresh(kind, seed=1):
    search = new_drill(kind, random.Random(seed))
    with pytest.raises(StopIteration) as found:
        while True:
            next(search)
    return found.value.value


@pytest.mark.parametrize(
    "kind",
    [
        DrillKind("opening", seats=9, position="Middle", depth="medium"),
        DrillKind("draw", seats=2, position="Small blind", depth="short"),
        DrillKind("bluffing", seats=3, depth="deep"),
        DrillKind("facing", seats=6, position="Big blind"),
    ],
    ids=lambda kind: kind.theme,
)
def test_a_fresh_drill_is_of_its_kind_and_has_a_mistake_to_avoid(kind):
    record = fresh(kind)
    hand = replay(record)
    assert kind.fits(record) and not DrillKind(seats=4).fits(record)
    assert [None in cards for cards in hand.cards].count(False) == 1
    assert any(is_mistake(answer_to(record, action)) for action in hand.legal.choices)
    assert not is_mistake(answer_to(record, assess(hand.view(hand.actor), rivals_of(record)).best))
    with pytest.raises(Refused):
        answer_to(record, raise_to(1))


def test_a_habits_drills_invite_that_mistake_and_sometimes_its_opposite():
    invited = set()
    for seed in range(8):
        record = fresh(DrillKind(habit="early-stand", seats=3), seed)
        verdicts = [answer_to(record, action) for action in replay(record).legal.choices]
        invited |= {habit_of(assessment_of(v), v.played) for v in verdicts if is_mistake(v)}
    assert invited == {"early-stand", "extra-hit"}


def test_a_position_that_the_table_lacks_is_refused():
    with pytest.raises(SettingsError, match='a table of 3 has no position "Cutoff"'):
        DrillKind(seats=3, position="Cutoff")


@pytest.mark.parametrize(
    ("stacks", "depth"), [([2000, 299], "short"), ([300, 2000], "medium"), ([1000, 9000], "deep")]
)
def test_depth_is_that_of_the_effective_stack(stacks, depth):
    assert depth_of(play("", stacks=stacks).view(0)) == depth


def test_a_mistake_is_drilled_against_the_same_rivals_and_for_the_same_prizes():
    setting = {"_bots": ["", "caller"], "_prizes": [65, 35], "_other_stacks": [300]}
    record = HandRecord.of(play(f"{TO_ROUND_3}, f", ["As Ks", "7d 9d"]), extra=setting)
    verdict = review(record, 0)[-1]
    [drill] = loads(dumps(mistake_as_drill(record, verdict)))
    assert answer_to(drill, verdict.played).values_bb == verdict.values_bb
    assert setting_in_words(drill, "expert") == (
        "Assumes that p2 plays like the caller bot. "
        "The tournament has 3 players left, for 2 prizes."
    )
    assert DrillKind(habit="big-fold", seats=2, position="Small blind").fits(drill)
    assert not DrillKind(habit="loose").fits(drill)
