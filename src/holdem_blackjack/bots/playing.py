"""Let bots play a hand out."""

from collections.abc import Callable, Sequence

from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import SettingsError
from .base import Bot


def play_hand(hand: Hand, bots: Sequence[Bot], draw: Callable[[Hand], Card] | None = None) -> Hand:
    """Play to the end, with one bot for each player. `draw` defaults to `Dealer().draw`."""
    if len(bots) != len(hand.stacks):
        raise SettingsError(
            "bad_setting", f"a hand of {len(hand.stacks)} players needs a bot for each"
        )
    draw = draw or Dealer().draw
    while not hand.is_over:
        if (actor := hand.actor) is None:
            hand, _ = hand.deal(draw(hand))
        else:
            hand, _ = hand.apply(bots[actor].act(hand.view(actor)))
    return hand
