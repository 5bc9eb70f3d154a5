"""The readers of amounts and lengths. tests/web holds the page's readers to the same cases."""

import datetime
import json
from decimal import Decimal
from pathlib import Path

import pytest

from holdem_blackjack.model import amounts
from holdem_blackjack.model.errors import SettingsError

# A case is the text and either its value or how the message goes on after the name.
GROUPS = json.loads((Path(__file__).parents[1] / "data/amounts.json").read_text())
CASES = [
    (group["reader"], text, group["limits"], meant)
    for group in GROUPS
    for text, meant in group["cases"]
]


def in_python(cases):
    answers = []
    for reader, text, limits, *_ in cases:
        try:
            answers.append(getattr(amounts, f"read_{reader}")("It", text, **limits))
        except SettingsError as error:
            answers.append(error.message)
    return answers


def test_each_text_gives_the_value_meant_or_names_the_cause():
    wrong = [
        (reader, text, answer)
        for (reader, text, _, meant), answer in zip(CASES, in_python(CASES), strict=True)
        if not (
            str(answer).startswith(f"It {meant}") if isinstance(meant, str) else answer == meant
        )
    ]
    assert wrong == []


@pytest.mark.parametrize("value", [2000, 2000.0, 2e3, Decimal("2000.00"), Decimal("2E+3")])
def test_a_whole_number_of_any_type_is_an_amount(value):
    found = amounts.read_amount("stack", value)
    assert (type(found), found) == (int, 2000)


@pytest.mark.parametrize(
    "value",
    [
        True,
        None,
        12.5,
        1.125,
        float("nan"),
        float("inf"),
        [1],
        {},
        pytest.param(10**5000, id="huge"),
    ],
)
def test_other_values_are_refused(value):
    with pytest.raises(SettingsError, match=r"^stack "):
        amounts.read_amount("stack", value)


def test_a_decimal_that_looks_like_thousands_is_unclear():
    with pytest.raises(SettingsError, match=r"unclear as 10\.000: .* write 10000$"):
        amounts.read_amount("stack", Decimal("10.000"))


def test_a_time_of_day_in_a_file_is_a_length():
    assert amounts.read_minutes("level", datetime.time(0, 20), short=True) == 20


@pytest.mark.parametrize(
    ("text", "unit", "meant"),
    [
        ("0.5", "seconds", 0.5),
        ("1.500", "seconds", 1.5),
        ("1e-3", "seconds", 0.001),
        ("250ms", "seconds", 0.25),
        ("30s", "minutes", 0.5),
        ("90s", "minutes", 1.5),
    ],
)
def test_a_length_need_not_be_whole(text, unit, meant):
    assert amounts.read_length("it", text, unit) == meant
