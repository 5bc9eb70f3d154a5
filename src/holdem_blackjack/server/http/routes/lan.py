"""Which of this computer's addresses goes into links. Only someone at this computer may ask."""

import asyncio

from fastapi import Request

from ....model.errors import Refused
from ....protocol.http import LanChoice, LanPick
from ..addresses import is_from_this_computer
from ..lan import Lan
from ..routing import AppServices, new_router

router = new_router("/api/v1")


@router.get("/lan")
async def lan_choice(services: AppServices, request: Request) -> LanChoice:
    if (lan := _lan_for(services, request)) is None:
        return LanChoice([], None)
    await asyncio.to_thread(lan.refresh)
    return LanChoice(lan.addresses, lan.host)


@router.put("/lan")
async def pick_address(services: AppServices, body: LanPick, request: Request) -> LanChoice:
    if (lan := _lan_for(services, request)) is None:
        raise Refused("not_host", "the address is chosen on the computer that runs hbj serve --lan")
    lan.pick(body.host)
    return LanChoice(lan.addresses, lan.host)


def _lan_for(services: AppServices, request: Request) -> Lan | None:
    addresses = services.addresses
    return addresses.lan if is_from_this_computer(request) and not addresses.public else None
