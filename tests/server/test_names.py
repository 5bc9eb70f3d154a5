"""Names that look alike are told apart in a room."""

import pytest

from holdem_blackjack.narration.nicknames import NICKNAMES
from tests.server.live import LiveServer, Program

ALIKE = [
    ("Ann", "\N{CYRILLIC CAPITAL LETTER A}nn"),
    ("Ann", "Апп"),
    ("ANN", "ΑΝΝ"),
    ("Tom", "Том"),
    ("Ian", "ian"),
    ("Ian", "lan"),
    ("Иван", "ИВАН"),
    ("Bob", "B0b"),
    ("Ann", "Ａｎｎ"),
    ("Ann", "𝐀𝐧𝐧"),
    ("Ann", "A\N{ZERO WIDTH JOINER}nn"),
    ("Ann", "Ann\N{VARIATION SELECTOR-16}"),
    ("Ann", "An\N{COMBINING GRAPHEME JOINER}n"),
    ("Ann Lee", "Ann \N{HANGUL FILLER} Lee"),
    ("Mamie", "Marnie"),
    ("North", "Y\N{CYRILLIC SMALL LETTER O}u"),
]
UNLIKE = [("Ann", "Anna"), ("Anna", "Анна"), ("Jose", "José"), ("李雷", "李明"), ("🇳🇴", "🇸🇪")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("names")) as server:
        yield server


def names_in_a_room(server, first, second):
    room = Program(server, first).host()
    return [person["name"] for person in Program(server, second).enter(room).view["people"]]


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_a_name_that_looks_like_another_gets_a_number(server, first, second):
    assert names_in_a_room(server, first, second) == [first, f"{second} 2"]


@pytest.mark.parametrize(("first", "second"), UNLIKE)
def test_a_name_that_looks_different_is_kept(server, first, second):
    assert names_in_a_room(server, first, second) == [first, second]


def test_a_new_name_does_not_reach_a_room_that_was_entered_before(server):
    room = Program(server, "Ann").host()
    other = Program(server, "Bea").enter(room)
    other.http.patch("/me", json={"name": "\N{CYRILLIC CAPITAL LETTER A}nn"}).raise_for_status()
    other.disconnect()
    assert [person["name"] for person in other.enter(room).view["people"]] == ["Ann", "Bea"]


def test_a_bot_does_not_take_a_name_that_looks_like_a_player_s(server):
    host = Program(server, NICKNAMES[0].replace("e", "\N{CYRILLIC SMALL LETTER IE}"))
    host.host()
    host.do("add_bot", bot="beginner")
    assert [person["name"] for person in host.view["people"]] == [host.name, NICKNAMES[1]]
