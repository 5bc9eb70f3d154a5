"""What the club's printed rule sheet says."""

from .....clubs.real_cards.house_notes import SetHouseNotes
from .....clubs.schedule.usual import settings_of
from .....narration.settings import house_rules_in_words
from .....protocol.clubs.real_cards import HouseNotes, RuleSheet
from .....protocol.views import RoomKind
from ..access import AsMember, AsOrganiser, club_router

router = club_router("/rule-sheet")


@router.get("")
async def rule_sheet(visit: AsMember, kind: RoomKind = "tournament") -> RuleSheet:
    rules = settings_of(visit.club, kind).rules
    return RuleSheet(rules, house_rules_in_words(rules), list(visit.club.house_notes))


@router.put("")
async def set_notes(visit: AsOrganiser, body: HouseNotes) -> HouseNotes:
    return HouseNotes("\n".join(await visit.send(SetHouseNotes(body.notes))))
