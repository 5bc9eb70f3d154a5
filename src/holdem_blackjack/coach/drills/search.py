"""Fresh spots, found by letting `expert` play itself until a mistake is there to be made.

Reaching a turn is the slow part. So each turn is tried with several hands that `expert` would have
played the same way, since advice for one more hand there costs little.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice

from ...bots.catalog import shipped_bot
from ...bots.expert.bot import ExpertBot
from ...engine.dealer import Dealer
from ...engine.hand import Hand
from ...engine.view import View
from ...model.actions import Action
from ...model.cards import DECK
from ...model.errors import Refused
from ...model.events import UP_CARD, Phase
from ...model.rules import STANDARD_RULES
from ...model.scores import Score, score
from ...narration.nicknames import NICKNAMES
from ...records import HandRecord, replay
from ...records.record import actions_for
from ..assessing import Assessment, assess
from ..habits.kinds import HabitName, habit_for, habit_of
from ..reviewing import decisions_of
from ..stats.facts import position_of
from ..steps import Steps
from .kinds import THEMES, DrillKind, Theme, theme_of

USUAL_SEATS = 6

_OPPOSITES: dict[HabitName, HabitName] = {
    "loose": "tight",
    "passive": "aggressive",
    "early-stand": "extra-hit",
    "light-call": "big-fold",
    "missed-value": "thin-bet",
    "missed-bluff": "bad-bluff",
    "bet-size": "bet-size",
}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}
_SHARE_OF_OPPOSITES = 1 / 3
"""Of a habit's drills. Without them, one answer would serve for every spot."""

_HABITS_OF: dict[Theme, tuple[HabitName, ...]] = {
    "opening": ("loose", "tight", "passive", "aggressive"),
    "draw": ("early-stand", "extra-hit"),
    "bluffing": ("missed-bluff", "bad-bluff"),
    "facing": ("light-call", "big-fold"),
}

_OBVIOUS_BB, _OBVIOUS_SHARE_OF_POT = 0.5, 0.25
_DEALS_PER_TURN, _HOLDINGS_PER_TURN = 40, 5
_MOST_TO_HIT = 18
_PLAUSIBLE = 0.05
"""The least chance with which `expert` takes each of the learner's earlier actions."""


class _Worth(IntEnum):
    """Of a spot as a drill, the best first."""

    AS_WANTED = 0
    OBVIOUS = 1
    OPPOSITE = 2
    OTHER_MISTAKE = 3
    NO_MISTAKE = 4


# Effort is counted and not timed, so that a seed always gives the same drill.
_TURNS_TO_TRY = {
    _Worth.OBVIOUS: 2,
    _Worth.OPPOSITE: 3,
    _Worth.OTHER_MISTAKE: 5,
    _Worth.NO_MISTAKE: 8,
}
_MOST_HANDS = 100


@dataclass(frozen=True, slots=True)
class _Goal:
    theme: Theme | None
    habit: HabitName
    """The mistake that the spot should invite."""
    player: int | None

    @property
    def phases(self) -> tuple[Phase, ...]:
        if self.habit in _HABITS_OF["opening"]:
            return Phase.ROUND_1, Phase.ROUND_2
        return (Phase.DRAW if self.habit in _HABITS_OF["draw"] else Phase.ROUND_3,)

    @property
    def rivals(self) -> str:
        """Experts call just often enough that a bluff breaks even, which teaches nothing."""
        return "beginner" if self.habit in _HABITS_OF["bluffing"] else "expert"

    def needs_a_bet_from(self, view: View) -> bool:
        assert view.legal is not None
        is_unopened = view.phase is Phase.ROUND_3 and not view.legal.call
        return self.habit in _HABITS_OF["facing"] and is_unopened and view.player != self.player

    def suits(self, view: View) -> bool:
        """Whether the habit could show here, which takes no advice to tell."""
        assert view.legal is not None
        if self.theme not in (None, theme_of(view)):
            return False
        if view.legal.drawing and not (17 if view.score.soft else 12) <= view.score.total <= 19:
            return False
        if self.habit in _HABITS_OF["facing"] and not 17 <= view.score.strength <= 20:
            return False
        kinds = {action.kind for action in view.legal.choices}
        kinds -= set() if view.legal.call else {"fold"}
        pairs = [(a, b) for a in kinds for b in kinds if a != b or a == "raise"]
        return any(habit_for(view, played, better) == self.habit for played, better in pairs)


def new_drill(kind: DrillKind, rng: random.Random) -> Steps[HandRecord]:
    """Returns a record that stops at the learner's turn. Yields wherever the search may pause."""
    seats = kind.seats or USUAL_SEATS
    stacks = [kind.stack_bb * STANDARD_RULES.big_blind] * seats
    goal = _goal_for(kind, seats, rng)
    view = yield from _best_spot(goal, Hand(stacks), rng)
    names = rng.sample(NICKNAMES, seats)
    players = ["You" if player == view.player else names[player] for player in range(seats)]
    bots = ["" if player == view.player else goal.rivals for player in range(seats)]
    return HandRecord.of(view, players=players, extra={"_bots": bots})


def _goal_for(kind: DrillKind, seats: int, rng: random.Random) -> _Goal:
    players = [n for n in range(seats) if position_of(n, seats, STANDARD_RULES) == kind.position]
    player = rng.choice(players) if players else None
    if kind.habit:
        is_opposite = rng.random() < _SHARE_OF_OPPOSITES
        return _Goal(None, _OPPOSITES[kind.habit] if is_opposite else kind.habit, player)
    theme = kind.theme or rng.choice(THEMES)
    return _Goal(theme, rng.choice(_HABITS_OF[theme]), player)


def _best_spot(goal: _Goal, start: Hand, rng: random.Random) -> Steps[View]:
    """The more turns have been tried, the less is asked of a spot."""
    dealer, tried = Dealer(rng.getrandbits(64)), 0
    best, worth = None, _Worth.NO_MISTAKE
    for _ in range(_MOST_HANDS):
        turns = yield from _turns(goal, start, dealer, rng)
        for turn in rng.sample(turns, len(turns)):
            views = list(islice(filter(goal.suits, _other_holdings(turn, rng)), _HOLDINGS_PER_TURN))
            for view in views:
                found = _worth_of(assess(view, goal.rivals), goal.habit)
                yield
                if (best is None or found < worth) and (yield from _is_plausible(view)):
                    best, worth = view, found
                if best and worth is _Worth.AS_WANTED:
                    return best
            tried += bool(views)
            if best and tried >= _TURNS_TO_TRY[worth]:
                return best
            yield
    if best is None:
        reason = "that decision hardly ever comes up there; try another position or deeper stacks"
        raise Refused("no_such_spot", reason)
    return best


def _turns(goal: _Goal, hand: Hand, dealer: Dealer, rng: random.Random) -> Steps[list[View]]:
    """Those of one hand that are in the right round and seat."""
    turns, order, learner = [], list(Phase), goal.player
    expert, rival = ExpertBot(), shipped_bot(goal.rivals)
    if learner is None and goal.rivals != "expert":
        learner = rng.randrange(len(hand.stacks))
    while order.index(hand.phase) <= order.index(goal.phases[-1]):
        if hand.actor is None:
            hand, _ = hand.deal(dealer.draw(hand))
            continue
        view = hand.view(hand.actor)
        if learner is not None and view.players[learner].folded:
            break
        if view.phase in goal.phases and learner in (None, view.player):
            turns.append(view)
        policy = _bets(view, rng) if goal.needs_a_bet_from(view) else {}
        policy = policy or (expert if view.player == learner else rival).policy(view)
        hand, _ = hand.apply(rng.choices(list(policy), list(policy.values()))[0])
        yield
    return turns


def _bets(view: View, rng: random.Random) -> dict[Action, float]:
    """Those that `expert` makes there with a strong hand. Waiting for a real one is slow."""
    strong = max([view, *_other_holdings(view, rng)], key=lambda other: other.score.strength)
    policy = ExpertBot().policy(strong)
    return {bet: p for bet, p in policy.items() if bet.kind == "raise" and p >= _PLAUSIBLE}


def _other_holdings(view: View, rng: random.Random) -> Iterator[View]:
    """The same turn with other hidden cards, once for each total."""
    record, totals = HandRecord.of(view), set[Score]()
    up_cards = {player.up_card for player in view.players}
    deck, up = [card for card in DECK if card not in up_cards], view.cards[UP_CARD : UP_CARD + 1]
    for _ in range(_DEALS_PER_TURN):
        hole, *hits = rng.sample(deck, len(view.cards) - len(up))
        cards = (hole, *up, *hits)
        if score(cards) in totals or (hits and score(cards[:-1]).total > _MOST_TO_HIT):
            continue
        totals.add(score(cards))
        known = [cards if player == view.player else () for player in range(len(view.players))]
        yield replay(replace(record, actions=actions_for(view.history, known))).view(view.player)


def _is_plausible(view: View) -> Steps[bool]:
    assert view.player is not None
    expert = ExpertBot()
    for _, earlier, action in decisions_of(HandRecord.of(view), view.player):
        if expert.policy(earlier).get(action, 0) < _PLAUSIBLE:
            return False
        yield
    return True


def _worth_of(spot: Assessment, habit: HabitName) -> _Worth:
    obvious = _OBVIOUS_BB + _OBVIOUS_SHARE_OF_POT * spot.view.pot / spot.view.rules.big_blind
    worth = _Worth.NO_MISTAKE
    for action in _tempting(spot, any_size=habit == "bet-size"):
        if not (loss_bb := spot.loss_of(action)):
            continue
        if (invited := habit_of(spot, action)) == habit:
            worth = min(worth, _Worth.AS_WANTED if loss_bb < obvious else _Worth.OBVIOUS)
        else:
            is_opposite = invited == _OPPOSITES[habit]
            worth = min(worth, _Worth.OPPOSITE if is_opposite else _Worth.OTHER_MISTAKE)
    return worth


def _tempting(spot: Assessment, any_size: bool) -> list[Action]:
    """Each kind of action at its best size, so that a silly size is not taken for a lesson."""
    values = spot.in_order()
    rising = sorted(values, key=values.__getitem__)
    return rising if any_size else list({action.kind: action for action in rising}.values())
