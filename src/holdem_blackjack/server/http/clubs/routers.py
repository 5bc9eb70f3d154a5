"""Every router of clubs."""

from . import (
    joining,
    roster,
    settings,
)
from .schedule import calendars, editing
from .schedule import games as usual_games

ROUTERS = [
    calendars.router,
    editing.router,
    usual_games.router,
    joining.router,
    roster.router,
    settings.router,
]
