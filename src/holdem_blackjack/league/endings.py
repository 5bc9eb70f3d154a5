"""How a hand ended for each player, which shows where a bot wins and loses its chips."""

from ..engine.hand import Hand
from ..model.events import Acted, Awarded, Phase, PhaseBegan, Showed
from ..model.scores import score

ENDINGS = {
    "folded_round_1": "Folded in round 1",
    "folded_round_2": "Folded in round 2",
    "folded_round_3": "Folded in round 3",
    "lost_bust": "Showed a bust, and lost",
    "lost_showdown": "Showed a worse hand",
    "won_showdown": "Won or split a showdown",
    "rivals_folded": "All its rivals folded",
}
_FOLDED = {
    Phase.ROUND_1: "folded_round_1",
    Phase.ROUND_2: "folded_round_2",
    Phase.ROUND_3: "folded_round_3",
}


def endings_of(hand: Hand) -> list[str]:
    endings, phase = ["rivals_folded"] * len(hand.stacks), Phase.ROUND_1
    for event in hand.history:
        match event:
            case PhaseBegan():
                phase = event.phase
            case Acted(player, "fold"):
                endings[player] = _FOLDED[phase]
            case Showed(player, cards):
                is_bust = score(cards, hand.rules.charlie).bust
                endings[player] = "lost_bust" if is_bust else "lost_showdown"
            case Awarded() if len(event.eligible) > 1:
                for winner in event.winners:
                    endings[winner] = "won_showdown"
    return endings
