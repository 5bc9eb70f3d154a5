"""From the matches' results to the standings and the cross-table."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..bots.outside.limits import SECONDS
from ..model.shell import command_line
from ..probability.intervals import ci95_of
from ..records import dumps, loads
from .endings import ENDINGS
from .matches import Match
from .report import Ending, Pair, Rating, ShownForfeit, ShownHand, Standing
from .schedule import Player, Schedule, Table
from .store import Batch, KeptForfeit

_LOSSES_SHOWN, _FORFEITS_SHOWN = 2, 5


@dataclass(frozen=True)
class Played:
    match: Match
    batches: list[Batch]
    """Those that are scored."""

    def rating(self, *players: Player) -> tuple[Rating, int]:
        return self.match.rating(self.batches, *map(self.match.table.index, players))


Results = Mapping[Table, Played]


def standings(schedule: Schedule, results: Results, bot_time: float) -> list[Standing]:
    """Heads-up, points come first: a rating alone rewards whoever takes most from the weak."""
    rows = [_standing(player, schedule, results, bot_time) for player in schedule.players]

    def merit(row: Standing) -> tuple[float, float]:
        return row.points or 0, round(row.rating.mbb_per_hand, 6)

    ranked = [replace(row, rank=1 + sum(merit(r) > merit(row) for r in rows)) for row in rows]
    return sorted(ranked, key=lambda row: row.rank)


def pairs(schedule: Schedule, results: Results) -> list[Pair]:
    found = []
    for player, tables in schedule.tables.items():
        for rival in schedule.rivals or schedule.players:
            if rival != player and (shared := [results[t] for t in tables if rival in t]):
                who = (player,) if len(shared[0].match.table) == 2 else (player, rival)
                hands = sum(played.rating(player)[1] for played in shared)
                found.append(Pair(player.name, rival.name, _mean(shared, *who), hands))
    return found


def _standing(player: Player, schedule: Schedule, results: Results, bot_time: float) -> Standing:
    own = [results[table] for table in schedule.tables[player]]
    each = [played.rating(player) for played in own]
    # A rival or a mark is rated as a copy of it would be, which would break even with it.
    is_rival, is_mark = player in schedule.rivals, player in schedule.marks
    rating = _mean(own, player, zeros=is_rival)
    if schedule.is_drawn and len(own) > 1:  # The luck of the draw is part of the doubt.
        spread = ci95_of([one.mbb_per_hand for one, _ in each])
        rating = replace(rating, ci95=max(rating.ci95, spread))
    with_marks = [results[table] for table in schedule.against_marks[player]]
    signs = Counter([*(one.sign for one, _ in each), *[0] * is_rival])
    has_points = schedule.seats == 2
    batches = [(p.match.table.index(player), batch) for p in own for batch in p.batches]
    forfeits = [f for member, batch in batches for f in batch.examples if f.member == member]
    return Standing(
        rank=0,
        bot=player.name,
        built_in=player.place is None,
        points=signs[1] + signs[0] / 2 if has_points else None,
        wins=signs[1] if has_points else None,
        draws=signs[0] if has_points else None,
        losses=signs[-1] if has_points else None,
        rating=rating,
        against_marks=_mean(with_marks, player, zeros=is_mark) if schedule.marks else None,
        hands=sum(hands for _, hands in each),
        forfeits=sum(dict(batch.forfeits).get(member, 0) for member, batch in batches),
        endings=_endings(player, own),
        forfeit_records=shown_forfeits(player, forfeits, bot_time),
        hand_records=_big_hands(player, own),
    )


def _mean(matches: Sequence[Played], *players: Player, zeros: int = 0) -> Rating:
    """Every match counts alike, however long. Identical entries share one, and so its error."""
    mean, errors, count = 0.0, dict[str, float](), len(matches) + zeros
    for played in matches:
        rating, _ = played.rating(*players)
        mean += rating.mbb_per_hand / count
        errors[played.match.key] = errors.get(played.match.key, 0) + rating.ci95 / count
    return Rating(mean, math.hypot(*errors.values()))


def _endings(player: Player, matches: Sequence[Played]) -> list[Ending]:
    shares, mbb = dict.fromkeys(ENDINGS, 0.0), dict.fromkeys(ENDINGS, 0.0)
    for played in matches:
        weight = 1 / (played.rating(player)[1] * len(matches))
        for batch in played.batches:
            for member, ending, hands, chips in batch.endings:
                if played.match.table[member] == player:
                    shares[ending] += weight * hands
                    mbb[ending] += weight * 1000 * chips / played.match.settings.rules.big_blind
    return [Ending(ending, shares[ending], mbb[ending]) for ending in ENDINGS]


def shown_forfeits(
    player: Player, forfeits: Sequence[KeptForfeit], bot_time: float
) -> list[ShownForfeit]:
    """The first of each that differs."""
    kinds: dict[tuple[str, str], KeptForfeit] = {}
    for forfeit in forfeits:
        kinds.setdefault((forfeit.cause, forfeit.detail.rpartition("\n")[2]), forfeit)
    bot = replace(player.place, folder=Path()) if player.place else player.name
    limit = ["--bot-time", f"{bot_time:g}"] * (bot_time != SECONDS)
    command = command_line("hbj", "advise", "forfeit.hbj", "--bot", bot, *limit)
    shown = [ShownForfeit(f.cause, f.detail, f.record, command) for f in kinds.values()]
    return shown[:_FORFEITS_SHOWN]


def _big_hands(player: Player, matches: Sequence[Played]) -> list[ShownHand]:
    """Its largest losses and its largest win, among the hands that were kept."""
    kept = [
        (hand, played.match.table)
        for played in matches
        for batch in played.batches
        for hand in batch.hands
        if played.match.table[hand.member] == player
    ]
    kept.sort(key=lambda each: each[0].chips)
    chosen = [each for each in kept[:_LOSSES_SHOWN] if each[0].chips < 0]
    chosen += [each for each in kept[-1:] if each[0].chips > 0]
    shown = []
    for hand, table in chosen:
        [record] = loads(hand.record)
        names = tuple(table[member].name for member in hand.seats)
        shown.append(ShownHand(hand.chips, dumps(replace(record, players=names))))
    return shown
