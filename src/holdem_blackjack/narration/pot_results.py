"""Who won each pot, and why."""

from collections.abc import Sequence

from ..model.events import Acted, Awarded, Event, Showed
from ..model.rules import Rules
from ..model.scores import Score, score
from ..model.text import amount, listed

_COUNT_WORDS = {5: "five", 6: "six", 7: "seven"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def verdicts(
    history: Sequence[Event], rules: Rules, names: Sequence[str], listener: int | None = None
) -> list[str]:
    """A sentence for each pot awarded. The `listener` is addressed as "you"."""
    ending = ending_of(history)
    awards = [event for event in ending if isinstance(event, Awarded)]
    shown = {e.player: score(e.cards, rules.charlie) for e in ending if isinstance(e, Showed)}
    sentences = []
    for award in awards:
        pot = amount(sum(award.shares))
        if len(awards) > 1:
            pot = f"the {pot_name(award.pot, len(awards))} of {pot}"
        you = ["You"] if listener in award.winners else []
        winners = you + [names[player] for player in award.winners if player != listener]
        verb = "split" if len(winners) > 1 else "win" if you else "wins"
        sentences.append(f"{listed(winners)} {verb} {pot} ({_why(award, shown, rules)}).")
    return sentences


def ending_of(history: Sequence[Event]) -> Sequence[Event]:
    """What followed the last action, which includes every hand shown and pot awarded."""
    start = len(history)
    while start and not isinstance(history[start - 1], Acted):
        start -= 1
    return history[start:]


def pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "main pot" if pots > 1 else "pot"
    return "side pot" if pots == 2 else f"{_ORDINALS[index - 1]} side pot"


def _why(award: Awarded, shown: dict[int, Score], rules: Rules) -> str:
    if len(award.eligible) == 1:
        return "everyone else folded" if award.pot == 0 else "everyone else in it folded"
    best = shown[award.winners[0]]
    if len(award.winners) > 1:
        if best.charlie:
            return "all Charlies tie"
        each = "both" if len(award.winners) == 2 else "each"
        return f"{each} {'bust ' if best.bust else ''}with {best.total}"
    rivals = [shown[player] for player in award.eligible if player not in award.winners]
    rival = max(rivals, key=lambda rival: rival.strength)
    if best.charlie:
        return f"a {_COUNT_WORDS[rules.charlie]}-card Charlie beats {rival.total}"
    beats = f"{best.total} beats {rival.total}"
    if best.bust:
        return f"{beats}: {'both' if len(rivals) == 1 else 'all'} bust"
    return f"{beats}: a bust loses to any hand of 21 or less" if rival.bust else beats
