"""One hand on the engine, dealt as far as its next decision, for the single-table environments."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..engine.legal import Legal
from ..model.actions import Action
from ..model.errors import Refused, SettingsError
from ..model.events import label
from ..model.text import listed, quoted
from ..narration.story import Narrator
from .encoding import Encoding
from .layout import Observation
from .menu import Mask
from .observer import Observer

RENDER_MODES = ("ansi", "human")


class Episode:
    def __init__(self, encoding: Encoding, dealer: Dealer) -> None:
        self._menu, self._dealer = encoding._menu, dealer
        start = encoding._start
        self._observer = Observer(encoding._layout, start.starting_stacks, start.rules.big_blind)
        self._observer.follow(start.history)
        self.hand = self._dealt(start)

    def action(self, index: object) -> Action:
        assert self.hand.legal is not None
        return self._menu.action(self.hand.legal, index)

    def apply(self, action: Action) -> None:
        hand, events = self.hand.apply(action)
        self._observer.follow(events)
        self.hand = self._dealt(hand)

    def observe(self, player: int) -> Observation:
        return self._observer.observe(player, self.hand.cards[player], self._legal(player))

    def mask(self, player: int) -> Mask:
        return self._menu.mask(self._legal(player), self.hand.is_over)

    def render(self, mode: str | None, player: int) -> str | None:
        """The hand so far as that player saw it: returned for "ansi", printed for "human"."""
        if mode is None:
            return None
        view = self.hand.view(player)
        narrator = Narrator([*map(label, range(len(view.players)))], view.rules, player, False)
        lines = narrator.tell(view.history, [seat.cards for seat in view.players])
        text = "".join(f"{line.text}\n" for line in lines)
        if mode == "ansi":
            return text
        print(text)
        return None

    def _legal(self, player: int) -> Legal | None:
        return self.hand.legal if player == self.hand.actor else None

    def _dealt(self, hand: Hand) -> Hand:
        while hand.dealing_to is not None:
            hand, events = hand.deal(self._dealer.draw(hand))
            self._observer.follow(events)
        return hand


def winnings(hand: Hand) -> list[float]:
    """Each player's, in big blinds; nothing until the hand is over."""
    if not hand.is_over:
        return [0.0] * len(hand.stacks)
    changes = zip(hand.starting_stacks, hand.stacks, strict=True)
    return [(after - before) / hand.rules.big_blind for before, after in changes]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        modes = listed([*map(quoted, RENDER_MODES), "None"], "or")
        raise SettingsError("bad_setting", f"render_mode must be {modes}, not {quoted(mode)}")
    return mode


def needs_reset() -> Refused:
    return Refused("needs_reset", "there is no hand in play: call reset()")


@contextmanager
def from_the_rl_extra() -> Iterator[None]:
    """Says how to install a learning library that is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this environment needs {error.name}: pip install "holdem-blackjack[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
