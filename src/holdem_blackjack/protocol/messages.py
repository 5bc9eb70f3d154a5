"""What a client sends on a room's socket. The room's machine takes these as its commands."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

MAX_ID = 64

MessageId = Annotated[str, Meta(min_length=1, max_length=MAX_ID)] | int
SettingChanges = dict[str, Any]
"""Any of a game's settings. They are checked together with the settings that they change."""


class Message(Struct, kw_only=True, tag_field="type", omit_defaults=True):
    """The keys that any message may have."""

    id: MessageId | None = None
    """Makes the message safe to send again, after a lost reply or a restart. It is a whole number,
    or text of 1 to 64 characters; choose it at random. The room remembers the last 100 of yours
    that it carried out, and answers a repeat with a state and an `ack` without doing it twice.
    The same `id` on a different message is refused with `id_reused`."""
    expect: dict[str, Any] = field(default_factory=dict)
    """Facts that must still hold, or the message is refused with `changed`. In a cash game they
    are `hand` (the number of the hand in progress, or null) and `stack` (that of the message's
    `member` or else yours, as of the last finished hand). In a tournament they are `started`,
    `entries`, `level` (its number), `on_break`, `standings`, `no_show` (of the message's `member`)
    and `no_shows` (their `member` ids, sorted as text)."""


class Sit(Message, tag="sit"):
    """Take a seat, or rebuy if you are seated and broke. In a tournament: register, enter late or
    re-enter; while you have chips there, it is the same as `sit_in`."""

    seat: int | None = None
    """By default, any free one."""
    buy_in: int | None = None
    """By default, `you.buy_in.default`."""


class Act(Message, tag="act"):
    """Answer a decision. An answer to an old one is refused with `stale_decision`."""

    decision: str
    """The `id` of `view.decision`."""
    action: str
    """In record notation: `f`, `cc`, `cbr 80`, `hit` or `stand`."""


class AddChips(Message, tag="add_chips"):
    """Rebuy or top up, in a cash game."""

    chips: int
    """Within `you.buy_in`."""


class SitOut(Message, tag="sit_out"):
    """Miss hands, from the next one on. In a tournament you are still dealt in, and your turns are
    checked or folded at once."""


class SitIn(Message, tag="sit_in"):
    """Come back after sitting out."""


class Leave(Message, tag="leave"):
    """Cash out and watch; a hand that you are in is folded at your turn. In a tournament:
    unregister before the start; after it, the same as `sit_out`."""


class ShowHand(Message, tag="show"):
    """Show a hand that won uncontested."""


class NextHand(Message, tag="next"):
    """You have read the result. When all the players have, the next hand is dealt."""


class StandIn(Message, tag="stand_in"):
    """Be the host until the host, who has been gone three minutes, returns. A stand-in cannot use
    `make_host`, pass on a seat, or name the host as a `member`."""


class TakeSeatBack(Message, tag="take_seat_back"):
    """Become `you.lost_seat` again, giving up any other seat."""


class Chat(Message, tag="chat"):
    """Say something to the room."""

    text: str
    """One line."""


class Ping(Message, tag="ping"):
    """Ask for a `pong`."""


class Watch(Message, tag="watch"):
    """Show this connection another of a tournament's tables. A player with chips always sees their
    own."""

    table: Annotated[int, Meta(ge=0, lt=2**31)]
    """The table's number."""


class Start(Message, tag="start"):
    """Start, or resume. Harmless when running."""


class Pause(Message, tag="pause"):
    """Stop the turn clock, which keeps the seconds that were left, and deal no new hand. The
    present one can be finished. A tournament's level clock stops too."""


class Configure(Message, tag="configure"):
    """Change settings. Once a tournament has started, only `name`, `clock`, `time_bank` and `pace`
    can change."""

    settings: SettingChanges
    """Only those that are to change."""


class AddBot(Message, tag="add_bot"):
    """Seat a bot. In a tournament, only while entry is open."""

    bot: str = "odds"
    """One of the `bots` in `GET /api/v1/defaults`."""
    seat: int | None = None
    """In a cash game. By default, any free one."""


class AboutMember(Message):
    """What the host does to one person or bot."""

    member: str
    """Their id within the room."""


class Remove(AboutMember, tag="remove"):
    """Remove a bot, or bar a person from the room. A tournament also withdraws them."""


class Withdraw(AboutMember, tag="withdraw"):
    """Unregister a tournament's player; after the start, take their chips out of play once their
    hand ends. They stay in the room. A no-show's entry is void; anyone else's `sit` is refused
    with `withdrawn` until `readmit`."""


class Readmit(AboutMember, tag="readmit"):
    """Let back a person who was removed or withdrawn."""


class MakeHost(AboutMember, tag="make_host"):
    """Hand the host's role to another person."""


class Mute(AboutMember, tag="mute"):
    """Stop a person from chatting."""

    muted: bool = True
    """False lets them chat again."""


class AdjustStack(AboutMember, tag="adjust_stack"):
    """Correct a stack in a cash game. Everyone is told."""

    chips: int
    """To add, or to take off if negative."""


class Lock(Message, tag="lock"):
    """Admit nobody new."""

    locked: bool = True
    """False unlocks the room."""


class AnswerSeatRequest(Message, tag="answer_seat_request"):
    """Give a seat to whoever asked for it, as a link would, or refuse."""

    code: int
    """From `you.seat_requests`."""
    grant: bool
    """False refuses."""


class NextLevel(Message, tag="next_level"):
    """End a tournament's level or break now."""


class RemoveNoShows(Message, tag="remove_no_shows"):
    """Withdraw everyone who is a `no_show` in a tournament's standings."""


class End(Message, tag="end"):
    """End the game once the hands in progress end. A cash game cashes everyone out. A tournament
    that has not started is called off."""

    now: bool = False
    """Call off the hands in progress, and refund them."""
    by: Literal["chips", "icm"] = "chips"
    """How a tournament's remaining prizes are shared."""
    cancel: bool = False
    """Take back an end that is waiting for a hand."""


ConnectionMessage = Ping | Watch
"""These concern one connection, and never reach the room's machine."""
PlayerMessage = (
    Sit
    | Act
    | AddChips
    | SitOut
    | SitIn
    | Leave
    | ShowHand
    | NextHand
    | StandIn
    | TakeSeatBack
    | Chat
)
HostMessage = (
    Start
    | Pause
    | Configure
    | AddBot
    | Remove
    | Withdraw
    | Readmit
    | MakeHost
    | Mute
    | AdjustStack
    | Lock
    | AnswerSeatRequest
    | NextLevel
    | RemoveNoShows
    | End
)
ClientMessage = PlayerMessage | HostMessage | ConnectionMessage
