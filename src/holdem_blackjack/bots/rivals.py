"""Models of rivals for the advisor: a bot's real policy, or a profile."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from ..engine.hand import Hand
from ..engine.legal import Legal
from ..engine.view import View, with_own_cards
from ..model.actions import Action
from ..model.cards import Card
from ..model.errors import SettingsError
from ..model.events import UP_CARD, Phase
from ..model.text import listed, quoted, suggestion
from ..probability.deck import CARDS_OF_RANK, Deck, ranks_of, unseen_deck
from ..solver.multiway.hands import HANDS, IS_BUST, Array
from ..solver.multiway.holdings import typical_holdings
from ..solver.multiway.states import Rival
from ..solver.multiway.styles import BOTS, STYLES
from .base import MixedBot
from .catalog import shipped_bot, shipped_name


def rivals_in(view: View, names: str | Mapping[int, str]) -> dict[int, Rival]:
    """By seat, those who are not experts."""
    seats = range(len(view.players))
    by_seat = dict.fromkeys(seats, names) if isinstance(names, str) else names
    if unknown := [seat for seat in by_seat if seat not in seats]:
        raise SettingsError("bad_setting", f"this hand has no player {quoted(unknown[0])}")
    named = {seat: rival_named(name) for seat, name in by_seat.items()}
    return {seat: rival for seat, rival in named.items() if rival.style and seat != view.player}


def rival_named(name: str) -> Rival:
    return _rival(style_named(name))


def style_named(name: str) -> str:
    """`expert`, another shipped bot, or a profile such as "never bluffs"."""
    known = shipped_name(name) or " ".join(name.lower().replace("-", " ").replace("_", " ").split())
    if known not in STYLES:
        hint = suggestion(name, STYLES) or "."
        reason = f"there is no rival {quoted(name)}{hint} The rivals are {listed(STYLES)}"
        raise SettingsError("unknown_rival", reason)
    return known


def unknown_rival(bot: MixedBot) -> Rival:
    """Its ranges are its own. Where the networks need a style, they take it for `odds`."""
    return Rival(STYLES.index("odds"), Questioner(bot))


@cache
def _rival(name: str) -> Rival:
    return Rival(STYLES.index(name), Questioner(shipped_bot(name, 0)) if name in BOTS else None)


class Questioner:
    """Asks a bot what it would do with each total, holding the likeliest cards that make it."""

    def __init__(self, bot: MixedBot) -> None:
        self._bot = bot
        self._answers = lru_cache(maxsize=1024)(self._no_answers)

    def __reduce__(self) -> tuple[type, tuple[MixedBot]]:
        return Questioner, (self._bot,)

    def _no_answers(self, hand: Hand) -> dict[int, dict[Action, float]]:
        return {}

    def __call__(self, hand: Hand, wanted: Array) -> dict[Action, Array]:
        public, actor, answers = hand.view(), hand.actor, self._answers(hand)
        assert actor is not None
        ups, own = [player.up_card for player in public.players], public.players[actor]
        held = _typical_cards(
            unseen_deck(public),
            own.up_card,
            len(own.cards),
            hand.phase is Phase.ROUND_3,
            hand.rules.charlie,
            frozenset(ups),
        )
        policy: dict[Action, Array] = defaultdict(lambda: np.zeros(HANDS, np.float32))
        for index in held.keys() & set(np.flatnonzero(wanted).tolist()):
            if index not in answers:
                is_bust = hand.phase is Phase.DRAW and IS_BUST[index]
                legal = Legal(drawing=True) if is_bust else hand.legal
                view = with_own_cards(public, actor, held[index], legal)
                answers[index] = self._bot.policy(view)
            for action, chance in answers[index].items():
                policy[action][index] = chance
        return dict(policy)


@lru_cache(maxsize=512)
def _typical_cards(
    deck: Deck,
    up_card: Card | None,
    count: int,
    has_stood: bool,
    charlie: int,
    seen: frozenset[object],
) -> dict[int, tuple[Card, ...]]:
    """By hand. They go from low to high, so that no card but the last can have bust it."""
    up, held = ranks_of([up_card]), {}
    left = [sorted(cards, key=seen.__contains__) * 2 for cards in CARDS_OF_RANK]
    for hand, counts in typical_holdings(deck, up, count - len(up), has_stood, charlie).items():
        cards = [card for same, n in zip(left, counts, strict=True) for card in same[:n]]
        held[hand] = (*cards[:UP_CARD], *filter(None, [up_card]), *cards[UP_CARD:])
    return held
