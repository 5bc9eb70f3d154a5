"""One hand on the engine, dealt as far as its next decision, for the single-table environments."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.dealer import Dealer
from ..engine.hand import Hand
from ..engine.legal import Legal
from ..model.actions import Action
from ..model.errors import Refused, bad_setting
from ..model.events import Event, label
from ..model.text import listed, quoted
from ..narration.story import Narrator
from .encoding import Encoding
from .layout import Observation
from .menu import Mask
from .observer import Observer

RENDER_MODES = ("ansi", "human")


class Episode:
    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            modes = listed([*map(quoted, RENDER_MODES), "None"], "or")
            raise bad_setting(f"render_mode must be {modes}, not {quoted(render_mode)}")
        self._encoding, self._menu, self._render_mode = encoding, encoding._menu, render_mode
        self._hand: Hand | None = None

    @property
    def hand(self) -> Hand:
        if self._hand is None:
            raise needs_reset()
        return self._hand

    def reset(self, dealer: Dealer) -> None:
        start, layout = self._encoding._start, self._encoding._layout
        self._dealer = dealer
        self._observer = Observer(layout, start.starting_stacks, start.rules.big_blind)
        self._advance(start, start.history)

    def action(self, index: object) -> Action:
        assert self.hand.legal is not None
        return self._menu.action(self.hand.legal, index)

    def apply(self, action: Action) -> None:
        self._advance(*self.hand.apply(action))

    def observe(self, player: int) -> Observation:
        cards, legal = self.hand.cards[player], self._legal(player)
        return self._observer.observe(player, cards, legal)

    def mask(self, player: int) -> Mask:
        return self._menu.mask(self._legal(player), self.hand.is_over)

    def render(self, player: int) -> str | None:
        """The hand so far as that player saw it: returned for "ansi", printed for "human"."""
        view = self.hand.view(player)
        narrator = Narrator([*map(label, range(len(view.players)))], view.rules, player, False)
        lines = narrator.tell(view.history, [seat.cards for seat in view.players])
        text = "".join(f"{line.text}\n" for line in lines)
        if self._render_mode == "human":
            print(text)
        return text if self._render_mode == "ansi" else None

    def _legal(self, player: int) -> Legal | None:
        return self.hand.legal if player == self.hand.actor else None

    def _advance(self, hand: Hand, events: tuple[Event, ...]) -> None:
        self._observer.follow(events)
        while hand.dealing_to is not None:
            hand, events = hand.deal(self._dealer.draw(hand))
            self._observer.follow(events)
        self._hand = hand


def winnings(hand: Hand) -> list[float]:
    """Each player's, in big blinds; nothing until the hand is over."""
    if not hand.is_over:
        return [0.0] * len(hand.stacks)
    changes = zip(hand.starting_stacks, hand.stacks, strict=True)
    return [(after - before) / hand.rules.big_blind for before, after in changes]


def needs_reset() -> Refused:
    return Refused("needs_reset", "there is no hand in play: call reset()")


@contextmanager
def from_the_rl_extra() -> Iterator[None]:
    """Says how to install a learning library that is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this environment needs {error.name}: in a clone, pip install ".[rl]"'
        raise ModuleNotFoundError(advice, name=error.name) from None
