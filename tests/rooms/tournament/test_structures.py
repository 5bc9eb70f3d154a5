"""Generated levels, payouts, and the mistakes in a host's own."""

from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from holdem_blackjack import SettingsError
from holdem_blackjack.arena.tournament import simulate
from holdem_blackjack.probability.icm import equities
from holdem_blackjack.protocol.settings import MAX_FIELD
from holdem_blackjack.rooms.tournament.finish import prizes_by_icm
from holdem_blackjack.rooms.tournament.generator import generate, wanted_minutes
from holdem_blackjack.rooms.tournament.levels import checked_levels, numbered
from holdem_blackjack.rooms.tournament.pace import expected_minutes
from holdem_blackjack.rooms.tournament.payouts import (
    WHOLE,
    checked_payouts,
    divide,
    payouts_for,
    percentages,
    usual_payouts,
)
from holdem_blackjack.rooms.tournament.settings import (
    TournamentSettings,
    changed_settings,
)

PRESETS = ("turbo", "regular", "deep")


def settings_of(**changes):
    return changed_settings(TournamentSettings(name="Test"), changes)


@given(
    players=st.integers(2, MAX_FIELD),
    stack=st.integers(20, 10**9),
    minutes=st.none() | st.integers(5, 1440),
    seats=st.integers(2, 9),
    preset=st.sampled_from(PRESETS),
    levels_by=st.sampled_from(["minutes", "hands"]),
)
def test_generated_levels_are_ones_that_a_host_could_have_written(**changes):
    settings = settings_of(**changes)
    levels = generate(settings, settings.players)
    assert checked_levels(to_builtins(numbered(levels)), settings.stack) == levels


@pytest.mark.parametrize("players", [2, 6, 14, 100, 1000])
@pytest.mark.parametrize("minutes", [75, 120, 300])
def test_generated_levels_are_expected_to_end_on_time(players, minutes):
    settings = settings_of(players=players, minutes=minutes)
    levels = generate(settings, players)
    assert expected_minutes(settings, levels, players) == pytest.approx(minutes, rel=0.07)
    assert all(a.big_blind < b.big_blind for a, b in pairwise(levels))
    assert any(level.break_after for level in levels) == (minutes > 90)


def test_a_length_that_cannot_be_met_is_forecast_as_it_will_be():
    settings = settings_of(players=1000, minutes=10)
    assert expected_minutes(settings, generate(settings, 1000), 1000) > 30


def test_a_generated_structure_is_played_out_in_about_its_length():
    lengths = [simulate(settings_of(minutes=30), ["odds"], seed).minutes for seed in range(10)]
    assert sum(24 <= minutes <= 36 for minutes in lengths) >= 9


def test_presets_differ_in_length_and_depth():
    turbo, regular, deep = (settings_of(players=18, preset=preset) for preset in PRESETS)
    assert wanted_minutes(turbo, 18) < wanted_minutes(regular, 18) < wanted_minutes(deep, 18)
    assert [generate(s, 18)[0].big_blind for s in (turbo, regular, deep)] == [200, 100, 48]


def test_usual_payouts_fall_sum_to_the_whole_and_never_pay_fewer_in_a_larger_field():
    tables = [usual_payouts(entries) for entries in range(2, MAX_FIELD + 1)]
    assert all(sum(t) == WHOLE and list(t) == sorted(t, reverse=True) and t[-1] for t in tables)
    assert all(len(b) - len(a) in (0, 1) for a, b in pairwise(tables))
    assert all(
        divide(100 * n, usual_payouts(n))[-1] >= 100 for n in (2, 8, 16, 44, 100, 1000, 2000)
    )


def test_with_fewer_entries_than_prizes_the_rest_grow():
    assert divide(800, payouts_for((5000, 3000, 2000), 2)) == [500, 300]
    assert divide(300, payouts_for((2500,) * 4, 3)) == [100] * 3


@given(st.lists(st.integers(1, 6), min_size=1, max_size=14), st.integers(0, 6))
def test_rounded_payouts_that_are_accepted_read_back_the_same(weights, decimals):
    written = sorted((round(100 * w / sum(weights), decimals) for w in weights), reverse=True)
    try:
        payouts = checked_payouts(written, None)
    except SettingsError:
        assert len(set(weights)) > 1
    else:
        assert checked_payouts(percentages(payouts), None) == payouts
        assert percentages(payouts) == pytest.approx(written, abs=10**-decimals + 0.001)


def level(big_blind, **keys):
    return {"big_blind": big_blind, "minutes": 5, **keys}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"payouts": [50, 30, 15]}, "the payouts sum to 95%, not 100%"),
        ({"payouts": [30, 50, 20]}, r"2nd place \(50%\) is paid more than 1st \(30%\)"),
        ({"payouts": [100, 0]}, "2nd place must be a percentage above 0"),
        ({"payouts": [float("nan")]}, "1st place must be a percentage"),
        ({"payouts": [66.612, 33.388]}, "at most two decimals"),
        ({"payouts": [50, 30, 20], "players": 2}, "3 places are paid, but there are 2 players"),
        ({"levels": [level(40), level(20)]}, "the stakes fall at level 2"),
        ({"levels": [level(40, ante=40)]}, "this game has no big-blind ante"),
        ({"levels": [level(40, hands=5)]}, "in minutes or in hands, not both"),
        ({"levels": [level(40, minuts=5)]}, 'did you mean "minutes"'),
        ({"levels": [level(40)], "stack": 20}, "more than the stack"),
        ({"levels": [40]}, "level 1 must have a big_blind and a length"),
        ({"levels": []}, "1 to 100 levels"),
        ({"re_entries": 1}, "re-entries need late entry"),
        ({"players": 10**6}, "players must be at most 2,000"),
        ({"big_blind": 20}, "there is no setting"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(SettingsError, match=message):
        settings_of(**changes)


def test_settings_read_back_as_they_were_written():
    settings = settings_of(levels=[level(40, break_after=3)], payouts=[66.67, 33.33], charlie=5)
    assert settings_of(**to_builtins(settings.flat())) == settings


def icm_by_every_order(stacks, prizes):
    won = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, left = 1.0, sum(stacks)
        for player in order:
            chance, left = chance * stacks[player] / left, left - stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            won[player] += chance * prize
    return won


@given(
    st.lists(st.integers(1, 10**7), min_size=2, max_size=6),
    st.lists(st.integers(0, 10**5), min_size=1, max_size=7),
)
def test_icm_agrees_with_the_sum_over_every_order_of_finishing(stacks, prizes):
    prizes.sort(reverse=True)
    assert equities(stacks, prizes) == pytest.approx(icm_by_every_order(stacks, prizes), abs=1e-4)
    assert sum(prizes_by_icm(sorted(stacks, reverse=True), prizes)) == sum(prizes[: len(stacks)])


def test_icm_for_a_thousand_players_agrees_with_a_count_by_kind_of_stack():
    """With only two sizes of stack, the exact answer is a small recursion."""
    prizes, chances, won = divide(100_000, usual_payouts(1000)), {0: 1.0}, 0.0
    for place, prize in enumerate(prizes):
        after = dict.fromkeys(range(place + 2), 0.0)
        for big_gone, chance in chances.items():
            big, small = max(0, 100 - big_gone) * 20, 900 - (place - big_gone)
            won += prize * chance * big / (big + small)
            after[big_gone + 1] += chance * big / (big + small)
            after[big_gone] += chance * small / (big + small)
        chances = after
    assert equities([20] * 100 + [1] * 900, prizes)[0] == pytest.approx(won / 100, rel=1e-7)
