"""What a drill is about, and at what kind of table."""

from dataclasses import dataclass
from typing import Literal, get_args

from ...engine.view import View
from ...model.errors import bad_setting
from ...model.events import Phase
from ...model.text import counted
from ...records import HandRecord, replay
from ...records.names import names_in
from ..assumptions import assumption
from ..habits.kinds import HabitName, habit_of
from ..rivals import CONTEXT_KEYS, rivals_of, with_prizes
from ..stats.facts import PositionName, position_of, positions_at
from ..verdicts import Verdict, assessment_of

Theme = Literal["opening", "draw", "bluffing", "facing"]
THEMES: tuple[Theme, ...] = get_args(Theme)

Depth = Literal["short", "medium", "deep"]
_STACKS_BB: dict[Depth, int] = {"short": 10, "medium": 25, "deep": 100}
_MEDIUM_FROM_BB, _DEEP_FROM_BB = 15, 50


@dataclass(frozen=True, slots=True)
class DrillKind:
    """None stands for any."""

    theme: Theme | None = None
    habit: HabitName | None = None
    seats: int | None = None
    position: PositionName | None = None
    depth: Depth | None = None

    def __post_init__(self) -> None:
        if self.seats and self.position and self.position not in positions_at(self.seats):
            raise bad_setting(f'a table of {self.seats} has no position "{self.position}"')

    @property
    def stack_bb(self) -> int:
        """Everyone's, in a fresh spot."""
        return _STACKS_BB[self.depth or "deep"]

    def fits(self, record: HandRecord) -> bool:
        """For a record that stops at the learner's turn."""
        seats, habit = len(record.starting_stacks), record.extra.get("_habit")
        if self.seats not in (None, seats) or self.habit not in (None, habit):
            return False
        if not (self.theme or self.position or self.depth):
            return True
        hand = replay(record)
        assert hand.actor is not None
        view = hand.view(hand.actor)
        return (
            self.theme in (None, theme_of(view))
            and self.position in (None, position_of(hand.actor, seats, record.rules))
            and self.depth in (None, depth_of(view))
        )


def theme_of(view: View) -> Theme:
    if view.phase is Phase.DRAW:
        return "draw"
    if view.phase is not Phase.ROUND_3:
        return "opening"
    return "bluffing" if view.score.bust else "facing"


def depth_of(view: View) -> Depth:
    """By the effective stack: the viewer's own, or the largest of a rival still in if less."""
    assert view.player is not None
    stacks = {n: seat.starting_stack for n, seat in enumerate(view.players) if not seat.folded}
    own = stacks.pop(view.player)
    depth_bb = min(own, max(stacks.values())) / view.rules.big_blind
    if depth_bb < _MEDIUM_FROM_BB:
        return "short"
    return "medium" if depth_bb < _DEEP_FROM_BB else "deep"


def setting_in_words(record: HandRecord, people: str) -> str:
    """What the answer depends on and the table does not show. Empty among experts, for chips."""
    hand = replay(record)
    view = with_prizes(hand.view(hand.actor), record)
    styles = {
        rival: style
        for rival, style in rivals_of(record, people).items()
        if rival != view.player and not view.players[rival].folded
    }
    said = [] if set(styles.values()) == {"expert"} else [assumption(styles, names_in(record))]
    if view.contest:
        left = counted(len(view.players) + len(view.contest.other_stacks), "player")
        said.append(
            f"The tournament has {left} left, for {counted(len(view.contest.prizes), 'prize')}."
        )
    return " ".join(said)


def mistake_as_drill(record: HandRecord, verdict: Verdict) -> HandRecord:
    """The hand up to that decision, with its rivals and prizes, and the habit that it showed."""
    spot = assessment_of(verdict)
    extra = {key: record.extra[key] for key in CONTEXT_KEYS if key in record.extra}
    extra["_habit"] = habit_of(spot, verdict.played)
    return HandRecord.of(spot.view, players=record.players, extra=extra)
