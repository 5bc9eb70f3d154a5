"""What to call a record's players."""

from ..model.events import label
from ..model.text import printable
from .record import HandRecord


def names_in(record: HandRecord) -> list[str]:
    """Printable names that tell the players apart."""
    names = [printable(name.strip()[:40]) for name in record.players or ()]
    if not names:
        return [label(player) for player in range(len(record.starting_stacks))]
    return [
        name if name and names.count(name) == 1 else f"{name} {label(player)}".strip()
        for player, name in enumerate(names)
    ]
