"""The folder that is published."""

import json
from dataclasses import asdict
from pathlib import Path

from ...model.errors import bad_setting
from ...model.files import atomic_write
from ...model.spreadsheets import csv_text
from ...model.text import quoted
from ..report import Rating, Report
from .page import page_html

PAGE = "index.html"

_USUAL_FOLDER = "_page"


def report_json(report: Report) -> str:
    return json.dumps(asdict(report))


def standings_csv(report: Report) -> str:
    heading = ["rank", "bot", "built_in", "points", "wins", "draws", "losses", "mbb_per_hand"]
    heading += ["ci95", "against_marks", "against_marks_ci95", "hands", "forfeits", "error"]
    rows: list[list[object]] = [
        [
            *(s.rank, s.bot, "yes" if s.built_in else None, s.points, s.wins, s.draws, s.losses),
            *(*_cells(s.rating), *_cells(s.against_marks), s.hands, s.forfeits, None),
        ]
        for s in report.standings
    ]
    blank = [None] * (len(heading) - 3)
    rows += [[None, entry.bot, *blank, entry.error.partition("\n")[0]] for entry in report.broken]
    return csv_text(heading, rows)


def pairs_csv(report: Report) -> str:
    rows = ([pair.bot, pair.against, *_cells(pair.rating), pair.hands] for pair in report.pairs)
    return csv_text(["bot", "against", "mbb_per_hand", "ci95", "hands"], rows)


def _cells(rating: Rating | None) -> tuple[int | None, int | None]:
    return (round(rating.mbb_per_hand), round(rating.ci95)) if rating else (None, None)


def page_folder(league: Path, given: str | None) -> Path:
    """Made now, rather than after a long run. Whatever is in it will be made public."""
    folder = league / _USUAL_FOLDER if given is None else Path(given).expanduser()
    real, root = folder.resolve(), league.resolve()
    if root.is_relative_to(real):
        reason = "it holds the entries and the league's secret, which must not be published"
        raise bad_setting(f"the page cannot go in {quoted(str(folder))}: {reason}")
    if real.is_relative_to(root) and not real.relative_to(root).parts[0].startswith("_"):
        reason = 'it would count as an entry; start its name with "_", or put it elsewhere'
        raise bad_setting(f"the page cannot go in {quoted(str(folder))}: {reason}")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def publish(report: Report, folder: Path) -> None:
    files = {
        "league.json": report_json(report),
        "standings.csv": standings_csv(report),
        "pairs.csv": pairs_csv(report),
        PAGE: page_html(report),
    }
    for name, text in files.items():
        with atomic_write(folder / name) as draft:
            draft.write_bytes(text.encode(errors="replace"))
