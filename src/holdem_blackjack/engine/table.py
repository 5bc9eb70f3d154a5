"""A table between hands: seats, stacks and the button."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..model.checks import whole_number
from ..model.errors import Refused, bad_setting
from ..model.rules import DEFAULT_SEATS, MAX_CHIPS, MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules
from ..model.text import amount, quoted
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
            raise bad_setting("a player needs a name")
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
    seats, name_at = _next_lineup(table), {player.seat: player.name for player in table.players}
    names = tuple(name_at[seat] for seat in seats)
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


def _next_lineup(table: Table) -> list[int]:
    """The seats to deal in, from the button's left round to the button."""
    ready, last_button = _ready(table), table.button
    regulars = [player.seat for player in ready if not player.waiting]
    newcomers = [player.seat for player in ready if player.waiting]
    # The seat now held by whoever posted it.
    last_big_blind = {p.name: p.seat for p in table.players}.get(table.last_big_blind or "")
    if len(regulars) < 2:  # The game is only now starting, so nobody waits.
        regulars, newcomers = [*regulars, *newcomers], []
    if last_button is None:
        return sorted(regulars)

    def big_blind(lineup: list[int]) -> int:
        return lineup[table.rules.blinds(len(lineup))[1]]

    def moved_on(seats: Collection[int], steps: int = 1) -> list[int]:
        order = sorted(seats, key=lambda seat: (seat <= last_button, seat))
        return order[steps:] + order[:steps]

    seats = list(regulars)
    waiting = sorted(newcomers)
    if not table.wait_for_big_blind:
        if big_blind(everyone := moved_on([*seats, *waiting])) != last_big_blind:
            return everyone
        for seat in sorted(newcomers):
            if big_blind(moved_on([*seats, seat])) != last_big_blind:
                seats.append(seat)
                waiting.remove(seat)

    def with_waiting_big_blind(lineup: list[int]) -> list[int]:
        """Deal in the first player who is waiting between the small blind and the next seat."""
        for seat in sorted(waiting, key=lambda seat: (seat < lineup[0], seat)):
            is_next = (seat < lineup[0], seat) < (lineup[1] < lineup[0], lineup[1])
            if is_next and seat != last_big_blind:
                return [lineup[0], seat, *lineup[1:]]
        return lineup

    lineup = with_waiting_big_blind(moved_on(seats))
    if big_blind(lineup) == last_big_blind:
        return with_waiting_big_blind(moved_on(seats, steps=2))
    return lineup
