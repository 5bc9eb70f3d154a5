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
HoldReason = Literal["server_off", "too_few"]
SeatState = Literal[
    "playing", "folded", "all_in", "ready", "waiting", "sitting_out", "out_of_chips"
]


class RestoreView(Struct, gc=False):
    """The game was rolled back by restoring a backup."""

    at: float
    """When it was restored, in Unix seconds."""
    backup_at: float
    """When the backup was made, in Unix seconds."""
    hand: int
    """The number of the last hand that was kept."""
    called_off: bool
    """Whether a hand in progress was called off."""


class RoomView(Struct, gc=False):
    """`view.room`: the game's status and settings, the same for everyone at a table."""

    status: Status
    """A tournament becomes `"ended"` as soon as its last hand is over."""
    host: str
    """The `member` id of the host, or of the stand-in if there is one."""
    absent_host: str | None
    """The real host's `member` id while there is a stand-in; otherwise null."""
    locked: bool
    """A locked room admits nobody new, except the members of its club."""
    club: str | None
    """The id of the club whose game it is, or null."""
    ending: bool
    """Whether the game ends after this hand."""
    restored: RestoreView | None
    """Null unless the game was restored from a backup."""
    stakes: str
    """In words: `"ante 5, blinds 10/20"`."""
    house_rules: list[str]
    """A phrase for each way in which the rules differ from the standard game."""
    settings: FlatCashSettings | BriefTournamentSettings
    """In a tournament they omit `levels` and `payouts`, and add the current hand's stakes."""
    next_settings: FlatCashSettings | None
    """Null unless a change is waiting for the hand to end."""
    waiting_for: str | None
    """Why no hand is being dealt, as a sentence to show; otherwise null."""


class Total(Struct, gc=False):
    """The blackjack value of a player's cards."""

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
    """The smallest amount."""
    max: int
    """The largest amount."""
    default: int
    """The amount that `sit` uses if you omit `buy_in`."""


class Who(Struct, gc=False):
    """A person or a bot."""

    member: str
    """Their id within the room."""
    name: str
    """Their name in the room."""


class SeatRequestView(Who):
    """A request to take over a seat. `member` and `name` are those of its absent player."""

    code: int
    """For `answer_seat_request`. The requester sees it too, so the host can check who is asking."""


class WaitingView(Who):
    """A place on a cash game's waiting list."""

    connected: bool
    """Someone who has been gone for 30 seconds is passed over, and keeps their place."""
    held_ms: int | None
    """While a seat is held for them, the time left in which to `sit`; otherwise null."""


class EntryView(Struct, gc=False):
    """One entry in a tournament. A re-entry is a new one."""

    state: Literal["registered", "playing", "out", "finished"]
    """`"finished"` is for those with chips at the end."""
    table: int | None
    """The table's number while `state` is `"playing"`; otherwise null."""
    chips: int
    """The stack, as of the last finished hand."""
    place: int | None
    """While playing, the rank by chips. Once out, the finishing place, which can still drop while
    entry is open, and is null until every table has finished a hand-for-hand deal."""
    tied: bool
    """Whether that place is shared."""
    prize: int | None
    """Null until the player is out and entry has closed. After that it changes only if a no-show is
    withdrawn."""


class You(Who):
    """`view.you`: your own status in the room."""

    is_host: bool
    """Whether you are the host or the stand-in."""
    muted: bool
    """Whether the host has stopped you from chatting."""
    seat: int | None
    """Null for a spectator."""
    pending_chips: int
    """Chips to be added when the hand ends."""
    sitting_out: bool
    """Whether you are sitting out. Send `sit_in` to return."""
    timed_out: bool
    """Whether you are sitting out only because you ran out of time."""
    leaving: bool
    """Whether you give up your seat when the hand ends."""
    total: Total | None
    """Null unless you have cards."""
    to_call: int | None
    """The chips that a call would cost you now, even out of turn. Null if you cannot bet."""
    can_show: bool
    """Whether you may send `show` now."""
    can_next: bool
    """Whether the result is waiting for your `next`."""
    dealt_elsewhere: bool
    """Whether your seat's cards for this hand were dealt to another device, and are hidden here."""
    lost_seat: Who | None
    """Your former player, if the host gave your seat to another device. See `take_seat_back`."""
    seat_requests: list[SeatRequestView]
    """Open requests to take over a seat. Empty unless you are the host (not a stand-in)."""
    stand_in_ms: int | None
    """How long until `stand_in` works, or null. A club's organiser need not wait."""
    club_role: Literal["organiser", "member"] | None = None
    """Null unless you came in as a member of the room's club."""
    buy_in: BuyInRange | None = None
    """What `sit` or `add_chips` accepts now. Null if neither would, and in a tournament."""
    entry: EntryView | UnsetType | None = UNSET
    """In a tournament, your latest entry."""
    can_enter: bool | UnsetType = UNSET
    """In a tournament, whether you may enter or re-enter now, with `sit`."""
    withdrawn: bool | UnsetType = UNSET
    """In a tournament, whether you were withdrawn and need the host's `readmit` to enter."""
    re_entries_left: int | UnsetType = UNSET
    """In a tournament, how many more times you may re-enter."""


class BotNotice(Struct, frozen=True, gc=False):
    """Why one of the server's bots is not playing as itself."""

    kind: Literal["loading", "failed", "stand_in"]
    """`loading`: its turn waits. `failed`: it only checks, stands and folds. `stand_in`: the
    server no longer offers it, and `odds` plays for it."""
    text: str
    """The same as a sentence to show."""


class SeatView(Who):
    """An occupied seat in `view.seats`."""

    bot: str | None
    """Null for a person, the kind of one of the server's bots, or `"remote"` for a program."""
    connected: bool
    """Whether the player is connected. Always true for the server's bots."""
    state: SeatState
    """Players in the hand have one of the first three. `"waiting"` is waiting for the big blind."""
    sitting_out: bool
    """Whether they are sitting out, or will be after this hand."""
    stack: int
    """Their chips, not counting those already bet."""
    bet: int = 0
    """The chips that they have put in during this round."""
    cards: tuple[str, ...] = ()
    """The hole card, the up card, then hits. Empty if they were not dealt in."""
    drew: int | None = None
    """How many cards they hit; null before their draw."""
    last_action: Verb | None = None
    """Their latest action in this round, or null."""
    total: Total | None = None
    """Null until their hand is shown."""
    won: int = 0
    """Chips awarded, once the hand is over."""
    bot_notice: BotNotice | None = None
    """Null for a person, and for a bot that is playing as itself."""


class PotView(Struct, gc=False):
    """The main pot, or a side pot."""

    name: str
    """Such as `"main pot"`."""
    chips: int
    """The pot's size, without this round's bets."""
    seats: list[int]
    """The seats that can win it."""


class TurnClock(Struct, gc=False):
    """The clock of the player to act."""

    seconds: int
    """The turn's full length."""
    left_ms: int
    """The time left in the turn."""
    bank_ms: int
    """The player's time bank, used once `left_ms` runs out."""


class PotResult(Struct, gc=False):
    """Who won one pot."""

    name: str
    """Such as `"main pot"`."""
    chips: int
    """The pot's size."""
    winners: list[int]
    """The winners' seats."""
    shares: tuple[int, ...]
    """The chips won, in the order of `winners`."""
    text: str
    """Who won and why, as text to show. You are called "you"."""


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
    """The hand's number, counted across all the room's tables."""
    phase: Phase
    """Never `"showdown"` in a room: the hand goes straight to `"over"`."""
    button: int
    """The button's seat."""
    small_blind: int
    """The small blind's seat."""
    big_blind: int
    """The big blind's seat."""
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
    """The legal actions, in the same form as in `hbj replay --json`."""

    call: int | UnsetType = UNSET
    """In a betting round, the chips that it takes to call; 0 is a check."""
    raise_to: tuple[int, int] | UnsetType | None = UNSET
    """In a betting round, the least and the most to bet or raise to; null if you may not."""
    hit: bool | UnsetType = UNSET
    """In the draw, whether you may hit."""


class ChoiceView(Struct, gc=False):
    """One legal action. A bet or raise is given at its minimum size."""

    kind: Verb
    """The type of action."""
    action: str
    """The `action` to send in `act`."""
    label: str
    """Text for a button, such as `"Call 40"`."""
    amount: int
    """The chips to call, or the total to bet or raise to; otherwise 0."""
    all_in: bool
    """Whether it puts you all-in."""


class SizePreset(Struct, gc=False):
    """A suggested size for a bet or raise."""

    label: str
    """Such as `"Pot"`."""
    amount: int
    """The total to bet or raise to."""


class DecisionView(Struct, gc=False):
    """`view.decision`: your options on your turn."""

    id: str | int
    """Send it as `decision` in `act`. It is never reused, even after a restart, unless a backup is
    restored, so a `hit` sent twice draws one card. In a room it is always a string."""
    legal: LegalView
    """Has `call` and `raise_to` in a betting round, and `hit` in the draw."""
    choices: list[ChoiceView]
    """One for each type of action that is legal."""
    presets: list[SizePreset]
    """Suggested bet or raise sizes. Empty unless more than one size is legal."""
    hint: bool = False
    """Whether the coach will give a hint: only if all your opponents are the server's bots."""
    contest: Contest | UnsetType | None = UNSET
    """Only with `?record=1`. Near the money in a tournament, the other stacks and the prizes."""


class Person(Who):
    """A person or bot in `view.people`. In a cash game it includes their ledger figures."""

    bot: str | None
    """As `bot` in `view.seats`."""
    seat: int | None
    """Null for a spectator."""
    connected: bool
    """Whether they are connected. For one of the server's bots, whether it is seated."""
    muted: bool
    """Whether the host has stopped them from chatting."""
    removed: bool
    """Whether the host has barred them from the room."""
    withdrawn: bool
    """Whether the host has barred them from entering a tournament."""
    bought: int | UnsetType = UNSET
    """All the chips that they have brought in, the host's corrections included."""
    cashed_out: int | UnsetType = UNSET
    """All the chips that they have cashed out."""
    stack: int | UnsetType = UNSET
    """Their chips, as of the last finished hand."""
    net: int | UnsetType = UNSET
    """Their winnings. Over everyone, these sum to zero."""


class ChatLineView(Struct, gc=False):
    """A line in `view.chat`."""

    id: int
    """The line's number."""
    member: str | None
    """The sender's id. Null for the room's own notices, such as a corrected stack."""
    name: str | None
    """The sender's name. Null for the room's own notices."""
    text: str
    """What was said."""


class LevelClock(Struct, gc=False):
    """What is left of a tournament's level or break."""

    left_ms: int | None
    """The time left. Null if the level is measured in hands."""
    hands_left: int | None
    """The hands left. Null if the level is timed, and on a break."""
    running: bool
    """False while the clock is stopped."""


class PayoutRefit(Struct, gc=False):
    """A suggestion to pay fewer places, since the custom payouts were set for more entries."""

    paid: int
    """How many places the custom payouts pay."""
    payouts: list[float]
    """The percentages that would apply after `configure` with `"payouts": null`."""


class TournamentSummary(Struct, gc=False):
    """`view.tournament`: the tournament's progress."""

    version: int
    """When this changes, fetch the lobby again."""
    entries: int
    """The number of entries, re-entries included."""
    players_left: int
    """How many players are still in."""
    people_left: int
    """How many of those are not bots."""
    tables: int
    """How many tables are in play."""
    chips_in_play: int
    """The sum of all the stacks."""
    average_stack: int
    """Rounded down."""
    prize_pool: int
    """The sum of the prizes. Before the start, it assumes a full field."""
    paid: int
    """The number of places with a prize. Before the start, it assumes a full field."""
    level: NumberedLevel
    """The current level. Before the start, the first; on a break, the one just played."""
    next_level: NumberedLevel
    """The one after `level`."""
    on_break: bool
    """No hand is dealt during a break."""
    clock: LevelClock
    """For this level or break."""
    entry_open: bool
    """Whether players may still enter or re-enter."""
    hand_for_hand: bool
    """Whether each table waits for the others after every hand, as they do on the bubble."""
    final_table: bool
    """Whether several tables have come down to one."""
    ended_by: Literal["play", "chips", "icm", "cancelled"] | None
    """How the tournament ended, or will end while `view.room.ending` is true; otherwise null."""
    rematch: str | None
    """The rematch's room id, or null if there is none."""
    refit: PayoutRefit | None
    """Null unless the custom payouts pay too many places for the field, and nobody is out yet."""
    starts_at: float | None
    """When a club's tournament starts itself, in Unix seconds; otherwise null."""
    held: HoldReason | None
    """Why it did not start itself then, or null."""


class GameView(Struct, gc=False):
    """The `view` in a `state` message."""

    room: RoomView
    """The game's status and settings."""
    you: You
    """Your own status."""
    seats: list[SeatView | None]
    """By seat number; null for a free seat. A player knocked out of a tournament keeps seeing their
    table, and stays in this list, while the hand's result is shown."""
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
    """In a tournament, its progress."""
    waiting_list: list[WaitingView] | UnsetType = UNSET
    """In a cash game, who is waiting for a seat, in order."""
