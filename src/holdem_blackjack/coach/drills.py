"""Spots to practise, found by letting `expert` play itself."""

import random
from collections.abc import Generator
from itertools import count
from typing import Literal, get_args

from ..bots.expert.bot import ExpertBot
from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..engine.view import View
from ..model.actions import Action
from ..model.events import Phase
from ..narration.nicknames import NICKNAMES
from ..records import HandRecord
from .assessing import Assessment, assess
from .habits.kinds import habit_of
from .rivals import CONTEXT_KEYS
from .verdicts import Verdict, assessment_of

Theme = Literal["opening", "draw", "bluffing", "facing"]
THEMES: tuple[Theme, ...] = get_args(Theme)

_STACK = 2000
_LAST_PHASE = {"opening": Phase.ROUND_2, "draw": Phase.DRAW}
_ANSWERS = {
    "opening": ("fold", "call", "raise"),
    "draw": ("hit", "stand"),
    "bluffing": ("raise", "raise", "call", "call", "fold"),
    "facing": ("fold", "fold", "call", "call", "raise"),
}
_MOST_HANDS = {"opening": 30, "draw": 12, "bluffing": 10, "facing": 8}
_OFTEN = 0.3
_OBVIOUS_BB, _OBVIOUS_SHARE_OF_POT = 2.5, 0.2


def theme_of(view: View) -> Theme:
    assert view.legal is not None
    if view.phase is Phase.DRAW:
        return "draw"
    if view.phase is not Phase.ROUND_3:
        return "opening"
    return "bluffing" if view.score.bust else "facing"


def mistake_as_drill(record: HandRecord, verdict: Verdict) -> HandRecord:
    """The hand up to that decision, with its rivals and prizes, and the habit that it showed."""
    spot = assessment_of(verdict)
    extra = {key: record.extra[key] for key in CONTEXT_KEYS if key in record.extra}
    extra["_habit"] = habit_of(spot, verdict.played)
    return HandRecord.of(spot.view, players=record.players, extra=extra)


def new_drill(theme: Theme, seats: int, rng: random.Random) -> Generator[None, None, HandRecord]:
    """Returns a record that stops at the learner's turn. Yields wherever the search may pause."""
    view = yield from _good_spot(theme, seats, rng)
    names = rng.sample(NICKNAMES, seats)
    players = ["You" if player == view.player else names[player] for player in range(seats)]
    return HandRecord.of(view, players=players)


def _good_spot(theme: Theme, seats: int, rng: random.Random) -> Generator[None, None, View]:
    """One where it is possible, but not silly, to go wrong; or else the nearest that turns up.

    The answer to look for is drawn first, so that no one answer serves for a whole theme.
    """
    wanted, nearest = rng.choice(_ANSWERS[theme]), None
    dealer, expert = Dealer(rng.getrandbits(64)), ExpertBot()
    for hands in count():
        if nearest and hands >= _MOST_HANDS[theme]:
            break
        turns = yield from _turns(theme, Hand([_STACK] * seats), dealer, expert, rng)
        for view, policy in rng.sample(turns, len(turns)):
            fits = sum(chance for a, chance in policy.items() if a.kind == wanted) >= _OFTEN
            if fits and _is_instructive(assess(view)):
                return view
            nearest = view if fits else nearest or view
            yield
    assert nearest is not None
    return nearest


def _is_instructive(spot: Assessment) -> bool:
    losses = [spot.loss_of(action) for action in spot.in_order() if action.kind != spot.best.kind]
    obvious = max(_OBVIOUS_BB, _OBVIOUS_SHARE_OF_POT * spot.view.pot / spot.view.rules.big_blind)
    return any(0 < loss < obvious for loss in losses)


def _turns(
    theme: Theme, hand: Hand, dealer: Dealer, expert: ExpertBot, rng: random.Random
) -> Generator[None, None, list[tuple[View, dict[Action, float]]]]:
    """Those of that theme in one hand, each with the mix there."""
    turns = []
    while _may_yet_arise(theme, hand):
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        policy = expert.policy(view := hand.view(hand.actor))
        if _suits(theme, view):
            turns.append((view, policy))
        hand, _ = hand.apply(rng.choices(list(policy), list(policy.values()))[0])
        yield
    return turns


def _may_yet_arise(theme: Theme, hand: Hand) -> bool:
    phases = list(Phase)
    if hand.phase is Phase.ROUND_3 and theme == "bluffing":
        return any(hand.view(player).score.bust for player in range(len(hand.stacks)))
    return phases.index(hand.phase) <= phases.index(_LAST_PHASE.get(theme, Phase.ROUND_3))


def _suits(theme: Theme, view: View) -> bool:
    assert view.legal is not None
    if theme_of(view) != theme:
        return False
    if theme == "draw":
        return view.legal.hit and (17 if view.score.soft else 12) <= view.score.total <= 19
    if theme == "bluffing":
        return view.legal.raise_to is not None
    return theme == "opening" or view.legal.call > 0
