"""The choices open to the player who is to act."""

from dataclasses import dataclass, field

from ..model.actions import CALL, FOLD, HIT, STAND, Action, raise_to


@dataclass(frozen=True, slots=True)
class Legal:
    drawing: bool = False
    """In the draw the choice is to stand or perhaps hit; otherwise to fold, call or raise."""
    hit: bool = False
    call: int = 0
    """The chips it takes to call; 0 is a check."""
    raise_to: tuple[int, int] | None = None
    """The least and the most to bet or raise to, or None when no raise is allowed."""
    choices: tuple[Action, ...] = field(init=False, repr=False, compare=False)
    """One action of each legal kind; the raise is the smallest."""

    def __post_init__(self) -> None:
        if self.drawing:
            choices = [HIT, STAND] if self.hit else [STAND]
        else:
            choices = [FOLD, CALL, raise_to(self.raise_to[0])] if self.raise_to else [FOLD, CALL]
        object.__setattr__(self, "choices", tuple(choices))

    def __contains__(self, action: object) -> bool:
        if isinstance(action, Action) and action.kind == "raise" and self.raise_to:
            return self.raise_to[0] <= action.amount <= self.raise_to[1]
        return action in self.choices

    @property
    def on_timeout(self) -> Action:
        """What a player who runs out of time does: stand, check if it is free, or fold."""
        if self.drawing:
            return STAND
        return FOLD if self.call else CALL


def legal_json(legal: Legal) -> dict[str, object]:
    if legal.drawing:
        return {"hit": legal.hit}
    return {"call": legal.call, "raise_to": list(legal.raise_to) if legal.raise_to else None}
