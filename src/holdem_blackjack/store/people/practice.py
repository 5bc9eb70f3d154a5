"""Each person's progress, and the drills that they have yet to get right."""

import secrets
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from sqlalchemy import Connection, delete, func, insert, select, update

from ...records import HandRecord, dumps, loads
from ..db import schema
from ..db.database import Database
from ..documents.codec import read_document, write_document

MOST_KEPT = 300
_MOST_UNANSWERED = 10
_ANSWERS_BEFORE_IT_RETURNS = 3
_RECENT = 20

TutorialStage = Literal["new", "skipped", "done"]
_TUTORIAL_STAGES = get_args(TutorialStage)

_drills = schema.drills
_IS_A_MISTAKE = _drills.c.source != "new"


@dataclass
class ThemeScore:
    answered: int = 0
    right: int = 0
    loss_bb: float = 0.0
    recent: list[float] = field(default_factory=list)

    def __add__(self, later: "ThemeScore") -> "ThemeScore":
        return ThemeScore(
            self.answered + later.answered,
            self.right + later.right,
            self.loss_bb + later.loss_bb,
            [*self.recent, *later.recent][-_RECENT:],
        )


@dataclass
class Progress:
    """Stored as it is, so its attributes and those of its scores are keys of the format."""

    tutorial: TutorialStage = "new"
    hints: bool = False
    scores: dict[str, ThemeScore] = field(default_factory=dict)
    """By theme."""
    people: str = "expert"
    """The style that the coach assumes for rivals who are not shipped bots."""

    @property
    def answered(self) -> int:
        return sum(score.answered for score in self.scores.values())


@dataclass(frozen=True)
class Drill:
    id: str
    theme: str
    source: Literal["new", "missed", "own"]
    """A "missed" drill was answered wrongly, and an "own" one is from a hand that was played."""
    record: HandRecord
    loss_bb: float = 0.0


class PracticeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def progress(self, guest: str) -> Progress:
        with self._database.reading() as connection:
            return _progress(connection, guest)

    def choose(self, guest: str, choices: dict[str, Any]) -> None:
        """Set any attribute of `Progress` but its scores."""
        with self._database.writing_for(guest) as connection:
            progress = _progress(connection, guest)
            vars(progress).update(choices)
            _keep_progress(connection, guest, progress)

    def mistakes_waiting(self, guest: str) -> int:
        query = select(func.count()).where(_drills.c.guest == guest, _IS_A_MISTAKE)
        with self._database.reading() as connection:
            return connection.execute(query).scalar_one()

    def mistakes(self, guest: str) -> list[Drill]:
        query = select(_drills).where(_drills.c.guest == guest, _IS_A_MISTAKE)
        with self._database.reading() as connection:
            return [_drill(row) for row in connection.execute(query.order_by(_drills.c.id))]

    def add_mistakes(
        self, guest: str, session: str, drills: Iterable[Drill], in_place_of: Collection[str] = ()
    ) -> None:
        """`in_place_of` has the ids from an earlier review. One that was put right stays away."""
        # Built first, since every room's commit may be waiting for this transaction.
        rows = {drill.id: _row(guest, drill) | {"session": session} for drill in drills}
        if not (rows or in_place_of):
            return
        replaced = delete(_drills).filter_by(guest=guest).returning(_drills.c.id)
        replaced = replaced.where(_drills.c.id.in_({*rows, *in_place_of}))
        with self._database.writing_for(guest) as connection:
            put_right = {*in_place_of} - {*connection.scalars(replaced)}
            if waiting := [row for name, row in rows.items() if name not in put_right]:
                connection.execute(insert(_drills), waiting)
            _trim_mistakes(connection, guest, {row["theme"] for row in waiting})

    def ask_new(self, guest: str, theme: str, record: HandRecord, now: float) -> Drill:
        drill = Drill(secrets.token_hex(8), theme, "new", record)
        with self._database.writing_for(guest) as connection:
            connection.execute(insert(_drills), _row(guest, drill) | {"asked_at": now})
            _trim(connection, guest, ~_IS_A_MISTAKE, _drills.c.asked_at, _MOST_UNANSWERED)
        return drill

    def mistakes_in_turn(self, guest: str, only_due: bool) -> Iterator[Drill]:
        """Those that have waited longest first, and of those the costliest."""
        query = select(_drills).where(_drills.c.guest == guest, _IS_A_MISTAKE)
        query = query.order_by(_drills.c.due, _drills.c.loss_bb.desc(), _drills.c.id)
        with self._database.reading() as connection:
            if only_due:
                query = query.where(_drills.c.due <= _progress(connection, guest).answered)
            rows = connection.execute(query).all()
        return map(_drill, rows)

    def ask_again(self, guest: str, drill: Drill, now: float) -> None:
        with self._database.writing_for(guest) as connection:
            due = _progress(connection, guest).answered + _ANSWERS_BEFORE_IT_RETURNS
            asked = update(_drills).values(asked_at=now, due=due)
            connection.execute(asked.filter_by(guest=guest, id=drill.id))

    def drill(self, guest: str, drill_id: str) -> Drill | None:
        with self._database.reading() as connection:
            row = connection.execute(select(_drills).filter_by(guest=guest, id=drill_id)).first()
        return _drill(row) if row else None

    def answer(self, guest: str, drill: Drill, mistake_bb: float) -> None:
        """`mistake_bb` is 0 for a right answer. Only the first since it was asked counts."""
        source = "missed" if drill.source == "new" else drill.source
        again = update(_drills).values(
            source=source, loss_bb=mistake_bb, asked_at=None, record=dumps(drill.record)
        )
        with self._database.writing_for(guest) as connection:
            progress = _progress(connection, guest)
            due = progress.answered + 1 + _ANSWERS_BEFORE_IT_RETURNS
            query = again.values(due=due) if mistake_bb else delete(_drills)
            query = query.filter_by(guest=guest, id=drill.id)
            if not connection.execute(query.where(_drills.c.asked_at.is_not(None))).rowcount:
                return
            score = ThemeScore(1, int(not mistake_bb), mistake_bb, [mistake_bb])
            progress.scores[drill.theme] = progress.scores.get(drill.theme, ThemeScore()) + score
            _keep_progress(connection, guest, progress)
            _trim_mistakes(connection, guest, [drill.theme])


def merge_progress(connection: Connection, old: str, new: str) -> None:
    """Add the old guest's to the new one's."""
    if (added := _progress(connection, old)) == Progress():
        return
    progress = _progress(connection, new)
    progress.tutorial = max(progress.tutorial, added.tutorial, key=_TUTORIAL_STAGES.index)
    progress.hints |= added.hints
    if progress.people == Progress.people:
        progress.people = added.people
    for theme, score in added.scores.items():
        progress.scores[theme] = score + progress.scores.get(theme, ThemeScore())
    _keep_progress(connection, new, progress)


def _progress(connection: Connection, guest: str) -> Progress:
    text = connection.scalar(select(schema.progress.c.document).filter_by(guest=guest))
    return read_document(text, Progress, "your progress") if text else Progress()


def _keep_progress(connection: Connection, guest: str, progress: Progress) -> None:
    connection.execute(delete(schema.progress).filter_by(guest=guest))
    row = {"guest": guest, "document": write_document(progress)}
    connection.execute(insert(schema.progress), row)


def _row(guest: str, drill: Drill) -> dict[str, Any]:
    return vars(drill) | {"guest": guest, "due": 0, "record": dumps(drill.record)}


def _drill(row: Any) -> Drill:
    return Drill(row.id, row.theme, row.source, loads(row.record)[0], row.loss_bb)


def _trim_mistakes(connection: Connection, guest: str, themes: Iterable[str]) -> None:
    """By theme, or the large mistakes of round 3 would crowd out every early one."""
    for theme in themes:
        kind = _IS_A_MISTAKE & (_drills.c.theme == theme)
        _trim(connection, guest, kind, _drills.c.loss_bb, MOST_KEPT)


def _trim(connection: Connection, guest: str, kind: Any, rank: Any, most: int) -> None:
    theirs = (_drills.c.guest == guest, kind)
    kept = select(_drills.c.id).where(*theirs).order_by(rank.desc(), _drills.c.id).limit(most)
    connection.execute(delete(_drills).where(*theirs, _drills.c.id.not_in(kept)))
