"""The options, each of which is also an environment variable."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import typer

from ...model.errors import GameError, SettingsError
from .. import options

_THIS_COMPUTER = "127.0.0.1,::1"

LogFormat = Literal["text", "json"]
LogLevel = Literal["debug", "info", "warning", "error"]


@dataclass(frozen=True)
class ServeOptions:
    port: int
    lan: bool
    host: str | None
    public_url: str | None
    db: str | None
    no_browser: bool
    bot: list[str]
    bot_time: float
    trusted_proxies: str
    unlimited_addresses: str | None
    metrics_from: str
    log_format: LogFormat
    log_level: LogLevel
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


def _variable(name: str) -> str:
    return f"HBJ_{name.upper()}"


def _option(name: str, metavar: str | None, text: str, **more: Any) -> object:
    flag = f"--{name.replace('_', '-')}"
    return typer.Option(flag, envvar=_variable(name), metavar=metavar, help=text, **more)


def serve(
    context: typer.Context,
    port: Annotated[int, _option("port", "N", "0 takes any free port.", min=0, max=65535)] = 8021,
    lan: Annotated[
        bool, _option("lan", None, "Let friends on your network in, and print a QR code.")
    ] = False,
    public_url: Annotated[
        str | None, _option("public_url", "URL", "The address of your proxy or tunnel.")
    ] = None,
    db: Annotated[
        str | None, _option("db", "URL", "A file or postgresql://...; in your data folder if not.")
    ] = None,
    no_browser: Annotated[bool, _option("no_browser", None, "Open no browser.")] = False,
    bot: Annotated[
        list[str] | None,
        _option("bot", "LABEL=NAME", "Offer a bot of your own, as mine=my_bot.py:MyBot."),
    ] = None,
    bot_time: Annotated[
        float, _option("bot_time", "SECONDS", "For each decision by a bot of your own.")
    ] = options.BOT_TIME,
    host: Annotated[
        str | None, _option("host", "ADDRESS", "Listen there, not on 127.0.0.1; :: is everywhere.")
    ] = None,
    trusted_proxies: Annotated[
        str, _option("trusted_proxies", "LIST", "Whose X-Forwarded-For to believe.")
    ] = _THIS_COMPUTER,
    unlimited_addresses: Annotated[
        str | None, _option("unlimited_addresses", "LIST", "Lift the limits on these addresses.")
    ] = None,
    metrics_from: Annotated[
        str, _option("metrics_from", "LIST", "Who may read /metrics.")
    ] = _THIS_COMPUTER,
    log_format: Annotated[LogFormat, _option("log_format", "FORMAT", "text or json.")] = "text",
    log_level: Annotated[
        LogLevel, _option("log_level", "LEVEL", "debug, info, warning or error.")
    ] = "warning",
) -> None:
    """Open the card room, to play in browsers.

    A flag wins over its environment variable. A LIST is of addresses and networks, as in
    10.0.0.5,192.168.0.0/16.
    """
    from .launch import serve_room

    given, typed = dict(context.params), options.typed(context)
    variables = {name for name in given if name not in typed and os.environ.get(_variable(name))}
    given["bot"] = list(bot or [])
    if "bot" in variables:  # Not at spaces, which a program's command has.
        given["bot"] = [item.strip() for item in os.environ["HBJ_BOT"].split(";") if item.strip()]
    if lan and host and len(variables & {"lan", "host"}) == 1:
        given |= {"lan": False} if "lan" in variables else {"host": None}
    settings = ServeOptions(**given, from_environment=frozenset(variables))
    if settings.lan and settings.host:
        with settings.using("lan", "host"):
            raise SettingsError("bad_setting", "choose one of --lan and --host")
    serve_room(settings)
