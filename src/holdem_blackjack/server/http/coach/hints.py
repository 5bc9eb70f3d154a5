"""The coach at a table of bots: a hint before a decision, and a tip after a hand."""

import msgspec
from msgspec import Struct

from ....bots.catalog import shipped_name
from ....bots.expert import warmup
from ....coach.assessing import assess
from ....coach.reasons import explain
from ....coach.verdicts import Verdict, assessment_of, is_mistake
from ....engine.view import View
from ....model.actions import Action
from ....model.errors import Refused
from ....narration.choices import action_in_words
from ....rooms.machine import actors_view
from ....rooms.presence import plays_only_bots
from ...views.verdicts import AssessmentView, assessment_view
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_router, readable_room
from .common import HandNumber, expert_loaded
from .hands import own_hand
from .reviews import review_and_remember

router = new_router("/api/coach")


class WarmUp(Struct):
    ready: bool


class Hint(AssessmentView):
    decision: str | None
    """The `id` of the decision that it is for."""


class Costliest(Struct):
    action: int
    played: str
    best: str
    """Both are labels, such as "Raise to 80"."""
    loss_bb: float


class Tip(Struct):
    decisions: int
    costliest: Costliest | None
    """Null if none was a mistake."""


@router.post("/warm-up")
async def warm_up() -> WarmUp:
    """`expert` is large and slow to load, so it waits until a page is about to need it."""
    return WarmUp(warmup.readiness().done())


@router.get("/rooms/{room_id}/hint")
async def give_hint(services: AppServices, guest: Caller, work: Background, room_id: str) -> Hint:
    room = await readable_room(services, room_id, guest)
    member = room.member_of(guest.id)
    table = member and room.table_of(member)
    hand = table and table.live_hand
    if not (member and table and hand) or hand.actor != table.player_in_hand(member):
        raise Refused("out_of_turn", "it is not your turn")
    if not plays_only_bots(room, member):
        raise _no_hints()
    names = [dealt.name for dealt in table.lineup]
    bots = (shipped_name(room.members[dealt.member].bot or "") for dealt in table.lineup)
    # The coach cannot ask a server's own bot how it plays, so it assumes what a review would.
    people = (await work.run(services.practice.progress, guest.id)).people
    rivals = {player: bot or people for player, bot in enumerate(bots)}
    await expert_loaded(work)
    return await work.run(_hint, actors_view(room, hand), names, rivals, table.decision_id)


@router.get("/rooms/{room_id}/hands/{number}/tip")
async def give_tip(
    services: AppServices, guest: Caller, work: Background, room_id: str, number: HandNumber
) -> Tip:
    """It keeps the hand's review, so the session's page has less to do."""
    room = await readable_room(services, room_id, guest)
    hand = await own_hand(services, guest, work, room_id, number)
    if not ((member := room.member_of(guest.id)) and plays_only_bots(room, member)):
        raise _no_hints()
    await expert_loaded(work)
    people = (await work.run(services.practice.progress, guest.id)).people
    verdicts = await work.run_steps(review_and_remember(services, guest.id, hand, people))
    worst = max(filter(is_mistake, verdicts), key=lambda verdict: verdict.loss_bb, default=None)
    return Tip(len(verdicts), _costliest(worst) if worst else None)


def _no_hints() -> Refused:
    return Refused("no_hints", "there are no hints in a game with other people")


def _costliest(verdict: Verdict) -> Costliest:
    def label(action: Action) -> str:
        return action_in_words(action, assessment_of(verdict).view).capitalize()

    return Costliest(verdict.action, label(verdict.played), label(verdict.best), verdict.loss_bb)


def _hint(view: View, names: list[str], rivals: dict[int, str], decision: str | None) -> Hint:
    spot = assess(view, rivals)
    assessed = assessment_view(spot, names, explain(spot, names))
    return Hint(**msgspec.structs.asdict(assessed), decision=decision)
