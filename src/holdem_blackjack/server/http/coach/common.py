"""What the coach's routes share."""

import re
from concurrent.futures import wait
from typing import Annotated, Literal

from fastapi import Depends, Path
from msgspec import Struct

from ....bots.expert import warmup
from ....model.errors import Refused
from ....records import HandRecord, RecordError
from ....records.record import origin_of
from ....store.people.history import OwnHand, Session
from ...background import Steps
from ...limits import COACHED_ACTIONS, LAST_HAND
from ...services import Services
from ...views.replays import bots_in
from ..heavy_work import RequestWork
from ..routing import AppServices, MaybeCaller

_SECONDS_BETWEEN_LOOKS = 0.01

People = Literal["expert", "never bluffs", "calls too much", "bluffs too much"]
"""How the coach takes a rival to play who is not a shipped bot."""


class Done(Struct):
    """A reply with nothing to say."""


def is_id(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9.]{1,64}", text) is not None


def check_size(record: HandRecord) -> None:
    if len(record.actions) > COACHED_ACTIONS:
        reason = f"the coach takes at most {COACHED_ACTIONS} actions in a hand"
        raise RecordError("too_large", reason, origin_of(record))


def rival_bots(hand: OwnHand) -> list[str | None]:
    """The shipped bot that each rival was, if any."""
    return [bot for player, bot in enumerate(bots_in(hand.record)) if player != hand.player]


async def expert_loaded(work: RequestWork) -> None:
    """Wait until it is. Otherwise the background thread would compile it, and hold up everyone
    else's requests meanwhile."""
    loading = warmup.readiness()

    def wait_in_steps() -> Steps[None]:
        while not wait([loading], _SECONDS_BETWEEN_LOOKS).done:
            yield

    if not loading.done():
        await work.run_steps(wait_in_steps())
    if not loading.result():
        reason = "the coach needs the expert bot, which failed to load; the server's log says why"
        raise Refused("expert_failed", reason)


def find_session(services: Services, guest: str, session_id: str) -> Session:
    if is_id(session_id) and (found := services.history.sessions(guest, 1, session_id)):
        return found[0]
    raise Refused("no_such_session", "you have no finished hands there")


async def refuse_at_a_table(services: AppServices, guest: MaybeCaller) -> None:
    if guest and await services.is_facing_a_person(guest.id):
        reason = "the coach keeps quiet while you are in a hand with another person; try after it"
        raise Refused("in_a_live_hand", reason)


NotAtATable = Annotated[None, Depends(refuse_at_a_table)]
HandNumber = Annotated[int, Path(ge=0, le=LAST_HAND)]
