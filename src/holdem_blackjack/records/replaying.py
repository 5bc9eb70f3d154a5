"""Run a record through the rules."""

from collections import deque
from collections.abc import Iterator

from ..engine.hand import Hand
from ..model.cards import write_cards
from ..model.errors import GameError
from ..model.events import Phase, label
from .errors import RecordError
from .notation import Deal, Play, Show, parse_entry
from .record import HandRecord, origin_of


def replay(record: HandRecord) -> Hand:
    """The hand where the record ends. Raises `RecordError` if it breaks a rule."""
    return deque(replay_steps(record), maxlen=1)[0]


def replay_steps(record: HandRecord) -> Iterator[Hand]:
    """The hand before the first action, and then after each."""
    try:
        hand = Hand(record.starting_stacks, record.rules)
    except GameError as error:
        raise RecordError(error.code, error.message, origin_of(record)) from None
    yield hand
    for number, text in enumerate(record.actions, 1):
        move = parse_entry(text).move
        try:
            if isinstance(move, Play):
                hand, _ = hand.apply(move.action, player=move.player)
            elif isinstance(move, Deal):
                hand, _ = hand.deal(move.card, player=move.player)
            elif isinstance(move, Show):
                cards = None if move.cards is None else write_cards(move.cards)
                hand, _ = hand.show(move.player, cards)
        except GameError as error:
            raise RecordError(error.code, error.message, origin_of(record), number) from None
        yield hand
    _check_finishing_stacks(record, hand)


def yet_to_show(hand: Hand) -> list[int]:
    """The players whose unknown cards are holding up the showdown."""
    if hand.phase is not Phase.SHOWDOWN:
        return []
    players = hand.view().players
    return [p for p, cards in enumerate(hand.cards) if None in cards and not players[p].folded]


def _check_finishing_stacks(record: HandRecord, hand: Hand) -> None:
    claimed = record.finishing_stacks
    if claimed is None or (hand.is_over and hand.stacks == claimed):
        return
    if hand.is_over:
        reason = f"finishing_stacks is {list(claimed)}, but the hand ends with {list(hand.stacks)}"
    elif hidden := yet_to_show(hand):
        who = label(hidden[0])
        reason = f'finishing_stacks cannot be checked until {who} shows: add "{who} sm CARDS"'
    else:
        stage = "the draw" if hand.phase is Phase.DRAW else hand.phase
        reason = f"finishing_stacks is given, but the actions stop in {stage}"
    raise RecordError("wrong_finishing_stacks", reason, origin_of(record))
