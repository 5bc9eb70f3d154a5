"""Stakes and house rules."""

from dataclasses import dataclass

from .errors import SettingsError
from .numbers import as_int
from .text import amount, figure, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 9
DEFAULT_SEATS = 6
DEFAULT_STACK_IN_BIG_BLINDS = 100
# Nine such stacks are still exact in a JSON reader that holds numbers as doubles.
MAX_CHIPS = 10**15
MAX_RAISES = 1000

STAKES = ("ante", "small_blind", "big_blind")
HOUSE_RULES = (
    "decks",
    "max_raises",
    "spread",
    "charlie",
    "raise_at_least_last",
    "button_posts_small_blind",
)


def whole_number(name: str, value: object, least: int, most: int = MAX_CHIPS) -> int:
    """Return `value` if it is an integer in range; otherwise say what `name` must be."""
    if type(value) is not int:
        wanted = "a whole number"
        if isinstance(value, str) and value.strip().isdecimal():
            wanted += " without quotes"
        elif type(as_int(value)) is int:
            raise SettingsError("bad_setting", f"{name} must be an int, not {type(value).__name__}")
    elif value < least:
        wanted = f"at least {amount(least)}"
    elif value > most:
        wanted = f"at most {amount(most)}"
    else:
        return value
    raise SettingsError("bad_setting", f"{name} must be {wanted}, not {figure(value)}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The stakes and house rules of a hand. The defaults are the standard game."""

    ante: int = 5
    small_blind: int = 10
    big_blind: int = 20
    decks: int = 1
    max_raises: int = 3
    spread: tuple[int, int] = (2, 10)
    charlie: int = 7
    raise_at_least_last: bool = False
    button_posts_small_blind: bool = False

    def __post_init__(self) -> None:
        whole_number("big_blind", self.big_blind, 1)
        whole_number("small_blind", self.small_blind, 0)
        whole_number("ante", self.ante, 0)
        whole_number("decks", self.decks, 1, 8)
        whole_number("max_raises", self.max_raises, 0, MAX_RAISES)
        whole_number("charlie", self.charlie, 5, 7)
        if self.small_blind > self.big_blind:
            raise SettingsError(
                "bad_setting",
                f"small_blind ({amount(self.small_blind)}) cannot be more than "
                f"big_blind ({amount(self.big_blind)})",
            )
        for name in ("raise_at_least_last", "button_posts_small_blind"):
            if not isinstance(value := getattr(self, name), bool):
                raise SettingsError(
                    "bad_setting", f"{name} must be true or false, not {quoted(value)}"
                )
        object.__setattr__(self, "spread", _checked_spread(self.spread))

    def blinds(self, players: int) -> tuple[int, int]:
        """Who posts the small and the big blind, counting from 0 at the button's left."""
        return (1, 0) if players == 2 and self.button_posts_small_blind else (0, 1)


def _checked_spread(spread: object) -> tuple[int, int]:
    if not isinstance(spread, list | tuple) or len(spread) != 2:
        raise SettingsError(
            "bad_setting",
            f"spread must be two numbers of big blinds, such as [2, 10], not {quoted(spread)}",
        )
    least = whole_number("the low end of spread", spread[0], 1)
    return least, whole_number("the high end of spread", spread[1], least)


STANDARD_RULES = Rules()


def starting_stack(chips: int | None, rules: Rules) -> int:
    """The stack that was asked for, or else the usual one at these stakes."""
    usual = DEFAULT_STACK_IN_BIG_BLINDS * rules.big_blind
    return whole_number("stack", usual if chips is None else chips, 1)


def house_rules_changed(rules: Rules) -> dict[str, object]:
    """The house rules that differ from the standard game."""
    return {
        name: getattr(rules, name)
        for name in HOUSE_RULES
        if getattr(rules, name) != getattr(STANDARD_RULES, name)
    }
