"""Finding the hero of a record (the player whose cards it gives), and the hand as they saw it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ..engine.hand import Hand
from ..model.events import label
from ..records import HandRecord, replay, replay_steps
from ..records.names import name_of, tidy_name
from ..records.notation import Deal, parse_entry
from .rivals import CONTEXT_KEYS

_HARMLESS_KEYS = ("hand", "table", "seats", *CONTEXT_KEYS)


def played_out(record: HandRecord) -> Hand:
    """The hand where the record ends. People cut a hand short, and leave its result behind."""
    hand = replay(replace(record, finishing_stacks=None))
    is_wrong = hand.is_over and record.finishing_stacks not in (None, hand.stacks)
    return replay(record) if is_wrong else hand


def states_for(record: HandRecord, player: int) -> list[Hand]:
    """Before each action and at the end. Cards that the player showed are theirs from the deal."""
    cards, actions = iter(played_out(record).cards[player]), list(record.actions)
    for index, text in enumerate(actions):
        if isinstance(move := parse_entry(text).move, Deal) and move.player == player:
            actions[index] = str(Deal(player, next(cards)))
    return list(replay_steps(replace(record, actions=tuple(actions), finishing_stacks=None)))


def deals_in(record: HandRecord) -> list[Deal]:
    return [move for text in record.actions if isinstance(move := parse_entry(text).move, Deal)]


def known_players(record: HandRecord) -> list[int]:
    """Those who were dealt no `??`."""
    deals = deals_in(record)
    known = {deal.player for deal in deals} - {deal.player for deal in deals if not deal.card}
    return [player for player in range(len(record.starting_stacks)) if player in known]


def candidates(records: Iterable[HandRecord]) -> list[str]:
    """Everyone whose cards are given, those with the most hands first."""
    counts = Counter(name_of(r, player) for r in records for player in known_players(r))
    return [name for name, _ in counts.most_common()]


def usual_player(records: Iterable[HandRecord]) -> str | None:
    """None if no hand gives more than one player's cards, as each is then that player's."""
    records = list(records)
    is_shared = any(len(known_players(record)) > 1 for record in records)
    return candidates(records)[0] if is_shared else None


def player_in(record: HandRecord, who: str | None) -> int | None:
    """By name or as pN. Without `who`, the first whose cards are given."""
    if who is None:
        return next(iter(known_players(record)), None)
    # Of two with one name, it is the one whose cards are given.
    players, wanted = [*known_players(record), *range(len(record.starting_stacks))], tidy_name(who)
    named = [player for player in players if name_of(record, player) in (who, wanted)]
    alike = (p for p in players if wanted.casefold() in (name_of(record, p).casefold(), label(p)))
    return named[0] if named else next(alike, None)


def seen_by(record: HandRecord, player: int) -> HandRecord:
    """Without others' hidden cards, or any commentary that might tell of them."""
    extra = {key: record.extra[key] for key in _HARMLESS_KEYS if key in record.extra}
    return HandRecord.of(played_out(record).view(player), players=record.players, extra=extra)
