"""Each member's own address for the club's calendar. It works while they hold their place."""

from dataclasses import dataclass, replace

from ...rooms.texts import is_secret
from ..machine import Command, Step
from ..state import Club, ClubMember, no_such_club
from .state import Feed


@dataclass(frozen=True)
class OfferFeed(Command[str]):
    """Answers with the sender's key. The new one is used if they have none, or want another."""

    SENDER = "member"
    new_key: str
    replaces: bool = False

    def run(self, step: Step) -> str:
        club, guest = step.club, step.guest
        assert guest is not None
        own = [feed for feed in club.calendar.feeds if feed.guest == guest]
        if own and not self.replaces:
            return own[-1].key
        others = [f for f in club.calendar.feeds if f.guest != guest and club.member_of(f.guest)]
        step.change(calendar=replace(club.calendar, feeds=(*others, Feed(guest, self.new_key))))
        return self.new_key


def move_feeds(step: Step, old: str, new: str) -> None:
    """When two guests become one."""
    calendar = step.club.calendar
    feeds = tuple(Feed(new, feed.key) if feed.guest == old else feed for feed in calendar.feeds)
    step.change(calendar=replace(calendar, feeds=feeds))


def reader_of(club: Club, key: str) -> ClubMember:
    for feed in club.calendar.feeds:
        if is_secret(key, feed.key) and (member := club.member_of(feed.guest)):
            return member
    raise no_such_club()
