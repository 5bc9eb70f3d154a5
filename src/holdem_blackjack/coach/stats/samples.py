"""Which of the hands in some files count towards one player's statistics."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...records import HandRecord
from ...records.names import name_of
from ..heroes import candidates, known_players, player_in, usual_player
from .copies import SeenHands
from .facts import HandFacts, facts_of


@dataclass
class Sample:
    who: str | None
    """None if each hand is that of the one player whose cards it gives."""
    hands: list[tuple[HandRecord, int]] = field(default_factory=list)
    """Each with the player's place in it."""
    facts: list[HandFacts] = field(default_factory=list)
    copies: int = 0
    others: int = 0
    """Those that are unfinished, or do not give the player's cards."""


def sample_of(records: Sequence[HandRecord], who: str | None) -> Sample:
    sample, seen = Sample(_owner_of(records) if who is None else who), SeenHands()
    for record in records:
        player = player_in(record, sample.who)
        if player is None or not (facts := facts_of(record, player)):
            sample.others += 1
        elif seen.first_copy(record, player):
            sample.copies += 1
        else:
            sample.hands.append((record, player))
            sample.facts.append(facts)
    return sample


def _owner_of(records: Sequence[HandRecord]) -> str | None:
    """Where two players' views of one game are mixed, it is one of them and not both."""
    if who := usual_player(records):
        return who
    owners = candidates(records)
    for record in records:
        rivals = set(range(len(record.players or ()))) - set(known_players(record))
        if any(name_of(record, rival) in owners for rival in rivals):
            return owners[0]
    return None
