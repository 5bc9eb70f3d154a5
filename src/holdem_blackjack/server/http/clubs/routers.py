"""Every router of clubs."""

from . import (
    downloads,
    from_game,
    joining,
    nights,
    past_games,
    results,
    roster,
    seasons,
    settings,
)
from .real_cards import games as real_games
from .real_cards import rule_sheet, screen
from .schedule import calendars, editing
from .schedule import games as usual_games

ROUTERS = [
    calendars.router,
    editing.router,
    usual_games.router,
    joining.router,
    roster.router,
    nights.router,
    real_games.router,
    rule_sheet.router,
    screen.router,
    settings.router,
    seasons.router,
    results.router,
    past_games.router,
    from_game.router,
    downloads.router,
]
