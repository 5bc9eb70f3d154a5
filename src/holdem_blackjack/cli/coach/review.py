"""`hbj review`."""

import heapq
import json
import shutil
import sys
import textwrap

from ...coach import Verdict, review
from ...coach.assumptions import assumption
from ...coach.heroes import player_in
from ...coach.phrases import big_blinds, holding
from ...coach.stats.results import result_bb
from ...coach.verdicts import assessment_of, is_mistake
from ...model.events import label
from ...model.text import amount, counted, listed, quoted
from ...narration.choices import action_in_words
from ...narration.story import phase_title
from ...records import HandRecord
from ...records.names import name_of, names_in
from ...records.record import origin_of
from ..against import read_against, rivals_by_seat
from ..expert import compile_expert
from ..output import can_show_signs, warn
from ..progress import running_count
from ..record_files import for_each_hand

_COSTLIEST = 5
_WIDEST = 100


def review_files(files: list[str], who: str | None, against: list[str], as_json: bool) -> int:
    session = _Session(who, read_against(against), as_json)
    with running_count("hands reviewed") as count:

        def handle(record: HandRecord) -> None:
            session.review(record)
            count(session.hands)

        status = for_each_hand(files, as_json, handle)
    if session.hands and who is not None and not session.is_found:
        names = listed([quoted(name) for name in list(session.names)[:12]])
        warn(f"no hand has a player {quoted(who)}; the players are {names}")
        return 1
    if session.hands and not as_json:
        session.sum_up()
    return status


class _Session:
    def __init__(self, who: str | None, rivals: dict[str, str], as_json: bool) -> None:
        self._who, self._rivals, self._as_json = who, rivals, as_json
        self.hands, self.is_found, self.names = 0, False, dict[str, None]()
        self._decisions, self._losses = 0, list[tuple[float, str]]()

    def review(self, record: HandRecord) -> None:
        player = None if self._who is None else player_in(record, self._who)
        self.is_found |= player is not None
        self.names |= dict.fromkeys(name_of(record, p) for p in range(len(record.starting_stacks)))
        verdicts = []
        if self._who is None or player is not None:
            compile_expert()
            verdicts = review(record, player, rivals_by_seat(self._rivals, record))
        self.hands, self._decisions = self.hands + 1, self._decisions + len(verdicts)
        number, names = origin_of(record).hand, names_in(record)
        results = {p: result_bb(record, p) for p in sorted({v.player for v in verdicts})}
        if self._as_json:
            line = {"decisions": list(map(_as_json, verdicts)), "hand": number}
            print(json.dumps(line | {"net_bb": {label(p): won for p, won in results.items()}}))
        elif verdicts:
            ended = [f"{names[p]} {won:+z.2f} BB" for p, won in results.items() if won is not None]
            print(f"Hand {number}" + (f" ({', '.join(ended)})" if ended else ""))
            styles = dict(sorted(pair for v in verdicts for pair in v.against.items()))
            has_prizes = assessment_of(verdicts[0]).view.contest is not None
            _print_wrapped(assumption(styles, names, has_prizes))
            for verdict in verdicts:
                _print_verdict(verdict, names)
                if is_mistake(verdict):
                    place = f"hand {number}, action {verdict.action}"
                    play = _play_in_words(verdict, names)
                    self._losses.append((verdict.loss_bb, f"{place}: {play}"))
            print()
        sys.stdout.flush()

    def sum_up(self) -> None:
        lost = big_blinds(sum(loss for loss, _ in self._losses))
        done = f"{counted(self._decisions, 'decision')} in {counted(self.hands, 'hand')}"
        print(
            f"{done}; {amount(len(self._losses))} cost {lost} in all."
            if self._losses
            else f"{done}."
        )
        for loss, text in heapq.nlargest(_COSTLIEST, self._losses):
            print(f"  {big_blinds(loss):>9}  {text}")


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "action": verdict.action,
        "player": label(verdict.player),
        "played": str(verdict.played),
        "best": str(verdict.best),
        "loss_bb": round(verdict.loss_bb, 3),
        "exact": verdict.exact,
        "why": verdict.why,
        "grade": verdict.grade,
        "margin_bb": round(verdict.margin_bb, 3),
        "against": {label(rival): style for rival, style in verdict.against.items()},
        "policy": {str(action): round(chance, 6) for action, chance in verdict.policy.items()},
        "values_bb": {str(action): round(value, 3) for action, value in verdict.values_bb.items()},
        "totals": {
            label(rival): {total: round(chance, 4) for total, chance in totals.items()}
            for rival, totals in verdict.totals.items()
        },
    }


def _play_in_words(verdict: Verdict, names: list[str]) -> str:
    view = assessment_of(verdict).view
    cards, played = holding(view, can_show_signs()), action_in_words(verdict.played, view)
    return f"{names[verdict.player]} with {cards}: {played}"


def _print_verdict(verdict: Verdict, names: list[str]) -> None:
    view = assessment_of(verdict).view
    cost = f", costs {big_blinds(verdict.loss_bb)}" if is_mistake(verdict) else ""
    notes = [verdict.grade + cost, *([] if verdict.exact else ["an estimate"])]
    play = f"{phase_title(view.phase)}, {_play_in_words(verdict, names)}"
    print(f"{verdict.action:4}. {play} ({'; '.join(notes)})")
    if verdict.grade == "forced":
        return
    for action, value in assessment_of(verdict).in_order(verdict.played).items():
        mark = ">" if action == verdict.played else " "
        chance, words = verdict.policy.get(action, 0), action_in_words(action, view)
        print(f"      {mark} {words:<22}{chance:5.0%} {value:+7.2f} BB")
    _print_wrapped(verdict.why)


def _print_wrapped(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    print(textwrap.fill(text, width, initial_indent=" " * 6, subsequent_indent=" " * 6))
