"""The coach's advice at the person's turn in `hbj play`."""

from collections.abc import Sequence

from ...bots.expert.warmup import load
from ...engine.view import View
from ...model.errors import Refused
from ...model.text import as_sentence
from ...narration.choices import action_in_words


def hint_for(view: View, names: Sequence[str], bots: Sequence[str]) -> str:
    """`bots` has the name of each shipped bot. Any other is taken for an expert."""
    try:
        load()
    except Refused as failure:
        return as_sentence(f"there are no hints, because {failure.reason}")
    # Late, so that a game starts without the coach.
    from ...coach.assessing import assess
    from ...coach.assumptions import assumption
    from ...coach.reasons import explain

    spot = assess(view, {player: bot for player, bot in enumerate(bots) if bot})
    advice = as_sentence(f"hint: {action_in_words(spot.best, view)}")
    return f"{advice} {explain(spot, names)} {assumption(spot.styles, names, bool(view.contest))}"
