"""Which of the club's members the names in a list are."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...model.errors import bad_setting
from ...model.text import quoted
from ...protocol.clubs.real_cards import ListedPlayer
from ...protocol.views import RoomKind
from ...rooms.texts import MAX_NAME, clean_text, name_keys
from ..state import Club, ClubMember
from .list_reading import read_list
from .state import MAX_PLAYERS


class _Roster:
    def __init__(self, club: Club) -> None:
        self._by_name = {key: m for m in club.roster for key in name_keys(m.name)}
        self._by_first_name: dict[str, set[ClubMember]] = {}
        for member in club.roster:
            for key in name_keys(member.name.split()[0]):
                self._by_first_name.setdefault(key, set()).add(member)

    def named(self, name: str) -> ClubMember | None:
        return next((self._by_name[k] for k in sorted(name_keys(name)) if k in self._by_name), None)

    def has(self, text: str) -> bool:
        return len(text) <= 2 * MAX_NAME and self.named(text) is not None

    def match(self, person: ListedPlayer, taken: set[str]) -> ListedPlayer:
        """A first name will do if only one member has it, and they are not listed otherwise."""
        if (member := self.named(person.name)) is None:
            keys = name_keys(person.name)
            namesakes = {m for key in keys for m in self._by_first_name.get(key, ())}
            if len(namesakes) != 1 or next(iter(namesakes)).id in taken:
                return person
            member = namesakes.pop()
        return replace(person, name=member.name, member=member.id)


def match_name(club: Club, name: str) -> ListedPlayer:
    """Only by the whole name, so that this can put a wrong guess right."""
    person = ListedPlayer(clean_text("a name", name, MAX_NAME))
    return _Roster(club).match(person, {member.id for member in club.roster})


def players_in(
    club: Club, members: Sequence[str], names: str, kind: RoomKind
) -> list[ListedPlayer]:
    """A member who is both chosen and named is entered once."""
    roster = _Roster(club)
    people = read_list(names, kind == "cash", roster.has)
    if len(people) > MAX_PLAYERS or len(set(members)) > MAX_PLAYERS:
        raise bad_setting(f"a game with real cards may have {MAX_PLAYERS} players")
    taken = {member.id for person in people if (member := roster.named(person.name))}
    people = [roster.match(person, taken) for person in people]
    seen: set[str] = set()
    for person in people:
        if not seen.isdisjoint(keys := name_keys(person.name)):
            advice = "if they are two people, add an initial"
            raise bad_setting(f"{quoted(person.name)} is in the list twice; {advice}")
        seen |= keys
    named = {person.member for person in people}
    chosen = [club.active_member(id_) for id_ in dict.fromkeys(members) if id_ not in named]
    return [ListedPlayer(member.name, member.id) for member in chosen] + people
