"""Points and standings, against figures worked out by hand."""

import random

import pytest

from holdem_blackjack.clubs.seasons.points import FORMULAS, points_for
from holdem_blackjack.clubs.seasons.standings import RACE_POINTS
from tests.clubs.seasons.games import cash_night, summary, totals, tournament


@pytest.mark.parametrize(
    ("formula", "first_three_and_last"),
    [
        ("linear", [9, 8, 7, 1]),
        ("square_root", [30, 21.21, 17.32, 10]),
        ("logarithmic", [23.03, 16.09, 12.04, 1.05]),
        ("top_ten", [25, 18, 15, 2]),
    ],
)
def test_what_each_formula_gives_nine_players(formula, first_three_and_last):
    assert [points_for(formula, p, 1, 9) / 100 for p in (1, 2, 3, 9)] == first_three_and_last


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_better_place_never_earns_less(formula):
    for field in 2, 3, 11, 200:
        points = [points_for(formula, place, 1, field) for place in range(1, field + 1)]
        assert points == sorted(points, reverse=True) and points[0] > points[1] >= points[-1] >= 0


def test_players_who_tie_share_the_points_of_the_places_that_they_cover():
    table = summary(tournament("A B=C D"), formula="top_ten").tournaments
    assert totals(table) == [(1, "A", 25), (2, "B", 16.5), (2, "C", 16.5), (4, "D", 12)]


def test_bots_take_no_place_and_do_not_add_to_the_field():
    table = summary(tournament("bot A bot B bot")).tournaments
    assert totals(table) == [(1, "A", 2), (2, "B", 1)]
    assert table.standings[0].wins == 1


def test_one_person_among_bots_earns_nothing():
    assert summary(tournament("A bot bot"), cash_night(A=500)) == summary()


def test_someone_who_is_not_a_member_keeps_their_place_but_has_no_line():
    assert totals(summary(tournament("guest A B")).tournaments) == [(1, "A", 2), (2, "B", 1)]


def test_merged_members_who_both_played_are_one_player():
    season = summary(tournament("X B A C"), cash_night(A=-100, X=300, B=-200), merges={"X": "A"})
    assert totals(season.tournaments) == [(1, "A", 3), (2, "B", 2), (3, "C", 1)]
    assert totals(season.cash) == [(1, "A", 10), (2, "B", -10)]
    assert season.cash.standings[0].played == 1


def test_only_the_best_results_count_and_cash_is_not_affected():
    games = [tournament(order) for order in ("A B C", "B C A", "B C A", "A C B")]
    season = summary(*games, *(cash_night(A=-20, B=20) for _ in range(3)), best=2)
    assert totals(season.tournaments) == [(1, "A", 6), (1, "B", 6), (3, "C", 4)]
    assert season.tournaments.standings[0].race == (300, 400, 400, 600)
    assert totals(season.cash) == [(1, "B", 3), (2, "A", -3)]


def test_equal_points_go_to_the_one_with_more_wins():
    table = summary(tournament("A B guest"), tournament("guest B A")).tournaments
    assert totals(table) == [(1, "A", 4), (2, "B", 4)]


def test_cash_nights_are_compared_in_their_own_big_blinds():
    table = summary(cash_night(20, A=100, B=-100), cash_night(200, A=-500, B=500)).cash
    assert totals(table) == [(1, "A", 2.5), (2, "B", -2.5)]


@pytest.mark.parametrize("seed", range(3))
def test_a_long_race_agrees_with_the_standings_of_each_of_its_beginnings(seed):
    rng = random.Random(seed)
    games = [tournament(" ".join(rng.sample("ABCDEFG", rng.randint(2, 7)))) for _ in range(57)]
    table = summary(*games, best=5, formula="square_root").tournaments
    assert len(table.race_games) == RACE_POINTS and table.race_games[-1] == 57
    for step in 0, 11, RACE_POINTS - 1:
        so_far = summary(*games[: table.race_games[step]], best=5, formula="square_root")
        expected = {line.member: line.total for line in so_far.tournaments.standings}
        assert {s.member: s.race[step] for s in table.standings if s.race[step]} == expected
