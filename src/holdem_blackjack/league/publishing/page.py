"""The page: one file that asks for nothing else. The template escapes everything that it prints."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...model.cards import SUIT_SIGNS
from ...model.text import amount, as_sentence, counted, ordinal
from ...narration.settings import house_rules_in_words, stakes_in_words
from ..endings import ENDINGS
from ..report import PastRound, Report
from .replays import replay_of

_HERE = Path(__file__).parent
_ICON = _HERE.parents[1] / "web" / "icons" / "icon.svg"
_ROUNDS_SHOWN = 12
_TREND_WIDTH, _TREND_HEIGHT = 60, 24


def page_html(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "amount": amount,
        "base64": lambda text: _base64(text.encode(errors="replace")),
        "counted": counted,
        "ordinal": ordinal,
        "replay": replay_of,
        "sentence": as_sentence,
        "signed": lambda number: f"{number:+z,.0f}".replace("-", "−") if round(number) else "0",
    }
    script = (_HERE / "page.js").read_text(encoding="utf-8")
    return environment.get_template("page.html").render(
        league=report,
        stakes=[stakes_in_words(report.rules), *house_rules_in_words(report.rules)],
        pairs={(pair.bot, pair.against): pair for pair in report.pairs},
        rivals={pair.against for pair in report.pairs},
        rounds=list(enumerate(report.rounds, 1))[-_ROUNDS_SHOWN:],
        trends={s.bot: _trend(s.bot, report.rounds[-_ROUNDS_SHOWN:]) for s in report.standings},
        endings=ENDINGS,
        suits=SUIT_SIGNS,
        icon=_base64(_ICON.read_bytes()),
        style=(_HERE / "page.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )


def _trend(bot: str, rounds: list[PastRound]) -> list[tuple[int, int]]:
    """The points of a line. Its scale takes in the intervals, so that mere chance looks flat."""
    ratings = {x: past.ratings[bot] for x, past in enumerate(rounds) if bot in past.ratings}
    low = min(rating.mbb_per_hand - rating.ci95 for rating in ratings.values()) - 1
    high = max(rating.mbb_per_hand + rating.ci95 for rating in ratings.values()) + 1
    across, down = _TREND_WIDTH / max(len(rounds) - 1, 1), _TREND_HEIGHT / (high - low)
    return [(round(x * across), round((high - r.mbb_per_hand) * down)) for x, r in ratings.items()]


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
