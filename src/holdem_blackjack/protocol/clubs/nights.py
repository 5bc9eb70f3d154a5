"""A club's cash night, which may have several tables."""

from msgspec import Struct

from ..views import Status


class NightTable(Struct):
    """One of the night's tables. Each is a room."""

    number: int
    """Counted from 1, in the order in which they were opened."""
    room: str
    """The room's id."""
    status: Status
    """The room's."""
    players: int
    """How many are seated."""
    open_seats: int
    """How many more people could sit there, counting the seats of bots, who make way."""


class NightLine(Struct):
    """One person or bot in the night's ledger, summed over its tables."""

    name: str
    """Their name."""
    bot: str | None
    """As in `view.seats`."""
    bought: int = 0
    """All the chips that they have brought in."""
    cashed_out: int = 0
    """All the chips that they have cashed out."""
    stack: int = 0
    """Their chips, as of each table's last finished hand."""
    net: int = 0
    """Their winnings. Over everyone, these sum to zero."""


class Night(Struct):
    """`GET /api/v1/rooms/ID/night`."""

    tables: list[NightTable]
    """Those that have ended too."""
    ledger: list[NightLine]
    """The biggest winner first."""
    can_open_table: bool
    """Whether you may open another."""


class OpenTable(Struct):
    """The body of `POST /api/v1/clubs/ID/tables`."""

    beside: str
    """The id of one of the night's rooms, whose settings it takes."""
    number: int
    """The table to open. If it is open already, no other is."""
