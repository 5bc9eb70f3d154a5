"""A hand as it was written down."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..engine.hand import Hand
from ..engine.view import View
from ..model.cards import Card
from ..model.checks import whole_number
from ..model.errors import GameError, bad_setting
from ..model.events import Acted, Dealt, Event, Phase, Showed, label
from ..model.rules import MAX_CHIPS, MAX_PLAYERS, STANDARD_RULES, Rules
from ..model.text import counted, quoted
from .errors import NOWHERE, Origin, RecordError
from .keys import check_extra_keys
from .notation import Deal, Play, Show, parse_entry


@dataclass(frozen=True, slots=True, kw_only=True)
class HandRecord:
    """Making or loading one checks its form only. `replay` is what runs the rules."""

    rules: Rules = STANDARD_RULES
    starting_stacks: tuple[int, ...]
    actions: tuple[str, ...]
    """In canonical spelling, commentary included."""
    players: tuple[str, ...] | None = None
    finishing_stacks: tuple[int, ...] | None = None
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)
    """Descriptive keys such as `event`, and the user's own, which begin with `_`."""
    _origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    def __post_init__(self) -> None:
        def keep(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        keep("starting_stacks", _stacks("starting_stacks", self.starting_stacks))
        seats = len(self.starting_stacks)
        if self.finishing_stacks is not None:
            keep("finishing_stacks", _stacks("finishing_stacks", self.finishing_stacks, seats))
        if self.players is not None:
            keep("players", _names(self.players, seats))
        check_extra_keys(self.extra)
        keep("actions", _canonical(self.actions, self._origin))

    @staticmethod
    def of(
        hand: Hand | View,
        *,
        players: Sequence[str] | None = None,
        extra: Mapping[str, object] | None = None,
    ) -> HandRecord:
        """Record a hand with all its cards, or a view with `??` for what its viewer never saw."""
        if isinstance(hand, Hand):
            starting, stacks, cards = hand.starting_stacks, hand.stacks, hand.cards
        else:
            starting = tuple(player.starting_stack for player in hand.players)
            stacks = tuple(player.stack for player in hand.players)
            cards = tuple(
                player.cards if index == hand.player else ()
                for index, player in enumerate(hand.players)
            )
        return HandRecord(
            rules=hand.rules,
            starting_stacks=starting,
            actions=actions_for(hand.history, cards),
            players=None if players is None else tuple(players),
            finishing_stacks=stacks if hand.phase is Phase.OVER else None,
            extra=dict(extra or {}),
        )


def origin_of(record: HandRecord) -> Origin:
    """Where it was read from. This is not an attribute, because it is not public."""
    return record._origin  # noqa: SLF001


def actions_for(
    history: Sequence[Event], known: Sequence[Sequence[Card | None]]
) -> tuple[str, ...]:
    """A history in notation. `known` has each player's cards, or none where they were hidden."""
    return tuple(str(move) for event in history if (move := _move_for(event, known)))


def _move_for(event: Event, known: Sequence[Sequence[Card | None]]) -> Deal | Play | Show | None:
    match event:
        case Dealt(player, index, card):
            return Deal(player, known[player][index] if known[player] else card)
        case Acted(player):
            return Play(player, event.action)
        case Showed(player, cards):
            return Show(player, cards)
    return None


def _list(key: str, value: object, example: str, seats: int | None = None) -> tuple[object, ...]:
    if not isinstance(value, list | tuple):
        raise bad_setting(f"{key} must be a list, such as {example}, not {quoted(value)}")
    if seats is not None and len(value) != seats:
        players = counted(seats, "player")
        raise bad_setting(f"{key} lists {len(value)}, but starting_stacks has {players}")
    return tuple(value)


def _stacks(key: str, value: object, seats: int | None = None) -> tuple[int, ...]:
    return tuple(
        whole_number(f"{label(player)}'s entry in {key}", stack, 0, MAX_CHIPS * MAX_PLAYERS)
        for player, stack in enumerate(_list(key, value, "[2000, 2000]", seats))
    )


def _names(value: object, seats: int) -> tuple[object, ...]:
    names = _list("players", value, '["North", "South"]', seats)
    for name in names:
        if not isinstance(name, str):
            raise bad_setting(f"players must be names in quotes, not {quoted(name)}")
    return names


def _canonical(actions: object, origin: Origin) -> tuple[str, ...]:
    entries = []
    for number, text in enumerate(_list("actions", actions, '["d dh p1 As"]'), 1):
        if not isinstance(text, str):
            reason = f"an action must be text in quotes, not {quoted(text)}"
            raise RecordError("bad_action", reason, origin, number)
        try:
            entries.append(parse_entry(text).text)
        except GameError as error:
            raise RecordError(error.code, error.message, origin, number) from None
    return tuple(entries)
