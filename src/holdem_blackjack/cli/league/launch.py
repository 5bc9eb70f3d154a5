"""From `hbj league`'s options to a run, its page and its report."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from ...arena.running.workers import LocalPool
from ...bots.catalog import bot_named, shipped_name
from ...bots.outside.limits import checked_seconds
from ...bots.outside.sandbox import why_unavailable
from ...league.entries.reading import entry_folders, name_of, stray_files
from ...league.publishing.files import PAGE, page_folder, publish, report_json
from ...league.running import run_league
from ...league.schedule import Settings
from ...league.store import open_store
from ...model.errors import GameError, bad_setting
from ...model.rules import Rules, starting_stack
from ...model.text import printable, quoted, suggestion
from ..arena.cluster import cluster_at
from ..expert import compile_expert, is_expert
from ..output import INTERRUPTED, print_to_stderr, warn
from ..progress import show_progress
from .report import print_broken, print_standings


def launch(rules: Rules, given: Mapping[str, Any]) -> int:
    """Gives the exit status."""
    folder = Path(given["folder"]).expanduser()
    names = _entry_names(folder)
    settings = _settings(rules, given, names)
    if settings.confined and given["scheduler"] is None and (reason := why_unavailable()):
        advice = "Or add --trust, if you would let every entry do whatever you can"
        raise GameError("no_sandbox", f"no entry was run, because {reason}. {advice}")
    out = page_folder(folder, given["out"])
    if any(map(is_expert, settings.marks | settings.built_in_rivals)):
        compile_expert()  # Or each worker would.
    try:
        with open_store(folder, warn) as store:
            with _executor(given["workers"], given["scheduler"]) as executor:
                run = run_league(
                    folder,
                    settings,
                    store,
                    executor=executor,
                    progress=show_progress,
                )
            if run.report:
                publish(run.report, out)
    except KeyboardInterrupt:
        print_to_stderr("Interrupted. Run the same command to resume.")
        return INTERRUPTED
    if run.report is None:
        print_broken(run.broken, print_to_stderr)
        lack = "none of the rivals can play" if settings.against else "fewer than two can play"
        raise GameError("too_few_entries", f"{lack}; add an entry, or a mark with --mark odds")
    if not settings.against and run.report.seats < settings.seats:
        warn(f"only {run.report.seats} can play, so the tables have that many seats")
    if given["as_json"]:
        print(report_json(run.report))
        return 0
    print_standings(run.report)
    print_broken(run.broken, print)
    kept = run.matches - run.played
    print(f"Matches: {run.played:,} played now, and {kept:,} kept from before.")
    print(f"The page is {printable(str(out / PAGE))}. Publish only its folder.")
    return 0


def _executor(workers: int | None, address: str | None) -> AbstractContextManager[Executor | None]:
    if address is None:
        return LocalPool(workers) if workers and workers > 1 else nullcontext()
    if workers is not None:
        raise bad_setting("give --workers or --scheduler, not both")
    return cluster_at(address)


def _entry_names(folder: Path) -> list[str]:
    advice = "Give a folder that holds a folder for each entry"
    if not folder.is_dir():
        raise bad_setting(f"there is no folder {quoted(str(folder))}. {advice}")
    for name in stray_files(folder):
        todo = "unzip it into" if name.lower().endswith(".zip") else "move it into"
        warn(f"{quoted(name)} is not an entry; {todo} a folder of its own")
    if not (folders := entry_folders(folder)):
        raise bad_setting(f"{quoted(str(folder))} has no entries. {advice}")
    return [name_of(each) for each in folders]


def _settings(rules: Rules, given: Mapping[str, Any], entries: list[str]) -> Settings:
    against, built_in = [], []
    for typed in given["against"] or ():
        if (name := name_of(Path(typed))) in entries:
            against.append(name)
        elif shipped := shipped_name(typed):
            against.append(shipped)
            built_in.append(shipped)
        else:
            hint = suggestion(typed, entries)
            raise bad_setting(f"{quoted(typed)} is neither an entry nor a built-in bot{hint}")
    return Settings(
        hands=given["hands"],
        seats=given["seats"],
        marks=frozenset(map(bot_named, given["mark"] or ())),
        against=frozenset(against),
        built_in_rivals=frozenset(built_in),
        rules=rules,
        stack=starting_stack(given["stack"], rules),
        bot_time=checked_seconds(given["bot_time"]),
        confined=not given["trust"],
        seed=given["seed"],
    )
