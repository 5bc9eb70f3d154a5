"""A verdict on each decision in a record."""

from collections.abc import Iterator

from ..bots.expert.bot import Rivals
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
from .rivals import rivals_of, with_prizes
from .verdicts import Verdict, judge


def review(
    record: HandRecord, player: int | None = None, rivals: Rivals | None = None
) -> list[Verdict]:
    """For that player, or else for everyone who was dealt no `??`; in the order of play.

    Without `rivals`, the record's shipped bots are taken as they play, and the rest as experts.
    """
    return sorted(verdicts_on(record, player, rivals), key=lambda verdict: verdict.action)


def verdicts_on(
    record: HandRecord, player: int | None, rivals: Rivals | None = None
) -> Iterator[Verdict]:
    """Each is worked out when it is asked for."""
    played_out(record)  # A bad hand is refused even if nobody's cards are known.
    for hero in known_players(record) if player is None else [player]:
        for number, view, played in decisions_of(record, hero):
            yield _judge(record, view, played, number, rivals)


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
            yield number, with_prizes(hand.view(player), record), move.action


def second_try(
    record: HandRecord, player: int, number: object, action: Action, rivals: Rivals | None = None
) -> Verdict:
    """The verdict on another action in place of that one."""
    for known, view, _ in decisions_of(record, player):
        if known == number:
            states_for(record, player)[known - 1].apply(action)  # Refuses what is not legal.
            return _judge(record, view, action, known, rivals)
    raise Refused("no_such_decision", f"action {quoted(number)} is not one of that player's")


def answer_to(record: HandRecord, action: Action, rivals: Rivals | None = None) -> Verdict:
    """The verdict on an action at the turn where the record stops."""
    hand = played_out(record)
    hand.apply(action)
    view = with_prizes(hand.view(hand.actor), record)
    return _judge(record, view, action, len(record.actions) + 1, rivals)


def _judge(
    record: HandRecord, view: View, played: Action, number: int, rivals: Rivals | None
) -> Verdict:
    spot = assess(view, rivals_of(record) if rivals is None else rivals)
    return judge(spot, played, number, names_in(record))
