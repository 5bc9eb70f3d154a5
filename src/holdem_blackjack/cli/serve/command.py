"""The options, each of which is also an environment variable."""

import inspect
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

import typer

from ...model.errors import GameError, bad_setting
from .. import options
from ..options import value

_THIS_COMPUTER = "127.0.0.1,::1"
_EITHER_OR = (("lan", "host"), ("share", "public_url"))

LogFormat = Literal["text", "json"]
LogLevel = Literal["debug", "info", "warning", "error"]


@dataclass(frozen=True, kw_only=True)
class ServeOptions:
    """Each field is a flag and a variable: `public_url` is --public-url and HBJ_PUBLIC_URL."""

    port: Annotated[int, value("N", "0 takes any free port.", min=0, max=65535)] = 8021
    lan: Annotated[
        bool, typer.Option(help="Let friends on your network in, and print a QR code.")
    ] = False
    share: Annotated[
        bool, typer.Option(help="Let friends anywhere in, through a Cloudflare tunnel.")
    ] = False
    public_url: Annotated[str | None, value("URL", "The address of your proxy or tunnel.")] = None
    db: Annotated[
        str | None, value("URL", "A file or postgresql://...; in your data folder if not.")
    ] = None
    no_browser: Annotated[bool, typer.Option(help="Open no browser.")] = False
    bot: Annotated[
        list[str] | None, value("LABEL=NAME", "Offer a bot of your own, as mine=my_bot.py:MyBot.")
    ] = None
    bot_time: Annotated[float, value("SECONDS", "For each decision by a bot of your own.")] = (
        options.BOT_TIME
    )
    host: Annotated[
        str | None, value("ADDRESS", "Listen there, not on 127.0.0.1; :: is everywhere.")
    ] = None
    trusted_proxies: Annotated[str, value("LIST", "Whose X-Forwarded-For to believe.")] = (
        _THIS_COMPUTER
    )
    unlimited_addresses: Annotated[
        str | None, value("LIST", "Lift the limits on these addresses.")
    ] = None
    metrics_from: Annotated[str, value("LIST", "Who may read /metrics.")] = _THIS_COMPUTER
    log_format: Annotated[LogFormat, value("FORMAT", "text or json.")] = "text"
    log_level: Annotated[LogLevel, value("LEVEL", "debug, info, warning or error.")] = "warning"
    from_environment: frozenset[str]

    @contextmanager
    def using(self, *names: str) -> Iterator[None]:
        """Add to any error which of these came from the environment, where it is easy to miss."""
        try:
            yield
        except GameError as error:
            if blamed := [_variable(name) for name in names if name in self.from_environment]:
                error.message += f" (set by {', '.join(blamed)})"
            raise


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _variable(name: str) -> str:
    return f"HBJ_{name.upper()}"


def _options() -> list[inspect.Parameter]:
    *fields, _from_environment = inspect.signature(ServeOptions).parameters.values()
    for field in fields:
        _, option = get_args(field.annotation)
        option.param_decls = [flag_of(field.name)]
        option.envvar = _variable(field.name)
    return fields


@options.with_options(_options())
def serve(context: typer.Context, **given: Any) -> None:
    """Open the card room, to play in browsers.

    A flag wins over its environment variable. A LIST is of addresses and networks, as in
    10.0.0.5,192.168.0.0/16.
    """
    from .launch import serve_room

    typed = options.typed(context)
    variables = {name for name in given if name not in typed and os.environ.get(_variable(name))}
    if "bot" in variables:  # Not at spaces, which a program's command has.
        given["bot"] = [item.strip() for item in os.environ["HBJ_BOT"].split(";") if item.strip()]
    for pair in _EITHER_OR:
        if all(map(given.get, pair)) and len(overruled := variables & {*pair}) == 1:
            del given[overruled.pop()]
    settings = ServeOptions(**given, from_environment=frozenset(variables))
    for pair in _EITHER_OR:
        if all(map(given.get, pair)):
            with settings.using(*pair):
                raise bad_setting(f"choose one of {' and '.join(map(flag_of, pair))}")
    serve_room(settings)
