"""The `--against` option of `hbj advise` and `hbj review`."""

from ..coach.rivals import rivals_of
from ..model.errors import SettingsError
from ..model.events import label
from ..model.text import quoted
from ..records import HandRecord, RecordError
from ..records.names import names_in
from ..records.record import origin_of


def read_against(options: list[str]) -> dict[str, str]:
    """Each style, by player in lower case. The empty key is for everyone else."""
    rivals: dict[str, str] = {}
    for option in options:
        from ..bots.rivals import style_named  # Late, because it brings in NumPy and Numba.

        who, _, name = (part.strip() for part in option.lower().rpartition("="))
        style = style_named(name)
        if rivals.setdefault(who, style) != style:
            whom = quoted(who) if who else "every rival"
            reason = f"--against gives {whom} two styles; name each player, as in p2={name}"
            raise SettingsError("bad_setting", reason)
    return rivals


def rivals_by_seat(rivals: dict[str, str], record: HandRecord) -> dict[int, str]:
    """The option comes before what the record says of its bots."""
    names = list(enumerate(names_in(record)))
    seats = {name.lower(): seat for seat, name in names} | {label(seat): seat for seat, _ in names}
    if unknown := sorted(rivals.keys() - seats.keys() - {""}):
        raise RecordError(
            "no_such_player", f"it has no player {quoted(unknown[0])}", origin_of(record)
        )
    everyone = dict.fromkeys(seats.values(), rivals[""]) if "" in rivals else rivals_of(record)
    return everyone | {seats[who]: name for who, name in rivals.items() if who}
