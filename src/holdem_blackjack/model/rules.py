"""Stakes and house rules.

`Rules` is the one declaration of them. The commands' options, the keys of hand records and
structure files, a room's settings and the protocol's types are all derived from its fields.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from .checks import LARGEST, Between, checked, whole_number
from .errors import bad_setting
from .text import amount, counted, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 9
DEFAULT_SEATS = 6
DEFAULT_STACK_IN_BIG_BLINDS = 100
MAX_CHIPS = LARGEST


def _check_spread(name: str, spread: object) -> tuple[int, int]:
    if not isinstance(spread, list | tuple) or len(spread) != 2:
        raise bad_setting(
            f"{name} must be two numbers of big blinds, such as [2, 10], not {quoted(spread)}"
        )
    least = whole_number(f"the low end of {name}", spread[0], 1)
    return least, whole_number(f"the high end of {name}", spread[1], least)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The stakes and house rules of a hand. The defaults are the standard game."""

    ante: Annotated[int, Between(0), "Posted by every player."] = 5
    small_blind: Annotated[int, Between(0), "At most the big blind."] = 10
    big_blind: Annotated[int, Between(1), "Sets the size of every bet."] = 20

    # The house rules. A `phrase` tells the players of a value that is not the standard one.
    decks: Annotated[int, Between(1, 8), "Decks shuffled together."] = field(
        default=1, metadata={"phrase": "{} decks".format}
    )
    max_raises: Annotated[int, Between(0, 1000), "Raises in a round."] = field(
        default=3, metadata={"phrase": lambda raises: f"{counted(raises, 'raise')} a round"}
    )
    spread: Annotated[tuple[int, int], _check_spread, "Round 3 bets, in BB."] = field(
        default=(2, 10), metadata={"phrase": "round 3 bets of {0[0]} to {0[1]} big blinds".format}
    )
    charlie: Annotated[int, Between(5, 7), "Cards in a Charlie."] = field(
        default=7, metadata={"phrase": "{}-card Charlie".format}
    )
    raise_at_least_last: Annotated[bool, "A raise must match the largest yet."] = field(
        default=False, metadata={"phrase": "a raise must match the largest so far".format}
    )
    button_posts_small_blind: Annotated[bool, "For two players, as in poker."] = field(
        default=False, metadata={"phrase": "the button posts the small blind heads-up".format}
    )

    def __post_init__(self) -> None:
        for name, value in checked(Rules, rule_values(self)).items():
            object.__setattr__(self, name, value)
        if self.small_blind > self.big_blind:
            raise bad_setting(
                f"small_blind ({amount(self.small_blind)}) cannot be more than "
                f"big_blind ({amount(self.big_blind)})"
            )

    def blinds(self, players: int) -> tuple[int, int]:
        """Who posts the small and the big blind, counting from 0 at the button's left."""
        return (1, 0) if players == 2 and self.button_posts_small_blind else (0, 1)


STAKES = ("ante", "small_blind", "big_blind")
HOUSE_RULES = {rule.name: rule for rule in fields(Rules) if rule.name not in STAKES}
RULE_NAMES = (*STAKES, *HOUSE_RULES)


def rule_values(rules: Rules, names: Iterable[str] = RULE_NAMES) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in names}


def rules_in(keys: Mapping[str, Any]) -> Rules:
    """The rules that are among these keys. Any that is missing is the standard one."""
    return Rules(**{name: keys[name] for name in RULE_NAMES if name in keys})


STANDARD_RULES = Rules()


def starting_stack(chips: int | None, rules: Rules) -> int:
    """The stack that was asked for, or else the usual one at these stakes."""
    usual = DEFAULT_STACK_IN_BIG_BLINDS * rules.big_blind
    return whole_number("stack", usual if chips is None else chips, 1)


def house_rules_changed(rules: Rules) -> dict[str, object]:
    """The house rules that differ from the standard game."""
    values = rule_values(rules, HOUSE_RULES)
    return {name: value for name, value in values.items() if value != HOUSE_RULES[name].default}
