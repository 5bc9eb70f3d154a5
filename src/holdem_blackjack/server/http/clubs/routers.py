"""Every router of clubs."""

from . import (
    downloads,
    from_game,
    joining,
    past_games,
    results,
    roster,
    seasons,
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
    seasons.router,
    results.router,
    past_games.router,
    from_game.router,
    downloads.router,
]
