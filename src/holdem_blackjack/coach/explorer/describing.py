"""From a line of play to all that the explorer shows of it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from ...model.actions import FOLD, HIT, STAND, Action
from ...model.checks import whole_number
from ...model.events import Acted, Phase
from ...narration.choices import action_in_words
from ...solver.headsup.blueprint import load_blueprint
from ...solver.shipped import STANDARD
from .cells import RANK_NAMES, cells_at
from .points import Point, frequencies_at, values_at
from .position import Choice, LineStep, Position

_RARE = 0.005


def describe(line: Sequence[Action], ups: tuple[int, int], at: int | None) -> Position:
    at = len(line) if at is None else whole_number("at", at, 0, len(line))
    points = list(accumulate(line, Point.after, initial=Point.first(load_blueprint(STANDARD), ups)))
    steps = [_step(point, action) for point, action in zip(points, line, strict=False)]
    point = points[at]
    hand = point.hand
    values = values_at(point) if hand.legal else None
    frequencies = frequencies_at(point) if hand.legal else {}
    cells = cells_at(point, line[:at], values) if hand.legal else ()
    if values is None:
        frequencies = defaultdict(float)
        for cell in cells:
            for action, chance in cell.policy.items():
                frequencies[Action.parse(action)] += cell.chance * chance
    return Position(
        steps=tuple(steps),
        at=at,
        up=(RANK_NAMES[ups[0]], RANK_NAMES[ups[1]]),
        phase=hand.phase,
        player=hand.actor,
        pot=hand.pot,
        hits=point.hits,
        raise_to=hand.legal.raise_to if hand.legal else None,
        choices=tuple(_choice(point, action, chance) for action, chance in frequencies.items()),
        cells=cells,
        unusual=next((n for n in range(at) if steps[n].choice.chance < _RARE), None),
        exact=values is not None or not hand.legal,
        shortcuts=_shortcuts(point),
        draws=_draws(point),
    )


def _step(point: Point, action: Action) -> LineStep:
    chance = frequencies_at(point).get(action, 0.0)
    return LineStep(point.hand.phase, point.actor, _choice(point, action, chance))


def _choice(point: Point, action: Action, chance: float) -> Choice:
    verb = next(event.verb for event in point.hand.apply(action)[1] if isinstance(event, Acted))
    label = action_in_words(action, point.hand.view(point.actor)).capitalize()
    return Choice(str(action), verb, label, chance)


def _shortcuts(point: Point) -> dict[str, tuple[str, ...]]:
    shortcuts, line = {}, list[str]()
    while (phase := point.hand.phase) in (Phase.ROUND_1, Phase.ROUND_2, Phase.DRAW):
        frequencies = frequencies_at(point)
        action = max(frequencies, key=lambda action: (action != FOLD, frequencies[action]))
        point = point.after(action)
        line.append(str(action))
        if point.hand.phase is not phase:
            shortcuts[str(point.hand.phase)] = tuple(line)
    return shortcuts


def _draws(point: Point) -> tuple[tuple[str, ...], ...]:
    if point.hand.phase is not Phase.DRAW:
        return ()
    room = point.hand.rules.charlie - len(point.hand.cards[point.actor])
    return tuple((*[str(HIT)] * hits, str(STAND)) for hits in range(room + 1))
