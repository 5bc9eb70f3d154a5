"""What to call a record's players."""

from ..model.events import label
from ..model.text import printable
from .record import HandRecord

_LONGEST = 40


def tidy_name(name: str) -> str:
    return printable(name.strip()[:_LONGEST])


def name_of(record: HandRecord, player: int) -> str:
    """The same in every hand of theirs, even if another player has it too."""
    return (tidy_name(record.players[player]) if record.players else "") or label(player)


def names_in(record: HandRecord) -> list[str]:
    """Names that tell the players apart."""
    names = [name_of(record, player) for player in range(len(record.starting_stacks))]
    return [
        name if names.count(name) == 1 else f"{name} {label(player)}"
        for player, name in enumerate(names)
    ]
