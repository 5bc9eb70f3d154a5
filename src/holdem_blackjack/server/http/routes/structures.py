"""Tournament structures: what they come to, their files, and those that people have saved."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import Query, Request, Response

from ....protocol.http import MyStructures, Named, NamedStructure, StructureRead
from ....protocol.messages import SettingChanges
from ....protocol.settings import TournamentPlan
from ....rooms.texts import MAX_ROOM_NAME, clean_text
from ....rooms.tournament.plan import plan_for
from ....rooms.tournament.settings import TournamentSettings, changed_settings
from ....rooms.tournament.structure_files import MAX_FILE_BYTES, read_structure, write_structure
from ....store.people.structures import delete_structure, save_structure, structures_of
from ...decoding import normalise_fill_with
from ...services import Services
from ..heavy_work import Background
from ..routing import AppServices, Caller, SettingsBody, new_router, saved_as

router = new_router("/api/v1")

People = Annotated[int, Query(ge=0)]


@router.post("/structures/plan")
async def plan_structure(
    services: AppServices, body: SettingsBody, work: Background, people: People = 1
) -> TournamentPlan:
    return await work.run(plan_for, _settings_in(services, body), people)


@router.post("/structures/read")
async def read_structure_file(
    services: AppServices, request: Request, work: Background, level_length: str = ""
) -> StructureRead:
    data = bytearray()
    async for block in request.stream():
        data += block
        if len(data) > MAX_FILE_BYTES:
            break  # Enough for the reader to refuse it.
    settings = await work.run(read_structure, bytes(data), "", level_length)
    normalise_fill_with(settings, services.deps.bots)
    return StructureRead(settings)


@router.post("/structures/write")
async def write_structure_file(
    services: AppServices, body: SettingsBody, work: Background
) -> Response:
    text = await work.run(write_structure, _settings_in(services, body))
    return Response(text, media_type="text/plain", headers=saved_as("structure.toml"))


@router.get("/me/structures")
async def list_saved(services: AppServices, guest: Caller, work: Background) -> MyStructures:
    return MyStructures(await work.run(structures_of, services.database, guest.id))


@router.put("/me/structures")
async def save(
    services: AppServices, guest: Caller, body: NamedStructure, work: Background
) -> MyStructures:
    name, settings = _name_in(body), _settings_in(services, body.settings)
    await asyncio.to_thread(save_structure, services.database, guest.id, name, settings)
    return await list_saved(services, guest, work)


@router.delete("/me/structures")
async def forget(
    services: AppServices, guest: Caller, body: Named, work: Background
) -> MyStructures:
    await asyncio.to_thread(delete_structure, services.database, guest.id, _name_in(body))
    return await list_saved(services, guest, work)


def _name_in(body: Named | NamedStructure) -> str:
    return clean_text("a structure's name", body.name, MAX_ROOM_NAME)


def _settings_in(services: Services, keys: SettingChanges) -> TournamentSettings:
    """Unlike a game, a structure need not have a name."""
    normalise_fill_with(keys, services.deps.bots)
    usual = TournamentSettings(name="Structure")
    if keys.get("name") in ("", None):
        return replace(changed_settings(usual, keys | {"name": usual.name}), name="")
    return changed_settings(usual, keys)
