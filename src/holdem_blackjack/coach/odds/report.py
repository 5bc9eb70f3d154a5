"""What standing and hitting come to, and what that assumes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ...model.checks import whole_number
from ...model.errors import NotationError, SettingsError
from ...model.rules import MAX_PLAYERS, STANDARD_RULES, Rules
from ...model.scores import CHARLIE_STRENGTH, Score
from ...model.text import counted, listed, quoted
from ...probability.counting import Ending, deals_against, endings, joint_chances, score_of
from ...probability.deck import Deck
from ..steps import Steps, finish
from .typed import TypedCard, read_cards, shoe_without

DEALER_STANDS_ON = 17
NEVER_STAND = 22

_NOBODY = [Ending(drawn=(), orders=1, strength=0)]
_Joint = dict[tuple[int, int], Fraction]


@dataclass(frozen=True)
class Showdown:
    win: Fraction
    tie: Fraction
    lose: Fraction


@dataclass(frozen=True)
class DrawOdds:
    totals: dict[str, Fraction]
    """The chance of each final hand, the best first: "Charlie", "21", ... "bust 22", ..."""
    bust: Fraction
    charlie: Fraction
    showdown: Showdown | None
    showdown_with: dict[str, Showdown]
    """Given each final hand. Empty without an opponent."""


@dataclass(frozen=True)
class Odds:
    cards: tuple[str, ...]
    score: Score
    against: str | None
    """The up cards, such as "10 5 A"."""
    stand: DrawOdds
    hit: DrawOdds | None
    """None for a hand that may not hit."""
    opponent: dict[str, Fraction]
    """The chance of each of their final hands; of several opponents, the best one's."""
    assumptions: tuple[str, ...]


def exact_odds(
    cards: str,
    against: str | Sequence[str] | None = None,
    *,
    hits: int | Sequence[int | None] | None = None,
    stand_on: int | None = None,
    rules: Rules = STANDARD_RULES,
) -> Odds:
    """For standing now, and for hitting until `stand_on`, which is 17 unless given.

    Each opponent shows a card of `against` and hits until 17. `hits` is how many cards each took,
    if known.
    """
    return finish(odds_in_steps(cards, against, hits, stand_on, rules))


def odds_in_steps(
    cards: str,
    against: str | Sequence[str] | None,
    hits: int | Sequence[int | None] | None,
    stand_on: int | None,
    rules: Rules,
) -> Steps[Odds]:
    mine, ups = _own_cards(cards, rules.charlie), _up_cards(against)
    drew, shoe = _hits_of_each(hits, len(ups)), shoe_without([*mine, *ups], rules.decks)
    stand_on = DEALER_STANDS_ON if stand_on is None else stand_on
    whole_number("the total to stand on", stand_on, 1, NEVER_STAND)
    theirs = []
    for up, taken in zip(ups, drew, strict=True):
        theirs.append(_their_endings(up, taken, shoe, rules.charlie))
        yield
    held = [card.points for card in mine]
    score = score_of(held, rules.charlie)

    def chances(least: int, stop: int) -> Steps[_Joint]:
        own, rivals = endings(held, least, stop, shoe, rules.charlie), list[list[Counter[int]]]()
        for rival in theirs or [_NOBODY]:
            rivals.append([])
            for deals in deals_against(own, rival, shoe):
                rivals[-1].append(deals)
                yield
        joint = joint_chances(own, rivals, shoe)
        known = sum(joint.values())  # Less than 1 once we know how many cards they took.
        return {strengths: chance / known for strengths, chance in joint.items()}

    standing, hitting = (yield from chances(2, 0)), None
    if not (score.bust or score.charlie):
        hitting = yield from chances(len(held) + 1, stand_on)
    return Odds(
        cards=tuple(card.name for card in mine),
        score=score,
        against=" ".join(up.name for up in ups) or None,
        stand=_plan(standing, bool(ups)),
        hit=_plan(hitting, bool(ups)) if hitting else None,
        opponent=_totals(standing, 1) if ups else {},
        assumptions=(
            _about_me(score, len(held), stand_on),
            *_about_them(ups, drew),
            f"The cards come from {counted(rules.decks, 'deck')}, less those named here, "
            f"and a Charlie is {rules.charlie} cards.",
        ),
    )


def total_name(strength: int) -> str:
    if strength == CHARLIE_STRENGTH:
        return "Charlie"
    return f"bust {21 - strength}" if strength < 0 else str(strength)


def _own_cards(text: str, charlie: int) -> list[TypedCard]:
    cards = read_cards(text)
    if not cards:
        raise NotationError("bad_card", 'name your cards, such as "A 6"')
    if len(cards) > charlie:
        raise NotationError("bad_card", f"a hand holds at most {charlie} cards, not {len(cards)}")
    for count in range(3, len(cards)):
        if sum(card.points for card in cards[:count]) > 21:
            bust = " ".join(card.name for card in cards[:count])
            raise NotationError("bad_card", f"{bust} is bust already, and cannot take another card")
    return cards


def _up_cards(against: str | Sequence[str] | None) -> list[TypedCard]:
    cards = []
    for text in [against] if isinstance(against, str) else against or ():
        if not (named := read_cards(text)):
            raise NotationError("bad_card", f"an opponent needs an up card, not {quoted(text)}")
        cards += named
    if len(cards) >= MAX_PLAYERS:
        reason = f"there are at most {MAX_PLAYERS - 1} opponents, not {len(cards)}"
        raise SettingsError("bad_setting", reason)
    return cards


def _hits_of_each(hits: int | Sequence[int | None] | None, opponents: int) -> list[int | None]:
    each: list[int | None]
    each = list(hits) if isinstance(hits, Sequence) else [] if hits is None else [hits]
    if each and not opponents:
        raise SettingsError("bad_setting", "the opponent's hits need their up card too")
    if each and len(each) != opponents:
        given = f"{counted(opponents, 'up card')} and {counted(len(each), 'number')} of hits"
        raise SettingsError("bad_setting", f"give hits for each opponent or for none, not {given}")
    return each or [None] * opponents


def _their_endings(up: TypedCard, hits: int | None, shoe: Deck, charlie: int) -> list[Ending]:
    found = endings([up.points], 2, DEALER_STANDS_ON, shoe, charlie)
    if hits is None:
        return found
    whole_number("the opponent's hits", hits, 0, charlie - 2)
    if not (found := [ending for ending in found if len(ending.drawn) == 1 + hits]):
        did = f"stop after {counted(hits, 'hit')}" if hits else "stand on two cards"
        raise SettingsError(
            "bad_setting",
            f"these odds take the opponent to hit until {DEALER_STANDS_ON}, and one who does "
            f"cannot {did} with {up.name} showing",
        )
    return found


def _plan(joint: _Joint, has_opponent: bool) -> DrawOdds:
    own = sorted({mine for mine, _ in joint}, reverse=True) if has_opponent else []
    totals = _totals(joint, 0)
    return DrawOdds(
        totals=totals,
        bust=sum((chance for (mine, _), chance in joint.items() if mine < 0), Fraction()),
        charlie=totals.get(total_name(CHARLIE_STRENGTH), Fraction()),
        showdown=_showdown(joint) if has_opponent else None,
        showdown_with={
            total_name(mine): _showdown({both: c for both, c in joint.items() if both[0] == mine})
            for mine in own
        },
    )


def _totals(joint: _Joint, side: int) -> dict[str, Fraction]:
    return {
        total_name(strength): sum((c for s, c in joint.items() if s[side] == strength), Fraction())
        for strength in sorted({strengths[side] for strengths in joint}, reverse=True)
    }


def _showdown(joint: _Joint) -> Showdown:
    every = sum(joint.values(), Fraction())
    win = sum(chance for (mine, theirs), chance in joint.items() if mine > theirs) / every
    tie = sum(chance for (mine, theirs), chance in joint.items() if mine == theirs) / every
    return Showdown(win, tie, 1 - win - tie)


def _about_me(score: Score, cards: int, stand_on: int) -> str:
    if score.bust or score.charlie:
        return f"You {'are bust' if score.bust else 'have a Charlie'}, so you cannot hit."
    if stand_on == NEVER_STAND:
        rest = ", then hit until you bust or make a Charlie"
    elif stand_on <= cards + 1:
        rest = " and stand"
    else:
        rest = f", then hit until you have {stand_on} or more, soft or hard"
    if cards == 1:
        return f"To stand, you take your up card and no more. To hit, you take it{rest}."
    return f"To hit, you take one card{rest}."


def _about_them(ups: list[TypedCard], drew: list[int | None]) -> list[str]:
    draws = f"hits until {DEALER_STANDS_ON} or more, soft or hard"
    plays = f"has any hole card, {draws}, and never folds."
    caveat = "A real player's bets say more, and they may draw otherwise."
    if len(ups) == 1:
        known = "" if drew[0] is None else f" They took {counted(drew[0], 'card')} in the draw."
        return [f"The opponent {plays}{known} {caveat}"]
    took = [
        f"the {up.name} took {counted(hits, 'card')}"
        for up, hits in zip(ups, drew, strict=True)
        if hits is not None
    ]
    known = f" In the draw, {listed(took)}." if took else ""
    several = [
        f"Each opponent {plays}{known} {caveat}",
        "To win is to beat them all, and to tie is to share the best hand. Each draws as if the "
        "others' face-down cards were still in the deck, so these figures are close to those of "
        "one shared deck, but not exactly them.",
    ]
    return several if ups else []
