"""What is kept of a hand's review."""

from .codec import Doc


class MistakeDoc(Doc):
    action: int
    phase: str
    holding: str
    played: str
    loss_bb: float
    grade: str
    exact: bool
    habit: str = ""


class ReviewDoc(Doc):
    decisions: int
    loss_bb: float
    mistakes: list[MistakeDoc]
    coach: int = 0
    """The version of the coach that judged it."""
    rivals: tuple[str, ...] = ()
    """How the other players were taken to play."""
