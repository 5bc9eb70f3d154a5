"""A table's stakes and house rules in words."""

from ..model.rules import Rules, house_rules_changed
from ..model.text import amount, counted


def stakes_in_words(rules: Rules) -> str:
    ante = f"ante {amount(rules.ante)}" if rules.ante else "no ante"
    return f"{ante}, blinds {amount(rules.small_blind)}/{amount(rules.big_blind)}"


def house_rules_in_words(rules: Rules) -> list[str]:
    """A phrase for each way in which these rules differ from the standard game."""
    phrases = {
        "decks": f"{rules.decks} decks",
        "max_raises": f"{counted(rules.max_raises, 'raise')} a round",
        "spread": f"round 3 bets of {rules.spread[0]} to {rules.spread[1]} big blinds",
        "charlie": f"{rules.charlie}-card Charlie",
        "raise_at_least_last": "a raise must match the largest so far",
        "button_posts_small_blind": "the button posts the small blind heads-up",
    }
    return [phrases[name] for name in house_rules_changed(rules)]
