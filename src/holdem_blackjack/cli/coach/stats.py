"""`hbj stats`."""

import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict

from ...coach import review
from ...coach.habits.costs import Losses, ReviewedHand, losses_in, mistakes_in, reviewed_hand
from ...coach.heroes import candidates, played_out
from ...coach.stats.samples import Sample, sample_of
from ...coach.stats.summary import Stats, Winnings, summarise
from ...model.errors import GameError, SettingsError
from ...model.text import counted, listed, quoted
from ...records import HandRecord, RecordError
from ..against import read_against, rivals_by_seat
from ..expert import compile_expert
from ..output import warn
from ..progress import show_progress
from ..record_files import for_each_hand
from .stats_habits import print_habits
from .stats_report import new_console, print_report

_COLUMNS = ("statistic", "position", "sample", "value", "low", "high", "meaningful", "expert")
_MOST_NAMES = 9


def report_stats(
    files: list[str],
    player: str | None,
    with_habits: bool,
    against: list[str],
    as_json: bool,
    as_csv: bool,
) -> int:
    if as_json and as_csv:
        raise SettingsError("bad_setting", "choose --json or --csv, not both")
    if against and not with_habits:
        raise SettingsError("bad_setting", "--against is only for --habits")
    rivals = read_against(against)
    records: list[HandRecord] = []

    def keep(record: HandRecord) -> None:
        played_out(record)
        records.append(record)

    # Bad hands go to standard error alone, so that the output stays one document.
    status = for_each_hand(files, False, keep)
    if not records:
        return status
    sample = sample_of(records, player)
    if not sample.hands:
        raise GameError("no_hands", _why_none(records, sample.who))
    if sample.others:
        why = "unfinished, or without the player's cards"
        warn(f"left out {counted(sample.others, 'hand')}: {why}")
    if sample.copies:
        warn(f"left out {counted(sample.copies, 'hand')}: already counted")
    stats = summarise(sample.facts, sample.copies)
    reviewed = _reviewed(sample, rivals) if with_habits else []
    losses = losses_in(reviewed) if with_habits else None
    if as_json:
        habits = {"losses": asdict(losses)} if losses else {}
        print(json.dumps({"player": sample.who} | asdict(stats) | habits))
    elif as_csv:
        table = csv.DictWriter(sys.stdout, _COLUMNS, lineterminator="\n")
        table.writeheader()
        table.writerows([*_rows(stats), *(_loss_rows(losses) if losses else ())])
    else:
        console = new_console()
        if losses:
            print_habits(console, losses)
        print_report(console, stats, sample.who)
        if not losses:
            console.print("Add --habits to have every hand reviewed, and see what to work on.")
    return 1 if with_habits and len(reviewed) < stats.hands else status


def _reviewed(sample: Sample, rivals: dict[str, str]) -> list[ReviewedHand]:
    hands = []
    compile_expert()
    with show_progress("hands reviewed") as report:
        for done, (record, player) in enumerate(sample.hands, 1):
            try:
                verdicts = review(record, player, rivals_by_seat(rivals, record))
                hands.append(reviewed_hand(record, player, mistakes_in(verdicts)))
            except RecordError as error:
                warn(str(error))
            report(done, len(sample.hands))
    return hands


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


def _loss_rows(losses: Losses) -> Iterator[dict[str, object]]:
    costs = [
        ("lost_bb_per_100", "All", losses.total),
        *(("lost_bb_per_100", part.name, part.cost) for part in losses.positions),
        *((f"lost_bb_per_100:{part.name.lower()}", "All", part.cost) for part in losses.rounds),
        *((f"lost_bb_per_100:{habit.name}", "All", habit.cost) for habit in losses.habits),
    ]
    for statistic, position, cost in costs:
        figures = _with_interval(cost.bb_per_100, cost.ci95)
        yield _row(statistic, position, cost.hands, *figures, cost.meaningful)


def _mean_row(statistic: str, position: str, hands: int, won: Winnings) -> dict[str, object]:
    figures = _with_interval(won.bb_per_hand, won.ci95)
    return _row(statistic, position, hands, *figures, won.meaningful)


def _with_interval(mean: float, margin: float | None) -> tuple[float | None, ...]:
    ends = (None, None) if margin is None else (round(mean - margin, 4), round(mean + margin, 4))
    return mean, *ends


def _row(*cells: object) -> dict[str, object]:
    return dict(zip(_COLUMNS, cells, strict=False))
