"""What a player won in a hand. Lists, replays, reviews and statistics all ask here."""

from ...engine.hand import Hand
from ...records import HandRecord
from ..heroes import played_out


def result_bb(record: HandRecord, player: int) -> float | None:
    """None if the record stops while the player is still in."""
    return result_in(played_out(record), player)


def stored_result_bb(record: HandRecord, player: int) -> float | None:
    """For a record whose `finishing_stacks` can be trusted. They outlast a change of rules."""
    if not record.finishing_stacks:
        return result_bb(record, player)
    won = record.finishing_stacks[player] - record.starting_stacks[player]
    return won / record.rules.big_blind


def result_in(hand: Hand, player: int) -> float | None:
    """The same, for a record that has been replayed already."""
    if not (hand.is_over or hand.view().players[player].folded):
        return None
    return (hand.stacks[player] - hand.starting_stacks[player]) / hand.rules.big_blind
