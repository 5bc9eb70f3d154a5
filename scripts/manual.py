"""Regenerate the manual's reference tables from the code.

    python -m scripts.manual

A page asks for a table with the lines `<!-- generated: NAME -->` and `<!-- end -->`, where NAME is
a key of `SECTIONS`. Whatever stands between those two lines is replaced.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer.main
from msgspec.inspect import is_struct_type

from holdem_blackjack.cli.app import app
from holdem_blackjack.clubs import nights
from holdem_blackjack.clubs import state as clubs
from holdem_blackjack.clubs.real_cards import house_notes, list_reading
from holdem_blackjack.clubs.real_cards import state as real_cards
from holdem_blackjack.clubs.schedule import state as schedule
from holdem_blackjack.clubs.seasons import state as seasons
from holdem_blackjack.model.checks import LARGEST, Between, declarations
from holdem_blackjack.model.rules import RULE_NAMES, Rules
from holdem_blackjack.protocol import events, http, messages, replies, settings, views
from holdem_blackjack.records.keys import MAX_NESTING
from holdem_blackjack.rooms import seat_transfer, texts
from holdem_blackjack.rooms.cash.state import CashRoom
from holdem_blackjack.rooms.tournament import levels, mistakes
from holdem_blackjack.rooms.tournament.state import Tournament
from holdem_blackjack.rooms.tournament.structure_files import reading, sheets
from holdem_blackjack.server import limits
from holdem_blackjack.store.people import history, practice, structures

from .protocol import field_table, message_table, reference

DOCS = Path(__file__).parents[1] / "docs"

_SECTION = re.compile(r"(<!-- generated: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)
_RULE_FLAGS = {f"--{name.replace('_', '-')}" for name in RULE_NAMES}


def _table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _commands(command: Any = None, name: str = "hbj") -> Iterator[tuple[str, Any]]:
    """Every command that can be run, with its full name."""
    command = command or typer.main.get_command(app)
    if not hasattr(command, "commands"):
        yield name, command
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        yield from _commands(inner, f"{name} {word}")


def _usage(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return f"{parameter.metavar}{'…' * (parameter.nargs != 1)}"
    value = "" if parameter.is_flag else f" {parameter.metavar or 'TEXT'}"
    return f"{parameter.opts[0]}{value}"


def _listed(options: Iterable[Any]) -> str:
    return ", ".join(f"`{_usage(each)}`" for each in options)


def _help(parameter: Any) -> str:
    default = parameter.default
    if default is None or default is False:
        return str(parameter.help)
    shown = f"{default:g}" if isinstance(default, float) else default
    return f"{parameter.help} Default: `{shown}`."


def commands() -> str:
    """`--help` explains each option. The stakes and house rules are listed once, at the end."""
    rows, rule_options = [], []
    for name, command in _commands():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        options = [each for each in command.params if each not in arguments]
        rules = [each for each in options if each.opts[0] in _RULE_FLAGS]
        if len(rules) == len(_RULE_FLAGS):
            options, rule_options = [each for each in options if each not in rules], rules
            listed = f"{_listed(options)}, and the stakes and house rules"
        else:
            listed = _listed(options)
        usage = " ".join([name, *map(_usage, arguments)])
        rows.append((f"`{usage}`", command.help.split("\n")[0], listed))
    table = _table(("Command", "What it does", "Options"), rows)
    return f"{table}\nThe stakes and house rules are {_listed(rule_options)}.\n"


def server_settings() -> str:
    options = dict(_commands())["hbj serve"].params
    rows = ((f"`{_usage(each)}`", f"`{each.envvar}`", _help(each)) for each in options)
    return _table(("Option", "Variable", "Meaning"), rows)


def _setting_rows(source: Any) -> Iterator[tuple[str, ...]]:
    for field in fields(source):
        declared = declarations(source)[field.name]
        choices = get_args(declared.type) if get_origin(declared.type) is Literal else ()
        allowed = ", ".join(f'`"{choice}"`' for choice in choices)
        if isinstance(check := declared.check, Between):
            most = "or more" if check.most == LARGEST else f"to {check.most:,}"
            allowed = f"{check.least:,} {most}"
        default = "" if field.default is MISSING else f"`{json.dumps(field.default)}`"
        yield f"`{field.name}`", default, allowed, declared.description


def game_settings() -> str:
    return "\n".join(
        _table((title, "Default", "Allowed", "Meaning"), _setting_rows(source))
        for title, source in [
            ("In any game", settings.GameOptions),
            ("Stakes and house rules", Rules),
            ("In a cash game", settings.CashOptions),
            ("In a tournament", settings.TournamentOptions),
        ]
    )


def _size(count: int) -> str:
    return f"{count // 2**20} MiB" if count >= 2**20 else f"{count // 2**10} KiB"


def _rate(rate: limits.Rate) -> str:
    if rate.per_second >= 1:
        return f"{rate.burst:,} at once, then {rate.per_second:g} a second"
    return f"{rate.burst:,} at once, then one every {1 / rate.per_second:g} seconds"


def server_limits() -> str:
    rows = {
        "A person's name": f"{texts.MAX_NAME} characters",
        "A game's or a club's name": f"{texts.MAX_ROOM_NAME} characters",
        "A chat line": f"{texts.MAX_CHAT} characters",
        "People in a cash game": f"{CashRoom.MAX_MEMBERS:,}. Spectators who have left make way",
        "People in a tournament": (
            f"{settings.MAX_FIELD:,} players, and {Tournament.MAX_MEMBERS:,} in all"
        ),
        "A link to a seat or another device": (
            f"One use, within {limits.LINK_SECONDS // 60} minutes"
        ),
        "Members of a club": (
            f"{clubs.MAX_MEMBERS:,}, and {clubs.MAX_MEMBERS_EVER:,} counting those who have gone"
        ),
        "People waiting to join a club": f"{clubs.MAX_REQUESTS}",
        "Clubs that a person is in": f"{clubs.MAX_CLUBS}",
        "Requests for a seat": f"The latest {seat_transfer.MAX_REQUESTS} in a room",
        "A message or a request's body": (
            f"{_size(limits.MESSAGE_BYTES)}, nested {limits.NESTING} deep. "
            f"A message over {_size(limits.FRAME_BYTES)} closes its socket"
        ),
        "Messages from a person": (
            f"{_rate(limits.MESSAGES)}. Moves in turn are free. "
            f"After {limits.REFUSALS_BEFORE_CLOSING} refusals the socket is closed"
        ),
        "Chat lines from a person": _rate(limits.CHAT),
        "Unread messages": f"{_size(limits.OUTBOX_BYTES)}, and then the socket is closed",
        "Sockets": (
            f"{limits.SOCKETS_PER_PERSON} for a person in a room, of which the oldest makes way; "
            f"{limits.SOCKETS_PER_ADDRESS:,} for an address; {limits.SOCKETS:,} in all"
        ),
        "Requests from an address": _rate(limits.REQUESTS),
        "New guests from an address": _rate(limits.NEW_GUESTS),
        "New games from an address": _rate(limits.NEW_ROOMS),
        "New clubs from an address": _rate(limits.NEW_CLUBS),
        "Changes to clubs by one person": _rate(limits.CLUB_CHANGES),
        "A club's seasons": (
            f"{seasons.MAX_SEASONS}, of {seasons.MAX_GAMES:,} games each. "
            f"A game's results may be changed {seasons.MAX_AMENDMENTS} times"
        ),
        "Wrong personal keys from an address": _rate(limits.WRONG_KEYS),
        "A person's list of devices": f"The latest {limits.DEVICES_LISTED} used",
        "Tables in a club's cash night": str(nights.MAX_TABLES),
        "A club's games with real cards": (
            f"{real_cards.MAX_OPEN_GAMES} that are not yet recorded, of {real_cards.MAX_PLAYERS} "
            f"players each. A game's last {real_cards.CHANGES_KEPT} changes can be undone"
        ),
        "A pasted list of players": f"{list_reading.MAX_CELLS:,} lines and cells",
        "A club's own rules on its rule sheet": (
            f"{house_notes.MAX_NOTES}, of {house_notes.MAX_NOTE} characters each"
        ),
        "A club's scheduled games": (
            f"{schedule.MAX_SCHEDULES}, each once or repeating, and beginning within "
            f"{schedule.MAX_YEARS_AHEAD} years. A place has {schedule.MAX_PLACE} characters"
        ),
        "The dates of a repeating game": (
            f"The next {schedule.LISTED_DATES} on the page, and {schedule.CALENDAR_DATES} in a "
            f"calendar. {schedule.MAX_CHANGED_DATES} may be changed or answered"
        ),
        "Replies that a club keeps": f"{schedule.MAX_REPLIES:,}",
        "Merges of two guests from an address": _rate(limits.MERGES),
        "Uploads from an address": (
            f"{_rate(limits.NEW_UPLOADS)}. Every {_size(limits.BYTES_PER_UPLOAD)} counts as one"
        ),
        "An upload to the coach": (
            f"{_size(limits.UPLOAD_BYTES)} and {limits.UPLOAD_HANDS:,} hands, "
            f"of {limits.COACHED_ACTIONS} actions each. "
            f"Written out in full, they may take {_size(limits.UNZIPPED_BYTES)}"
        ),
        "A zip file in an upload": (
            f"{limits.ZIPPED_FILES:,} files. Unpacked, {_size(limits.UNZIPPED_BYTES)} and "
            f"{limits.ZIP_RATIO} times its own size"
        ),
        "What the coach keeps for a person": (
            f"{history.MAX_UPLOADS:,} uploads, {history.MAX_SHARES:,} shared hands, "
            f"and the {practice.MOST_KEPT} costliest mistakes"
        ),
        "Reviews, downloads, hand logs and estimates under way": (
            f"{limits.BACKGROUND_REQUESTS} for a guest, or for all the strangers at an address"
        ),
        "A tournament's levels": f"{levels.MAX_LEVELS}",
        "Saved structures": f"{structures.MAX_SAVED} for a person",
        "A structure file": (
            f"{_size(reading.MAX_FILE_BYTES)}, nested {MAX_NESTING} deep. "
            f"Its first {mistakes.MAX_MISTAKES} mistakes are listed"
        ),
        "A blind sheet": (
            f"The same size, with {sheets.MAX_ROWS:,} rows and {sheets.MAX_CELLS:,} filled cells. "
            f"Its first {sheets.MAX_COLUMNS} columns are read"
        ),
    }
    return _table(("What", "Limit"), rows.items())


def http_types() -> str:
    """Only the keys' names, since the JSON Schema describes each of them."""
    rows = []
    for name, struct in sorted(vars(http).items()):
        if is_struct_type(struct) and struct.__module__ == http.__name__:
            keys = ", ".join(f"`{key}`" for key in struct.__struct_encode_fields__)
            rows.append((f"`{name}`", keys))
    return _table(("Type", "Keys"), rows)


SECTIONS: dict[str, Callable[[], str]] = {
    "commands": commands,
    "server-settings": server_settings,
    "game-settings": game_settings,
    "limits": server_limits,
    "any-message": lambda: field_table(messages.Message),
    "player-messages": lambda: message_table(messages.PlayerMessage | messages.ConnectionMessage),
    "host-messages": lambda: message_table(messages.HostMessage),
    "server-messages": lambda: message_table(replies.ServerMessage),
    "events": lambda: message_table(events.AnyEvent),
    "views": lambda: reference(views),
    "level": lambda: field_table(settings.NumberedLevel),
    "plan": lambda: field_table(settings.TournamentPlan),
    "problem": lambda: field_table(http.Problem),
    "claim": lambda: field_table(http.Claim),
    "http": http_types,
}


def regenerated(page: Path) -> str:
    def fresh(found: re.Match[str]) -> str:
        return f"{found[1]}\n{SECTIONS[found[2]]()}\n{found[3]}"

    return _SECTION.sub(fresh, page.read_text("utf-8"))


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        path.write_text(regenerated(path), "utf-8")
