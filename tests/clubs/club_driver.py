"""A club on the pure machine. Each person's guest is their name in lower case."""

import pytest

from holdem_blackjack import GameError
from holdem_blackjack.clubs import machine
from holdem_blackjack.clubs.joining import Join, found
from holdem_blackjack.clubs.roster import SetRole

CODE = "secret"


class ClubDriver:
    """Olive (m1) owns it, Greg (m2) organises, and Ann (m3) and Bob (m4) are members."""

    def __init__(self):
        self.club, self.log = found("club", CODE, "Fridays", "olive", "Olive", 0), []
        for name in ("Greg", "Ann", "Bob"):
            self.do(name.lower(), Join(CODE, name))
        self.do("olive", SetRole("m2", "organiser"))

    def do(self, guest, command):
        step, _ = machine.apply(self.club, guest, command, 1)
        self.club = step.club
        self.log += step.log
        return self

    def refusal(self, guest, command):
        with pytest.raises(GameError) as caught:
            self.do(guest, command)
        return caught.value.code

    def ask(self, guest, name, is_a="member"):
        """Returns the request's id."""
        return self.do(guest, Join(self.club.code, name, 1234, is_a)).club.request_of(guest).id

    def id_of(self, guest):
        member = self.club.member_of(guest)
        return member and member.id

    @property
    def names(self):
        return [member.name for member in self.club.roster]
