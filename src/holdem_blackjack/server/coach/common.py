"""What the coach's routes share."""

from typing import Annotated

from fastapi import Depends, Request

from ...model.errors import Refused
from ..routes.common import TheSite


async def refuse_at_a_table(site: TheSite, request: Request) -> None:
    guest = await site.guest_or_none(request)
    if guest and site.is_facing_a_person(guest.id):
        reason = "the coach keeps quiet while you are in a hand with another person; try after it"
        raise Refused("in_a_live_hand", reason)


NotAtATable = Annotated[None, Depends(refuse_at_a_table)]
