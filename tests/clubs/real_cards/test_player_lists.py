import pytest

from holdem_blackjack import GameError
from holdem_blackjack.clubs.real_cards.player_lists import players_in
from tests.clubs.real_cards.driver import club_of

CLUB = club_of("Ann Lee", "Bob", "Bob 2", "Sam Ray", "Sam Fox", "Tom & Jerry", "007")


def read(text, kind="tournament", members=()):
    return [(p.name, p.member, p.bought, p.final) for p in players_in(CLUB, members, text, kind)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBob\nZoë",
        "\ufeff ann  lee \r\n\r\nBOB\r\nZoe\u0308\r\n",
        "Ann, Bob and Zoë",
        "Tonight: Ann, Bob, and Zoë.",
        "Ann; Bob; Zoë;",
        "Ann\tBob\tZoë",
        "Friday's players:\n1. Ann ✅\n2) Bob\n3 - Zoë",
        "- @Ann\n• **Bob**\n[x] Zoë",
        "1\tAnn Lee\tyes\n2\tBob\tyes\n3\tZoë\tmaybe",
        'Poker night\n\n#,Player,Paid\n1,"Ann Lee",yes\n2,Bob,no\n3,Zoë,\n,Total,3',
        "First name;Last name\nAnn;Lee\nBob;\nZoë;",
        "| Name | Seat |\n|---|---|\n| Ann | 1 |\n| Bob | 2 |\n| Zoë | 3 |",
    ],
)
def test_names_are_read_and_matched_however_they_are_listed(text):
    assert [row[:2] for row in read(text)] == [("Ann Lee", "m1"), ("Bob", "m2"), ("Zoë", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann 2000 3500\nBob 2 3000 1500",
        "Ann: 2,000 -> 3,500\nBob 2: 2k + 1k -> 1.5k",
        "Ann, 2,000, 3,500\nBob 2, 3,000, 1,500",
        "1. Ann - $2000 - $3500\n2. Bob 2 - $3000 - $1500",
        "Ann,2000,3500\nBob 2,3000,1.5E+03\nTotal,5000,5000",
        "Ann\t2 000\t3 500\t\nBob 2\t3 000\t1 500\t",
        'Cash-out,Name,Buy-in,Rebuys,Net\n"3,500",Ann,2000,-,1500\n1500,Bob 2,2000,1000,-1500',
        "Player;Buy in (€);Final stack\nAnn;2.000;3.500\nBob 2;3.000;1.500",
    ],
)
def test_buy_ins_and_final_stacks_are_read_however_they_are_listed(text):
    assert read(text, "cash") == [("Ann Lee", "m1", 2000, 3500), ("Bob 2", "m3", 3000, 1500)]


def test_a_members_name_is_never_split_and_a_first_name_is_never_a_guess():
    listed = read("Tom & Jerry\n007\nSam\nAnn\nAnn Lee\nBob", members=["m2", "m4"])
    assert [row[1] for row in listed] == ["m4", "m6", "m7", None, None, "m1", "m2"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Zed\nzed", '"zed" is in the list twice'),
        ("Bob 100 200\nZed 100 200 300", 'line 2: "Zed" has 3 amounts'),
        ("Zed 20.50 10", "Zed's buy-in must be a whole number"),
        ("Zed 100 -50", "Zed's final stack cannot be negative"),
        ("Zed 100 in, 50 out", "is unclear"),
        ("Name,In,Out\nZed,2,000,3,500", "line 2: there are more cells than headings"),
        ('Name,In\n"Zed\nLee",20', "line 2: a quotation mark is not closed"),
        ("Zed,2,000", "without a comma"),
        ("Z" * 25, "at most 24 characters"),
        ("\n".join(f"Player{n}x" for n in range(201)), "may have 200 players"),
    ],
)
def test_a_list_that_could_be_misread_is_refused_with_the_cause(text, message):
    with pytest.raises(GameError, match=message):
        read(text, "cash")
