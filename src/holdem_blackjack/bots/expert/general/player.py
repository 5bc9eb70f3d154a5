"""From the networks' answer for every hand, to advice on the one that is held."""

from ....engine.dealer import Dealer
from ....engine.hand import Hand
from ....engine.view import View
from ....model.actions import CALL, FOLD, STAND, Action
from ....model.events import Phase
from ....model.scores import least_pips
from ....solver.selfplay.hands import strength_index, total_index
from ...base import choices_in
from ..advice import Advice
from .caution import cautions
from .certainties import cannot_lose, cannot_win
from .reading import Reading

_RAREST = 0.03
_MOST_LOSS = 0.03
"""What a move may be worth less than the best and still be played, in units of the spot's scale."""


def policy(view: View) -> dict[Action, float]:
    """Legal actions with their probabilities, which sum to 1."""
    if choices_in(view).choices == (STAND,):
        return {STAND: 1.0}
    return advise(view).policy


def advise(view: View) -> Advice:
    """The policy, and what each action is worth. In a tournament, losses weigh more than gains."""
    legal = choices_in(view)
    reading = Reading(view, cautions(view))
    spot, hand = reading.spot, _hand_index(view)
    scale = float(spot["scale"])
    moves = {action: move for action, move in reading.moves().items() if action in legal}
    ev = {action: scale * float(spot["values"][move, hand]) for action, move in moves.items()}
    chances = {action: float(spot["policy"][move, hand]) for action, move in moves.items()}
    if not legal.drawing:
        ev = {FOLD: 0.0} | ev
    if view.phase is Phase.ROUND_3 and legal.call:
        if cannot_win(view, legal.call):
            ev[CALL] = -float(legal.call)
            chances[FOLD] += chances.pop(CALL)
        elif cannot_lose(view):
            ev[CALL] = max(ev[CALL], float(spot["pot"]) / len(view.players) - legal.call, 1.0)
            chances[CALL] += chances.pop(FOLD)
    return Advice(_without_slips(chances, ev, _MOST_LOSS * scale), ev, exact=False)


def warm_up() -> None:
    """Load the weights and the compiled code, compiling it if this is the first time."""
    hand, dealer = Hand([2000, 2000]), Dealer(0)
    while hand.phase is not Phase.DRAW:
        hand, _ = hand.apply(CALL) if hand.legal else hand.deal(dealer.draw(hand))
    advise(hand.view(hand.actor))


def _hand_index(view: View) -> int:
    if view.phase is Phase.ROUND_3:
        return strength_index(view.score.strength)
    if view.phase is Phase.DRAW:
        return total_index(least_pips(view.cards), any(card.points == 1 for card in view.cards))
    return view.cards[0].points - 1


def _without_slips(
    chances: dict[Action, float], ev: dict[Action, float], tolerance: float
) -> dict[Action, float]:
    """Training keeps every move alive. Play drops those that are rare or clearly worse."""
    best = max(chances, key=ev.__getitem__)
    kept = {
        action: chance
        for action, chance in chances.items()
        if chance >= _RAREST and ev[action] >= ev[best] - tolerance
    } or {best: 1.0}
    total = sum(kept.values())
    return {action: chance / total for action, chance in kept.items()}
