"""One entry in a record's `actions`, as typed and as canonically written."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..model.actions import Action
from ..model.cards import Card, parse_cards, write_cards
from ..model.errors import NotationError
from ..model.events import label
from ..model.text import quoted

_DEAL = re.compile(r"d\s+dh\s+p([1-9][0-9]?)\b\s*(.*)", re.IGNORECASE | re.DOTALL)
_BY_PLAYER = re.compile(r"p([1-9][0-9]?):?\s+(.+)", re.IGNORECASE | re.DOTALL)
_SHOW = re.compile(r"(?:sm|shows?)\b\s*(.*)", re.IGNORECASE | re.DOTALL)
_DASHES = ("-", "–", "—", "−")
_POKER_ONLY = {
    r"d\s+db\b.*": "deals to the board, and this game has none: each card goes to a player",
    r"p\d+:?\s+pb\b.*": "posts a bring-in, and this game has none: blinds and antes go unwritten",
    r"p\d+:?\s+sd\b.*": 'is poker\'s draw, and this game has none: write "hit" or "stand"',
    r"p\d+:?\s+(?:sm|mucks?)": (
        "is a muck, and this game has none: every hand still in is shown, "
        'so add the cards, such as "sm AsJs", or "sm -" for those dealt'
    ),
}
_LONGEST_CACHED = 40


@dataclass(frozen=True, slots=True)
class Deal:
    player: int
    card: Card | None

    def __str__(self) -> str:
        return f"d dh {label(self.player)} {write_cards([self.card])}"


@dataclass(frozen=True, slots=True)
class Play:
    player: int
    action: Action

    def __str__(self) -> str:
        return f"{label(self.player)} {self.action}"


@dataclass(frozen=True, slots=True)
class Show:
    player: int
    cards: tuple[Card | None, ...] | None
    """None is PHH's dash: the cards as they were dealt."""

    def __str__(self) -> str:
        return f"{label(self.player)} sm {'-' if self.cards is None else write_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class ParsedEntry:
    move: Deal | Play | Show | None
    """None when the entry is only commentary."""
    comment: str
    text: str
    """The canonical spelling of the whole entry."""


def parse_entry(text: str) -> ParsedEntry:
    # A large file repeats the same few thousand entries.
    return _cached_entry(text) if len(text) <= _LONGEST_CACHED else _entry(text)


def _entry(text: str) -> ParsedEntry:
    written, _, comment = (part.strip() for part in text.partition("#"))
    move = _move(written) if written else None
    return ParsedEntry(move, comment, f"{move or ''}{f' # {comment}' if comment else ''}".lstrip())


_cached_entry = lru_cache(maxsize=16384)(_entry)


def _move(text: str) -> Deal | Play | Show:
    if deal := _DEAL.fullmatch(text):
        cards = parse_cards(deal[2])
        if len(cards) != 1:
            raise NotationError("bad_action", f"{quoted(text)} must deal exactly one card")
        return Deal(int(deal[1]) - 1, cards[0])
    for pattern, what in _POKER_ONLY.items():
        if re.fullmatch(pattern, text, re.IGNORECASE):
            raise NotationError("bad_action", f"{quoted(text)} {what}")
    if not (by_player := _BY_PLAYER.fullmatch(text)):
        raise NotationError(
            "bad_action",
            f"{quoted(text)} is not an action: write a player and what they did, such as "
            '"p1 call", or a card dealt, such as "d dh p1 As"',
        )
    player = int(by_player[1]) - 1
    if not (show := _SHOW.fullmatch(by_player[2])):
        return Play(player, Action.parse(by_player[2]))
    if not show[1]:
        raise NotationError("bad_action", f'{quoted(text)} needs the cards, such as "sm AsJs"')
    return Show(player, None if show[1] in _DASHES else parse_cards(show[1]))
