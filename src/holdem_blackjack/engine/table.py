"""A table between hands: seats, stacks and the button."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.checks import whole_number
from ..model.errors import Refused, SettingsError
from ..model.rules import DEFAULT_SEATS, MAX_CHIPS, MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules
from ..model.text import amount, quoted
from .button import next_lineup
from .hand import Hand


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    seat: int
    stack: int
    """During a hand, what the player began it with."""
    sitting_out: bool = False
    waiting: bool = True
    """Joined since the last hand, or missed it, and so may have to wait for the big blind."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """An immutable table. Each method returns the next table or raises `Refused`."""

    rules: Rules = STANDARD_RULES
    seats: int = DEFAULT_SEATS
    wait_for_big_blind: bool = True
    players: tuple[Player, ...] = ()
    """In seat order."""
    button: int | None = None
    """The seat that had the button in the latest hand."""
    last_big_blind: str | None = None
    dealt_in: tuple[str, ...] = ()
    """During a hand, the names of its players 0, 1, ...; otherwise empty."""

    def __post_init__(self) -> None:
        whole_number("seats", self.seats, MIN_PLAYERS, MAX_PLAYERS)

    def player(self, name: str) -> Player:
        for player in self.players:
            if player.name == name:
                return player
        raise Refused("not_seated", f"{quoted(name)} is not at the table")

    def join(self, name: str, chips: int, seat: int | None = None) -> Table:
        """Sit down in that seat, or in the first free one."""
        if not isinstance(name, str) or not name.strip():
            raise SettingsError("bad_setting", "a player needs a name")
        whole_number("a buy-in", chips, 1)
        if any(player.name == name for player in self.players):
            raise Refused("already_seated", f"{quoted(name)} is already at the table")
        free = sorted(set(range(self.seats)) - {player.seat for player in self.players})
        if not free:
            raise Refused("table_full", "every seat is taken")
        if seat is None:
            seat = free[0]
        elif whole_number("the seat", seat, 0, self.seats - 1) not in free:
            raise Refused("seat_taken", "that seat is taken")
        self._require_room_for(chips)
        players = sorted((*self.players, Player(name, seat, chips)), key=lambda p: p.seat)
        return replace(self, players=tuple(players))

    def leave(self, name: str) -> Table:
        """Give up the seat, taking `player(name).stack` away."""
        leaver = self._between_hands(name, "a player can leave only between hands")
        return replace(self, players=tuple(p for p in self.players if p is not leaver))

    def add_chips(self, name: str, chips: int) -> Table:
        """Rebuy or top up."""
        player = self._between_hands(name, "chips are added only between hands")
        self._require_room_for(whole_number("the chips to add", chips, 1))
        return self._with(replace(player, stack=player.stack + chips))

    def remove_chips(self, name: str, chips: int) -> Table:
        player = self._between_hands(name, "chips are taken off only between hands")
        if whole_number("the chips to take off", chips, 1) > player.stack:
            raise Refused("too_few_chips", f"the most you can take off is {amount(player.stack)}")
        return self._with(replace(player, stack=player.stack - chips))

    def sit_out(self, name: str) -> Table:
        """Keep the seat but miss hands, from the next one on."""
        return self._with(replace(self.player(name), sitting_out=True))

    def sit_in(self, name: str) -> Table:
        return self._with(replace(self.player(name), sitting_out=False))

    @property
    def can_start(self) -> bool:
        return not self.dealt_in and len(_ready(self)) >= MIN_PLAYERS

    def start_hand(self) -> tuple[Table, Hand]:
        """Move the button and begin a hand. Play it out, then pass it to `finish_hand`."""
        if self.dealt_in:
            raise Refused("hand_in_progress", "a hand is in progress")
        if not self.can_start:
            raise Refused("too_few_players", "a hand needs two players who have chips")
        table = with_button_moved(self)
        return table, Hand([self.player(name).stack for name in table.dealt_in], self.rules)

    def finish_hand(self, hand: Hand) -> Table:
        """Take the stacks from the finished hand."""
        if hand.starting_stacks != tuple(self.player(name).stack for name in self.dealt_in):
            raise Refused("wrong_hand", "that is not the hand in progress at this table")
        if not hand.is_over:
            raise Refused("hand_in_progress", "the hand is not over")
        stacks = dict(zip(self.dealt_in, hand.stacks, strict=True))
        players = tuple(
            Player(p.name, p.seat, stacks.get(p.name, p.stack), p.sitting_out, p.waiting)
            for p in self.players
        )
        return replace(self, players=players, dealt_in=())

    def _between_hands(self, name: str, reason: str) -> Player:
        if name in self.dealt_in:
            raise Refused("hand_in_progress", reason)
        return self.player(name)

    def _require_room_for(self, chips: int) -> None:
        # One player may win them all, and must still be able to start a hand.
        if chips + sum(player.stack for player in self.players) > MAX_CHIPS:
            raise Refused("too_many_chips", f"a table holds at most {amount(MAX_CHIPS)} chips")

    def _with(self, changed: Player) -> Table:
        players = tuple(changed if p.name == changed.name else p for p in self.players)
        return replace(self, players=players)


def _ready(table: Table) -> list[Player]:
    return [player for player in table.players if player.stack and not player.sitting_out]


def with_button_moved(table: Table) -> Table:
    """The table as its next hand begins."""
    ready = {player.seat: player for player in _ready(table)}
    seats = next_lineup(
        table.rules,
        regulars=[seat for seat, player in ready.items() if not player.waiting],
        newcomers=[seat for seat, player in ready.items() if player.waiting],
        last_button=table.button,
        last_big_blind={p.name: p.seat for p in table.players}.get(table.last_big_blind or ""),
        wait_for_big_blind=table.wait_for_big_blind,
    )
    names = tuple(ready[seat].name for seat in seats)
    players = (
        p if p.waiting == (p.seat not in seats) else replace(p, waiting=not p.waiting)
        for p in table.players
    )
    return replace(
        table,
        players=tuple(players),
        button=seats[-1],
        last_big_blind=names[table.rules.blinds(len(names))[1]],
        dealt_in=names,
    )
