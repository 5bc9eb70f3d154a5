"""The bot that is measured must do what the page says, so these read the printed words."""

import re

import pytest

from devtools.chart_bot import ChartBot, chart_action
from holdem_blackjack import CALL, FOLD, HIT, STAND, Dealer, Hand, raise_to, score
from holdem_blackjack.bots import make_bot, play_hand
from holdem_blackjack.coach.chart import six_seats
from holdem_blackjack.coach.chart.costs import measured_costs
from holdem_blackjack.coach.chart.printing import printed_chart
from holdem_blackjack.model.scores import score_points
from scripts.chart import fit
from tests.helpers import TO_DRAW, play

ROWS = {
    section.title: {label: cells for table in section.tables for label, *cells in table.rows}
    for section in printed_chart(2).sections
}


def action(line, up, hand):
    """Both players show `up`."""
    spot = play(line, [f"?? {up}{suit} ?? ??" for suit in "cd"])
    return chart_action(spot.view(spot.actor), hand)


def hard(total):
    return score_points(total, False, False)


def test_round_1_raises_where_it_could_check_and_otherwise_calls():
    lines = ("", "cc", "cbr 40", "cc, cbr 40")
    assert [action(line, "5", hard(7)) for line in lines] == [CALL, raise_to(40), CALL, CALL]


@pytest.mark.parametrize(
    ("row", "cards"),
    [
        ("21", "As Ks"),
        ("10, 11, 19 or 20", "As 8s"),
        ("10, 11, 19 or 20", "6s 5s"),
        ("Hard 15 to 18", "Ks 5s"),
        ("Anything else", "As 5s"),
        ("Anything else", "Ks 4s"),
    ],
)
def test_round_2_is_played_as_printed(row, cards):
    meanings = {
        "Raise": [raise_to(40), raise_to(80), CALL],
        "Bet": [raise_to(40), CALL, CALL],
        "Call": [CALL, CALL, CALL],
        "Fold": [CALL, FOLD, FOLD],
    }
    lines = ("cc, cc", "cc, cc, cbr 40", "cc, cc, cbr 40, cbr 80")
    for up, order in zip("9KA", ROWS["Round 2"][row], strict=True):
        assert [action(line, up, score(cards)) for line in lines] == meanings[order]


@pytest.mark.parametrize(
    ("row", "line"),
    [("You draw first", ""), ("They have hit", "hit, stand"), ("They stood pat", "stand")],
)
def test_the_draw_is_played_as_printed(row, line):
    for up, cell in zip("2A", ROWS["The draw"][row], strict=True):
        on_hard, on_soft = map(int, re.findall(r"\d+", cell))
        hands = [hard(on_hard - 1), hard(on_hard)]
        hands += [score_points(pips, True, False) for pips in (on_soft - 11, on_soft - 10)]
        assert [action(f"{TO_DRAW}, {line}", up, hand) for hand in hands] == [HIT, STAND] * 2


@pytest.mark.parametrize(
    ("row", "line", "short_of_it", "with_it"),
    [
        ("Bet, acting first", "", CALL, raise_to(200)),
        ("Bet, after they check", "cc", CALL, raise_to(200)),
        ("Bet as a bluff, with a bust", "", CALL, raise_to(200)),
        ("Call up to half the pot", "cbr 45", FOLD, CALL),
        ("Call more than that", "cbr 46", FOLD, CALL),
        ("Raise, every time", "cbr 40, cbr 80", CALL, raise_to(280)),
    ],
)
def test_round_3_is_played_as_printed(row, line, short_of_it, with_it):
    columns = [(draw, up) for draw in ("hit, stand", "stand") for up in "6T"]
    for (draw, up), cell in zip(columns, ROWS["Round 3"][row], strict=True):
        with_90_in_the_pot = f"cbr 40, cc, cc, cc, {draw}, {draw}, {line}"
        if cell == "Never":
            assert action(with_90_in_the_pot, up, hard(26)) == short_of_it
            continue
        least = int(cell.rstrip("+"))
        played = [action(with_90_in_the_pot, up, hard(total)) for total in (least - 1, least)]
        assert played == [short_of_it, with_it]


def test_the_chart_has_a_legal_action_for_every_turn():
    dealer, rival = Dealer(0), make_bot("random", 0)
    for deal in range(300):
        bots = [ChartBot(), rival][:: 1 if deal % 2 else -1]
        assert (
            sum(play_hand(Hand([2000, 20 + 7 * deal]), bots, dealer.draw).stacks) == 2020 + 7 * deal
        )


SIX = {
    (section.title, table.caption, row[0], column): letter
    for section in printed_chart(6).sections
    for table in section.tables
    for row in table.rows
    for column, letter in zip(table.columns[1:], row[1:], strict=True)
}
THREE_IN = "f, cc, f, f, cc, cc"
CHECKED = f"{THREE_IN}, cc, cc, cc"
DRAWN = f"{CHECKED}, stand, stand, stand"


@pytest.mark.parametrize(
    ("line", "cards", "place"),
    [
        ("", "9s", "Round 1 | Nobody has raised | Early | 9"),
        ("f, cc, f", "Ks", "Round 1 | Nobody has raised | Button | 10"),
        ("f, cbr 40", "As", "Round 1 | Facing a raise | Cutoff | A"),
        ("cbr 40, f, f, f, f", "2s", "Round 1 | Facing a raise | Big blind | 2"),
        ("cc, cbr 40, f, f, f, f", "5s", "Round 1 | Facing a raise | Already in | 5"),
        (THREE_IN, "As 6s", "Round 2 | Nobody has bet | Ace, you show 2–9 | Soft 12–18"),
        (f"{THREE_IN}, cc, cc", "As 8s", "Round 2 | Nobody has bet | 10, you show 10/A | 19"),
        (f"{THREE_IN}, cbr 40", "Ks 5s", "Round 2 | Facing a bet or raise | Ace, a bet | 15–17"),
        (
            f"{THREE_IN}, cbr 40, cbr 80",
            "6s 5s",
            "Round 2 | Facing a bet or raise | 10, a raise | 10–11",
        ),
        (
            f"{THREE_IN}, cbr 40, f, cbr 80",
            "4s 5s",
            "Round 2 | Facing a bet or raise | Already in | 9",
        ),
        (CHECKED, "Ks 7s", "The draw | No rival has stood pat | Ace, several | 17"),
        (
            f"{THREE_IN}, cc, cbr 40, f, cc, stand",
            "As 8s",
            "The draw | A rival has stood pat | 2–9, one rival | Soft 19",
        ),
        (DRAWN, "Ks 7s 9s", "Round 3 | Nobody has bet | Ace, not last | Bust"),
        (f"{DRAWN}, cc, cc", "As 9s", "Round 3 | Nobody has bet | 10, you are last | 20"),
        (f"{DRAWN}, cbr 40, f", "Ks 5s", "Round 3 | Facing a bet | 2–9, one rival | 4–16"),
        (f"{DRAWN}, cbr 40, cbr 80", "As Ks", "Round 3 | Facing a raise | 10, several | 21"),
    ],
)
def test_six_handed_the_bot_plays_the_cell_that_a_reader_would_find(line, cards, place):
    hand = play(line, ["?? 6c", "?? Kc", "??", "?? Ac", "??", "??"])
    view, (_, caption, row, column) = hand.view(hand.actor), place.split(" | ")
    grid, found = six_seats.place_of(view)
    assert (grid.caption, found) == (caption, row)
    assert list(grid.columns)[grid.column_of(score(cards))] == column
    most = view.legal.raise_to and raise_to(view.legal.raise_to[1])
    meaning = {"F": FOLD, "C": CALL, "R": most, "H": HIT, "S": STAND}
    assert chart_action(view, score(cards)) == meaning[SIX[tuple(place.split(" | "))]]


def test_six_handed_it_never_gives_up_a_free_check_or_the_best_hand():
    for (title, caption, row, column), letter in SIX.items():
        is_free = caption == "Nobody has bet" or (caption, row) == (
            "Nobody has raised",
            "Big blind",
        )
        assert letter != "F" or not (is_free or column == "21"), (title, caption, row, column)
        assert letter == "H" or (title, column) != ("The draw", "4–13")


def test_each_chart_has_been_measured_since_it_was_fitted():
    assert measured_costs().keys() == {2, 6}, "run: python -m benchmarks.chart --save"
    cost = measured_costs()[6]
    assert f"loses {cost.mbb_per_hand / 10:.1f} ± {cost.ci95 / 10:.1f}" in printed_chart(6).cost


def test_the_fit_fills_the_printed_layout():
    def layout(letters):
        return {
            grid: {row: len(cells) for row, cells in rows.items()} for grid, rows in letters.items()
        }

    assert layout(fit(hands=3, seed=0)) == layout(six_seats.letters())
