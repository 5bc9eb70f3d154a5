from tests.server.clubs.club import LiveClub
from tests.server.live import Program


def test_a_friend_joins_by_the_link_with_only_a_name(server):
    club = LiveClub(server)
    stranger = Program(server, "Sam")
    assert club.ask(stranger, "GET").json()["code"] == "no_such_club"
    view = club.do(club.join("Olive"), "GET")
    assert [(m["name"], m["role"]) for m in view["members"]] == [
        ("Olive", "owner"),
        ("Olive 2", "member"),
    ]
