"""The coach's opinions, as the page shows them."""

from collections.abc import Sequence

from ...coach.assessing import Assessment
from ...coach.phrases import holding
from ...coach.reasons import explain
from ...coach.totals import fate_of, grouped
from ...coach.verdicts import Verdict
from ...model.actions import Action
from ...narration.choices import action_in_words
from .table import Json


def assessment_json(spot: Assessment, names: Sequence[str]) -> Json:
    return _spot_json(spot, names, None) | {"why": explain(spot, names)}


def verdict_json(verdict: Verdict, names: Sequence[str]) -> Json:
    return _spot_json(verdict._spot, names, verdict.played) | {
        "action": verdict.action,
        "played": str(verdict.played),
        "loss_bb": verdict.loss_bb,
        "grade": verdict.grade,
        "why": verdict.why,
    }


def review_json(verdicts: Sequence[Verdict], names: Sequence[str]) -> Json:
    decisions = [verdict_json(verdict, names) for verdict in verdicts]
    return {"decisions": decisions, "loss_bb": sum(verdict.loss_bb for verdict in verdicts)}


def summary_json(verdicts: Sequence[Verdict]) -> Json:
    """It is stored, and gives no answer away."""
    mistakes = [
        {
            "action": verdict.action,
            "phase": verdict._spot.view.phase,
            "holding": holding(verdict._spot.view),
            "played": _label(verdict.played, verdict._spot),
            "loss_bb": verdict.loss_bb,
            "grade": verdict.grade,
            "exact": verdict.exact,
        }
        for verdict in verdicts
        if verdict.loss_bb
    ]
    loss = sum(verdict.loss_bb for verdict in verdicts)
    return {"decisions": len(verdicts), "loss_bb": loss, "mistakes": mistakes}


def _spot_json(spot: Assessment, names: Sequence[str], played: Action | None) -> Json:
    return {
        "phase": spot.view.phase,
        "holding": holding(spot.view),
        "best": str(spot.best),
        "actions": [
            {
                "action": str(action),
                "kind": _label(action, spot).split()[0].lower(),
                "label": _label(action, spot),
                "chance": spot.policy.get(action, 0.0),
                "value_bb": value,
            }
            for action, value in spot.in_order(played).items()
        ],
        "exact": spot.exact,
        "error_bb": spot.error_bb,
        "rivals": [_rival_json(spot, rival, names[rival]) for rival in spot.analysis.rivals],
    }


def _label(action: Action, spot: Assessment) -> str:
    return action_in_words(action, spot.view).capitalize()


def _rival_json(spot: Assessment, rival: int, name: str) -> Json:
    own, totals = spot.view.score.strength, spot.analysis.rivals[rival]
    return {
        "player": rival,
        "name": name,
        "drawn": spot.view.players[rival].drew is not None,
        "bars": [
            {"label": total, "chance": chance, "against_you": fate_of(total, totals, own)}
            for total, chance in grouped(totals).items()
        ],
    }
