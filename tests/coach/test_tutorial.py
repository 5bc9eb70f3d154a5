import json
import re

import pytest

from holdem_blackjack import Card
from holdem_blackjack.coach import review, tutorial
from holdem_blackjack.coach.tutorial import LESSONS
from holdem_blackjack.model.scores import score
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.records import replay, replay_steps
from holdem_blackjack.server.views.replays import replay_view

THREE_ROUNDS, FOLDING, BLUFFING, CHARLIE = LESSONS


def spots(lesson):
    """What the learner sees as each caption is shown."""
    states = list(replay_steps(lesson.record))
    return [states[number - 1].view(lesson.learner) for number in lesson.moves]


def total(cards):
    return score([Card(card) for card in cards], 7)


def winners(lesson):
    hand = replay(lesson.record)
    assert hand.is_over
    return [name for name, stack in zip(lesson.players, hand.stacks, strict=True) if stack > 2000]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_from_joining_a_hand_every_turn_of_the_learners_has_a_caption_that_names_its_button(lesson):
    frames = json.loads(encode(replay_view(lesson.record, lesson.learner)))["frames"]
    turns = {f["decision"]["id"]: f["decision"] for f in frames if f["decision"]}
    assert [number for number in turns if number >= min(lesson.moves)] == list(lesson.moves)
    for number, move in lesson.moves.items():
        decision, (_, verb, *size) = turns[number], move.action.split()
        button = next(c["kind"] for c in decision["choices"] if c["action"].split()[0] == verb)
        wanted = [f"*{button.capitalize()}*"]
        wanted += [f"*{p['label']}*" for p in decision["presets"] if [str(p["amount"])] == size]
        assert len(wanted) == 1 + len(size)
        # The least size is chosen to begin with, so only the nudge need name it.
        assert all(word in move.caption for word in wanted if word != "*Min*")
        assert all(word in move.nudge for word in wanted)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_the_coach_finds_no_fault_in_what_is_taught(lesson):
    losses = {verdict.action: verdict.loss_bb for verdict in review(lesson.record, lesson.learner)}
    assert losses.keys() >= lesson.moves.keys() and set(losses.values()) == {0}


def test_the_ranking_runs_from_best_to_worst():
    scores = [total(rank.cards.split()) for rank in tutorial.RANKING]
    strengths = [each.strength for each in scores]
    assert strengths == sorted(set(strengths), reverse=True)
    charlie, best, middling, bust = scores
    assert charlie.charlie and (best.total, middling.total) == (21, 20) and bust.bust


def test_the_first_hand_goes_through_every_round_and_20_beats_18():
    call, check, hit, stand, bet = views = spots(THREE_ROUNDS)
    assert [view.phase for view in views] == ["round 1", "round 2", "draw", "draw", "round 3"]
    assert (call.cards, call.legal.call, check.legal.call) == (("Kh",), 10, 0)
    assert [view.score.total for view in (check, hit, stand, bet)] == [13, 13, 20, 20]
    assert [card is None for card in bet.players[1].cards] == [True, False, True]
    assert total(replay(THREE_ROUNDS.record).cards[1]).total == 18
    assert winners(THREE_ROUNDS) == ["You"]


def test_the_learner_folds_16_to_a_king_and_an_ace_and_the_winner_shows_nothing():
    (view,) = spots(FOLDING)
    assert (view.score.total, view.legal.call) == (16, 80)
    assert [(rival.cards[1][0], rival.bet) for rival in view.players[:2]] == [("K", 40), ("A", 80)]
    assert winners(FOLDING) == ["Heron"]
    assert replay(FOLDING.record).view(FOLDING.learner).players[1].cards[0] is None


def test_a_secret_bust_bluffs_17_off_the_pot():
    hit, stand, _ = spots(BLUFFING)
    assert (hit.score.total, len(hit.players[0].cards)) == (13, 2)
    assert (stand.score.total, stand.legal.hit) == (23, False)
    hand = replay(BLUFFING.record)
    assert hand.view(0).players[1].cards == (None, "4c", None)
    assert total(hand.cards[0]).total == 17
    assert winners(BLUFFING) == ["You"]


def test_a_charlie_beats_21():
    five, six, seven, _ = spots(CHARLIE)
    assert [(len(view.cards), view.score.total) for view in (five, six)] == [(5, 12), (6, 14)]
    assert not five.score.soft
    assert total([*six.cards, "7c"]).charlie and total([*six.cards, "8c"]).bust
    assert seven.score.charlie and not seven.legal.hit
    assert total(replay(CHARLIE.record).cards[0]).total == 21
    assert winners(CHARLIE) == ["You"]


def test_it_is_about_three_minutes_of_reading_tapping_and_watching():
    texts = [tutorial.WELCOME, tutorial.CARD_VALUES, tutorial.FAREWELL]
    texts += [f"{rank.name} {rank.meaning}" for rank in tutorial.RANKING]
    taps, turns_watched = 2, 0
    for lesson in LESSONS:
        captions = [move.caption for move in lesson.moves.values()]
        texts += [lesson.title, *captions, lesson.moral]
        taps += len(captions) + sum("*Max*" in caption for caption in captions) + 1
        theirs = re.compile(rf"p(?!{lesson.learner + 1})")
        turns_watched += sum(
            map(bool, map(theirs.match, lesson.record.actions[min(lesson.moves) :]))
        )
    words = len(" ".join(texts).split())
    seconds = words / 180 * 60 + 2 * taps + turns_watched
    assert 150 < seconds < 210
