"""All that a release promises to keep. After a deliberate addition, run:

python -m tests.surface > tests/data/surface.txt
"""

import inspect
import json
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec

import typer.main
from typer.testing import CliRunner

from holdem_blackjack import Hand, Rules, coach
from holdem_blackjack.bots.forfeits import Forfeit
from holdem_blackjack.cli.app import app
from holdem_blackjack.envs import Encoding
from holdem_blackjack.envs.gymnasium import HoldemBlackjackEnv
from holdem_blackjack.records import HandRecord, dumps
from holdem_blackjack.server.http.clubs import downloads
from holdem_blackjack.server.http.exports import ledger_csv, night_csv, results_csv
from holdem_blackjack.store.admin.audit.report import AuditFault, Report
from tests.helpers import EXAMPLE
from tests.rooms.driver import Driver
from tests.rooms.tournament.driver import TournamentDriver

HAS_OPENSPIEL = find_spec("pyspiel") is not None

MODULES = [
    "",
    ".records",
    ".bots",
    ".arena",
    ".coach",
    ".envs",
    ".envs.batched",
    ".envs.pettingzoo",
]
# The other classes are only handed to a caller, so they are free to gain fields.
MADE_BY_CALLERS = {
    *("Action", "Card", "Dealer", "Hand", "Rules", "Table", "HandLog", "HandRecord"),
    *("MixedBot", "Encoding", "BatchedEnv", "env"),
}
# These attributes are set by the constructor, where a look at the class does not find them.
OF_INSTANCES = {
    "GameError": ["code", "message"],
    "HandLog": ["path"],
    "Refused": ["reason"],
    "RecordError": ["action", "hand", "reason", "source"],
    "Encoding": [name for name in vars(Encoding()) if not name.startswith("_")],
}
# The keys of these objects are actions, totals or players.
MAPS = {"policy", "ev", "values_bb", "totals", "showdown_with", "opponent", "exact", "net_bb"}


def signature(function):
    def shown(parameter):
        default = parameter.default
        if isinstance(default, Rules):
            return f"{parameter.name}=Rules()"
        return str(parameter.replace(annotation=parameter.empty))

    parameters = inspect.signature(function).parameters.values()
    public = [p for p in parameters if p.name != "self" and not p.name.startswith("_")]
    ordered = [shown(p) for p in public if p.kind is not p.KEYWORD_ONLY]
    named = [shown(p) for p in public if p.kind is p.KEYWORD_ONLY]
    return f"({', '.join([*ordered, *(['*', *named] if named else [])])})"


def members_of(kind):
    """Without those of a base class from another library."""
    ours, theirs = set(OF_INSTANCES.get(kind.__name__, ())), set()
    for base in kind.__mro__:
        names = ours if base.__module__.startswith("holdem_blackjack") else theirs
        names |= {*vars(base), *inspect.get_annotations(base)}
    public = sorted(name for name in ours - theirs if not name.startswith("_"))
    return [described(name, getattr(kind, name, None)) for name in public]


def described(name, value):
    return name + (signature(value) if inspect.isroutine(value) or name in MADE_BY_CALLERS else "")


def library():
    for module_name in MODULES:
        module = import_module(f"holdem_blackjack{module_name}")
        values = {name: getattr(module, name) for name in module.__all__}
        yield module.__name__, [described(name, value) for name, value in values.items()]
        for name, value in values.items():
            if inspect.isclass(value) and (members := members_of(value)):
                yield f"{module.__name__}.{name}", members
    yield "HoldemBlackjack-v0", [signature(HoldemBlackjackEnv), *members_of(HoldemBlackjackEnv)]
    if HAS_OPENSPIEL:
        import_module("holdem_blackjack.envs.openspiel")
        for game in ("holdem_blackjack", "holdem_blackjack_tiny"):
            settings = sorted(import_module("pyspiel").load_game(game).get_parameters().items())
            yield f"pyspiel {game}", [f"{name}={value!r}" for name, value in settings]


def returned_values():
    """Of classes that have no public name."""
    spot, odds = coach.explore(), coach.exact_odds("A 6", "T")
    forfeit = Forfeit("mine", "raised", "oops", Hand([100, 100]).view(0), 0)
    for path, value, names in [
        ("coach.explore()", spot, "player choices cells seats exact strategy to_csv"),
        ("coach.explore().seats[]", spot.seats[0], "name up folded range range_of"),
        ("coach.explore().choices[]", spot.choices[0], "action label chance"),
        ("coach.explore().cells[]", spot.cells[0], "label chance cards policy values errors"),
        ("coach.exact_odds()", odds, "cards score against stand hit opponent assumptions"),
        ("coach.exact_odds().hit", odds.hit, "totals bust charlie showdown showdown_with"),
        ("coach.exact_odds().hit.showdown", odds.hit.showdown, "win tie lose"),
        ("arena.Match.forfeits[]", forfeit, "bot cause detail record"),
    ]:
        yield path, [name for name in names.split() if hasattr(value, name)]


def commands(command=None, path="hbj"):
    def shown(p):
        if p.param_type_name == "argument":
            return p.metavar + "..." * (p.nargs != 1)
        value, variable = not p.is_flag and (p.metavar or "TEXT"), p.envvar and f"${p.envvar}"
        return " ".join(filter(None, [*p.opts, *p.secondary_opts, value, variable]))

    command = command or typer.main.get_command(app)
    inner = getattr(command, "commands", {})
    yield path, [*map(shown, command.params), *sorted(inner)]
    for name in sorted(inner):
        yield from commands(inner[name], f"{path} {name}")


def keys_in(value, path):
    if isinstance(value, list) and value:
        yield from keys_in(value[0], f"{path}[]")
    elif isinstance(value, dict):
        yield path, sorted(value)
        for key in sorted(value.keys() - MAPS):
            yield from keys_in(value[key], f"{path}.{key}")


def outputs():
    turn = dumps(HandRecord.of(Hand([2000, 2000]).deal("As")[0].deal("7c")[0]))
    folded = turn.replace('"d dh p2 7c"', '"d dh p2 7c", "p1 f"')
    for arguments, given in [
        ("replay - --json", EXAMPLE),
        ("advise - --json", turn),
        ("review - --json", folded),
        ("stats - --habits --json", folded),
        ("stats - --csv", EXAMPLE),
        ("odds A6 --against T --json", ""),
        ("arena caller random --hands 4 --seed 1 --json", ""),
        ("tournament structure --json", ""),
        ("tournament simulate --players 2 --bot caller --minutes 5 --seed 1 --json", ""),
    ]:
        printed = CliRunner().invoke(app, arguments, given, catch_exceptions=False).stdout
        *words, flag = arguments.split()
        name = f"hbj {' '.join(words[: 2 if words[0] == 'tournament' else 1])} {flag}"
        if flag == "--csv":
            yield name, printed.splitlines()[:1]
        else:
            yield from keys_in(json.loads(printed), f"{name} ")
    yield from keys_in(asdict(Report(faults=[AuditFault("file", "")])), "hbj db check --json ")
    for name, text in [
        ("grid.csv", coach.explore().to_csv()),
        ("ledger.csv", ledger_csv(Driver("A", "B").room)),
        ("results.csv", results_csv(TournamentDriver(2).room)),
        ("night.csv", night_csv([])),
    ]:
        yield name, text.lstrip("\ufeff").splitlines()[:1]
    for name, rows in downloads.FILES.items():
        yield f"club-{name}.csv", [",".join(next(rows(None, None)))]


def surface():
    """Each subject on a line, and below it what it has."""
    lines = []
    for subject, items in [*library(), *returned_values(), *commands(), *outputs()]:
        lines.append(subject.strip())
        for place, item in enumerate(items):
            if place and len(lines[-1]) + len(item) < 98:
                lines[-1] += f"; {item}"
            else:
                lines.append(f"    {item}")
    return "\n".join(lines)


def promises_in(text):
    promises, subject = set(), ""
    for line in text.splitlines():
        if line.startswith(" "):
            promises |= {(subject, item) for item in line.strip().split("; ")}
        else:
            subject = line
    return promises


if __name__ == "__main__":
    print(surface())
