"""Adding a game that was played outside the club."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...model.errors import Refused
from ...model.text import quoted
from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room
from ...rooms.texts import same_name
from ...rooms.tournament.state import Tournament
from ..machine import Command, Step
from ..places import add_member
from ..state import Club
from .from_rooms import PlayedRoom, game_of, has_results, members_in, players_of
from .games import Game, game_id_of

NEW_MEMBER = "new"
QUIET_SECONDS = 15 * 60
"""A cash game in which nothing has happened for this long counts as it stands."""


def require_finished(room: Room, seconds_quiet: float) -> None:
    is_left = room.KIND == "cash" and seconds_quiet >= QUIET_SECONDS
    if room.status != "ended" and not is_left:
        raise Refused("not_over", f"{quoted(room.settings.name)} is not over, so end it first")
    if not has_results(room):
        raise Refused("no_results", f"{quoted(room.settings.name)} has no results")


def people_in(room: Room) -> list[Member]:
    return [player for player in players_of(room) if player.bot_label is None]


def likely_members(club: Club, room: Room) -> dict[str, str]:
    """For an organiser to confirm: by device, or else by name."""
    found = members_in(club, room)
    others = [member for member in club.roster if member.id not in found.values()]
    for player in people_in(room):
        namesakes = (member for member in others if same_name(member.name, player.name))
        if player.id not in found and (member := next(namesakes, None)):
            found[player.id] = member.id
    return found


@dataclass(frozen=True)
class AddGame(Command[Game]):
    played: PlayedRoom
    played_at: float
    choices: Mapping[str, str | None]
    """By player: a member's id, `NEW_MEMBER`, or None. The rest are matched by device."""

    def run(self, step: Step) -> Game:
        room = self.played.room
        members, people = members_in(step.club, room), {p.id: p for p in people_in(room)}
        for player, choice in self.choices.items():
            if player not in people:
                raise Refused("no_such_player", f"this game has no player {quoted(player)}")
            if choice is None:
                members.pop(player, None)
            elif choice != NEW_MEMBER:
                members[player] = step.club.member(choice).id
            elif player not in members:
                members[player] = self._enrol(step, people[player])
        played = replace(self.played, members=members)
        if (game := game_of(game_id_of(played.id), self.played_at, [played])) is None:
            raise Refused("no_results", f"{quoted(room.settings.name)} has no results")
        step.note(f"added the game {quoted(game.name)} to {step.club.season.name}")
        return replace(game, is_open=False)

    def _enrol(self, step: Step, player: Member) -> str:
        """A device is let in only by someone who was in the game, and not if it was removed."""
        sender = self.played.room.member_of(step.guest)
        is_welcome = sender and not player.removed and not step.club.request_of(player.guest)
        return add_member(step, player.name, player.guest if is_welcome else None).id


@dataclass(frozen=True)
class KeepSettings(Command[None]):
    """Make that game's settings the club's usual ones."""

    room: Room

    def run(self, step: Step) -> None:
        if isinstance(self.room, Tournament):
            step.change(usual=replace(step.club.usual, tournament=self.room.settings))
        elif isinstance(self.room, CashRoom):
            step.change(usual=replace(step.club.usual, cash=self.room.settings))
