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
    """Values that must still be current, or the message is refused with `changed`. Cash game keys:
    `hand` (the number of the hand in progress, or null) and `stack` (of the message's `member`, or
    else yours, as of the last finished hand). Tournament keys: `started`, `entries`, `level` (its
    number), `on_break`, `standings` (from `early-finish`), `no_show` (of the message's `member`)
    and `no_shows` (their `member` ids, sorted as text)."""


class Sit(Message, tag="sit"):
    """Take a seat, or rebuy if you are seated and broke. In a tournament: register, enter late or
    re-enter; while you have chips there, it is the same as `sit_in`."""

    seat: int | None = None
    """The seat to take. By default, any free one."""
    buy_in: int | None = None
    """The chips to bring. By default, `you.buy_in.default`."""
    wait: bool = False
    """If a cash game has no seat for you, join its waiting list. Send `sit` again once
    `you.buy_in` is not null."""


class Act(Message, tag="act"):
    """Take your turn. Refused with `stale_decision` if that decision is no longer current."""

    decision: str
    """The `id` of `view.decision`."""
    action: str
    """In record notation: `f`, `cc`, `cbr 80`, `hit` or `stand`."""


class AddChips(Message, tag="add_chips"):
    """Rebuy or top up, in a cash game."""

    chips: int
    """From `you.buy_in.min` to `you.buy_in.max`."""


class SitOut(Message, tag="sit_out"):
    """Miss hands, from the next one on. In a tournament you are still dealt in, and your turns are
    checked or folded at once."""


class SitIn(Message, tag="sit_in"):
    """Come back after sitting out."""


class Leave(Message, tag="leave"):
    """Cash out and watch; a hand that you are in is folded at your turn. Or leave the waiting
    list. In a tournament: unregister before the start; after it, the same as `sit_out`."""


class ShowHand(Message, tag="show"):
    """Show a hand that won uncontested."""


class NextHand(Message, tag="next"):
    """Dismiss the hand's result. Once all its connected players have, the next hand is dealt."""


class StandIn(Message, tag="stand_in"):
    """Act as host until the host returns, once they have been gone three minutes. A stand-in cannot
    use `make_host`, transfer a seat, or give the host as a message's `member`. In a club's room, an
    organiser becomes the host at once, and for good."""


class TakeSeatBack(Message, tag="take_seat_back"):
    """Reclaim the seat in `you.lost_seat`, giving up any other."""


class Chat(Message, tag="chat"):
    """Say something to the room."""

    text: str
    """One line."""


class Ping(Message, tag="ping"):
    """Ask for a `pong`."""


class Watch(Message, tag="watch"):
    """Switch this connection to another table of a tournament. A player with chips always sees
    their own."""

    table: Annotated[int, Meta(ge=0, lt=2**31)]
    """The table's number."""


class Start(Message, tag="start"):
    """Start or resume the game. Does nothing if it is running."""


class Pause(Message, tag="pause"):
    """Freeze the turn clock and deal no new hand. The current hand can be finished. A tournament's
    level clock stops too."""


class Configure(Message, tag="configure"):
    """Change settings. Once a tournament has started, only `name`, `clock`, `time_bank` and `pace`
    can change."""

    settings: SettingChanges
    """Only the settings to change."""


class AddBot(Message, tag="add_bot"):
    """Seat a bot. In a tournament, only while entry is open."""

    bot: str = "odds"
    """One of the `bots` in `GET /api/v1/defaults`."""
    seat: int | None = None
    """In a cash game. By default, any free one."""


class AboutMember(Message):
    """A host's message about one person or bot."""

    member: str
    """The person's or bot's `member` id."""


class Remove(AboutMember, tag="remove"):
    """Remove a bot, or bar a person from the room. A tournament also withdraws them."""


class Withdraw(AboutMember, tag="withdraw"):
    """Unregister a tournament's player; after the start, take their chips out of play once their
    hand ends. They stay in the room. A no-show's entry is void; anyone else's `sit` is refused
    with `withdrawn` until `readmit`. In a cash game: cash out a player who is not in the hand, or
    take someone off the waiting list. They may come back."""


class Readmit(AboutMember, tag="readmit"):
    """Allow a removed or withdrawn person back in."""


class MakeHost(AboutMember, tag="make_host"):
    """Hand the host's role to another person."""


class Mute(AboutMember, tag="mute"):
    """Stop a person from chatting."""

    muted: bool = True
    """False lets them chat again."""


class AdjustStack(AboutMember, tag="adjust_stack"):
    """Correct a stack in a cash game. Everyone is told."""

    chips: int
    """The chips to add; negative to remove."""


class Lock(Message, tag="lock"):
    """Lock the room, so that nobody new can enter."""

    locked: bool = True
    """False unlocks the room."""


class AnswerSeatRequest(Message, tag="answer_seat_request"):
    """Grant or refuse a request to take over an absent player's seat."""

    code: int
    """The request's `code`, from `you.seat_requests`."""
    grant: bool
    """True to hand over the seat, false to refuse."""


class NextLevel(Message, tag="next_level"):
    """End a tournament's level or break now."""


class RemoveNoShows(Message, tag="remove_no_shows"):
    """Withdraw everyone who is a `no_show` in a tournament's standings."""


class End(Message, tag="end"):
    """End the game once the hands in progress end. A cash game cashes everyone out. A tournament
    that has not started is called off."""

    now: bool = False
    """End at once, cancelling and refunding the hands in progress."""
    by: Literal["chips", "icm"] = "chips"
    """How a tournament's remaining prizes are shared."""
    cancel: bool = False
    """Cancel an earlier `end` that is still waiting for a hand to finish."""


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
