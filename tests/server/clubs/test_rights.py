"""Every route under a club's address, from the application's own list, tried without the right."""

import re

import pytest

from holdem_blackjack.server.app import create_app
from holdem_blackjack.server.http.clubs.access import PREFIX
from tests.server.clubs.club import LiveClub
from tests.server.live import Program
from tests.store.games import contents

MEMBERS_MAY = {
    "PATCH members/{member_id}",  # For their own name.
    "POST leave",
    "POST feed",
    "POST tables",  # When every seat is taken.
    "POST schedules/{schedule}/dates/{day}/room",
    "PUT schedules/{schedule}/dates/{day}/reply",
}
"""Any other request but a GET is an organiser's."""

ONLY_THE_OWNER_MAY = {"DELETE ", "PUT members/{member_id}/role"}


def routes(server):
    """Each one's name, method, and a path under the club."""
    for path, methods in create_app(server.services).openapi()["paths"].items():
        if path.startswith("/api/v1/clubs/"):
            assert path.startswith(PREFIX)
            rest = path.removeprefix(PREFIX).removeprefix("/")
            filled = re.sub(r"{.*?}", "1", rest.replace("{member_id}", "m1"))
            yield from ((f"{m.upper()} {rest}", m.upper(), filled) for m in methods)


def outsiders(club):
    server, owner = club.server, club.owner
    signed_out, waiting, new_phone = (Program(server, "Guest") for _ in range(3))
    del signed_out.http.headers["Authorization"]
    removed, gone, old_phone = map(club.join, ("Rex", "Lee", "Ann"))
    for person in (removed, gone, old_phone):
        club.do(owner, "PUT", f"members/{club.id_of(person)}/role", role="organiser")
    club.do(owner, "DELETE", f"members/{club.id_of(removed)}")
    club.do(gone, "POST", "leave")
    for person in (new_phone, waiting):
        person.http.post(f"/club-links/{club.link}", json={"name": "Ann", "is_a": "member"})
    club.do(owner, "POST", "requests/r1", member=club.id_of(old_phone))
    return signed_out, waiting, removed, gone, old_phone, LiveClub(server, owner="Other").owner


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
def test_every_route_checks_who_is_asking(server):
    club = LiveClub(server)
    member, organiser = club.join("Mel"), club.join("Greg")
    club.do(club.owner, "PUT", f"members/{club.id_of(organiser)}/role", role="organiser")
    strangers, every = outsiders(club), list(routes(server))
    assert {name for name, _, _ in every} >= MEMBERS_MAY | ONLY_THE_OWNER_MAY
    no_club = member.http.get("/clubs/nowhere")
    before, let_through = contents(server.services.database), []
    for name, method, path in every:
        for stranger in strangers:
            response = club.ask(stranger, method, path)
            assert (response.status_code, response.text) == (404, no_club.text), name
        if method != "GET" and name not in MEMBERS_MAY:
            for person in (member, organiser) if name in ONLY_THE_OWNER_MAY else (member,):
                if club.ask(person, method, path).status_code != 403:
                    let_through.append(name)
    assert let_through == []
    assert contents(server.services.database) == before
