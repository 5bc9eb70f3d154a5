"""Every router of clubs."""

from . import (
    joining,
    settings,
)

ROUTERS = [
    joining.router,
    settings.router,
]
