"""A match's ratings as a picture."""

import math
from dataclasses import dataclass
from html import escape

from ..model.text import printable
from .results import Match, Result

_ROW, _TOP, _FOOT, _LETTER = 30, 64, 56, 8
_PLOT_WIDTH, _FIGURES_WIDTH, _GAP = 440, 170, 24
_LONGEST_NAME, _TICKS = 48, 6


@dataclass(frozen=True)
class _Axis:
    left: int
    ticks: range

    def x(self, mbb: float) -> float:
        first, last = self.ticks[0], self.ticks[-1]
        return round(self.left + _PLOT_WIDTH * (mbb - first) / (last - first), 1)


def plot(match: Match) -> str:
    """An SVG document: each bot's rating with its interval, the best first, in black on white."""
    ranked = sorted(match.results, key=lambda result: result.rank)
    names = [f"{result.rank}. {_shortened(result.bot)}" for result in ranked]
    axis = _Axis(2 * _GAP + _LETTER * max(map(len, names)), _ticks(ranked))
    width, floor = axis.left + _PLOT_WIDTH + _FIGURES_WIDTH, _TOP + _ROW * len(ranked)
    title = f"Ratings over {match.hands:,} hands, with 95% intervals"
    in_words = "; ".join(f"{name}: {_figures(r)}" for name, r in zip(names, ranked, strict=True))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{floor + _FOOT}" '
        f'viewBox="0 0 {width} {floor + _FOOT}" role="img" '
        'font-family="sans-serif" font-size="13">',
        f"<title>{title}</title><desc>{escape(in_words)}</desc>",
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{_GAP}" y="32" font-size="16" font-weight="bold">{title}</text>',
    ]
    for tick in axis.ticks:
        parts.append(_line(axis.x(tick), _TOP - 8, axis.x(tick), floor, "#ddd" if tick else "#555"))
        parts.append(_text(axis.x(tick), floor + 18, f"{tick:,}", "middle"))
    unit = "Thousandths of a big blind won a hand"
    parts.append(_text(axis.left + _PLOT_WIDTH / 2, floor + 40, unit, "middle"))
    for row, (name, result) in enumerate(zip(names, ranked, strict=True)):
        y = _TOP + _ROW * row + _ROW // 3
        parts += [_text(_GAP, y + 4, name, "start"), *_interval(axis, y, result)]
        parts.append(_text(width - _GAP, y + 4, _figures(result), "end"))
    return "\n".join([*parts, "</svg>\n"])


def _interval(axis: _Axis, y: int, result: Result) -> list[str]:
    low, mean, high = (axis.x(result.mbb_per_hand + side * result.ci95) for side in (-1, 0, 1))
    ends = [_line(end, y - 6, end, y + 6, "black") for end in (low, high)]
    return [_line(low, y, high, y, "black"), *ends, f'<circle cx="{mean}" cy="{y}" r="3.5"/>']


def _ticks(results: list[Result]) -> range:
    """Round numbers that take in zero and every interval."""
    low = min(-1, *(result.mbb_per_hand - result.ci95 for result in results))
    high = max(1, *(result.mbb_per_hand + result.ci95 for result in results))
    least = max(1, (high - low) / _TICKS)
    power = 10 ** int(math.log10(least))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= least)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def _shortened(name: str) -> str:
    name = printable(name)
    return name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"


def _figures(result: Result) -> str:
    return f"{result.mbb_per_hand:+z,.0f} ± {result.ci95:,.0f}"


def _line(x1: float, y1: float, x2: float, y2: float, stroke: str) -> str:
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{stroke}"/>'


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'
