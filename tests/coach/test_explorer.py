import pytest

from holdem_blackjack import DECK, GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.coach import explore
from tests.helpers import play

TO_THE_DRAW = "cc, cbr 40, cc, cbr 40, cc"
TO_ROUND_3 = f"{TO_THE_DRAW}, stand, hit, stand"


def view_holding(position, line, hidden):
    """The real view of the player to act, with those face-down cards."""
    spare = list(DECK)

    def take(name):
        card = next(card for card in spare if card.rank == name.replace("10", "T"))
        spare.remove(card)
        return card

    piles = [["??", take(up), *["??"] * 5] for up in position.up]
    hole, *hits = map(take, hidden.split())
    piles[position.player] = [hole, piles[position.player][1], *hits]
    return play(line, [" ".join(pile) for pile in piles]).view(position.player)


@pytest.mark.parametrize(
    ("line", "up"),
    [
        ("", "T T"),
        ("cc, cbr 40", "T T"),
        ("cc, cbr 40, cc", "K 6"),
        ("cc, cbr 40, cc, cc, cbr 40", "5 A"),
        (TO_THE_DRAW, "A 9"),
        (f"{TO_THE_DRAW}, hit, hit", "4 9"),
        (f"{TO_THE_DRAW}, stand, hit", "T 7"),
        (TO_ROUND_3, "T 7"),
        (f"{TO_ROUND_3}, cc, cbr 200", "T 7"),
        (f"{TO_ROUND_3}, cbr 55", "T 7"),
        (f"{TO_THE_DRAW}, stand", "2 7"),
        ("cbr 40, cbr 60, cbr 80, cc", "9 9"),
        ("cc, cc, cc, cc, hit, hit", "2 A"),
    ],
)
def test_every_figure_is_the_one_that_expert_advises(line, up):
    position, expert = explore(line, up), make_bot("expert")
    assert sum(cell.chance for cell in position.cells) == pytest.approx(1, abs=1e-4)
    for cell in position.cells:
        for holding in cell.hands[:2] or [cell]:
            advice = expert.advise(view_holding(position, line, holding.label))
            policy = {str(action): chance for action, chance in advice.policy.items()}
            values = {str(action): chips / 20 for action, chips in advice.ev.items()}
            assert {a: c for a, c in holding.policy.items() if c} == pytest.approx(policy, abs=1e-5)
            assert holding.values == pytest.approx({a: values[a] for a in holding.values}, abs=1e-4)
            assert set(values) - set(holding.values) <= {"f"}
            assert position.exact == advice.exact


def test_a_total_is_the_average_of_its_hands():
    cells = [cell for cell in explore(f"{TO_ROUND_3}, cc", "T 7").cells if len(cell.hands) < 6]
    assert max(len(cell.hands) for cell in cells) > 3
    for cell in cells:
        assert cell.chance == pytest.approx(sum(hand.chance for hand in cell.hands))
        for action, value in cell.values.items():
            weighted = sum(hand.chance * hand.values[action] for hand in cell.hands)
            assert cell.chance * value == pytest.approx(weighted, abs=1e-9)


def test_holdings_are_as_likely_as_the_cards_and_the_line_make_them():
    tens = {cell.label: cell.chance for cell in explore().cells}["10"]
    assert tens == pytest.approx(16 / 52)
    before = explore(TO_THE_DRAW, "T 7")
    stood = {(c.group, c.label): c.chance * c.policy["stand"] for c in before.cells}
    assert before.choices[-1].chance == pytest.approx(sum(stood.values()))
    after = {cell.label: cell.chance for cell in explore(TO_ROUND_3, "T 7").cells}
    assert after["12"] < 0.01 < after["20"]


def test_a_line_that_the_solution_never_takes_is_marked_from_that_step_on():
    assert explore(TO_ROUND_3, "T 7").unusual is None
    assert explore("cbr 40, cc").unusual == 0
    odd_size = f"{TO_ROUND_3}, cbr 55"
    assert explore(odd_size, "T 7").unusual == 8
    assert explore(odd_size, "T 7", at=8).unusual is None


def test_shortcuts_lead_to_the_phases_that_they_name():
    shortcuts = explore("", "8 5").shortcuts
    assert list(shortcuts) == ["round 2", "draw", "round 3"]
    for phase, line in shortcuts.items():
        assert explore(",".join(line), "8 5").phase == phase
    draws = explore(f"{TO_THE_DRAW}, hit", "8 5").draws
    ends = [explore(",".join([TO_THE_DRAW, "hit", *more]), "8 5") for more in draws]
    assert [(end.player, end.hits[0]) for end in ends] == [(1, hits) for hits in range(1, 6)]


def test_a_finished_hand_has_no_grid():
    position = explore("cc, cbr 40, f")
    assert (position.player, position.cells, position.choices) == (None, (), ())


@pytest.mark.parametrize(
    ("line", "up", "reason"),
    [
        ("cbr 50", "T T", "40"),
        ("hit", "T T", "draw"),
        ("f, cc", "T T", "over"),
        ("dance", "T T", "not an action"),
        ("", "T", "both up cards"),
        ("", "T X", "not a card"),
    ],
)
def test_a_bad_line_names_its_fault(line, up, reason):
    with pytest.raises(GameError, match=reason):
        explore(line, up)
