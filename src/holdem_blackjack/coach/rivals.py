"""What a record says of the hand's setting: who the rivals were, and the prizes at stake."""

from ..bots.catalog import shipped_name
from ..bots.forfeits import with_contest
from ..engine.view import View
from ..model.errors import SettingsError
from ..model.text import counted
from ..records import HandRecord, RecordError
from ..records.record import origin_of

CONTEXT_KEYS = ("_bots", "_prizes", "_other_stacks")
"""A copy of a hand needs these keys to be judged as the hand was."""
_MOST_LISTED = 10_000


def rivals_of(record: HandRecord, people: str = "expert") -> dict[int, str]:
    """By player: the shipped bot that they were, or else the style assumed for people."""
    seats = len(record.starting_stacks)
    bots = record.extra.get("_bots", [""] * seats)
    if not isinstance(bots, list | tuple) or [type(bot) for bot in bots] != [str] * seats:
        reason = f'_bots must list {counted(seats, "name")} in quotes, with "" for a person'
        raise RecordError("bad_setting", reason, origin_of(record))
    return {player: shipped_name(bot) or people for player, bot in enumerate(bots)}


def with_prizes(view: View, record: HandRecord) -> View:
    for key in ("_prizes", "_other_stacks"):
        if isinstance(listed := record.extra.get(key), list | tuple) and len(listed) > _MOST_LISTED:
            reason = f"{key} may list at most {_MOST_LISTED:,} numbers"
            raise RecordError("too_large", reason, origin_of(record))
    try:
        return with_contest(view, record)
    except SettingsError as error:
        raise RecordError(error.code, error.message, origin_of(record)) from None
