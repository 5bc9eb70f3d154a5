"""A room as one person may see it. `server/views` fills these in.

Seats are numbered from 0, clockwise. Cards are written as in records (`"Th"`), and a hidden one is
`"??"`. A `member` is a person's or a bot's id within the room. A field that is `UNSET` is left out.
Views hold no cycles, so `gc=False` spares the garbage collector from tracking them.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from ..engine.view import Contest
from ..model.events import Phase, Verb
from .settings import BriefTournamentSettings, FlatCashSettings, NumberedLevel

RoomKind = Literal["cash", "tournament"]
Status = Literal["lobby", "running", "paused", "ended"]
SeatState = Literal[
    "playing", "folded", "all_in", "ready", "waiting", "sitting_out", "out_of_chips"
]


class RestoreView(Struct, gc=False):
    """A restore has taken the game back to a backup."""

    at: float
    """When, in Unix seconds."""
    backup_at: float
    """When the backup was made, in Unix seconds."""
    hand: int
    """The last hand that stands."""
    called_off: bool
    """Whether a hand in progress was called off."""


class RoomView(Struct, gc=False):
    """`view.room`: what is the same for everyone at a table."""

    status: Status
    """A tournament is `"ended"` as soon as its last hand is."""
    host: str
    """The host's `member`."""
    absent_host: str | None
    """The `member` whom the host is standing in for."""
    locked: bool
    """A locked room admits nobody new."""
    ending: bool
    """Whether the game ends after this hand."""
    restored: RestoreView | None
    """Null unless a restore has taken the game back."""
    stakes: str
    """In words: `"ante 5, blinds 10/20"`."""
    house_rules: list[str]
    """A phrase for each way in which the rules differ from the standard game."""
    settings: FlatCashSettings | BriefTournamentSettings
    """A tournament's leave out `levels` and `payouts`, and add the stakes of the hand shown."""
    next_settings: FlatCashSettings | None
    """Null unless a change is waiting for the hand to end."""
    waiting_for: str | None
    """A sentence on why no hand is being dealt."""


class Total(Struct, gc=False):
    """What a player's cards are worth."""

    text: str
    """Such as `"soft 17"`."""
    total: int
    """With an ace counted as 11 where that does not bust."""
    soft: bool
    """Whether an ace is counted as 11."""
    bust: bool
    """Whether the total is over 21."""
    charlie: bool
    """Whether the hand is a Charlie."""


class BuyInRange(Struct, gc=False):
    """The chips that `sit` or `add_chips` accepts now."""

    min: int
    """The least."""
    max: int
    """The most."""
    default: int
    """What `sit` takes unless you name a sum."""


class Who(Struct, gc=False):
    """A person or a bot."""

    member: str
    """Their id within the room."""
    name: str
    """Their name in the room."""


class SeatRequestView(Who):
    """An absent player whose seat someone asks for."""

    code: int
    """The asker is shown the same."""


class EntryView(Struct, gc=False):
    """One stack's run through a tournament."""

    state: Literal["registered", "playing", "out", "finished"]
    """`"finished"` is for those with chips at the end."""
    table: int | None
    """Null unless it is playing."""
    chips: int
    """As of its last finished hand."""
    place: int | None
    """While it plays, its rank by chips. Once out, its place, which can still drop while entry is
    open, and is null until a hand-for-hand deal is over."""
    tied: bool
    """Whether that place is shared."""
    prize: int | None
    """Null until entry has closed and it is out. After that only a no-show's withdrawal changes
    it."""


class You(Who):
    """`view.you`: what is yours alone."""

    is_host: bool
    """Also true of a stand-in."""
    muted: bool
    """Whether the host has stopped you from chatting."""
    seat: int | None
    """Null for a spectator."""
    pending_chips: int
    """Chips to be added when the hand ends."""
    sitting_out: bool
    """Until you send `sit_in`."""
    leaving: bool
    """Whether you give up your seat when the hand ends."""
    total: Total | None
    """Null unless you have cards."""
    to_call: int | None
    """While a betting turn of yours may still come in this round, what calling would take."""
    can_show: bool
    """Whether `show` applies now."""
    can_next: bool
    """Whether `next` applies now."""
    dealt_elsewhere: bool
    """Your seat is in this hand, but its cards went to another device."""
    lost_seat: Who | None
    """Who you were, until the host gave that seat to another device. See `take_seat_back`."""
    seat_requests: list[SeatRequestView]
    """For the host, the seats that are asked for."""
    stand_in_ms: int | None
    """While you are seated and the host is not connected, how long until `stand_in` works."""
    buy_in: BuyInRange | None = None
    """Null if neither `sit` nor `add_chips` would take chips now, and in a tournament."""
    entry: EntryView | UnsetType | None = UNSET
    """In a tournament, your latest entry."""
    can_enter: bool | UnsetType = UNSET
    """In a tournament, whether `sit` would give you an entry."""
    withdrawn: bool | UnsetType = UNSET
    """In a tournament, whether the host must let you back before you can enter."""
    re_entries_left: int | UnsetType = UNSET
    """In a tournament, how many more you may make."""


class SeatView(Who):
    """Each of `view.seats`."""

    bot: str | None
    """Null for a person, the kind of one of the server's bots, or `"remote"` for a program."""
    connected: bool
    """Always true of the server's bots."""
    state: SeatState
    """The first three are for players in the hand. `"waiting"` is for the big blind."""
    sitting_out: bool
    """Also true of a player who is finishing a hand first."""
    stack: int
    """The chips in front of them."""
    bet: int = 0
    """The chips that they have put in during this round."""
    cards: tuple[str, ...] = ()
    """The hole card, the up card, then hits. Empty if they were not dealt in."""
    drew: int | None = None
    """How many cards they hit; null before their draw."""
    last_action: Verb | None = None
    """In this round."""
    total: Total | None = None
    """Null until their hand is shown."""
    won: int = 0
    """Chips awarded, once the hand is over."""


class PotView(Struct, gc=False):
    """The main pot, or a side pot."""

    name: str
    """Such as `"main pot"`."""
    chips: int
    """Without this round's bets."""
    seats: list[int]
    """Those who can win it."""


class TurnClock(Struct, gc=False):
    """The time of the person who is to act."""

    seconds: int
    """The turn's full length."""
    left_ms: int
    """What is left of it."""
    bank_ms: int
    """The time bank that follows."""


class PotResult(Struct, gc=False):
    """Who won one pot."""

    name: str
    """Such as `"main pot"`."""
    chips: int
    """All that it held."""
    winners: list[int]
    """Their seats."""
    shares: tuple[int, ...]
    """Each winner's chips."""
    text: str
    """Why they won, addressed to you."""


class HandResult(Struct, gc=False):
    """How a hand ended."""

    showdown: bool
    """False if all but one folded."""
    charlie: bool
    """Whether anyone showed a Charlie."""
    pots: list[PotResult]
    """The main pot first."""


class HandView(Struct, gc=False):
    """`view.hand`. A finished hand stays until the next is dealt, or a tournament's break."""

    number: int
    """Counted across the whole room."""
    phase: Phase
    """In a room it is never `"showdown"`."""
    button: int
    """Its seat."""
    small_blind: int
    """Its seat."""
    big_blind: int
    """Its seat."""
    actor: int | None
    """The seat that is to act."""
    pot: int
    """All the chips in the middle, this round's bets included."""
    pots: list[PotView]
    """The main pot first."""
    clock: TurnClock | None
    """Null while no clock is running."""
    result: HandResult | None
    """Null until the hand is over."""
    record: str | UnsetType = UNSET
    """Only if you connected with `?record=1`: the hand so far as you saw it, as `.hbj` text."""


class LegalView(Struct, gc=False):
    """What the rules allow, as `hbj replay --json` gives it."""

    call: int | UnsetType = UNSET
    """In a betting round, the chips that it takes to call; 0 is a check."""
    raise_to: tuple[int, int] | UnsetType | None = UNSET
    """In a betting round, the least and the most to bet or raise to; null if you may not."""
    hit: bool | UnsetType = UNSET
    """In the draw, whether you may hit."""


class ChoiceView(Struct, gc=False):
    """One legal action. A bet or raise is the smallest."""

    kind: Verb
    """As it would be announced."""
    action: str
    """What to send in `act`."""
    label: str
    """Such as `"Call 40"`."""
    amount: int
    """The chips to call, or the total to bet or raise to; otherwise 0."""
    all_in: bool
    """Whether it takes all that you have."""


class SizePreset(Struct, gc=False):
    """A size to offer for a bet or raise."""

    label: str
    """Such as `"Pot"`."""
    amount: int
    """The total to bet or raise to."""


class DecisionView(Struct, gc=False):
    """`view.decision`: it is your turn."""

    id: str | int
    """Names this one decision for good, across restarts too, so a `hit` sent twice draws one card.
    Only restoring a backup can bring it back. In a room it is always text."""
    legal: LegalView
    """`call` and `raise_to`, or else `hit`."""
    choices: list[ChoiceView]
    """One of each legal kind."""
    presets: list[SizePreset]
    """Empty unless there is a range of sizes."""
    hint: bool = False
    """Whether the coach would give one: all your rivals are the server's own bots."""
    contest: Contest | UnsetType | None = UNSET
    """Only with `?record=1`. Null except near a tournament's prizes."""


class Person(Who):
    """Each of `view.people`. In a cash game it is also their line of the ledger."""

    bot: str | None
    """As in their seat."""
    seat: int | None
    """Null for a spectator."""
    connected: bool
    """For one of the server's bots, whether it is seated."""
    muted: bool
    """Whether the host has stopped them from chatting."""
    removed: bool
    """Whether the host has barred them from the room."""
    withdrawn: bool
    """Whether the host has barred them from entering a tournament."""
    bought: int | UnsetType = UNSET
    """All the chips that they have brought in, the host's corrections included."""
    cashed_out: int | UnsetType = UNSET
    """All that they have taken out."""
    stack: int | UnsetType = UNSET
    """As of the last finished hand."""
    net: int | UnsetType = UNSET
    """Their winnings. Over everyone, these sum to zero."""


class ChatLineView(Struct, gc=False):
    """Each of `view.chat`."""

    id: int
    """The line's number."""
    member: str | None
    """Null for the room's own notices, such as a corrected stack."""
    name: str | None
    """Null for the room's own notices."""
    text: str
    """What was said."""


class LevelClock(Struct, gc=False):
    """What is left of a tournament's level or break. One of the first two is null."""

    left_ms: int | None
    """If it is measured in minutes."""
    hands_left: int | None
    """If it is measured in hands."""
    running: bool
    """False while the clock is stopped."""


class PayoutRefit(Struct, gc=False):
    """The host's payouts would pay too many of those who have entered."""

    paid: int
    """How many places they would pay."""
    payouts: list[float]
    """The fewer percentages that `"payouts": null` would pay."""


class TournamentSummary(Struct, gc=False):
    """`view.tournament`."""

    version: int
    """Changes when the lobby has."""
    entries: int
    """Re-entries included."""
    players_left: int
    """Those who are still in."""
    people_left: int
    """Those of `players_left` who are not bots."""
    tables: int
    """How many are in play."""
    chips_in_play: int
    """In all the stacks together."""
    average_stack: int
    """Rounded down."""
    prize_pool: int
    """Before the start, for a full field."""
    paid: int
    """The number of places with a prize. Before the start, for a full field."""
    level: NumberedLevel
    """Before the start, the first. On a break, the one just played."""
    next_level: NumberedLevel
    """The one after `level`."""
    on_break: bool
    """No hand is dealt during a break."""
    clock: LevelClock
    """For this level or break."""
    entry_open: bool
    """Whether players may still enter or re-enter."""
    hand_for_hand: bool
    """Whether the tables are dealing in step, just before the prizes."""
    final_table: bool
    """Whether several tables have come down to one."""
    ended_by: Literal["play", "chips", "icm", "cancelled"] | None
    """It is set already while `view.room.ending`."""
    rematch: str | None
    """The id of the rematch."""
    refit: PayoutRefit | None
    """Only until someone is out."""


class GameView(Struct, gc=False):
    """The `view` of a state."""

    room: RoomView
    """The game as a whole."""
    you: You
    """What is yours alone."""
    seats: list[SeatView | None]
    """Null for a free seat. A player who goes out of a tournament keeps seeing their table, and is
    shown in their seat, for as long as the result is."""
    hand: HandView | None
    """The hand in progress, or the last one."""
    decision: DecisionView | None
    """Null unless it is your turn."""
    people: list[Person]
    """In a cash game, everyone who is here or has played. In a tournament, only this table's
    players, the host and you."""
    chat: list[ChatLineView]
    """The last 50 lines, or 4,000 characters."""
    table: int | UnsetType | None = UNSET
    """In a tournament, the table whose seats, hand and decision these are. Before the start it is
    null, and there are no seats."""
    tournament: TournamentSummary | UnsetType = UNSET
    """In a tournament, its state in brief."""
