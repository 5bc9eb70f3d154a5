"""What organisers do to games and seasons."""

from dataclasses import replace

import pytest

from holdem_blackjack import GameError
from holdem_blackjack.clubs.machine import apply
from holdem_blackjack.clubs.seasons.amending import Correct, LeaveOut
from holdem_blackjack.clubs.seasons.commands import ChangeSeason, CloseSeason, ReopenSeason
from holdem_blackjack.clubs.seasons.games import RecordedGame
from holdem_blackjack.clubs.seasons.state import Scoring, Title
from holdem_blackjack.protocol.clubs.seasons import ResultChange as Change
from tests.clubs.seasons.games import cash_night, club_of, summary, tournament

CLUB = club_of("ABCD")
CUP = RecordedGame(game=tournament("A B guest bot"), season=1)
NIGHT = RecordedGame(game=cash_night(A=100, B=-100), season=1)
CLOSE = CloseSeason(1, summary(tournament("A=B C"), cash_night(C=40, D=-40)))


def do(command, club=CLUB, guest="A"):
    return apply(club, guest, command, 5.0)


def refusal(command, club=CLUB, guest="A"):
    with pytest.raises(GameError) as caught:
        do(command, club, guest)
    return caught.value.code


def test_a_correction_says_what_changed_on_the_game_and_in_the_log():
    step, cup = do(Correct(CUP, [Change(0, place=2), Change(1, place=1, prize=50)], "Misread"))
    assert [(r.name, r.place) for r in cup.game.results][:2] == [("B", 1), ("A", 2)]
    words = "A was 2nd, not 1st; B was 1st with a prize of 50, not 2nd"
    assert step.log == [f'A corrected "Friday": {words}. Reason: Misread']
    assert cup.is_corrected and [each.text for each in cup.amendments] == step.log


def test_a_correction_can_add_remove_and_credit_players_and_the_places_close_up():
    changes = [Change(0, remove=True), Change(2, member="C"), Change(member="D", place=9)]
    _, cup = do(Correct(CUP, changes))
    places = [(r.member, r.place) for r in cup.game.results]
    assert places == [("B", 1), ("C", 2), (None, 3), ("D", 4)]


def test_a_corrected_cash_night_must_still_balance():
    assert refusal(Correct(NIGHT, [Change(0, cashed_out=2200)])) == "unbalanced"
    _, night = do(Correct(NIGHT, [Change(0, cashed_out=2200), Change(1, bought=2100)]))
    assert [result.net_bb for result in night.game.results] == [1000, -1000]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (Change(0, place=1), "no_change"),
        (Change(3, member="C"), "is_a_bot"),
        (Change(9, place=1), "no_such_line"),
        (Change(0, place=0), "bad_setting"),
        (Change(0, prize=-1), "bad_setting"),
        (Change(0, member="Z"), "no_such_member"),
        (Change(member="B", place=1), "already_listed"),
        (Change(member="C"), "bad_setting"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(change, code):
    assert refusal(Correct(CUP, [change])) == code


def test_a_game_that_may_go_on_cannot_be_corrected_yet():
    still_open = replace(NIGHT, game=replace(NIGHT.game, is_open=True))
    assert refusal(Correct(still_open, [Change(0, member="C")])) == "not_over"


def test_leaving_a_game_out_twice_is_noted_once():
    step, cup = do(LeaveOut(CUP, left_out=True))
    assert cup.left_out and step.log == ['A left "Friday" out of the season.']
    assert do(LeaveOut(cup, left_out=True))[0].log == []


def test_closing_gives_titles_and_opens_the_next_season_with_the_same_scoring():
    club = do(ChangeSeason(1, "Autumn", Scoring("top_ten", 8)))[0].club
    step, _ = do(CLOSE, club)
    closed, present = step.club.seasons
    joint = (Title("A", "tournament", 250), Title("B", "tournament", 250))
    assert (closed.closed_at, closed.titles) == (5.0, (*joint, Title("C", "cash", 200)))
    assert (present.name, present.scoring) == ("Season 2", Scoring("top_ten", 8))
    assert step.log[1] == "A and B won Autumn on points."
    assert do(CLOSE, step.club)[0].club is step.club


def test_a_season_without_results_cannot_be_closed():
    assert refusal(CloseSeason(1, summary())) == "no_results"


CHANGES = [LeaveOut(CUP, True), Correct(CUP, [Change(0, place=3)]), ChangeSeason(1, "X", Scoring())]


@pytest.mark.parametrize("command", [*CHANGES, ReopenSeason(1, has_later_games=True)])
def test_a_closed_season_is_kept_as_it_is(command):
    assert refusal(command, do(CLOSE)[0].club) == "season_closed"


def test_a_closing_can_be_undone_until_the_next_season_has_a_game():
    assert do(ReopenSeason(1, has_later_games=False), do(CLOSE)[0].club)[0].club == CLUB


@pytest.mark.parametrize("command", [*CHANGES, CLOSE, ReopenSeason(1, has_later_games=False)])
def test_only_organisers_change_a_season(command):
    assert refusal(command, guest="B") == "not_organiser"
    assert refusal(command, guest="stranger") == "no_such_club"
