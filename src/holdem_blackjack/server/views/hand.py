"""A hand and a decision, from the engine's `View` alone. The coach's replays use these too."""

from collections.abc import Sequence
from typing import cast

from ...engine.state import OVER
from ...engine.view import View
from ...model.actions import Action
from ...model.cards import UNSEEN, Card
from ...model.events import Awarded, Showed, Verb
from ...model.scores import Score, score
from ...narration.cards import final_total
from ...narration.choices import action_in_words, pot_sized_raise
from ...narration.pot_results import ending_of, pot_name, verdicts
from ...narration.story import last_actions
from ...protocol.views import (
    ChoiceView,
    DecisionView,
    HandResult,
    HandView,
    LegalView,
    PotResult,
    PotView,
    SeatView,
    SizePreset,
    Total,
    TurnClock,
)


def card_texts(cards: Sequence[Card | None]) -> tuple[str, ...]:
    """As plain `str`, since msgspec does not encode its subclasses."""
    return tuple([str(card) if card else UNSEEN for card in cards])


def total_of(result: Score) -> Total:
    return Total(str(result), result.total, result.soft, result.bust, result.charlie)


def fill_seats(seats: Sequence[SeatView | None], seen: View) -> None:
    """Put each player's chips and cards in their seat. `seats` is by player number."""
    verbs = last_actions(seen.history)
    for index, (seat, player) in enumerate(zip(seats, seen.players, strict=True)):
        if seat:
            seat.state = "folded" if player.folded else "all_in" if player.all_in else "playing"
            seat.stack, seat.bet, seat.drew = player.stack, player.bet, player.drew
            seat.cards, seat.last_action = card_texts(player.cards), verbs.get(index)
    for event in ending_of(seen.history) if seen.phase is OVER else ():
        if isinstance(event, Showed) and (seat := seats[event.player]):
            shown = score(event.cards, seen.rules.charlie)
            seat.total = total_of(shown)
            seat.total.text = final_total(shown)
        elif isinstance(event, Awarded):
            for winner, share in zip(event.winners, event.shares, strict=True):
                if seat := seats[winner]:
                    seat.won += share


def hand_view(
    number: int, seen: View, seats: Sequence[int], names: Sequence[str], clock: TurnClock | None
) -> HandView:
    small, big = seen.rules.blinds(len(seats))
    return HandView(
        number=number,
        phase=seen.phase,
        button=seats[-1],
        small_blind=seats[small],
        big_blind=seats[big],
        actor=None if seen.actor is None else seats[seen.actor],
        pot=seen.pot,
        pots=[
            PotView(pot_name(index, len(seen.pots)), pot.chips, [seats[p] for p in pot.eligible])
            for index, pot in enumerate(seen.pots)
        ],
        clock=clock,
        result=hand_result(seen, seats, names) if seen.phase is OVER else None,
    )


def hand_result(seen: View, seats: Sequence[int], names: Sequence[str]) -> HandResult:
    ending = ending_of(seen.history)
    awards = [event for event in ending if isinstance(event, Awarded)]
    shown = [event.cards for event in ending if isinstance(event, Showed)]
    texts = verdicts(ending, seen.rules, names, seen.player)
    return HandResult(
        showdown=len(awards[0].eligible) > 1,
        charlie=any(score(cards, seen.rules.charlie).charlie for cards in shown),
        pots=[
            PotResult(
                name=pot_name(award.pot, len(awards)),
                chips=sum(award.shares),
                winners=[seats[player] for player in award.winners],
                shares=award.shares,
                text=text,
            )
            for award, text in zip(awards, texts, strict=True)
        ],
    )


def decision_view(decision_id: str | int, seen: View) -> DecisionView:
    """For the viewer whose turn it is."""
    legal = seen.legal
    assert legal is not None
    return DecisionView(
        id=decision_id,
        legal=LegalView(hit=legal.hit) if legal.drawing else LegalView(legal.call, legal.raise_to),
        choices=[_choice(action, seen, legal.call) for action in legal.choices],
        presets=_presets(seen, *legal.raise_to) if legal.raise_to else [],
    )


def _choice(action: Action, seen: View, call: int) -> ChoiceView:
    words, _, all_in = action_in_words(action, seen).partition(", ")
    return ChoiceView(
        kind=cast(Verb, words.split()[0]),
        action=str(action),
        label=words.capitalize(),
        amount=call if action.kind == "call" else action.amount,
        all_in=bool(all_in),
    )


def _presets(seen: View, least: int, most: int) -> list[SizePreset]:
    if least == most or seen.player is None:
        return []
    me = seen.players[seen.player]
    # Where two come to the same amount, the later name wins.
    labels = {
        pot_sized_raise(seen, 0.5): "½ pot",
        pot_sized_raise(seen): "Pot",
        least: "Min",
        most: "All-in" if most == me.stack + me.bet else "Max",
    }
    # The pot is often more than may be bet, so offer round sums between the ends instead.
    unit = max(1, seen.rules.big_blind // 2)
    low, high = (least + (most - least) * part // 3 // unit * unit for part in (1, 2))
    if labels.keys() == {least, most} and low > least:
        labels |= {low: "Low", high: "High"}
    return [SizePreset(labels[amount], amount) for amount in sorted(labels)]
