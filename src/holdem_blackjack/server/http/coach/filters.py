"""Which of a person's hands their statistics and habits are drawn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, Query

from ....coach.stats.copies import SeenHands
from ....coach.stats.results import stored_result_bb
from ....model.rules import MAX_PLAYERS, MIN_PLAYERS
from ....records.errors import Origin
from ....store.people.history import OwnHand
from ...background import Steps, in_steps
from ...services import Services
from .common import find_session, rival_bots

MOST_HANDS = 5000
_EVERYTHING = "all"
_DAY_SECONDS = 24 * 3600


@dataclass(frozen=True)
class HandFilter:
    session: str = ""
    """Empty for all their games, and "all" for the uploads as well."""
    seats: Annotated[int | None, Query(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None
    opponents: Literal["bots", "people"] | None = None
    days: Annotated[int | None, Query(ge=1, le=36_500)] = None

    def keeps(self, hand: OwnHand, now: float) -> bool:
        return (
            self.seats in (None, len(hand.record.starting_stacks))
            and self.opponents in (None, "people" if has_people(hand) else "bots")
            and (self.days is None or hand.at >= now - self.days * _DAY_SECONDS)
        )


Filtered = Annotated[HandFilter, Depends()]


@dataclass(frozen=True)
class ChosenHands:
    hands: list[OwnHand]
    """Each has a result. The oldest comes first."""
    unfinished: int
    copies: int
    cut_at: int | None
    """None unless only that many of the latest hands were read."""


def has_people(hand: OwnHand) -> bool:
    """Whether any rival was not one of the shipped bots."""
    return not all(rival_bots(hand))


def chosen_hands(services: Services, guest: str, wanted: HandFilter) -> Steps[ChosenHands]:
    read = yield from in_steps(_stored_hands(services, guest, wanted.session))
    seen, now = SeenHands(), services.node.now()
    hands, unfinished, copies = [], 0, 0
    # Those from rooms come first, so that an upload of one is the copy.
    for hand in sorted(read, key=lambda hand: hand.is_uploaded):
        if not wanted.keeps(hand, now):
            continue
        place = Origin(hand.session, hand.number)
        if stored_result_bb(hand.record, hand.player) is None:
            unfinished += 1
        elif hand.is_uploaded and seen.first_copy(hand.record, hand.player, place):
            copies += 1
        else:
            hands.append(hand)
            if not hand.is_uploaded:
                seen.add(hand.record, place)
        yield
    if wanted.session in ("", _EVERYTHING):
        hands.sort(key=lambda hand: hand.at)
    cut_at = MOST_HANDS if len(read) >= MOST_HANDS else None
    return ChosenHands(hands[-MOST_HANDS:], unfinished, copies, cut_at)


def _stored_hands(services: Services, guest: str, session: str) -> Iterator[OwnHand]:
    if session and session != _EVERYTHING:
        find_session(services, guest, session)
        yield from services.history.hands(guest, session, MOST_HANDS)
        return
    yield from services.history.hands(guest, None, MOST_HANDS)
    left = MOST_HANDS
    for each in services.history.sessions(guest, None) if session else ():
        if each.kind == "upload" and left > 0:
            yield from services.history.hands(guest, each.id, left)
            left -= each.hands
