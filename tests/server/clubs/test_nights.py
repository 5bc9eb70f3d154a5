import pytest

from holdem_blackjack.store.clubs.rooms import find_room
from tests.server.clubs.club import LiveClub
from tests.server.live import LiveServer, Program


@pytest.fixture
def server(db_url):
    with LiveServer(db_url) as server:
        yield server


def test_a_second_table_opens_once_and_shares_the_nights_ledger(server):
    club = LiveClub(server)
    olive, bob, cy = club.owner, club.join("Bob"), club.join("Cy")
    club.do(olive, "PATCH", "usual", kind="cash", seats=2, name="Friday", clock=None)
    first = club.do(olive, "POST", "rooms", kind="cash")["id"]
    olive.enter(first).do("sit")
    assert club.ask(cy, "POST", "tables", beside=first, number=2).status_code == 403
    bob.enter(first).do("sit")
    cy.enter(first).do("sit", wait=True)
    opened = [club.do(who, "POST", "tables", beside=first, number=2)["id"] for who in (cy, bob)]
    second = opened[0]
    assert opened == [second, second]

    olive.do("start").wait_for(lambda view: view["hand"])
    olive.do("pause").act("f")
    bob.do("leave").disconnect()
    cy.do("leave").disconnect()
    bob.enter(second).do("sit", buy_in=1000)
    assert (bob.view["room"]["settings"]["name"], bob.view["room"]["status"]) == (
        "Friday, table 2",
        "running",
    )
    night = cy.http.get(f"/rooms/{first}/night").json()
    assert night == cy.http.get(f"/rooms/{second}/night").json()
    assert [(table["room"], table["open_seats"]) for table in night["tables"]] == [
        (first, 1),
        (second, 1),
    ]
    lines = [
        (x["name"], x["bought"], x["cashed_out"], x["stack"], x["net"]) for x in night["ledger"]
    ]
    assert lines == [("Bob", 3000, 2015, 1000, 15), ("Olive", 2000, 0, 1985, -15)]
    assert "Bob,,3000,2015,1000,15" in cy.http.get(f"/rooms/{first}/night.csv").text
    with server.services.database.reading() as connection:
        assert find_room(connection, first).game == find_room(connection, second).game

    olive.do("end", now=True)
    club.do(olive, "DELETE", f"members/{club.id_of(cy)}")
    assert cy.http.get(f"/rooms/{first}/night").status_code == 403, "table 2 is still playing"
    stranger = Program(server, "Eve")
    assert stranger.http.get(f"/rooms/{first}/night").status_code == 403
    other = LiveClub(server, owner="Eve")
    assert other.ask(other.owner, "POST", "tables", beside=first, number=3).status_code == 404
