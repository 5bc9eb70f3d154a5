"""Let bots play a hand out."""

from collections.abc import Callable, Sequence

from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import SettingsError
from .base import Bot
from .seating import make_bot


def play_hand(
    hand: Hand, bots: Sequence[Bot | str], draw: Callable[[Hand], Card] | None = None
) -> Hand:
    """Play to the end, with a bot or a name for each player. `draw` defaults to `Dealer().draw`."""
    if len(bots) != len(hand.stacks):
        raise SettingsError(
            "bad_setting", f"a hand of {len(hand.stacks)} players needs a bot for each"
        )
    players = [make_bot(bot) if isinstance(bot, str) else bot for bot in bots]
    draw = draw or Dealer().draw
    while not hand.is_over:
        if (actor := hand.actor) is None:
            hand, _ = hand.deal(draw(hand))
        else:
            hand, _ = hand.apply(players[actor].act(hand.view(actor)))
    for player, bot in enumerate(players):
        if hasattr(bot, "hand_over"):
            bot.hand_over(hand.view(player))
    return hand
