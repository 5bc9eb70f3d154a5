"""The bots that a server's operator lists, with `hbj serve --bot LABEL=NAME`."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from ...bots import Bot
from ...bots.catalog import Seed
from ...bots.copies import copies_of
from ...bots.forfeit_log import ForfeitLog, how_to_repeat
from ...bots.forfeits import Forfeit
from ...bots.names import checked_name
from ...bots.outside.limits import checked_seconds
from ...bots.seating import seat_bot
from ...model.errors import bad_setting
from ...model.labels import with_label
from ...model.text import quoted
from ...server.room.house_bots import HouseBots, checked_label
from ..expert import is_expert, load_expert

log = logging.getLogger(__name__)


@contextmanager
def house_bots(listing: Sequence[str], seconds: float) -> Iterator[HouseBots]:
    checked_seconds(seconds)
    forfeits = ForfeitLog()

    def note(forfeit: Forfeit) -> None:
        # No detail, which might quote its cards to an operator who is in the hand.
        if forfeits.add(forfeit):
            told = (forfeit.bot, forfeit.cause, how_to_repeat(forfeit))
            log.warning("%s forfeited (%s). %s", *told, extra={"event": "bot_forfeited"})

    with ExitStack() as stack:

        def start(name: str, seed: Seed) -> Bot:
            if is_expert(name):
                load_expert()
            # What it prints is dropped, since that may name its cards too.
            seat = stack.enter_context(seat_bot(name, seed, seconds=seconds, output=lambda _: None))
            seat.on_forfeit = note
            stack.callback(setattr, seat, "on_forfeit", None)  # Being stopped is not a forfeit.
            return seat

        names = _names_in(listing).items()
        bots = {label: copies_of(name, None, start, ready=1) for label, name in names}
        with closing(HouseBots(bots)) as offered:
            yield offered
    for line in forfeits.totals():
        log.warning("%s", line, extra={"event": "bot_forfeits"})


def _names_in(listing: Sequence[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for item in listing:
        label, equals, name = item.partition("=")
        if not equals or ":" in label:
            raise bad_setting(
                f"--bot needs a label for visitors, as in mine=my_bot.py:MyBot, not {quoted(item)}"
            )
        label = checked_label(label, names)
        names[label] = checked_name(with_label(label, name))
    return names
