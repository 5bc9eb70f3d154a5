"""Verdicts on erratic play, and a check of each one's words against its grade and its values.

The check reads the sentence as a user would, and takes nothing from the code that chose it.
"""

import random
import re
from collections.abc import Iterator

from devtools.erratic import erratic_hand
from holdem_blackjack import CALL, FOLD, HIT, STAND, Action, Phase, View
from holdem_blackjack.coach.assessing import assess
from holdem_blackjack.coach.phrases import doing
from holdem_blackjack.coach.verdicts import Verdict, assessment_of, judge
from holdem_blackjack.solver.multiway.styles import PROFILES

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
# Rivals like `odds` are slow to ask in round 3, so they are few.
_RIVALS = {"expert": 40, **dict.fromkeys(PROFILES, 8), "beginner": 10, "caller": 4, "random": 1}
_RIVALS |= {"odds": 2, "bluffer": 1}

_ACTION = r"(folding|checking|hitting|standing|calling [\d,]+|betting [\d,]+|raising to [\d,]+)"
_SHARE = r"(?:about )?(under 1|over 99|\d+)%"
_BB = r"(?:under )?([\d,.]+) bb"
_GRADES = {"inaccuracy": (0, 0.3), "mistake": (0.3, 1.5), "blunder": (1.5, float("inf"))}


def erratic_verdicts(seed: int) -> Iterator[Verdict]:
    """On every turn of one hand. In a quarter of the hands, each rival has a style of their own."""
    rng = random.Random(f"rivals {seed}")
    styles = rng.choices(list(_RIVALS), list(_RIVALS.values()), k=len(NAMES))
    is_mixed = rng.random() < 0.25
    for number, (_, view, action) in enumerate(erratic_hand(seed), 1):
        rivals = {seat: styles[seat * is_mixed] for seat in range(len(view.players))}
        yield judge(assess(view, rivals), action, number, NAMES)


def faults_in(verdict: Verdict) -> list[str]:
    view, why = assessment_of(verdict).view, verdict.why.lower()
    if verdict.grade == "forced":
        return [] if len(verdict.values_bb) == 1 else ["there was a choice"]
    checks = (_of_the_grade, _of_the_conclusion, _of_the_figures, _of_the_causes, _of_surprises)
    return [fault for check in checks for fault in check(verdict, view, why)]


def _of_the_grade(verdict: Verdict, view: View, why: str) -> Iterator[str]:
    values, grade = verdict.values_bb, verdict.grade
    behind = {action: max(values.values()) - value for action, value in values.items()}
    if behind[verdict.best] > 0.3 or (grade == "best" and behind[verdict.played] > 0.3):
        yield "what is called best is over 0.3 BB behind"
    if grade == "fine" and behind[verdict.played] > 0.6:
        yield "what is called fine is over 0.6 BB behind"
    if grade in _GRADES:
        least, most = _GRADES[grade]
        if abs(verdict.loss_bb - values[verdict.best] + values[verdict.played]) > 1e-9:
            yield "the loss is not the difference in value"
        if not (verdict.loss_bb and least <= verdict.loss_bb < most):
            yield "the grade is not that of the loss"
    elif verdict.loss_bb:
        yield "there is a loss without a mistake"
    is_lost = "cannot win a showdown" in why and values.get(CALL, 0) < 0
    if verdict.played == CALL and is_lost and grade not in _GRADES:
        yield "a call that cannot win is not faulted"


def _of_the_conclusion(verdict: Verdict, view: View, why: str) -> Iterator[str]:
    values = {doing(action, view): value for action, value in verdict.values_bb.items()}
    played, best, grade = doing(verdict.played, view), doing(verdict.best, view), verdict.grade
    clear = re.search(rf"{_ACTION} is worth {_BB} more than {_ACTION}\.$", why)
    unsure = re.search(rf"{_ACTION} comes out {_BB} ahead of {_ACTION}, .* hard to tell\.$", why)
    level = re.search(rf"{_ACTION} and {_ACTION} come out level, .* hard to tell\.$", why)
    close = re.search(rf"{_ACTION} and {_ACTION} are worth about the same", why)
    if gap := clear or unsure:
        if abs(values[gap[1]] - values[gap[3]] - float(gap[2].replace(",", ""))) > 0.0101:
            yield "the gap is not that of the values"
        if played not in (gap[1], gap[3]):
            yield "the conclusion is about other actions"
    if (same := close or level) and abs(values[same[1]] - values[same[2]]) > 0.3:
        yield "values that are called the same are not"
    if (grade in _GRADES) != bool(clear and (clear[1], clear[3]) == (best, played)):
        yield "the grade and the conclusion disagree"
    if clear and clear[3] == played and grade not in _GRADES:
        yield "an action that is clearly worse is not faulted"
    is_free = why.startswith("checking is free")
    if not is_free and (
        (grade == "unclear" and not (unsure or level)) or (grade == "fine" and not close)
    ):
        yield "the grade is not explained"
    if not (gap or same or is_free):
        yield "there is no conclusion"


def _of_the_figures(verdict: Verdict, view: View, why: str) -> Iterator[str]:
    """Two figures argue for an action. If the values are for the other, a "but" must follow."""
    values, own = verdict.values_bb, view.players[verdict.player].starting_stack
    pot_bb = sum(min(player.in_pot, own) for player in view.players) / view.rules.big_blind
    wins = rf"(?:wins?) {_SHARE} of showdowns"
    call = values.get(CALL, 0.0)
    pairs = [(rf"need to win {_SHARE} of the time\. [^.]*?{wins}", call)]
    if HIT in values:
        pairs.append((rf"{wins}[^.]*\. hitting wins {_SHARE}", values[HIT] - values[STAND]))
    if bet := re.search(rf"{_ACTION} is a bluff", why):
        [value] = [value for action, value in values.items() if doing(action, view) == bet[1]]
        pairs.append(
            (rf"fold {_SHARE} of the time, and here it works {_SHARE}", value - max(call, 0))
        )
    named = [a for a in values if re.search(rf"{doing(a, view)}\b(?!,\d)", why.split(". ")[-1])]
    if sorted(action.kind == "raise" for action in named) == [False, True]:
        lead = sum(values[action] * (1 if action.kind == "raise" else -1) for action in named)
        pairs.append((rf"{wins}[^.]*average hand wins {_SHARE}", -lead))
    for pattern, for_the_second in pairs:
        if not (found := re.search(pattern, why)) or why[found.end() :].count(". but "):
            continue
        lean = _number(found[2]) - _number(found[1])
        if lean * for_the_second < 0 and abs(for_the_second) > 0.3:
            yield f'"{found[0]}" points away from the values'
        is_far = abs(lean) / 100 * pot_bb > 1.5
        if (
            is_far
            and "about the same" in why
            and "average" not in found[0]
            and abs(for_the_second) < 0.3
        ):
            yield f'"{found[0]}" is far apart, but the values are called the same'
    if found := re.search(rf"to 17, standing on \w+ \d+ {wins}", why):
        share = values[STAND] / pot_bb
        if _number(found[1]) > 30 and share < 0.02 and "side pots" not in why:
            yield "the value of standing belies the forecast"
    if "need to win" in why and "cannot win" in why and call > 0.3 and ". but " not in why:
        yield "a call that cannot win is worth something"


def _number(share: str) -> float:
    return {"under 1": 0.25, "over 99": 99.75}.get(share) or float(share)


def _of_the_causes(verdict: Verdict, view: View, why: str) -> Iterator[str]:
    assert view.player is not None
    me = view.players[view.player]
    rivals = {NAMES[s].lower(): p for s, p in enumerate(view.players) if s != view.player}
    rivals = {name: p for name, p in rivals.items() if not p.folded}
    have_chips = bool(me.stack) and any(p.stack for p in rivals.values())
    needs = {
        "side pot": any(p.all_in for p in rivals.values()),
        "prizes": view.contest is not None,
        "charlie, which": len(view.cards) + 1 == view.rules.charlie,
        "hits? to 17,|yet bust|seeing you stand": any(p.drew is None for p in rivals.values()),
        "round 3|later|more bets": have_chips and view.phase is not Phase.ROUND_3,
        "could still cost|bluff|would call": have_chips,
        "must still": any(p.stack and p.bet < me.bet + _owed(view) for p in rivals.values()),
        "both others": len(rivals) == 2,
    }
    yield from (
        f'there is no "{words}"'
        for words, is_so in needs.items()
        if not is_so and re.search(words, why)
    )
    if any(int(count) != len(rivals) for count in re.findall(r"all (\d) others", why)):
        yield "not everyone is counted"
    if "of showdowns" in why and len(rivals) > 1 and "others" not in why:
        yield "not everyone is counted"
    if {name.lower() for name in NAMES} & set(re.findall(r"\w+", why)) - rivals.keys():
        yield "someone is named who is not a rival"
    if re.search(r"\bnan\b|\binf\b|[{}]|  |\.\.", why):
        yield "the words are broken"


def _owed(view: View) -> int:
    return view.legal.call if view.legal else 0


def _of_surprises(verdict: Verdict, view: View, why: str) -> Iterator[str]:
    """Advice that would be absurd against a dealer needs its cause."""
    score = view.score
    advised: Action = verdict.played if verdict.grade in ("best", "fine") else verdict.best
    if advised == HIT and not score.soft and score.total >= 17:
        cause = "no dealer|beats? you|charlie|awkward to"
    elif advised == STAND and score.total <= 16 and not score.charlie:
        cause = "beats a bust|looks strong|beats? you|no dealer"
    elif advised.kind == "raise" and score.bust:
        cause = "bluff|nearest to 21|side pot"
    elif advised == FOLD and _owed(view) and view.phase is Phase.ROUND_3 and score.strength >= 20:
        cause = "need to win|usually has|beats you|is a bluff|probably behind|prizes|too few"
    else:
        return
    if not re.search(cause, why):
        yield f"no cause is given for {advised} with {score}"
