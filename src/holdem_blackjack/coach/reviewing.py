"""A verdict on each decision in a record."""

from collections.abc import Iterator

from ..engine.view import View
from ..model.actions import Action
from ..model.errors import Refused
from ..model.events import label
from ..model.text import quoted
from ..records import HandRecord, RecordError
from ..records.names import names_in
from ..records.notation import Play, parse_entry
from ..records.record import origin_of
from .assessing import assess
from .heroes import known_players, played_out, states_for
from .verdicts import Verdict, judge


def review(record: HandRecord, player: int | None = None) -> list[Verdict]:
    """For that player, or else for everyone who was dealt no `??`; in the order of play."""
    return sorted(verdicts_on(record, player), key=lambda verdict: verdict.action)


def verdicts_on(record: HandRecord, player: int | None) -> Iterator[Verdict]:
    """Each is worked out when it is asked for."""
    played_out(record)  # A bad hand is refused even if nobody's cards are known.
    players, names = known_players(record) if player is None else [player], names_in(record)
    for hero in players:
        for number, view, played in decisions_of(record, hero):
            yield judge(assess(view), played, number, names)


def decisions_of(record: HandRecord, player: int) -> Iterator[tuple[int, View, Action]]:
    """Each with its number in the record, and what the player could see then."""
    if player not in range(len(record.starting_stacks)):
        raise RecordError("no_such_player", f"it has no player {quoted(player)}", origin_of(record))
    states = states_for(record, player)
    for number, (text, hand) in enumerate(zip(record.actions, states, strict=False), 1):
        if isinstance(move := parse_entry(text).move, Play) and move.player == player:
            if None in hand.cards[player]:
                reason = f"{label(player)}'s own cards are ??, so their play cannot be judged"
                raise RecordError("unknown_cards", reason, origin_of(record), number)
            yield number, hand.view(player), move.action


def second_try(record: HandRecord, player: int, number: object, action: Action) -> Verdict:
    """The verdict on another action in place of that one."""
    for known, view, _ in decisions_of(record, player):
        if known == number:
            states_for(record, player)[known - 1].apply(action)  # Refuses what is not legal.
            return judge(assess(view), action, known, names_in(record))
    raise Refused("no_such_decision", f"action {quoted(number)} is not one of that player's")


def answer_to(record: HandRecord, action: Action) -> Verdict:
    """The verdict on an action at the turn where the record stops."""
    hand = played_out(record)
    hand.apply(action)
    return judge(assess(hand.view(hand.actor)), action, len(record.actions) + 1, names_in(record))
