"""A table's stakes and house rules in words."""

from ..model.rules import HOUSE_RULES, Rules, house_rules_changed
from ..model.text import amount


def stakes_in_words(rules: Rules) -> str:
    ante = f"ante {amount(rules.ante)}" if rules.ante else "no ante"
    return f"{ante}, blinds {amount(rules.small_blind)}/{amount(rules.big_blind)}"


def house_rules_in_words(rules: Rules) -> list[str]:
    """A phrase for each way in which these rules differ from the standard game."""
    changed = house_rules_changed(rules)
    return [HOUSE_RULES[name].metadata["phrase"](value) for name, value in changed.items()]


def house_rules_summary(rules: Rules) -> str:
    return ", ".join(house_rules_in_words(rules)) or "standard rules"


def turn_clock_in_words(clock: int | None, time_bank: int) -> list[str]:
    turn = f"{clock} seconds a turn" if clock else "no clock"
    return [turn, f"a time bank of {time_bank} seconds"]
