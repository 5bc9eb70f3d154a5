"""The pieces of the coach's sentences."""

from ..engine.view import View, actions_by_phase
from ..model.actions import Action
from ..model.cards import Card
from ..model.events import Acted, Phase
from ..model.text import amount
from ..narration.cards import card_face, final_total
from ..narration.choices import raise_verb

_GERUNDS = {"fold": "folding", "hit": "hitting", "stand": "standing"}
_TIMES = {1: "once", 2: "twice"}
_ROUNDING = 1e-6


def percent(chance: float) -> str:
    """What can happen is never 0%, nor what can fail 100%."""
    if _ROUNDING < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - _ROUNDING else f"{abs(chance):.0%}"


def about(chance: float) -> str:
    words = percent(chance)
    return f"about {words}" if words[0].isdigit() and words not in ("0%", "100%") else words


def big_blinds(value: float) -> str:
    """To two places, like the values that are shown beside it."""
    return "under 0.01 BB" if 0 < abs(value) < 0.005 else f"{abs(value):,.2f} BB"


def doing(action: Action, view: View) -> str:
    """'checking', 'calling 40', 'raising to 80'."""
    assert view.legal is not None
    if action.kind == "raise":
        return f"{'betting' if raise_verb(view) == 'bet' else 'raising to'} {amount(action.amount)}"
    if action.kind == "call":
        return f"calling {amount(view.legal.call)}" if view.legal.call else "checking"
    return _GERUNDS[action.kind]


def own_hand(view: View) -> str:
    """'ace', 'soft 17', and after the draw '17'."""
    if view.phase is Phase.ROUND_1:
        return rank_word(view.cards[0])
    return final_total(view.score) if view.phase is Phase.ROUND_3 else str(view.score)


def rank_word(card: Card) -> str:
    return {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "10"}.get(card.rank, card.rank)


def a_card(card: Card) -> str:
    return f"{'an' if card.rank in 'A8' else 'a'} {rank_word(card)}"


def holding(view: View, signs: bool = True) -> str:
    """'A♠ 6♥, soft 17', and after the draw 'A♠ 6♥, total 17'."""
    faces = " ".join(card_face(card, signs) for card in view.cards)
    if view.phase is Phase.ROUND_1:
        return faces
    # A bare number would read as one more card.
    hand = own_hand(view)
    return f"{faces}, {'total ' * hand.isdigit()}{hand}"


def drew(rival: int, view: View) -> str:
    """'stood pat', 'hit once', 'hit 3 times'."""
    hits = view.players[rival].drew
    return f"hit {_TIMES.get(hits, f'{hits} times')}" if hits else "stood pat"


def story_of(rival: int, view: View) -> str:
    """'hitting once and betting 200', for a player who has drawn."""
    drawing = drew(rival, view).replace("hit", "hitting").replace("stood", "standing")
    last = next((e for e in reversed(this_round(view)) if e.player == rival), None)
    if last is None or view.phase is Phase.DRAW:
        return drawing
    to = amount(last.to)
    bet = {"check": "checking", "call": "calling", "bet": f"betting {to}"}
    return f"{drawing} and {bet.get(last.verb, f'raising to {to}')}"


def this_round(view: View) -> list[Acted]:
    return actions_by_phase(view.history)[view.phase]
