"""Setting up a season, closing it, and opening it again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...model.checks import whole_number
from ...model.errors import Refused
from ...model.text import listed, quoted
from ...protocol.clubs.seasons import Formula
from ...protocol.views import RoomKind
from ...rooms.texts import MAX_ROOM_NAME, clean_text
from ..machine import Command, Step
from .standings import Summary, Table
from .state import MAX_GAMES, MAX_SEASONS, Scoring, Season, Title

_FORMULA_WORDS: dict[Formula, str] = {
    "linear": "a point for playing and for each player beaten",
    "square_root": "the square root formula",
    "logarithmic": "the logarithmic formula",
    "top_ten": "fixed points for the top ten",
}


def _replace_open_season(step: Step, *seasons: Season) -> None:
    step.change(seasons=(*step.club.seasons[:-1], *seasons))


def _season_name(typed: str) -> str:
    return clean_text("a season's name", typed, MAX_ROOM_NAME)


@dataclass(frozen=True)
class ChangeSeason(Command[None]):
    """New scoring applies to the games already played too."""

    number: int
    name: str
    scoring: Scoring

    def run(self, step: Step) -> None:
        step.club.require_open(self.number)
        season, name, best = step.club.season, _season_name(self.name), self.scoring.best
        if best is not None:
            whole_number("best", best, 1, MAX_GAMES)
        if name != season.name:
            step.note(f"renamed {season.name} to {name}")
        if self.scoring != season.scoring:
            counting = f"the best {best:,}" if best else "all"
            formula = _FORMULA_WORDS[self.scoring.formula]
            step.note(f"changed the points of {name} to {formula}, counting {counting} results")
        _replace_open_season(step, replace(season, name=name, scoring=self.scoring))


@dataclass(frozen=True)
class CloseSeason(Command[None]):
    """The leaders of each table get a title, and the next season opens with the same scoring."""

    number: int
    summary: Summary
    next_name: str = ""
    open_games: Sequence[str] = ()
    """The names of cash games that count already, and in which play could go on."""

    def run(self, step: Step) -> None:
        season = step.club.season_numbered(self.number)
        if season.closed_at is not None:
            return
        if self.number >= MAX_SEASONS:
            raise Refused("too_many", f"a club may have {MAX_SEASONS} seasons")
        if self.open_games:  # Their later hands could count in neither season.
            games = listed([quoted(name) for name in self.open_games])
            raise Refused("not_over", f"first end {games}, under Live now on the club's page")
        points = _titles("tournament", self.summary.tournaments)
        cash = _titles("cash", self.summary.cash)
        if not (points or cash):
            raise Refused("no_results", f"{season.name} has no results yet")
        name = _season_name(self.next_name.strip() or f"Season {self.number + 1}")
        closed = replace(season, closed_at=step.now, titles=points + cash)
        _replace_open_season(step, closed, Season(self.number + 1, name, season.scoring))
        step.note(f"closed {season.name}")
        for titles, what in (points, "on points"), (cash, "in cash games"):
            if names := [step.club.member(title.member).name for title in titles]:
                step.log.append(f"{listed(names)} won {season.name} {what}.")


def _titles(kind: RoomKind, table: Table) -> tuple[Title, ...]:
    return tuple(Title(leader.member, kind, leader.total) for leader in table.leaders)


@dataclass(frozen=True)
class ReopenSeason(Command[None]):
    """Undo a closing, for as long as the next season has no games."""

    number: int
    has_later_games: bool

    def run(self, step: Step) -> None:
        season, present = step.club.season_numbered(self.number), step.club.season
        if season.closed_at is None:
            return
        if self.has_later_games or present.number > self.number + 1:
            raise Refused("season_closed", f"{season.name} stays closed, since the next has games")
        reopened = replace(season, closed_at=None, titles=())
        step.change(seasons=(*step.club.seasons[:-2], reopened))
        step.note(f"reopened {season.name}")
