"""A hint at the table, where the others are all bots; and loading `expert` ahead of one."""

import msgspec
from msgspec import Struct

from ....bots.expert.warmup import readiness
from ....coach.assessing import assess
from ....coach.reasons import explain
from ....engine.view import View
from ....model.errors import Refused
from ....rooms.machine import actors_view
from ....rooms.presence import plays_only_bots
from ...views.verdicts import AssessmentView, assessment_view
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router, readable_room
from .common import expert_loaded

router = new_router("/api/coach")


class WarmUp(Struct):
    ready: bool


class Hint(AssessmentView):
    decision: str | None
    """The `id` of the decision that it is for."""


@router.post("/warm-up")
async def warm_up(services: AppServices) -> WarmUp:
    """`expert` is large and slow to load, so it waits until a page is about to need it."""
    services.expert_readiness = ready = readiness()
    return WarmUp(ready.is_set())


@router.get("/rooms/{room_id}/hint")
async def give_hint(services: AppServices, guest: Caller, work: Background, room_id: str) -> Hint:
    room = await readable_room(services, room_id, guest)
    member = room.member_of(guest.id)
    table = member and room.table_of(member)
    hand = table and table.live_hand
    if not (member and table and hand) or hand.actor != table.player_in_hand(member):
        raise Refused("out_of_turn", "it is not your turn")
    if not plays_only_bots(room, member):
        raise Refused("no_hints", "there are no hints in a game with other people")
    names = [dealt.name for dealt in table.lineup]
    await expert_loaded(services, work)
    return await work.run(_hint, actors_view(room, hand), names, table.decision_id)


def _hint(view: View, names: list[str], decision: str | None) -> Hint:
    spot = assess(view)
    assessed = assessment_view(spot, names, explain(spot, names))
    return Hint(**msgspec.structs.asdict(assessed), decision=decision)
