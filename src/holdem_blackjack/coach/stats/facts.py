"""What one hand adds to a player's statistics."""

from dataclasses import dataclass, replace

from ...model.rules import Rules
from ...records import HandRecord, replay_steps
from ..heroes import known_players
from .habits import habits_in
from .luck import luck_in

POSITIONS = ("Small blind", "Big blind", "Early", "Middle", "Cutoff", "Button")


@dataclass(frozen=True, slots=True)
class HandFacts:
    players: int
    position: str
    net_bb: float
    luck_bb: float
    habits: dict[str, bool]


def facts_of(record: HandRecord, player: int) -> HandFacts | None:
    """None unless the record deals the player's cards, and goes on until their result is known.

    Cards that are only shown will not do: showdowns are not a fair sample of anyone's hands.
    """
    steps = list(replay_steps(replace(record, finishing_stacks=None)))
    end = steps[-1]
    view = end.view(player)
    own = view.players[player]
    if not (end.is_over or own.folded) or player not in known_players(record):
        return None
    return HandFacts(
        players=len(view.players),
        position=position_of(player, len(view.players), view.rules),
        net_bb=(own.stack - own.starting_stack) / view.rules.big_blind,
        luck_bb=luck_in(view),
        habits=habits_in(steps, player),
    )


def position_of(player: int, players: int, rules: Rules) -> str:
    small, big, early, middle, cutoff, button = POSITIONS
    named = {players - 2: cutoff, players - 1: button}
    named |= zip(rules.blinds(players), (small, big), strict=True)
    return named.get(player) or (early if 2 * player < players else middle)
