"""Two deals that differ only in cards hidden from a viewer send that viewer identical bytes."""

import pytest

from holdem_blackjack.server import limits
from tests.server.live import LiveServer, Program, rigged


def bytes_sent(folder, north_holds, east_holds):
    """North, East and South play two hands. Returns all that South, the host, and West get."""
    folder.mkdir()
    piles = [north_holds, east_holds, "Qh 9h"]

    def by_seat(hand):
        # The same people get the same cards, though the button moves.
        turn = 0 if hand.starting_stacks[0] == 2000 else 1
        return rigged(*piles[turn:], *piles[:turn])(hand)

    with LiveServer(folder, by_seat, now=lambda: 1000.0, monotonic=lambda: 0.0) as server:
        south, north, east, west = (Program(server, n) for n in ("South", "North", "East", "West"))
        room = south.host(seats=3)
        for seat, player in enumerate((north.enter(room), east.enter(room), south)):
            player.do("sit", seat=seat)
        viewers = (south, west.enter(room, "?record=1"))
        downloads = []

        def look_around():
            for viewer in viewers:
                for other in viewers:
                    other.catch_up()
                old = viewer.socket
                viewer.enter(room, "?record=1")
                old.close()
                decision = f"{viewer.view['hand']['number']}.0"
                for guess in (north.view["decision"] or {"id": decision})["id"], decision:
                    viewer.ask("act", decision=guess, action="hit")
                for path in ("hands", "log", "ledger.csv"):
                    downloads.append(viewer.http.get(f"/rooms/{room}/{path}").content)

        def play(*moves):
            for player, action in moves:
                player.act(action)
                north.catch_up()
                look_around()

        south.do("start")
        play(*[(player, "cc") for player in (south, north, east, north, east, south)])
        play((north, "hit"), (north, "stand"), (east, "stand"), (south, "stand"))
        play((north, "cbr 137"), (east, "f"), (south, "f"))
        for player in (north, east, south):
            player.do("next")
        play((north, "cc"), (east, "f"), (south, "cc"), (south, "cc"), (north, "cc"))
        play((south, "stand"), (north, "hit"), (north, "stand"), (south, "cc"))
        states = [[m for m in viewer.received if "pong" not in m] for viewer in viewers]
        north.act("cc")
        south.catch_up()
        return states, downloads, south.received[-2]


@pytest.fixture(scope="module")
def on_19(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "MESSAGES", limits.Rate(10_000, 1))  # The viewers pry a great deal.
        yield bytes_sent(tmp_path_factory.mktemp("deal") / "19", "5s Ks 4c", "2d 7d")


@pytest.mark.parametrize("north_holds", ["Ac Ks Td", "5c Ks Jd"], ids=["21", "bust 25"])
def test_hidden_cards_change_no_byte_before_the_showdown(tmp_path, on_19, north_holds):
    states, downloads, showdown = bytes_sent(tmp_path / "other", north_holds, "Ad 7d")
    assert states == on_19[0]
    assert downloads == on_19[1]
    assert len(states[0]) > 50
    assert b"cbr 137" in downloads[-3]
    assert showdown != on_19[2]
