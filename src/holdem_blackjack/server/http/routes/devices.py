"""The devices on which the caller is signed in."""

import asyncio
import re

from fastapi import Request, Response

from ....protocol.http import DeviceView, MyDevices
from ....store.people.devices import devices_of, sign_out
from ....store.people.guests import Guest
from ....store.people.keys import key_made_at
from ...limits import DEVICES_LISTED
from ...services import Services
from .. import cookies
from ..routing import AppServices, Caller, new_router
from ..user_agents import device_label

router = new_router("/api/v1/me/devices")


@router.get("")
async def list_devices(services: AppServices, guest: Caller) -> MyDevices:
    return await asyncio.to_thread(_my_devices, services, guest)


@router.delete("")
async def sign_out_other_devices(services: AppServices, guest: Caller) -> MyDevices:
    return await _sign_out(services, guest, guest.device, all_but=True)


@router.delete("/{device_id}")
async def sign_out_device(
    services: AppServices, guest: Caller, device_id: str, request: Request, response: Response
) -> MyDevices:
    if not re.fullmatch(r"[0-9a-f]{64}", device_id):  # Like any other that is not signed in.
        return await list_devices(services, guest)
    if device_id == guest.device and cookies.bearer_token(request) is None:
        known = await cookies.known_tokens(services.guests, request)
        cookies.remove(request, response, services.addresses, known)
    return await _sign_out(services, guest, device_id)


async def _sign_out(
    services: Services, guest: Guest, device: str, all_but: bool = False
) -> MyDevices:
    await asyncio.to_thread(sign_out, services.database, guest.id, device, all_but)
    await services.open_sockets.check(guest.id)
    return await list_devices(services, guest)


def _my_devices(services: Services, guest: Guest) -> MyDevices:
    devices = [
        DeviceView(
            id=device.id,
            label=device_label(device.user_agent),
            is_this=device.id == guest.device,
            signed_in_at=round(device.created_at),
            used_at=round(device.seen_at),
        )
        for device in devices_of(services.database, guest.id, guest.device, DEVICES_LISTED)
    ]
    made_at = key_made_at(services.database, guest.id)
    return MyDevices(devices, None if made_at is None else round(made_at))
