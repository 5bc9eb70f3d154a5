"""Which of a person's hands are second copies of others."""

from collections import defaultdict
from collections.abc import Hashable

from ....coach.stats.copies import SeenHands, hand_key
from ....records import HandRecord
from ....records.errors import Origin


class HeldHands:
    """`SeenHands`, for hands that are in sessions. Two players' views of a hand are both kept."""

    def __init__(self) -> None:
        self._seen: dict[int, SeenHands] = defaultdict(SeenHands)
        self._sessions: dict[Hashable, str] = {}

    def first_held_in(
        self, record: HandRecord, player: int, session: str, place: int | None
    ) -> str | None:
        """Notes it. Returns the session of an earlier copy, or None if this is the first."""
        held = self._sessions.setdefault((player, hand_key(record, player)), session)
        return None if self._seen[player].is_new(record, player, Origin(session, place)) else held
