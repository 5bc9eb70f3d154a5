"""What one hand adds to a player's statistics: its result, its luck and the tendencies it shows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ...engine.hand import Hand
from ...engine.legal import Legal
from ...model.events import Acted, Phase, Verb
from ...model.rules import STANDARD_RULES, Rules
from ...model.scores import Score, score
from ...records import HandRecord, replay_steps
from ..heroes import known_players
from .luck import luck_in
from .results import result_in

MOST_FOR_A_BLUFF = 16
_MOST_FOR_A_BLUFF_CATCHER = 19


@dataclass(frozen=True, slots=True)
class Tendency:
    label: str
    definition: str


TENDENCIES = {
    "enter": Tendency("Enter", "Calling or raising in round 1, when you had a turn."),
    "raise": Tendency("Raise", "Raising in round 1, when you could."),
    "bust": Tendency("Bust", "Going over 21, when you stayed in for the draw."),
    "bluff": Tendency(
        "Bluff",
        f"Betting in round 3, when nobody had yet and you held a bust or {MOST_FOR_A_BLUFF} or "
        "less.",
    ),
    "call_bluff": Tendency(
        "Call a bluff",
        f"Calling in round 3, when you faced a bet with {_MOST_FOR_A_BLUFF_CATCHER} or less, which "
        "beats little but a bluff.",
    ),
}


def tendencies_in(steps: Iterable[Hand], player: int) -> dict[str, bool]:
    """Whether the player showed each tendency that they had a chance to. A hand counts once."""
    shown: dict[str, bool] = {}
    turn: Hand | None = None
    for hand in steps:
        if turn and turn.legal and hand is not turn:
            acted = hand.history[len(turn.history)]
            assert isinstance(acted, Acted)
            held = score([card for card in turn.cards[player] if card], turn.rules.charlie)
            _note(shown, turn.phase, turn.legal, held, acted.verb)
        turn = hand if hand.actor == player else None
    return shown


def _note(shown: dict[str, bool], phase: Phase, legal: Legal, held: Score, verb: Verb) -> None:
    if phase is Phase.ROUND_1:
        shown["enter"] = shown.get("enter") or verb in ("call", "raise")
        if legal.raise_to:
            shown["raise"] = shown.get("raise") or verb == "raise"
    elif phase is Phase.DRAW:
        shown["bust"] = held.bust
    elif phase is Phase.ROUND_3 and not legal.call:
        if legal.raise_to and held.strength <= MOST_FOR_A_BLUFF:
            shown["bluff"] = verb == "bet"
    elif phase is Phase.ROUND_3 and not held.bust and held.strength <= _MOST_FOR_A_BLUFF_CATCHER:
        shown.setdefault("call_bluff", verb == "call")


PositionName = Literal["Small blind", "Big blind", "Early", "Middle", "Cutoff", "Button"]
POSITIONS: tuple[PositionName, ...] = get_args(PositionName)


@dataclass(frozen=True, slots=True)
class HandFacts:
    players: int
    position: str
    net_bb: float
    luck_bb: float
    tendencies: dict[str, bool]


def facts_of(record: HandRecord, player: int) -> HandFacts | None:
    """None unless the record deals the player's cards, and goes on until their result is known.

    Cards that are only shown will not do: showdowns are not a fair sample of anyone's hands.
    """
    steps = list(replay_steps(replace(record, finishing_stacks=None)))
    net_bb, view = result_in(steps[-1], player), steps[-1].view(player)
    if net_bb is None or player not in known_players(record):
        return None
    return HandFacts(
        players=len(view.players),
        position=position_of(player, len(view.players), view.rules),
        net_bb=net_bb,
        luck_bb=luck_in(view),
        tendencies=tendencies_in(steps, player),
    )


def position_of(player: int, players: int, rules: Rules) -> PositionName:
    small, big, early, middle, cutoff, button = POSITIONS
    named = {players - 2: cutoff, players - 1: button}
    named |= zip(rules.blinds(players), (small, big), strict=True)
    return named.get(player) or (early if 2 * player < players else middle)


def positions_at(players: int) -> list[PositionName]:
    taken = {position_of(player, players, STANDARD_RULES) for player in range(players)}
    return [name for name in POSITIONS if name in taken]
