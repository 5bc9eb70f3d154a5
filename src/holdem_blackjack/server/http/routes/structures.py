"""Tournament structures: what they come to, their files, and those that people have saved."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import to_builtins

from ....model.errors import SettingsError
from ....rooms.texts import MAX_ROOM_NAME, clean_text
from ....rooms.tournament.plan import plan_for
from ....rooms.tournament.settings import TournamentSettings, changed_settings
from ....rooms.tournament.structure_files import MAX_FILE_BYTES, read_structure, write_structure
from ....store.people.structures import delete_structure, save_structure, structures_of
from ...services import Services
from ...ws.messages import check_filler
from .background import Background
from .common import AppServices, Body, Caller, Json, saved_as

router = APIRouter(prefix="/api/v1")

People = Annotated[int, Query(ge=0)]


@router.post("/structures/plan")
async def plan_structure(
    services: AppServices, body: Body, work: Background, people: People = 1
) -> Json:
    plan: Json = to_builtins(await work.run(plan_for, _settings_in(services, body), people))
    return plan


@router.post("/structures/read")
async def read_structure_file(
    services: AppServices, request: Request, work: Background, level_length: str = ""
) -> Json:
    data = bytearray()
    async for block in request.stream():
        data += block
        if len(data) > MAX_FILE_BYTES:
            break  # Enough for the reader to refuse it.
    settings = await work.run(read_structure, bytes(data), "", level_length)
    check_filler(settings, services.deps.bots)
    return {"settings": settings}


@router.post("/structures/write")
async def write_structure_file(services: AppServices, body: Body, work: Background) -> Response:
    text = await work.run(write_structure, _settings_in(services, body))
    return Response(text, media_type="text/plain", headers=saved_as("structure.toml"))


@router.get("/me/structures")
async def list_saved(services: AppServices, guest: Caller, work: Background) -> Json:
    saved = await work.run(structures_of, services.database, guest.id)
    return {"structures": [vars(structure) for structure in saved]}


@router.put("/me/structures")
async def save(services: AppServices, guest: Caller, body: Body, work: Background) -> Json:
    name, settings = _name_in(body), _settings_in(services, body.get("settings"))
    await asyncio.to_thread(save_structure, services.database, guest.id, name, settings)
    return await list_saved(services, guest, work)


@router.delete("/me/structures")
async def forget(services: AppServices, guest: Caller, body: Body, work: Background) -> Json:
    await asyncio.to_thread(delete_structure, services.database, guest.id, _name_in(body))
    return await list_saved(services, guest, work)


def _name_in(body: Json) -> str:
    return clean_text("a structure's name", body.get("name", ""), MAX_ROOM_NAME)


def _settings_in(services: Services, keys: object) -> TournamentSettings:
    """Unlike a game, a structure need not have a name."""
    if not isinstance(keys, dict):
        raise SettingsError("bad_setting", "settings must be an object")
    check_filler(keys, services.deps.bots)
    usual = TournamentSettings(name="Structure")
    if keys.get("name") in ("", None):
        return replace(changed_settings(usual, keys | {"name": usual.name}), name="")
    return changed_settings(usual, keys)
