"""What a game's hands add to its results. It is given only public events, so no hidden card."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ...model.events import Acted, Awarded, Event, Phase, PhaseBegan, Showed
from ...model.rules import Rules
from ...model.scores import score
from .games import Pot, larger

MOST_FOR_A_BLUFF = 16


@dataclass
class PlayerTotals:
    net_bb: Fraction = Fraction(0)
    """Each hand is counted at its own stakes."""
    charlies: int = 0
    biggest_pot: Pot | None = None
    best_bluff: Pot | None = None


class HandTotals:
    """For one room."""

    def __init__(self) -> None:
        self.players: defaultdict[str, PlayerTotals] = defaultdict(PlayerTotals)
        """Those who were dealt a hand that finished, by their member id in the room."""

    def add(
        self,
        number: int,
        rules: Rules,
        members: Sequence[str],
        net_chips: Sequence[int],
        history: Sequence[Event],
    ) -> None:
        shown = {event.player: event.cards for event in history if isinstance(event, Showed)}
        awards = [event for event in history if isinstance(event, Awarded)]
        won: Counter[int] = Counter()
        for award in awards:
            won.update(dict(zip(award.winners, award.shares, strict=True)))
        for player, member in enumerate(members):
            totals, cards = self.players[member], shown.get(player, ())
            held = score(cards, rules.charlie) if cards else None
            totals.net_bb += Fraction(net_chips[player], rules.big_blind)
            totals.charlies += bool(held and held.charlie)
            if not won[player]:
                continue
            pot = Pot(number, won[player], rules.big_blind, tuple(map(str, cards)))
            totals.biggest_pot = larger(totals.biggest_pot, pot)
            is_weak = held and held.strength <= MOST_FOR_A_BLUFF
            if is_weak and len(awards[0].eligible) == 1 and _bet_in_round_3(history, player):
                totals.best_bluff = larger(totals.best_bluff, pot)


def _bet_in_round_3(history: Sequence[Event], player: int) -> bool:
    phase = None
    for event in history:
        match event:
            case PhaseBegan():
                phase = event.phase
            case Acted(verb="bet" | "raise") if phase is Phase.ROUND_3 and event.player == player:
                return True
    return False
