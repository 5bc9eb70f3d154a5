"""`hbj stats`."""

import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict

from ...coach.heroes import candidates, played_out, usual_player
from ...coach.stats.summary import Stats, Winnings, facts_for, summarise
from ...model.errors import GameError, SettingsError
from ...model.text import counted, listed, quoted
from ...records import HandRecord
from ..output import warn
from ..record_files import for_each_hand
from .stats_report import print_report

_COLUMNS = ("statistic", "position", "sample", "value", "low", "high", "meaningful", "expert")
_MOST_NAMES = 9


def report_stats(files: list[str], player: str | None, as_json: bool, as_csv: bool) -> int:
    if as_json and as_csv:
        raise SettingsError("bad_setting", "choose --json or --csv, not both")
    records: list[HandRecord] = []

    def keep(record: HandRecord) -> None:
        played_out(record)
        records.append(record)

    # Bad hands go to standard error alone, so that the output stays one document.
    status = for_each_hand(files, False, keep)
    if not records:
        return status
    who = usual_player(records) if player is None else player
    hands = [facts for record in records if (facts := facts_for(record, who))]
    if not hands:
        raise GameError("no_hands", _why_none(records, who))
    if left_out := len(records) - len(hands):
        warn(f"left out {counted(left_out, 'hand')}: unfinished, or without the player's cards")
    stats = summarise(hands)
    if as_json:
        print(json.dumps({"player": who} | asdict(stats)))
    elif as_csv:
        table = csv.DictWriter(sys.stdout, _COLUMNS, lineterminator="\n")
        table.writeheader()
        table.writerows(_rows(stats))
    else:
        print_report(stats, who)
    return status


def _why_none(records: list[HandRecord], who: str | None) -> str:
    whose = "anyone" if who is None else quoted(who)
    others = [quoted(name) for name in candidates(records) if name != who][:_MOST_NAMES]
    advice = f"; --player may be {listed(others, 'or')}" if who is not None and others else ""
    return f"no finished hand gives the cards of {whose}{advice}"


def _rows(stats: Stats) -> Iterator[dict[str, object]]:
    yield _mean_row("net_bb_per_hand", "All", stats.hands, stats.net)
    yield _mean_row("adjusted_bb_per_hand", "All", stats.hands, stats.adjusted)
    for position in stats.positions:
        yield _mean_row("net_bb_per_hand", position.name, position.hands, position.net)
        yield _mean_row("adjusted_bb_per_hand", position.name, position.hands, position.adjusted)
    for rate in stats.rates:
        figures = (rate.chances, rate.rate, rate.low, rate.high, rate.meaningful, rate.expert)
        yield _row(rate.name, "All", *figures)
    for point in stats.curve:
        yield _row("net_bb", "All", point.hand, point.net_bb)
        yield _row("adjusted_bb", "All", point.hand, point.adjusted_bb)


def _mean_row(statistic: str, position: str, hands: int, won: Winnings) -> dict[str, object]:
    mean, margin = won.bb_per_hand, won.ci95
    ends = (None, None) if margin is None else (round(mean - margin, 4), round(mean + margin, 4))
    return _row(statistic, position, hands, mean, *ends, won.meaningful)


def _row(*cells: object) -> dict[str, object]:
    return dict(zip(_COLUMNS, cells, strict=False))
