"""Draws docs/students/convergence.svg from the progress that `hbj solve` prints.

hbj solve 2> solve.log; python -m scripts.convergence solve.log
"""

import re
import sys
from math import log10
from pathlib import Path

OUT = Path(__file__).parent.parent / "docs" / "students" / "convergence.svg"
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 20, 290


def across(iteration: float) -> float:
    return round(LEFT + (RIGHT - LEFT) * (log10(iteration) - 1) / (log10(2000) - 1), 1)


def down(mbb: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * log10(mbb) / 4, 1)


def label(x: float, y: float, text: object, more: str = "") -> str:
    return f'<text x="{x}" y="{y}" fill="#333" {more}>{text}</text>'


def main() -> None:
    points = re.findall(r"iteration (\d+): ([\d.]+) mBB", Path(sys.argv[1]).read_text())
    parts = ['<rect width="640" height="340" fill="#fff"/>']
    for mbb in (1, 10, 100, 1000, 10_000):
        parts.append(f'<path d="M{LEFT} {down(mbb)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(label(LEFT - 28, down(mbb) + 4, f"{mbb:,}"))
    for iteration in (10, 30, 100, 300, 1000, 2000):
        parts.append(f'<path d="M{across(iteration)} {TOP}V{BOTTOM}" stroke="#ddd"/>')
        parts.append(label(across(iteration), BOTTOM + 18, f"{iteration:,}"))
    line = " ".join(f"{across(int(n))},{down(float(mbb))}" for n, mbb in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#0b6b45" stroke-width="2.5"/>')
    parts.append(label((LEFT + RIGHT) / 2, BOTTOM + 40, "Iterations"))
    parts.append(label(-155, 14, "mBB a hand, within the model", 'transform="rotate(-90)"'))
    font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 340" {font}>'
    OUT.write_text("\n".join([opening, *parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
