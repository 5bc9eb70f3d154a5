"""Spots to practise, found by letting `expert` play itself."""

import random
from collections.abc import Iterator
from typing import Literal, get_args

from ..bots.expert.bot import ExpertBot
from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..engine.view import View
from ..model.events import Phase
from ..narration.nicknames import NICKNAMES
from ..records import HandRecord
from .assessing import Assessment, assess

Theme = Literal["opening", "draw", "bluffing", "facing"]
THEMES: tuple[Theme, ...] = get_args(Theme)

_STACK = 2000
_LAST_PHASE = {"opening": Phase.ROUND_2, "draw": Phase.DRAW}
_MOST_TRIED = {"opening": 40, "draw": 25, "bluffing": 6, "facing": 6}
_OBVIOUS_BB = 2.5


def theme_of(view: View) -> Theme:
    assert view.legal is not None
    if view.phase is Phase.DRAW:
        return "draw"
    if view.phase is not Phase.ROUND_3:
        return "opening"
    return "bluffing" if view.score.bust else "facing"


def new_drill(theme: Theme, seats: int, rng: random.Random) -> HandRecord:
    """A record that stops at the learner's turn.

    It looks for a spot where it is possible, but not silly, to go wrong. The answer that it looks
    for is drawn first, so that no one answer serves for a whole theme.
    """
    answers = {"draw": ("hit", "stand"), "bluffing": ("raise", "raise", "call", "fold")}
    wanted = rng.choice(answers.get(theme, ("fold", "call", "raise")))
    found: list[tuple[tuple[bool, bool], View]] = []
    for view, _ in zip(_spots(theme, seats, rng), range(_MOST_TRIED[theme]), strict=False):
        spot = assess(view)
        found.append(((_is_instructive(spot), spot.best.kind == wanted), view))
        if all(found[-1][0]):
            break
    _, view = max(found, key=lambda candidate: candidate[0])
    names = rng.sample(NICKNAMES, seats)
    return HandRecord.of(
        view, players=["You" if p == view.player else names[p] for p in range(seats)]
    )


def _is_instructive(spot: Assessment) -> bool:
    losses = [spot.loss_of(action) for action in spot.in_order() if action.kind != spot.best.kind]
    return any(0 < loss < _OBVIOUS_BB for loss in losses)


def _spots(theme: Theme, seats: int, rng: random.Random) -> Iterator[View]:
    """Without end, and at most one from a hand."""
    dealer, expert = Dealer(rng.getrandbits(64)), ExpertBot(rng.getrandbits(64))
    while True:
        hand, learner = Hand([_STACK] * seats), rng.randrange(seats)
        # Or no spot would ever come after the learner's first of a theme.
        to_pass = rng.choice((0, 1)) if theme == "opening" else 0
        while _may_yet_arise(theme, hand, learner):
            if hand.actor is None:
                hand, _ = hand.deal(dealer.draw(hand))
                continue
            view = hand.view(hand.actor)
            if view.player == learner and _suits(theme, view) and (to_pass := to_pass - 1) < 0:
                yield view
                break
            hand, _ = hand.apply(expert.act(view))


def _may_yet_arise(theme: Theme, hand: Hand, learner: int) -> bool:
    phases, view = list(Phase), hand.view(learner)
    if phases.index(hand.phase) > phases.index(_LAST_PHASE.get(theme, Phase.ROUND_3)):
        return False
    is_wrong_hand = hand.phase is Phase.ROUND_3 and view.score.bust != (theme == "bluffing")
    return not (view.players[learner].folded or is_wrong_hand)


def _suits(theme: Theme, view: View) -> bool:
    assert view.legal is not None
    if theme_of(view) != theme:
        return False
    if theme == "draw":
        return view.legal.hit and (17 if view.score.soft else 12) <= view.score.total <= 19
    if theme == "bluffing":
        return view.legal.raise_to is not None
    return theme == "opening" or view.legal.call > 0
