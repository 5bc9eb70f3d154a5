"""Each member's own address for the club's calendar. It stops working when they leave."""

import secrets
from dataclasses import dataclass, replace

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
        club, member = step.club, step.sender
        own = [feed for feed in club.calendar.feeds if club.member(feed.member) is member]
        if own and not self.replaces:
            return own[-1].key
        others = [feed for feed in club.calendar.feeds if feed not in own]
        feeds = (*others, Feed(member.id, self.new_key))
        step.change(calendar=replace(club.calendar, feeds=feeds))
        return self.new_key


def reader_of(club: Club, key: str) -> ClubMember:
    for feed in club.calendar.feeds:
        is_theirs = secrets.compare_digest(feed.key.encode(), key.encode(errors="replace"))
        if is_theirs and (member := club.member(feed.member)).is_active:
            return member
    raise no_such_club()
