"""The rules on one screen, with this table's own numbers."""

from rich.text import Text

from ...model.rules import Rules
from ...model.text import amount, counted
from ...narration.settings import house_rules_in_words


def quick_rules(rules: Rules) -> Text:
    blind = rules.big_blind
    least, most = (blind * end for end in rules.spread)
    house = house_rules_in_words(rules)
    return Text.from_markup(
        f"""\
[bold]Poker betting around a blackjack hand.[/] Hold the best hand at the showdown,
or get everyone else to fold. There is no house to beat.

[bold cyan]Hands, best first[/]  (J, Q and K count 10; an ace counts 1 or 11)
  Charlie     {rules.charlie} cards that total 21 or less
  21, 20, ... however they are made; equal totals split the pot
  A bust      loses to all of those, but 22 beats 23

[bold cyan]One hand[/]
  Round 1     A card face down. Raises are {amount(blind)}.
  Round 2     A card face up. Bets and raises are {amount(2 * blind)}.
  Draw        Hit or stand. Others see how many cards you take, not which.
  Round 3     Bets and raises are anything from {amount(least)} to {amount(most)}.
  A round allows one bet and {counted(rules.max_raises, "raise")}.

[bold]A bust is secret and keeps you in the hand[/], so you can still bluff and win.
Soft: an ace counts 11. Pat: drew no card. BTN: the button. SB, BB: the blinds.
{f"House rules: {', '.join(house)}. " if house else ""}For the full rules, run: hbj rules"""
    )
