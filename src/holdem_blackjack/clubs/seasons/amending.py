"""Leaving a game out, and correcting its results. Both are noted on the game and in the log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...model.checks import whole_number
from ...model.errors import Refused
from ...model.text import amount, ordinal, quoted
from ...protocol.clubs.seasons import ResultChange
from ...protocol.settings import MAX_FIELD
from ...rooms.texts import MAX_CHAT, clean_text
from ..machine import Command, Step
from ..state import Club
from .games import (
    Amendment,
    Game,
    RecordedGame,
    Result,
    best_first,
    in_big_blinds,
    with_gaps_closed,
)
from .state import MAX_AMENDMENTS

_MOST_CHIPS = 10**13
"""So that hundredths of a big blind stay exact in a browser."""
_MOST_CHANGES_LISTED = 20


def _noted(step: Step, recorded: RecordedGame, deed: str, reason: str) -> RecordedGame:
    if len(recorded.amendments) >= MAX_AMENDMENTS:
        raise Refused("too_many", f"a game may be changed {MAX_AMENDMENTS} times")
    step.note(deed)
    if reason.strip():
        step.log[-1] += f" Reason: {clean_text('the reason', reason, MAX_CHAT)}"
    return replace(recorded, amendments=(*recorded.amendments, Amendment(step.now, step.log[-1])))


@dataclass(frozen=True)
class LeaveOut(Command[RecordedGame]):
    recorded: RecordedGame
    left_out: bool
    reason: str = ""

    def run(self, step: Step) -> RecordedGame:
        step.club.require_open(self.recorded.season)
        if self.left_out == self.recorded.left_out:
            return self.recorded
        game = quoted(self.recorded.game.name)
        deed = f"left {game} out of the season" if self.left_out else f"counted {game} again"
        return _noted(step, replace(self.recorded, left_out=self.left_out), deed, self.reason)


@dataclass(frozen=True)
class Correct(Command[RecordedGame]):
    recorded: RecordedGame
    changes: Sequence[ResultChange]
    reason: str = ""

    def run(self, step: Step) -> RecordedGame:
        club, game = step.club, self.recorded.game
        club.require_open(self.recorded.season)
        if game.is_open:
            raise Refused("not_over", "end this game before you correct it")
        lines: dict[int, Result] = dict(enumerate(game.results))
        for number, change in enumerate(self.changes, len(lines)):
            if change.line is None:
                lines[number] = _changed(club, game, _new_line(club, lines, change), change)
            elif change.line not in lines:
                raise Refused("no_such_line", f"this game has no line {quoted(change.line)}")
            elif change.remove:
                del lines[change.line]
            else:
                lines[change.line] = _changed(club, game, lines[change.line], change)
        _check(list(lines.values()))
        lines = dict(zip(lines, with_gaps_closed(list(lines.values())), strict=True))
        if not (words := list(_differences(club, game, lines))):
            raise Refused("no_change", "nothing is different from the present results")
        if len(words) > _MOST_CHANGES_LISTED:
            words[_MOST_CHANGES_LISTED:] = [f"and {len(words) - _MOST_CHANGES_LISTED} more"]
        game = replace(game, results=best_first(lines.values()))
        corrected = replace(self.recorded, game=game, is_corrected=True)
        deed = f"corrected {quoted(game.name)}: {'; '.join(words)}"
        return _noted(step, corrected, deed, self.reason)


def _new_line(club: Club, lines: dict[int, Result], change: ResultChange) -> Result:
    member = club.member(change.member or "")
    if any(line.member and club.member(line.member) is member for line in lines.values()):
        raise Refused("already_listed", f"{member.name} already has a result in this game")
    return Result(name=member.name, member=member.id)


def _changed(club: Club, game: Game, old: Result, change: ResultChange) -> Result:
    def number(what: str, value: int | None, present: int, least: int, most: int) -> int:
        label = f"{name_of(club, old)}'s {what}"
        return whole_number(label, present if value is None else value, least, max(most, present))

    if change.member and old.is_bot:
        raise Refused("is_a_bot", f"{old.name} is a bot, and bots earn nothing")
    if change.member is not None:
        old = replace(old, member=club.member(change.member).id if change.member else None)
    if game.kind == "tournament":
        place = number("place", change.place, old.place or 0, 1, 2 * MAX_FIELD)
        prize = number("prize", change.prize, old.prize, 0, _MOST_CHIPS)
        return replace(old, place=place, prize=prize)
    bought = number("buy-in", change.bought, old.bought, 0, _MOST_CHIPS)
    cashed_out = number("cash-out", change.cashed_out, old.cashed_out, 0, _MOST_CHIPS)
    gain = cashed_out - bought - (old.cashed_out - old.bought)
    net_bb = old.net_bb + in_big_blinds(gain, game.big_blind)
    return replace(old, bought=bought, cashed_out=cashed_out, net_bb=net_bb)


def _check(results: Sequence[Result]) -> None:
    if not results:
        raise Refused("no_results", "a game needs a player, so leave it out instead")
    bought, out = sum(r.bought for r in results), sum(r.cashed_out for r in results)
    if bought != out:
        reason = f"the buy-ins come to {amount(bought)} and the cash-outs to {amount(out)}"
        raise Refused("unbalanced", f"{reason}, so they are {amount(abs(out - bought))} apart")


def name_of(club: Club, result: Result) -> str:
    return club.member(result.member).name if result.member else result.name


def _differences(club: Club, game: Game, lines: dict[int, Result]) -> Iterator[str]:
    def summary(result: Result) -> str:
        if game.kind == "cash":
            return f"in for {amount(result.bought)} and out for {amount(result.cashed_out)}"
        prize = f" with a prize of {amount(result.prize)}" if result.prize else ""
        return ordinal(result.place or 0) + prize

    for number, old in enumerate(game.results):
        name = name_of(club, old)
        if (new := lines.get(number)) is None:
            yield f"{name} did not play"
            continue
        if (new.member and club.member(new.member)) != (old.member and club.member(old.member)):
            whose = f"{name_of(club, new)}'s" if new.member else "no member's"
            yield f"the result of {name} is {whose}"
        if summary(new) != summary(old):
            yield f"{name_of(club, new)} was {summary(new)}, not {summary(old)}"
    for number, new in lines.items():
        if number >= len(game.results):
            yield f"{name_of(club, new)} played too, and was {summary(new)}"
